/** Learns what a stock brings or costs as turns go by: interest, upkeep, a harvest, or safety from a raid. */
import { span, sum } from '../../../common/lists.ts';
import { HORIZONS } from '../evaluation/prospects.ts';
import type { Stock } from '../stocks.ts';
import type { StudyPosition } from './position.ts';

const MOST_LEVELS = 3;
/** Forecasts are added until the mean is known this well, or there have been too many. */
const FEWEST_FORECASTS = 6;

const PRECISION = 0.2;
const ROUNDS = HORIZONS[HORIZONS.length - 1];

export interface Idling {
  /** By horizon, then by level: the gain over the stock's first level. */
  gains: number[][];
  /** The stocks that it was seen to change, such as the fruit of a tree. */
  leadsTo: Set<Stock>;
}

/** After each round, from the start. */
interface Course {
  worths: number[];
  levels: number[];
}

/** It makes at most so many forecasts for a level. */
export function probeIdling(
  positions: StudyPosition[],
  stock: Stock,
  all: Stock[],
  most: number,
): Idling {
  const leadsTo = new Set<Stock>();
  const levels = levelsToTry(stock);
  const samples = levels.map((): number[][] => []);
  for (let seed = 0; seed < most; seed++) {
    const open = levels.filter((_, at) => seed < FEWEST_FORECASTS || !isSettled(samples[at]));
    if (open.length === 0) break;
    const position = positions[seed % positions.length];
    const control = courseOf(position, stock, stock.start, seed);
    const usual = endsOf(position, all);
    for (const level of control ? open : []) {
      const course = courseOf(position, stock, level, seed, control);
      const ends = endsOf(position, all);
      if (course && seed === 0)
        for (const [at, other] of all.entries()) if (ends[at] !== usual[at]) leadsTo.add(other);
      if (course && control) samples[levels.indexOf(level)].push(gainsOver(control, course));
    }
  }
  const gains = HORIZONS.map((_, horizon) => {
    const known = new Map([[stock.start, 0]]);
    levels.forEach((level, at) => known.set(level, shrunk(samples[at].map((it) => it[horizon]))));
    return span(0, stock.top + 1).map((level) => interpolated(known, level));
  });
  return { gains, leadsTo };
}

const endsOf = ({ forecast, seat }: StudyPosition, stocks: Stock[]): number[] =>
  stocks.map((stock) => stock.level(forecast.state, seat));

/** Evenly spread, with the one above the start and both ends. */
function levelsToTry({ start, top }: Stock): number[] {
  const spread = span(0, MOST_LEVELS).map((at) => Math.round((at * top) / (MOST_LEVELS - 1)));
  return [...new Set([...spread, start + 1])].filter((level) => level !== start && level <= top);
}

/** It ends once the stock is where it is in the control, since it has then done all that it will. */
function courseOf(
  position: StudyPosition,
  stock: Stock,
  level: number,
  seed: number,
  control?: Course,
): Course | undefined {
  const { forecast, seat } = position;
  const trial = position.with([[stock, level]]);
  if (!trial) return undefined;
  const course = { worths: [position.scout.evaluator.worth(trial.state)], levels: [level] };
  forecast.begin(trial.state, seed, stock.thing);
  for (let round = 0; round < ROUNDS && course.levels[round] !== control?.levels[round]; round++) {
    forecast.playRound();
    const worth = forecast.worth();
    if (worth === undefined) return undefined;
    course.worths.push(worth);
    course.levels.push(stock.level(forecast.state, seat));
  }
  return course;
}

/** By horizon. What differs from the start is the evaluator's to see. */
function gainsOver(control: Course, { worths }: Course): number[] {
  const lead = (round: number): number => worths[round] - control.worths[round];
  return HORIZONS.map((rounds) => lead(Math.min(rounds, worths.length - 1)) - lead(0));
}

function meanAndError(values: number[]): [mean: number, error: number] {
  if (values.length < 2) return [0, 0];
  const mean = sum(values, (value) => value) / values.length;
  const variance = sum(values, (value) => (value - mean) ** 2) / (values.length - 1);
  return [mean, Math.sqrt(variance / values.length)];
}

function isSettled(samples: number[][]): boolean {
  const [mean, error] = meanAndError(samples.map((gains) => gains[HORIZONS.length - 1]));
  return error <= Math.max(1, Math.abs(mean)) * PRECISION;
}

/** The mean, drawn towards nothing as far as it may be luck. */
function shrunk(values: number[]): number {
  const [mean, error] = meanAndError(values);
  return Math.abs(mean) > error ? mean - (error * error) / mean : 0;
}

function interpolated(known: Map<number, number>, level: number): number {
  const below = Math.max(...[...known.keys()].filter((it) => it <= level));
  const above = Math.min(...[...known.keys()].filter((it) => it >= level));
  const [low = 0, high = 0] = [known.get(below), known.get(above)];
  return above === below ? low : low + ((high - low) * (level - below)) / (above - below);
}
