/** Plays a range of seeds and sums the results. All sums are whole numbers, so order never matters. */
import type { CompiledScenario } from '../../engine/game.ts';
import { type GameResult, type Player, playGame } from './play.ts';
import { teamsOf } from './teams.ts';

/** Seeds are 32 bits wide, and a range that runs past the last goes on from 0. */
export interface SeedRange {
  first: number;
  count: number;
}

export function* seedsOf({ first, count }: SeedRange): Generator<number> {
  for (let offset = 0; offset < count; offset++) yield (first + offset) >>> 0;
}

/** Plays one game for each seed, with a player for each seat. */
export function simulate(
  program: CompiledScenario,
  players: readonly Player[],
  seeds: SeedRange,
): Tally {
  const tally = emptyTally(program);
  for (const seed of seedsOf(seeds)) addGame(tally, playGame(program, seed, players));
  return tally;
}

/** A game that stalled or failed. */
export type Trouble = Pick<GameResult, 'seed' | 'outcome' | 'turns'>;

export interface Tally {
  games: number;
  finished: number;
  stalled: number;
  errors: number;
  /** Of all games, finished or not. */
  turns: number;
  extraTurns: number;
  rounds: number;
  /** The seats of each team, if there are teams. */
  teams: number[][];
  /** By seat. A shared win counts for each who shares it, so a team's wins are those of any of its seats. */
  wins: number[];
  /** Every rule that can be counted, unused ones too. */
  rules: Record<string, number>;
  /** The stalls and the failures with the lowest seeds, a few of each. */
  troubles: Trouble[];
}

const TROUBLES_KEPT = 5;
const LENGTHS = ['turns', 'extraTurns', 'rounds'] as const;

export const emptyTally = (program: CompiledScenario): Tally => ({
  games: 0,
  finished: 0,
  stalled: 0,
  errors: 0,
  turns: 0,
  extraTurns: 0,
  rounds: 0,
  teams: teamsOf(program),
  wins: Array.from({ length: program.players }, () => 0),
  rules: Object.fromEntries([...program.countedRules.keys()].map((rule) => [rule, 0])),
  troubles: [],
});

export function addGame(tally: Tally, game: GameResult): void {
  const { seed, outcome, winners, turns, uses } = game;
  tally.games++;
  tally[({ won: 'finished', stalled: 'stalled', failed: 'errors' } as const)[outcome.kind]]++;
  for (const length of LENGTHS) tally[length] += game[length];
  for (const seat of winners) tally.wins[seat - 1]++;
  for (const [rule, bySeat] of Object.entries(uses))
    tally.rules[rule] += bySeat.reduce((sum, count) => sum + count, 0);
  if (outcome.kind !== 'won') keepTroubles(tally, [{ seed, outcome, turns }]);
}

export function addTally(tally: Tally, other: Tally): void {
  for (const sum of ['games', 'finished', 'stalled', 'errors', ...LENGTHS] as const)
    tally[sum] += other[sum];
  other.wins.forEach((wins, index) => (tally.wins[index] += wins));
  for (const [rule, uses] of Object.entries(other.rules)) tally.rules[rule] += uses;
  keepTroubles(tally, other.troubles);
}

function keepTroubles(tally: Tally, more: Trouble[]): void {
  const all = [...tally.troubles, ...more].sort((a, b) => a.seed - b.seed);
  tally.troubles = ['failed', 'stalled'].flatMap((kind) =>
    all.filter(({ outcome }) => outcome.kind === kind).slice(0, TROUBLES_KEPT),
  );
}
