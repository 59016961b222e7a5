/** Tries moves on copies of a game, follows each to its end and evaluates the result. */
import { span } from '../../common/lists.ts';
import { advance, below, mix } from '../../common/random.ts';
import { countLegalMoves, kindBeingPlaced } from '../game/queries.ts';
import { Trial } from '../game/trial.ts';
import { DONE_MOVE } from '../runtime/machine/program.ts';
import {
  type GameState,
  type ProgramView,
  changesIn,
  moveHead,
  moveValue,
  turnOf,
} from '../runtime/machine/state.ts';
import { Change } from '../runtime/world/memory.ts';
import { Odometer } from './chance.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { WEIGHTS } from './evaluation/weights.ts';
import { Shortlist, endOfKind } from './shortlist.ts';

/** How many of the seat's own further choices a move is followed through. */
const DEEPEST = 5;
/** Up to this many alternatives are all followed; of more, only those that start best. */
const FEW = 3;
const MANY = 16;
/** The most values that are tried for one of an action's several choices. */
const LONGEST_LINE = 40;
/** About how many trials one move may take. Its outcomes and further choices share them out. */
const EFFORT = 2600;
/** With less than this left, a further choice is not looked at. */
const LEAST_EFFORT = 4;
/** A draw that changes the land has all sites valued anew, so only so many of its outcomes are tried. */
const LANDS_DRAWN = 2;
const MOST_REPLIES = 50;
/** An action must be better than doing nothing by this much. */
export const INERTIA = 0.02;
const NOISE_STEPS = 1 << 15;

/** One step of the search: the decision that is open there, and where its moves are tried. */
class Level {
  declare from: GameState;
  effort = 0;
  /** Fixes the samples of chance, so that all of the decision's moves are compared on the same ones. */
  seed = 0;
  readonly depth: number;
  readonly odometer = new Odometer();
  readonly trial: Trial;

  constructor(program: ProgramView, depth: number) {
    this.depth = depth;
    this.trial = new Trial(program, { chance: this.odometer.decide, takesShortcuts: true });
  }
}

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

const isSealed = ({ pending }: GameState): boolean =>
  pending?.asking.kind === 'choose' && pending.asking.sealed === true;

export class Search {
  /** The index of the best move, after `explore`. */
  bestMove = 0;
  trialCount = 0;
  readonly shortlist: Shortlist;
  private readonly program: ProgramView;
  private readonly evaluator: Evaluator;
  private readonly seat: number;
  /** By depth. Each is made when it is first needed, since it holds a whole game. */
  private readonly levels: Level[] = [];
  /** Where the decision that is being explored stands. */
  private readonly origin = {
    frame: 0,
    instruction: 0,
    turn: 0,
    isPhase: false,
    isSealed: false,
    isOpening: false,
  };
  private isPricing = false;
  private needsWorth = true;
  /** How many moves have been valued on a sample of their outcomes. */
  private samplings = 0;
  private stream = 0;

  constructor(program: ProgramView, evaluator: Evaluator, seat: number) {
    this.program = program;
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
    this.begin(from, luck);
    return this.best(this.levels[0]);
  }

  /** A cheaper and rougher `explore`, for valuing a purchase that is not being made. */
  price(from: GameState, luck: number): number {
    this.isPricing = true;
    const worth = this.explore(from, luck);
    this.isPricing = false;
    return worth;
  }

  /** The index of the best move. It is quicker than `explore` where only one is worth a trial. */
  decide(from: GameState, luck: number): number {
    this.needsWorth = false;
    this.explore(from, luck);
    this.needsWorth = true;
    return this.bestMove;
  }

  /** As `explore`, for the ways of one action. `begin` must have been called for their decision. */
  exploreAction(first: number, end: number): number {
    return this.bestOfKind(this.levels[0], first, end);
  }

  /** The same for just these of its ways. */
  exploreMoves(moves: readonly number[]): number {
    const level = this.levels[0];
    const best = this.followBest(level, this.estimateAll(level, moves));
    this.bestMove = best.move;
    return best.worth;
  }

  begin(from: GameState, luck: number): void {
    const { origin } = this;
    origin.frame = from.frame;
    origin.instruction = from.instruction;
    origin.turn = turnOf(from);
    origin.isPhase = from.pending?.asking.kind === 'phase';
    origin.isSealed = isSealed(from);
    origin.isOpening = origin.turn === 0 && countLegalMoves(from) > MANY;
    const seed = Math.floor(luck * 2 ** 30);
    this.stream = mix(~seed);
    this.levelAt(0, from, EFFORT, seed);
  }

