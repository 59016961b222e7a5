/**
 * The unit of a study: one seed played three times, while the habits go round the table. Each side
 * meets the same board, seat and dice with each weight, so most of their luck cancels.
 */
import { sum, upTo } from '../../../common/lists.ts';
import { Random } from '../../../common/random.ts';
import { type Habits, featuresOf } from '../../../engine/bots.ts';
import type { CompiledScenario } from '../../../engine/game.ts';
import { type Player, playGame } from '../play.ts';
import { contendersOf, teamsOf } from '../teams.ts';

export const GAMES_IN_A_BLOCK = 3;

/** What a study needs to know of a scenario. */
export interface StudySubject {
  features: string[];
  /** How many compete for the win: teams or, with none, players. Partners share their habits. */
  sides: number;
}

/** Lists by game, and then by side. */
type Grid<Cell> = Cell[][];

export interface Block {
  seed: number;
  habits: Grid<Habits>;
  /** No game goes on after it. */
  lastTurn: number;
}

/** How a side did, less the mean of the others. */
export interface Payoff {
  /** By the win and by points together, which tells far more in one game than the win alone. */
  standing: number;
  win: number;
}

export interface BlockResult {
  /** Left out if a game failed: that says nothing of who was playing well. */
  payoffs?: Grid<Payoff>;
  /** By game. */
  turns: number[];
}

/** What a win adds to a standing. Points count from 0 to 1, as a share of the most that any side has. */
const WIN_BONUS = 0.25;
/** Stands for a loser's share of points where points did not decide the game. */
const USUAL_SHARE = 0.6;

const sidesOf = (program: CompiledScenario): readonly number[][] =>
  contendersOf(teamsOf(program), program.players);

/** Far beyond any table. There a study would take many minutes before the first game could be seen. */
const MOST_HEXES = 1000;

export const isTooLargeToStudy = ({ layout }: CompiledScenario): boolean =>
  layout.hexes.length > MOST_HEXES;

export function studySubjectOf(program: CompiledScenario): StudySubject {
  const sides = sidesOf(program).length;
  try {
    return { features: isTooLargeToStudy(program) ? [] : featuresOf(program).toSorted(), sides };
  } catch {
    // The rules fail while the planner looks at them. Play will report that, with its seed.
    return { features: [], sides };
  }
}

/**
 * Gives each side each of two or three `arms` in some game, and the sides of one game as many
 * different ones as can be. Under different names, the results are independent.
 */
export function rotation<Arm>(
  arms: readonly Arm[],
  sides: number,
  seed: number,
  name: string,
): Grid<Arm> {
  const random = new Random(seed, name);
  const shuffled = random.shuffled(arms);
  const order = upTo(GAMES_IN_A_BLOCK).map((at) => shuffled[at % arms.length]);
  const starts = random.shuffled(upTo(sides));
  return upTo(GAMES_IN_A_BLOCK).map((game) =>
    starts.map((start) => order[(start + game) % GAMES_IN_A_BLOCK]),
  );
}

export function playBlock(
  program: CompiledScenario,
  { seed, habits, lastTurn }: Block,
): BlockResult {
  const sides = sidesOf(program);
  const payoffs: Grid<Payoff> = [];
  const turns: number[] = [];
  for (const bySide of habits) {
    const players: Player[] = [];
    sides.forEach((seats, side) => {
      for (const seat of seats) players[seat - 1] = { bot: 'planner', habits: bySide[side] };
    });
    let points: number[] = [];
    const game = playGame(program, seed, players, {
      lastTurn,
      atEnd: (ended) => (points = sides.map((seats) => sum(seats, (seat) => ended.pointsOf(seat)))),
    });
    turns.push(game.turns);
    if (game.outcome.kind === 'failed') return { turns };
    const won = sides.map((seats) => seats.some((seat) => game.winners.includes(seat)));
    payoffs.push(payoffsOf(points, won));
  }
  return { payoffs, turns };
}

/** Both lists are by side. Points count only if whoever won had the most, or nobody won. */
export function payoffsOf(points: readonly number[], won: readonly boolean[]): Payoff[] {
  const most = Math.max(...points);
  const pointsDecided = points.every((own, side) => !won[side] || own === most);
  const standings = points.map((own, side) => {
    if (won[side]) return 1 + WIN_BONUS;
    if (!pointsDecided || (most <= 0 && won.includes(true))) return USUAL_SHARE;
    return Math.max(-1, own / Math.max(1, most));
  });
  const wins = againstOthers(won.map(Number));
  return againstOthers(standings).map((standing, side) => ({ standing, win: wins[side] }));
}

function againstOthers(values: number[]): number[] {
  const total = sum(values, (value) => value);
  return values.map((own) => own - (total - own) / Math.max(1, values.length - 1));
}
