/** Tries moves on copies of a game, follows each to its end and evaluates the result. */
import { span } from '../../common/lists.ts';
import { advance, below, mix } from '../../common/random.ts';
import { countLegalMoves, kindBeingPlaced } from '../game/queries.ts';
import { Trial } from '../game/trial.ts';
import { DONE_MOVE } from '../runtime/machine/program.ts';
import {
  type GameState,
  type ProgramView,
  moveHead,
  moveValue,
  turnOf,
} from '../runtime/machine/state.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { WEIGHTS } from './evaluation/weights.ts';
import { Shortlist, endOfKind } from './shortlist.ts';
import { Step, isSealed } from './step.ts';

/** How many of the seat's own further choices a move is followed through. */
const DEEPEST = 6;
/** Up to this many alternatives are all followed; of more, only those that start best. */
const FEW = 3;
const MANY = 16;
/** The most values that are tried for one of an action's several choices. */
const LONGEST_LINE = 40;
/** About how many trials one move may take. Its outcomes and further choices share them out. */
const EFFORT = 2600;
/** With less than this left, the move is only finished, in the quickest way. */
const LEAST_EFFORT = 50;
/** How many more choices that may take, and how many answers to one of them are tried. */
const FINISHING_STEPS = 4;
const FINISHING_ANSWERS = 4;
/** An action must be better than doing nothing by this much. */
export const INERTIA = 0.02;
const NOISE_STEPS = 1 << 15;

/** What a search is for: a position's worth, a rough one for a purchase that is not being made, or a move to make. */
type Purpose = 'worth' | 'price' | 'move';

/** A move's worth by its first effect, and whether it leads to further choices. */
interface Estimate {
  move: number;
  worth: number;
  continues: boolean;
}

function bestOf(estimates: readonly Estimate[], continues: boolean): Estimate | undefined {
  let best: Estimate | undefined;
  for (const estimate of estimates)
    if (estimate.continues === continues && (!best || estimate.worth > best.worth)) best = estimate;
  return best;
}

export class Search {
  /** The index of the best move, after `explore`. */
  bestMove = 0;
  trialCount = 0;
  readonly shortlist: Shortlist;
  private readonly evaluator: Evaluator;
  private readonly seat: number;
  /** By depth. Each is made when it is first needed, since it holds a whole game. */
  private readonly steps: Step[] = [];
  /** Where the decision that is being explored stands. */
  private readonly origin = {
    frame: 0,
    instruction: 0,
    turn: 0,
    isPhase: false,
    isSealed: false,
    isOpening: false,
  };
  private purpose: Purpose = 'worth';
  /** How many moves have been valued on a sample of their outcomes. */
  private samplings = 0;
  private stream = 0;

  constructor(evaluator: Evaluator, seat: number) {
    this.evaluator = evaluator;
    this.seat = seat;
    this.shortlist = new Shortlist(evaluator);
  }

  /** A trial to hand to `explore` or `price`. What is played on it has random dice and draws. */
  newTrial(program: ProgramView): Trial {
    const chance = (limit: number): number => below((this.stream = advance(this.stream)), limit);
    return new Trial(program, { chance, takesShortcuts: true });
  }

  /** The worth of the best of the moves that are listed on `from`. `luck`, from 0 up to 1, picks any samples. */
  explore(from: GameState, luck: number): number {
    this.begin(from, luck, 'worth');
    return this.best(this.steps[0]);
  }

  /** A cheaper and rougher `explore`, for valuing a purchase that is not being made. */
  price(from: GameState, luck: number): number {
    this.begin(from, luck, 'price');
    return this.best(this.steps[0]);
  }

  /** The index of the move to make. */
  decide(from: GameState, luck: number): number {
    this.begin(from, luck, 'move');
    const [step] = this.steps;
    if (step.isPlainPick(from)) return this.bestPick(step);
    this.best(step);
    return this.bestMove;
  }

  /** As `explore`, for the ways of one action. `begin` must have been called for their decision. */
  exploreAction(first: number, end: number): number {
    return this.bestOfKind(this.steps[0], first, end);
  }

  /** The same for just these of its ways. */
  exploreMoves(moves: readonly number[]): number {
    const step = this.steps[0];
    const best = this.followBest(step, this.estimateAll(step, moves));
    this.bestMove = best.move;
    return best.worth;
  }

