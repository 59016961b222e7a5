/** Swaps number tokens so as to take income from those who win too often, and give it to the others. */
import { lowest, sum } from '../../../common/lists.ts';
import { hexId } from '../../../engine/hex.ts';
import type { Scenario } from '../../../schema/format.ts';
import { cornersAt } from '../../maps/survey/starts.ts';
import { type Survey, type Tile, pipsOf, surveyOf } from '../../maps/survey/survey.ts';
import type { SeatRecord } from '../../simulation/record.ts';
import { namedContenders } from '../contenders.ts';
import type { WinRate } from '../counts.ts';
import type { Bench } from '../experiments/bench.ts';
import { evidenceOf } from './goals.ts';

/** A tenth more income raises the odds of winning by about half. */
const ODDS_BY_INCOME = 4;
/** An opening yields for the whole game, and is the first to become a city. */
const OPENING_WEIGHT = 4;
/** What a swap must gain, in squared logarithms of odds, to be worth one more change to the map. */
const LEAST_GAIN = 0.006;
const MOST_SWAPS = 5;

interface Side {
  /** By hex: its part in the side's income, for each dot. */
  draws: Float64Array;
  /** The logarithm of its share of wins. */
  strength: number;
}

const isMovable = ({ hex, terrain, fog }: Tile): boolean =>
  Boolean(terrain && hex.numbers?.length && !hex.pinned && !fog);

export const hasMovableTokens = (scenario: Scenario, players: number): boolean =>
  surveyOf(scenario, players).tiles.filter(isMovable).length > 1;

/** New numbers by hex, going by the ordinary games that the bench has played. `daring` scales the step. */
export function fairerTokens(bench: Bench, daring: number): Record<string, number[]> {
  const { scenario, subject } = bench.setting;
  const survey = surveyOf(scenario, subject.players);
  const { tiles, dots, grid } = survey;
  const sides = sidesOf(bench, survey);
  const numbers = tiles.map(({ hex }) => hex.numbers ?? []);
  const pips = tiles.map((tile) => (isMovable(tile) ? pipsOf(dots, tile.hex.numbers) : tile.pips));
  const before = sides.map(({ draws }) => sum(pips.keys(), (hex) => draws[hex] * pips[hex]));
  let incomes = before;
  const incomesAfter = ([a, b]: number[]): number[] =>
    sides.map(({ draws }, side) => incomes[side] + (draws[a] - draws[b]) * (pips[b] - pips[a]));
  const spreadOf = (after: number[]): number => {
    const strengths = sides.map(
      ({ strength }, side) =>
        daring * strength + ODDS_BY_INCOME * Math.log(after[side] / before[side]),
    );
    const mean = sum(strengths, Number) / sides.length;
    return sum(strengths, (strength) => (strength - mean) ** 2);
  };
  const isRed = (token: number[]): boolean => token.some((number) => dots.reds.includes(number));
  const clashes = (hex: number, from: number): boolean =>
    isRed(numbers[from]) &&
    grid.neighboursOf(hex).some((other) => other !== from && isRed(numbers[other]));

  const movable = [...tiles.keys()].filter((hex) => isMovable(tiles[hex]));
  const pairs = movable.flatMap((a) => movable.filter((b) => b > a).map((b) => [a, b]));
  const swapped = new Set<number>();
  for (let count = 0; count < MOST_SWAPS; count++) {
    const allowed = pairs.filter(
      ([a, b]) => pips[a] !== pips[b] && !clashes(a, b) && !clashes(b, a),
    );
    const best = lowest(allowed, (pair) => spreadOf(incomesAfter(pair)));
    if (!best || spreadOf(incomes) - spreadOf(incomesAfter(best)) < LEAST_GAIN) break;
    const [a, b] = best;
    incomes = incomesAfter(best);
    [pips[a], pips[b], numbers[a], numbers[b]] = [pips[b], pips[a], numbers[b], numbers[a]];
    swapped.add(a).add(b);
  }
  return Object.fromEntries([...swapped].map((hex) => [hexId(tiles[hex].hex), numbers[hex]]));
}

function sidesOf(bench: Bench, { grid, tiles }: Survey): Side[] {
  const { subject } = bench.setting;
  const evidence = evidenceOf(bench);
  const { records } = bench.ordinary;
  const drawsOn = (places: [place: string, weight: number][]): Float64Array => {
    const draws = new Float64Array(tiles.length);
    const total = sum(places, ([, weight]) => weight);
    for (const [place, weight] of places)
      for (const corner of cornersAt(grid, place))
        for (const hex of grid.corners[corner].hexes) draws[hex] += weight / total;
    return draws;
  };
  /** Players move to wherever the good numbers go, so all of a home counts for something. */
  const sideOf = (seats: SeatRecord[], home: string[], { wins, entrants }: WinRate): Side => {
    const seen = drawsOn(
      seats.flatMap(({ built, openings }) =>
        built
          .filter((place) => cornersAt(grid, place).length === 1)
          .map((place): [string, number] => [place, openings.includes(place) ? OPENING_WEIGHT : 1]),
      ),
    );
    const open = drawsOn(home.map((place) => [place, 1]));
    return {
      draws: seen.map((draw, hex) => draw + open[hex]),
      strength: Math.log((wins + 1) / (entrants + 2)),
    };
  };
  const contenders = namedContenders(subject).map(({ seats }, index) =>
    sideOf(
      records.flatMap((record) => seats.map((seat) => record.seats[seat - 1])),
      subject.homes.flatMap((home) =>
        home.seats.some((seat) => seats.includes(seat)) ? home.places : [],
      ),
      evidence.seats[index],
    ),
  );
  const starts = evidence.starts
    .filter(({ starters }) => starters.games > 0)
    .map(({ area, places, starters }) =>
      sideOf(
        records.flatMap(({ seats }) =>
          seats.filter(({ openings }) => openings.some((at) => places.has(at))),
        ),
        area.places,
        starters,
      ),
    );
  return [...contenders, ...starts];
}
