/**
 * The study by self-play. Planners with different habits meet, in a factorial design that tries all
 * features at once, and a change is kept only on evidence. The result depends on nothing but the
 * compiled scenario and the habits that it starts from.
 */
import { span, sum, upTo } from '../../../common/lists.ts';
import { runOnPool } from '../../../common/worker-pool.ts';
import type { Habits } from '../../../engine/bots.ts';
import {
  type Block,
  type BlockResult,
  GAMES_IN_A_BLOCK,
  type Payoff,
  type StudySubject,
  rotation,
} from './block.ts';
import { Advantage, Contest, barFor } from './contest.ts';

export interface Study {
  /** A feature whose weight is 0 is left out. */
  habits: Habits;
  /** All that it tried. */
  features: string[];
  games: number;
}

export interface StudyProgress {
  games: number;
  /** How many features are still in doubt. None are, while the result is checked. */
  open: number;
}

/** Whatever the host has to play on. `play` has a worker call `playBlock`. */
export interface StudyPool<Worker> {
  workers: readonly Worker[];
  play: (worker: Worker, block: Block) => Promise<BlockResult>;
}

export interface StudyOptions {
  /** Where to start: the result for a similar scenario, say. What it bars is barred to every seat. */
  from?: Habits;
  onProgress?: (progress: StudyProgress) => void;
}

/** So many workers can be kept busy. */
export const BLOCKS_IN_A_ROUND = 32;
const GAMES_IN_A_ROUND = BLOCKS_IN_A_ROUND * GAMES_IN_A_BLOCK;
/** This leaves room within 1,500 games for habits that make a game dearer to play. */
const MOST_ROUNDS = 13;
export const MOST_STUDY_GAMES = MOST_ROUNDS * GAMES_IN_A_ROUND;
/** Of those, for the match between the result and the start. */
const CHECK_ROUNDS = 2;
/** In rounds of games of the usual length. */
const BUDGET = 14;
/** A game that is so many times as long as usual is judged as it stands. */
const LONGEST_GAME = 3;
/** Far from the seeds that people choose, so that no game is both studied and reported. */
const FIRST_SEED = 0xb0750000;

export async function runStudy<Worker>(
  { features, sides }: StudySubject,
  pool: StudyPool<Worker>,
  { from = {}, onProgress }: StudyOptions = {},
): Promise<Study> {
  const contests = features.map((id) => new Contest(id, from.weights?.[id] ?? 0));
  const habitsWith = (weightOf: (contest: Contest) => number): Habits => {
    const weights = contests.map((contest) => [contest.feature, weightOf(contest)] as const);
    return { ...from, weights: Object.fromEntries(weights.filter(([, weight]) => weight !== 0)) };
  };
  const standing = (): Habits => habitsWith(({ weight }) => weight);
  const open = (): Contest[] => contests.filter(({ isOpen }) => isOpen);
  const rounds = new Rounds(pool, (games) => onProgress?.({ games, open: open().length }));
  const start = standing();
  const moved = new Set<Contest>();

  async function search(): Promise<void> {
    while (open().length > 0 && rounds.left > CHECK_ROUNDS) {
      const tried = open();
      await rounds.play((seed) => {
        const weights = new Map(
          tried.map((contest) => [contest, rotation(contest.arms, sides, seed, contest.feature)]),
        );
        return {
          habits: upTo(GAMES_IN_A_BLOCK).map((game) =>
            upTo(sides).map((side) =>
              habitsWith((contest) => weights.get(contest)?.[game][side] ?? contest.weight),
            ),
          ),
          count: (payoffs) => weights.forEach((grid, contest) => contest.add(grid, payoffs)),
        };
      });
      for (const contest of tried) if (contest.judge(barFor(features.length))) moved.add(contest);
    }
  }

  /** Changes that were each good among others' experiments may not be good together. */
  async function beatsStart(result: Habits): Promise<boolean> {
    const advantage = new Advantage();
    for (let round = 0; round < CHECK_ROUNDS && rounds.left > 0 && advantage.z < 2; round++)
      await rounds.play((seed) => {
        const habits = rotation([start, result], sides, seed, 'check');
        return { habits, count: (payoffs) => advantage.add(habits, payoffs, result, start) };
      });
    return advantage.z > 0;
  }

  await search();
  if (moved.size === 0) return { habits: start, features, games: rounds.games };
  // What was worthless may pay now that another habit has changed.
  for (const contest of contests) if (!moved.has(contest) && !contest.isOpen) contest.challenge();
  await search();
  const result = standing();
  const habits = (await beatsStart(result)) ? result : start;
  return { habits, features, games: rounds.games };
}

/** A block's habits, and what to do with its payoffs. */
interface Design {
  habits: Block['habits'];
  count: (payoffs: Payoff[][]) => void;
}

/** Plays rounds on fresh seeds, and keeps the account of what they cost. */
class Rounds<Worker> {
  private readonly pool: StudyPool<Worker>;
  private readonly onGames: (games: number) => void;
  /** Of each game so far. */
  private readonly turns: number[] = [];
  private played = 0;
  private mostlyFailed = false;

  constructor(pool: StudyPool<Worker>, onGames: (games: number) => void) {
    this.pool = pool;
    this.onGames = onGames;
  }

  get games(): number {
    return this.turns.length;
  }

  /** The median length of a game so far. */
  private get usualTurns(): number {
    return Math.max(1, this.turns.toSorted((a, b) => a - b)[this.games >> 1] ?? Infinity);
  }

  /** How many more can be afforded. Habits may drag games out, so long games count as several. */
  get left(): number {
    if (this.mostlyFailed) return 0;
    const { usualTurns, played, turns } = this;
    const cost = (longest: number): number =>
      sum(turns, (each) => Math.min(longest, each / usualTurns)) / GAMES_IN_A_ROUND;
    const nextRound = Math.max(1, cost(LONGEST_GAME) / Math.max(1, played));
    return Math.min(MOST_ROUNDS - played, Math.floor((BUDGET - cost(Infinity)) / nextRound));
  }

  async play(design: (seed: number) => Design): Promise<void> {
    const first = FIRST_SEED + this.played++ * BLOCKS_IN_A_ROUND;
    const lastTurn = LONGEST_GAME * this.usualTurns;
    let failed = 0;
    this.onGames(this.games);
    await runOnPool(
      this.pool.workers,
      span(first, first + BLOCKS_IN_A_ROUND),
      async (worker, seed) => {
        const { habits, count } = design(seed);
        return { count, ...(await this.pool.play(worker, { seed, habits, lastTurn })) };
      },
      ({ count, payoffs, turns }) => {
        if (payoffs) count(payoffs);
        else failed++;
        this.turns.push(...turns);
        this.onGames(this.games);
      },
    );
    this.mostlyFailed = failed > 0.75 * BLOCKS_IN_A_ROUND;
  }
}