  begin(from: GameState, luck: number, purpose: Purpose): void {
    const { origin } = this;
    this.purpose = purpose;
    origin.frame = from.frame;
    origin.instruction = from.instruction;
    origin.turn = turnOf(from);
    origin.isPhase = from.pending?.asking.kind === 'phase';
    origin.isSealed = isSealed(from);
    origin.isOpening = origin.turn === 0 && countLegalMoves(from) > MANY;
    const seed = Math.floor(luck * 2 ** 30);
    this.stream = mix(~seed);
    this.stepAt(0, from, EFFORT, seed, false);
  }

  /** The step after `parent`'s last outcome. */
  private stepAfter(parent: Step, effort: number): Step {
    const { after, depth, odometer, metChance } = parent;
    return this.stepAt(depth + 1, after, effort, advance(odometer.stream), metChance);
  }

  private stepAt(
    depth: number,
    from: GameState,
    effort: number,
    seed: number,
    isAfterChance: boolean,
  ): Step {
    const step = (this.steps[depth] ??= new Step(this.evaluator, this.seat, this.origin, depth));
    step.from = from;
    step.effort = effort;
    step.seed = seed;
    step.isAfterChance = isAfterChance;
    return step;
  }

  /** What follows such a pick is much the same whichever card it is, so one outcome of each will do. */
  private bestPick(step: Step): number {
    let best = -Infinity;
    let bestMove = 0;
    for (let move = 0, count = countLegalMoves(step.from); move < count; move++) {
      step.playFirst(move, 1);
      const worth = this.evaluate(step);
      if (worth > best) [best, bestMove] = [worth, move];
    }
    return bestMove;
  }

  private best(step: Step): number {
    const { from, depth } = step;
    const { samplings } = this;
    const count = countLegalMoves(from);
    const isPhase = from.pending?.asking.kind === 'phase';
    if (isPhase && depth > 0) step.effort /= count;
    let best = -Infinity;
    let bestMove = 0;
    for (let first = 0, end; first < count; first = end) {
      end = endOfKind(from, first);
      if (isPhase && this.evaluator.barred.actions[moveHead(from, first)]) continue;
      const worth = this.bestOfKind(step, first, end);
      if (worth <= best) continue;
      best = worth;
      bestMove = this.bestMove;
    }
    // The move that suits a sample best would seem to know the dice, so it is valued on another.
    if (this.samplings > samplings && count > 1 && (depth > 0 || this.purpose === 'price')) {
      step.seed = advance(step.seed);
      best = this.follow(step, bestMove, step.effort);
    }
    this.bestMove = bestMove;
    return best;
  }

  /** Of the ways of taking one action, or the answers to one question. */
  private bestOfKind(step: Step, first: number, end: number): number {
    const { from, depth, seed } = step;
    if (end - first === 1) return this.only(step, first);
    const isGlance = depth > 0 || this.purpose === 'price';
    let estimates: Estimate[];
    if (end - first > MANY && moveValue(from, first, 1) !== 0) {
      estimates = this.estimateByCoordinate(step, first, end);
    } else {
      const moves = this.shortlist.of(from, first, end, isGlance, seed);
      const isSettled =
        !isGlance && this.purpose === 'move' && end - first === countLegalMoves(from);
      if (moves.length === 1) return this.only(step, moves[0], isSettled);
      estimates = this.estimateAll(step, moves);
    }
    const best = this.followBest(step, estimates);
    this.shortlist.remember(from, first, end, best.move);
    this.bestMove = best.move;
    return best.worth;
  }

  private only(step: Step, move: number, isSettled = false): number {
    const worth = isSettled ? 0 : this.follow(step, move, step.effort);
    this.bestMove = move;
    return worth;
  }

  /** Follows those that start best through their further choices, and gives the best of all. */
  private followBest(step: Step, estimates: Estimate[]): Estimate {
    const { from, depth, effort } = step;
    const isFew = estimates.length <= FEW;
    // What comes after an opening placement is much the same wherever that is.
    if (!isFew && depth === 0 && this.origin.isOpening && kindBeingPlaced(from) !== 0)
      return estimates.reduce((best, next) => (next.worth > best.worth ? next : best));
    const followed = isFew ? estimates.length : depth === 0 ? FEW : 1;
    for (let left = followed, next; left > 0 && (next = bestOf(estimates, true)); left--) {
      next.worth = this.follow(step, next.move, effort / followed);
      next.continues = false;
    }
    return bestOf(estimates, false) ?? estimates[0];
  }

  /** A few moves are all followed, so they need no estimate. */
  private estimateAll(step: Step, moves: readonly number[]): Estimate[] {
    const estimates: Estimate[] = [];
    for (const move of moves)
      estimates.push(
        moves.length <= FEW
          ? { move, worth: 0, continues: true }
          : this.estimate(step, move, step.effort / moves.length),
      );
    return estimates;
  }