  private levelAt(depth: number, from: GameState, effort: number, seed: number): Level {
    const level = (this.levels[depth] ??= new Level(this.program, depth));
    level.from = from;
    level.effort = effort;
    level.seed = seed;
    return level;
  }

  private best(level: Level): number {
    const { from, depth } = level;
    const { samplings } = this;
    const count = countLegalMoves(from);
    const isPhase = depth === 0 && this.origin.isPhase;
    let best = -Infinity;
    let bestMove = 0;
    for (let first = 0, end; first < count; first = end) {
      end = endOfKind(from, first);
      if (isPhase && this.evaluator.barred.actions[moveHead(from, first)]) continue;
      const worth = this.bestOfKind(level, first, end);
      if (worth <= best) continue;
      best = worth;
      bestMove = this.bestMove;
    }
    // The move that suits a sample best would seem to know the dice, so it is valued on another.
    if (this.samplings > samplings && count > 1 && (depth > 0 || this.isPricing)) {
      level.seed = advance(level.seed);
      best = this.follow(level, bestMove, level.effort / 2);
    }
    this.bestMove = bestMove;
    return best;
  }

  /** Of the ways of taking one action, or the answers to one question. */
  private bestOfKind(level: Level, first: number, end: number): number {
    const { from, depth, seed } = level;
    if (end - first === 1) return this.only(level, first);
    const isGlance = depth > 0 || this.isPricing;
    let estimates: Estimate[];
    if (end - first > MANY && moveValue(from, first, 1) !== 0) {
      estimates = this.estimateByCoordinate(level, first, end);
    } else {
      const moves = this.shortlist.of(from, first, end, isGlance, seed);
      const isSettled = !isGlance && !this.needsWorth && end - first === countLegalMoves(from);
      if (moves.length === 1) return this.only(level, moves[0], isSettled);
      estimates = this.estimateAll(level, moves);
    }
    const best = this.followBest(level, estimates);
    this.shortlist.remember(from, first, end, best.move);
    this.bestMove = best.move;
    return best.worth;
  }

  private only(level: Level, move: number, isSettled = false): number {
    const worth = isSettled ? 0 : this.follow(level, move, level.effort);
    this.bestMove = move;
    return worth;
  }

  /** Follows those that start best through their further choices, and gives the best of all. */
  private followBest(level: Level, estimates: Estimate[]): Estimate {
    const { from, depth, effort } = level;
    const isFew = estimates.length <= FEW;
    // What comes after an opening placement is much the same wherever that is.
    if (!isFew && depth === 0 && this.origin.isOpening && kindBeingPlaced(from) !== 0)
      return estimates.reduce((best, next) => (next.worth > best.worth ? next : best));
    const followed = isFew ? estimates.length : depth === 0 ? FEW : 1;
    for (let left = followed, next; left > 0 && (next = bestOf(estimates, true)); left--) {
      next.worth = this.follow(level, next.move, effort / followed);
      next.continues = false;
    }
    return bestOf(estimates, false) ?? estimates[0];
  }

  /** A few moves are all followed, so they need no estimate. */
  private estimateAll(level: Level, moves: readonly number[]): Estimate[] {
    const estimates: Estimate[] = [];
    for (const move of moves)
      estimates.push(
        moves.length <= FEW
          ? { move, worth: 0, continues: true }
          : this.estimate(level, move, level.effort / moves.length),
      );
    return estimates;
  }

  /** An action with several choices has too many ways to try, so each choice is varied in turn. */
  private estimateByCoordinate(level: Level, first: number, end: number): Estimate[] {
    const { from, seed } = level;
    const effort = level.effort / MANY;
    let best = this.estimate(level, first + below(seed, end - first), effort);
    const estimates = new Map([[best.move, best]]);
    for (const kept of [0, 1, 0]) {
      const value = moveValue(from, best.move, kept);
      const line = span(first, end).filter((move) => moveValue(from, move, kept) === value);
      const stride = Math.ceil(line.length / LONGEST_LINE);
      for (let index = below(seed, stride); index < line.length; index += stride) {
        if (estimates.has(line[index])) continue;
        const estimate = this.estimate(level, line[index], effort);
        estimates.set(estimate.move, estimate);
        if (estimate.worth > best.worth) best = estimate;
      }
    }
    return [...estimates.values()];
  }

