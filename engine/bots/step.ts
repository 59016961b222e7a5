/** One step of a search: plays a move on a trial, up to the next choice that has to be thought about. */
import { countLegalMoves, pickDirection } from '../game/queries.ts';
import { Trial } from '../game/trial.ts';
import { type CompiledAction, DONE_MOVE } from '../runtime/machine/program.ts';
import {
  type GameState,
  changesIn,
  moveHead,
  moveValue,
  turnOf,
} from '../runtime/machine/state.ts';
import { Change } from '../runtime/world/memory.ts';
import { Odometer } from './chance.ts';
import type { Evaluator } from './evaluation/evaluator.ts';

/** A draw that changes the land has all sites valued anew, so only so many of its outcomes are tried. */
const LANDS_DRAWN = 2;
const MOST_REPLIES = 50;

export const isSealed = ({ pending }: GameState): boolean =>
  pending?.asking.kind === 'choose' && pending.asking.sealed === true;

/** Where the decision stands that a search starts from. */
export interface Origin {
  frame: number;
  instruction: number;
  turn: number;
  isPhase: boolean;
  isSealed: boolean;
}

export class Step {
  /** The decision that is open here. */
  declare from: GameState;
  /** About how many trials one of its moves may take. */
  effort = 0;
  /** Fixes the samples of chance, so that all of its moves are compared on the same ones. */
  seed = 0;
  /** Whether there was chance on the way here. */
  isAfterChance = false;
  readonly depth: number;
  readonly odometer = new Odometer();
  /** The outcome that was played last. */
  readonly after: GameState;
  private readonly trial: Trial;
  private readonly evaluator: Evaluator;
  private readonly seat: number;
  private readonly origin: Readonly<Origin>;

  constructor(evaluator: Evaluator, seat: number, origin: Readonly<Origin>, depth: number) {
    const chance = this.odometer.decide;
    this.evaluator = evaluator;
    this.seat = seat;
    this.origin = origin;
    this.depth = depth;
    this.trial = new Trial(evaluator.analysis.program, { chance, takesShortcuts: true });
    this.after = this.trial.state;
  }

  /** Whether there was chance on the way to `after`. */
  get metChance(): boolean {
    return this.isAfterChance || this.odometer.hasTurned;
  }

  /** Plays the first of at most so many of a move's outcomes. */
  playFirst(move: number, outcomes: number): void {
    const { odometer, seed } = this;
    odometer.start(seed, outcomes);
    this.play(move);
    if (outcomes <= LANDS_DRAWN || !odometer.hasDrawn) return;
    if (!(changesIn(this.after) & Change.other)) return;
    odometer.start(seed, LANDS_DRAWN);
    this.play(move);
  }

  /** False if there is none. */
  playNext(move: number): boolean {
    const hasNext = this.odometer.next();
    if (hasNext) this.play(move);
    return hasNext;
  }

  /** Whether the seat has a further choice to make that belongs to the move. */
  continues(): boolean {
    const { after } = this;
    const { frame, instruction, isPhase } = this.origin;
    const asking = after.pending?.asking;
    if (!asking || after.decider !== this.seat || turnOf(after) !== this.origin.turn) return false;
    if (asking.kind === 'offer') return false;
    if (asking.kind === 'phase') return after.frame > frame && !this.isJourney(asking.actions);
    // Only what chance leads to shows what it was worth.
    if (this.metChance) return true;
    if (after.frame !== frame || isPhase) return after.frame > frame;
    if (after.instruction !== instruction) return after.instruction > instruction;
    // Ways of paying by value take different numbers of picks, so they are compared when whole.
    if (asking.kind === 'pick' && asking.byValue) return true;
    return moveHead(after, countLegalMoves(after) - 1) === DONE_MOVE;
  }

  /** A journey has a plan of its own, and far too many ways to search. */
  private isJourney(actions: readonly CompiledAction[]): boolean {
    const { travellers } = this.evaluator.analysis;
    return travellers.some(({ moves }) => moves.some((move) => actions.includes(move)));
  }

  private play(move: number): void {
    const { trial } = this;
    trial.playFrom(this.from, move);
    for (let replies = 0, reply; replies < MOST_REPLIES && (reply = this.reply()) >= 0; replies++)
      trial.play(reply);
    trial.conclude();
  }

  /**
   * The move to make with no search, or -1. Others who are asked on the way decline if they may,
   * and else take the last answer. Their sealed choices are chance.
   */
  private reply(): number {
    const { after, origin } = this;
    const kind = after.pending?.asking.kind;
    if (!kind || kind === 'phase' || kind === 'offer' || turnOf(after) !== origin.turn) return -1;
    if (after.decider === this.seat)
      return this.isPlainPick(after) && this.continues() ? this.pick() : -1;
    // A sealed choice does nothing until the others have made theirs, so it is followed through those.
    const isWithin = origin.isSealed ? after.frame >= origin.frame : after.frame > origin.frame;
    if (!isWithin && !this.metChance) return -1;
    const count = countLegalMoves(after);
    return isSealed(after) ? this.odometer.guess(count) : count - 1;
  }

  /** Whether the seat must take or give up one of some cards whose whole worth the hand shows. */
  isPlainPick(state: GameState): boolean {
    const asking = state.pending?.asking;
    if (asking?.kind !== 'pick' || asking.byValue || pickDirection(state) === 0) return false;
    for (let move = 0, count = countLegalMoves(state); move < count; move++) {
      if (moveHead(state, move) === DONE_MOVE) return false;
      if (!this.evaluator.hand.isPlainCard(moveValue(state, move, 0))) return false;
    }
    return true;
  }

  /** The best answer to such a pick, found with no trial. */
  private pick(): number {
    const { after, trial, seat } = this;
    const direction = pickDirection(after);
    let best = -Infinity;
    let bestMove = -1;
    for (let move = 0, count = countLegalMoves(after); move < count; move++) {
      const item = moveValue(after, move, 0);
      trial.supposeItems(seat, item, direction);
      const worth = this.evaluator.hand.worth(after);
      trial.supposeItems(seat, item, -direction);
      if (worth > best) [best, bestMove] = [worth, move];
    }
    return bestMove;
  }
}