  /** An action with several choices has too many ways to try, so each choice is varied in turn. */
  private estimateByCoordinate(step: Step, first: number, end: number): Estimate[] {
    const { from, seed } = step;
    const effort = step.effort / MANY;
    let best = this.estimate(step, first + below(seed, end - first), effort);
    const estimates = new Map([[best.move, best]]);
    for (const kept of [0, 1, 0]) {
      const value = moveValue(from, best.move, kept);
      const line = span(first, end).filter((move) => moveValue(from, move, kept) === value);
      const stride = Math.ceil(line.length / LONGEST_LINE);
      for (let index = below(seed, stride); index < line.length; index += stride) {
        if (estimates.has(line[index])) continue;
        const estimate = this.estimate(step, line[index], effort);
        estimates.set(estimate.move, estimate);
        if (estimate.worth > best.worth) best = estimate;
      }
    }
    return [...estimates.values()];
  }

  /** A move's expected worth before any further choice, though what chance has brought is taken. */
  private estimate(step: Step, move: number, effort: number): Estimate {
    let worth = this.openingNoise(step, move);
    let continues = false;
    step.playFirst(move, effort);
    do {
      const goesOn = step.continues();
      const outcome =
        goesOn && step.metChance ? this.finish(step, FINISHING_STEPS) : this.evaluate(step);
      worth += step.odometer.chance * outcome;
      continues ||= goesOn;
    } while (this.playNext(step, move));
    return { move, worth, continues };
  }

  /** A move's expected worth, with the best further choices after each outcome. */
  private follow(step: Step, move: number, effort: number): number {
    const { from, depth, odometer } = step;
    // Ending a phase is valued as the present position, since what follows is no part of the move.
    if (depth === 0 && this.origin.isPhase && moveHead(from, move) === DONE_MOVE)
      return this.evaluator.worth(from) + INERTIA;
    let worth = this.openingNoise(step, move);
    step.playFirst(move, effort);
    do worth += odometer.chance * this.goOn(step, effort * odometer.chance);
    while (this.playNext(step, move));
    return worth;
  }

  /** The worth of the step's last outcome. */
  private goOn(step: Step, effort: number): number {
    if (!step.continues()) return this.evaluate(step);
    const { after, from, odometer, depth } = step;
    // To choose again after each of several draws would multiply the trials, and tell little.
    const repeats =
      odometer.hasDrawn &&
      after.pending === from.pending &&
      after.pending?.asking.kind === 'choose';
    if (repeats || effort < LEAST_EFFORT || depth >= DEEPEST)
      return this.finish(step, FINISHING_STEPS);
    return this.best(this.stepAfter(step, effort));
  }

  /** Ends a move that cannot be followed further: by the best answer that risks nothing more, or by declining. */
  private finish(parent: Step, stepsLeft: number): number {
    const step = this.stepAfter(parent, 1);
    const count = countLegalMoves(step.from);
    const kind = step.from.pending?.asking.kind;
    const last = kind === 'phase' ? 0 : count - 1;
    const first = kind === 'ask' ? Math.max(0, count - FINISHING_ANSWERS) : last;
    let best = -Infinity;
    for (let move = first; move <= last; move++) {
      step.playFirst(move, 1);
      if (step.odometer.hasTurned && first < last) continue;
      const goesOn = stepsLeft > 1 && step.continues();
      best = Math.max(best, goesOn ? this.finish(step, stepsLeft - 1) : this.evaluate(step));
    }
    return best > -Infinity ? best : this.evaluate(parent);
  }

  private evaluate(step: Step): number {
    const { after } = step;
    const { outcome } = after;
    this.trialCount++;
    const worth = this.evaluator.worth(after);
    if (outcome?.kind !== 'won' || this.purpose !== 'move' || step.metChance) return worth;
    // However little a gamble for it is worth, nothing is better than a sure win.
    return outcome.winners.includes(this.seat) ? worth + WEIGHTS.win : worth;
  }

  private playNext(step: Step, move: number): boolean {
    const hasNext = step.playNext(move);
    if (!hasNext && step.odometer.hasSampled) this.samplings++;
    return hasNext;
  }

  /** Openings that are nearly as good all get played, or every game on a fixed map would start alike. */
  private openingNoise({ depth, seed }: Step, move: number): number {
    if (depth > 0 || !this.origin.isOpening) return 0;
    return (WEIGHTS.openingNoise * below(mix(seed) + move, NOISE_STEPS)) / NOISE_STEPS;
  }
}
