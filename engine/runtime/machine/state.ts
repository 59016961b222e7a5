/** A game that can be read but not changed. Bots and the mechanics' readers take it. */
import type { Graph } from '../world/graph.ts';
import {
  ACTIVE_SEAT,
  CHANGES,
  type CounterCells,
  EXTRA_TURNS,
  INTERRUPTED_SEAT,
  type Memory,
  TURN,
} from '../world/memory.ts';
import type { Things } from '../world/thing-facts.ts';
import type { Outcome } from './happening.ts';
import { type DecisionPoint, MOVE_SIZE, type Program } from './program.ts';

/** A program without its instructions and scratch space. */
export type ProgramView = Readonly<Omit<Program, 'code' | 'scratch'>>;

/** Always a `Machine`, which documents the fields. Read its cells through the mechanics. */
export interface GameState {
  readonly program: ProgramView;
  readonly at: Memory;
  readonly graph: Graph;
  readonly things: Things;
  readonly cells: ArrayLike<number>;
  readonly versions: readonly number[];
  readonly instruction: number;
  readonly frame: number;
  readonly pending: Readonly<DecisionPoint> | undefined;
  readonly decider: number;
  readonly outcome: Outcome | undefined;
  readonly moves: ArrayLike<number>;
  readonly settled: number;
}

/** 0 during set-up. */
export const turnOf = ({ cells }: GameState): number => cells[TURN];
export const activeSeat = ({ cells }: GameState): number => cells[ACTIVE_SEAT];
/** As `turnOf`, but extra turns are not counted. */
export const regularTurnOf = ({ cells }: GameState): number => cells[TURN] - cells[EXTRA_TURNS];
export const roundOf = (state: GameState): number =>
  Math.ceil(regularTurnOf(state) / state.program.players);

export const isExtraTurn = ({ cells }: GameState): boolean => cells[INTERRUPTED_SEAT] !== 0;

/** `copy` is the player, piece or place that has the counter, or 0 for the game's own. */
export const counterValue = ({ cells }: GameState, { first }: CounterCells, copy: number): number =>
  cells[first + copy];

/** The `Change` bits of all that may have changed since a trial was determinized. */
export const changesIn = ({ cells, settled }: GameState): number => settled | cells[CHANGES];

/** The moves must have been listed. See `MOVE_SIZE` for what a head and the values are. */
export const moveHead = ({ moves }: GameState, move: number): number => moves[move * MOVE_SIZE];
export const moveValue = ({ moves }: GameState, move: number, index: number): number =>
  moves[move * MOVE_SIZE + 1 + index];
