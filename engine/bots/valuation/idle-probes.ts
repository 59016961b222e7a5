/** Learns what a stock brings or costs as turns go by: interest, upkeep, a harvest, or safety from a raid. */
import { span, sum } from '../../../common/lists.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { HORIZONS } from '../evaluation/prospects.ts';
import { standingOf } from '../evaluation/teams.ts';
import type { Forecast } from '../forecast.ts';
import { type Stock, levelsOf } from '../stocks.ts';
import type { Levels, Workbench } from './workbench.ts';

/** Forecasts are added until the mean is known this well, or there have been too many. */
const PRECISION = 0.2;
/** A fleeting stock's forecast is only one turn, so it gets this many times as many. */
const TURNS_TRIED = 8;
/** A number with up to so many levels, such as a called roll, is tried at each if it is fleeting. */
const FEW_LEVELS = 14;
const ROUNDS = HORIZONS[HORIZONS.length - 1];

export interface IdleProbe {
  stock: Stock;
  /** The levels to try, besides a few that are evenly spread. */
  levels: number[];
  /** What the player has at every level. */
  context: Levels;
  /** All that there are. */
  stocks: Stock[];
  /** How many forecasts to make for a level. */
  fewest: number;
  most: number;
}

export interface Idling {
  /** By horizon, then by level: the gain over the stock's first level. */
  gains: number[][];
  /** It rests on the position, and not on the dice. */
  isSituational: boolean;
  /** The stocks that it was seen to change, such as the fruit of a tree. */
  leadsTo: Set<Stock>;
}

export function probeIdling(benches: Workbench[], probe: IdleProbe): Idling {
  const { stock } = probe;
  const most = probe.most * (stock.isFleeting ? TURNS_TRIED : 1);
  const fewest = stock.isFleeting ? most : probe.fewest;
  const { start, top } = stock;
  const levels = [
    ...new Set(
      stock.isFleeting && top < FEW_LEVELS
        ? levelsOf(stock)
        : [0, start + 1, ...probe.levels, Math.ceil(top / 2), top],
    ),
  ].filter((level) => level !== start && level <= top);
  const leadsTo = new Set<Stock>();
  const samples = levels.map((): number[][] => []);
  for (let seed = 0; seed < most; seed++) {
    const open = levels.filter((_, at) => seed < fewest || !isSettled(samples[at]));
    if (open.length === 0) break;
    const bench = benches[seed % benches.length];

    const control = new Course(bench, bench.control, probe, start, seed);
    for (const level of open) {
      const gains = new Course(bench, bench.forecast, probe, level, seed).gainsOver(
        control,
        leadsTo,
      );
      if (gains) samples[levels.indexOf(level)].push(gains);
    }
  }
  const gains = HORIZONS.map((_, horizon) => {
    const known = new Map([[start, 0]]);
    levels.forEach((level, at) => known.set(level, shrunk(samples[at].map((it) => it[horizon]))));
    const gains = levelsOf(stock).map((level) => interpolated(known, level));
    return stock.isCount ? steady(gains) : gains;
  });
  // A loss tends to make the game longer, so it is counted as if more rounds were left.
  const cautious = gains.map((table, horizon) =>
    table.map((gain, level) => {
      const later = gains.at(horizon + 1)?.[level] ?? gain;
      return later < 0 ? Math.min(gain, later) : gain;
    }),
  );
  return {
    gains: cautious,
    leadsTo,
    isSituational: samples.some((it) => followsPosition(it.map(longest), benches.length)),
  };
}

const longest = (gains: number[]): number => gains[HORIZONS.length - 1];

/** Who gets there first in a game where nobody acts says nothing of a real one. */
const isAtTarget = (state: GameState): boolean =>
  span(1, state.program.players + 1).some(
    (seat) => standingOf(state, seat, true) >= state.program.target,
  );