  /** A move's expected worth before any further choice. */
  private estimate(level: Level, move: number, effort: number): Estimate {
    const { odometer, trial, depth } = level;
    let worth = this.openingNoise(level, move);
    let continues = false;
    this.playFirst(level, move, effort);
    do {
      worth += odometer.chance * this.evaluator.worth(trial.state);
      continues ||= this.continues(trial.state, depth);
    } while (this.playNext(level, move));
    return { move, worth, continues };
  }

  /** A move's expected worth, with the best further choices after each outcome. */
  private follow(level: Level, move: number, effort: number): number {
    const { from, depth, odometer } = level;
    const after = level.trial.state;
    // Ending a phase is valued as the present position, since what follows is no part of the move.
    if (depth === 0 && this.origin.isPhase && moveHead(from, move) === DONE_MOVE)
      return this.evaluator.worth(from) + INERTIA;
    let worth = this.openingNoise(level, move);
    this.playFirst(level, move, effort);
    do {
      const { chance, stream } = odometer;
      const goesOn = effort * chance >= LEAST_EFFORT && this.continues(after, depth);
      const next = goesOn && this.levelAt(depth + 1, after, effort * chance, advance(stream));
      worth += chance * (next ? this.best(next) : this.evaluator.worth(after));
    } while (this.playNext(level, move));
    return worth;
  }

  /** Leaves the level's trial at the first of a move's outcomes. */
  private playFirst(level: Level, move: number, effort: number): void {
    const { odometer, seed, trial } = level;
    odometer.start(seed, effort);
    this.play(level, move);
    if (!odometer.hasDrawn || !(changesIn(trial.state) & Change.other)) return;
    odometer.start(seed, LANDS_DRAWN);
    this.play(level, move);
  }

  private playNext(level: Level, move: number): boolean {
    const { odometer } = level;
    const hasNext = odometer.next();
    if (hasNext) this.play(level, move);
    else if (odometer.hasSampled) this.samplings++;
    return hasNext;
  }

  /** Openings that are nearly as good all get played, or every game on a fixed map would start alike. */
  private openingNoise({ depth, seed }: Level, move: number): number {
    if (depth > 0 || !this.origin.isOpening) return 0;
    return (WEIGHTS.openingNoise * below(mix(seed) + move, NOISE_STEPS)) / NOISE_STEPS;
  }

  /** Others who are asked on the way decline if they may, and else take the last answer. Their sealed choices are chance. */
  private play({ from, trial, odometer }: Level, move: number): void {
    const { state } = trial;
    this.trialCount++;
    trial.playFrom(from, move);
    for (let replies = 0; replies < MOST_REPLIES && this.awaitsOther(state); replies++) {
      const count = countLegalMoves(state);
      trial.play(isSealed(state) ? odometer.guess(count) : count - 1);
    }
    trial.conclude();
  }

  /** A sealed choice does nothing until the others have made theirs, so it is followed through those. */
  private awaitsOther(trial: GameState): boolean {
    const { frame, isSealed } = this.origin;
    const isWithin = isSealed ? trial.frame >= frame : trial.frame > frame;
    return isWithin && this.isSubDecision(trial) && trial.decider !== this.seat;
  }

  /** Whether the seat has a further choice to make that belongs to the move. */
  private continues(trial: GameState, depth: number): boolean {
    const { frame, instruction, isPhase } = this.origin;
    if (depth === DEEPEST || !this.isSubDecision(trial)) return false;
    if (trial.decider !== this.seat) return false;
    if (trial.frame !== frame || isPhase) return trial.frame > frame;
    if (trial.instruction !== instruction) return trial.instruction > instruction;
    const asking = trial.pending?.asking;
    // Ways of paying by value take different numbers of picks, so they are compared when whole.
    if (asking?.kind === 'pick' && asking.byValue) return true;
    return moveHead(trial, countLegalMoves(trial) - 1) === DONE_MOVE;
  }

  /** Whether the pending decision is one that a rule asks within the same turn, trades aside. */
  private isSubDecision(trial: GameState): boolean {
    const { pending } = trial;
    if (!pending || turnOf(trial) !== this.origin.turn) return false;
    return pending.asking.kind !== 'phase' && pending.asking.kind !== 'offer';
  }
}