/** A forecast from one level, which is played only as far as it is asked about. */
class Course {
  private readonly forecast: Forecast;
  private readonly stocks: Stock[];
  private readonly seat: number;
  private played = 0;
  /** After each round, from the start. Neither grows once a rule has failed or a player has reached the target. */
  private readonly worths: number[] = [];
  private readonly levels: number[][] = [];

  constructor(bench: Workbench, forecast: Forecast, probe: IdleProbe, level: number, seed: number) {
    const { stock, context } = probe;
    this.forecast = forecast;
    this.stocks = probe.stocks;
    this.seat = bench.seat;
    const state = bench.with([...context, [stock, level]]);
    if (!state || isAtTarget(state)) return;
    this.note(state, forecast.worthOf(state));
    forecast.begin(state, seed, stock.thing, stock.isFleeting);
  }

  /** By horizon. What differs from the start is counted elsewhere. The stocks that end up differing go in `leadsTo`. */
  gainsOver(control: Course, leadsTo: Set<Stock>): number[] | undefined {
    const leads: number[] = [];
    let differing: Stock[] = [];
    // Once all that lasts is as in the control, the stock has done all that it will.
    for (
      let round = 0;
      round === 0 || (round <= ROUNDS && differing.some((it) => it.isLasting));
      round++
    ) {
      if (!this.reaches(round) || !control.reaches(round)) break;
      leads.push(this.worths[round] - control.worths[round]);
      differing = this.stocks.filter(
        (_, at) => this.levels[round][at] !== control.levels[round][at],
      );
    }
    if (leads.length === 0) return undefined;
    for (const stock of differing) leadsTo.add(stock);
    return HORIZONS.map((rounds) => leads[Math.min(rounds, leads.length - 1)] - leads[0]);
  }

  private reaches(round: number): boolean {
    const { forecast, worths } = this;
    if (round > 0 && round === worths.length && round > this.played) {
      this.played++;
      forecast.playRound();
      const worth = forecast.worth();
      if (worth !== undefined && !isAtTarget(forecast.state)) this.note(forecast.state, worth);
    }
    return round < worths.length;
  }

  private note(state: GameState, worth: number): void {
    this.worths.push(worth);
    this.levels.push(this.stocks.map((stock) => stock.level(state, this.seat)));
  }
}

/** Whether gains differ from one position to the next, but hardly between two forecasts of one. */
function followsPosition(gains: number[], positions: number): boolean {
  const range = Math.max(...gains) - Math.min(...gains);
  const repeats = span(positions, gains.length).map((at) =>
    Math.abs(gains[at] - gains[at - positions]),
  );
  return repeats.length > 0 && range > 2 && Math.max(...repeats) < PRECISION * range;
}

function meanAndError(values: number[]): [mean: number, error: number] {
  const mean = sum(values, (value) => value) / Math.max(1, values.length);
  if (values.length < 2) return [mean, 0];
  const variance = sum(values, (value) => (value - mean) ** 2) / (values.length - 1);
  return [mean, Math.sqrt(variance / values.length)];
}

function isSettled(samples: number[][]): boolean {
  const [mean, error] = meanAndError(samples.map(longest));
  return error <= Math.max(1, Math.abs(mean)) * PRECISION;
}

/** The mean, drawn towards nothing as far as it may be luck. */
function shrunk(values: number[]): number {
  const [mean, error] = meanAndError(values);
  return Math.abs(mean) > error ? mean - (error * error) / mean : 0;
}

/** More of a good thing is no worse, nor more of a bad one better: a dip is luck. */
function steady(gains: number[]): number[] {
  const sign = Math.sign(sum(gains, (gain) => gain));
  let most = 0;
  return gains.map((gain) => sign * (most = Math.max(most, sign * gain)));
}

function interpolated(known: Map<number, number>, level: number): number {
  const below = Math.max(...[...known.keys()].filter((it) => it <= level));
  const above = Math.min(...[...known.keys()].filter((it) => it >= level));
  const [low = 0, high = 0] = [known.get(below), known.get(above)];
  return above === below ? low : low + ((high - low) * (level - below)) / (above - below);
}
