/** Tries moves on copies of a game, follows each to its end and evaluates the result. */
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
import type { KindFacts } from '../runtime/world/thing-facts.ts';
import { Odometer } from './chance.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { WEIGHTS } from './evaluation/weights.ts';

/** How many of the seat's own further choices a move is followed through. */
const DEEPEST = 5;
/** Up to this many alternatives are all followed; of more, only those that start best. */
const FEW = 3;
const MANY = 16;
/** About how many trials one move may take. Its outcomes and further choices share them out. */
const EFFORT = 4000;
/** With less than this left, a further choice is not looked at. */
const LEAST_EFFORT = 4;
const MOST_REPLIES = 50;
/** An action must be better than doing nothing by this much. */
const INERTIA = 0.02;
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
  /** How many moves have been valued on a sample of their outcomes. */
  private samplings = 0;
  private stream = 0;

  constructor(program: ProgramView, evaluator: Evaluator, seat: number) {
    this.program = program;
    this.evaluator = evaluator;
    this.seat = seat;
  }

  /** A trial to hand to `explore` or `price`. What is played on it has random dice and draws. */
  newTrial(program: ProgramView): Trial {
    const chance = (limit: number): number => below((this.stream = advance(this.stream)), limit);
    return new Trial(program, { chance, takesShortcuts: true });
  }

  /** The worth of the best of the moves that are listed on `from`. `luck`, from 0 up to 1, picks any samples. */
  explore(from: GameState, luck: number): number {
    const { origin } = this;
    origin.frame = from.frame;
    origin.instruction = from.instruction;
    origin.turn = turnOf(from);
    origin.isPhase = from.pending?.asking.kind === 'phase';
    origin.isSealed = isSealed(from);
    origin.isOpening = origin.turn === 0 && countLegalMoves(from) > MANY;
    const seed = Math.floor(luck * 2 ** 30);
    this.stream = mix(~seed);
    return this.best(from, 0, EFFORT, seed);
  }

  /** A cheaper and rougher `explore`, for valuing a purchase that is not being made. */
  price(from: GameState, luck: number): number {
    this.isPricing = true;
    const worth = this.explore(from, luck);
    this.isPricing = false;
    return worth;
  }

  private best(from: GameState, depth: number, effort: number, seed: number): number {
    const level = (this.levels[depth] ??= new Level(this.program, depth));
    level.from = from;
    level.effort = effort;
    level.seed = seed;
    const { samplings } = this;
    const count = countLegalMoves(from);
    const isPhase = from.pending?.asking.kind === 'phase';
    let best = -Infinity;
    let bestMove = 0;
    for (let first = 0, end = 0; first < count; first = end) {
      const head = moveHead(from, first);
      while (end < count && moveHead(from, end) === head) end++;
      if (isPhase && this.evaluator.barred.actions[head]) continue;
      const worth = this.bestOfKind(level, first, end);
      if (worth <= best) continue;
      best = worth;
      bestMove = this.bestMove;
    }
    // The move that suits a sample best would seem to know the dice, so it is valued on another.
    if (this.samplings > samplings && count > 1 && (depth > 0 || this.isPricing)) {
      level.seed = advance(seed);
      best = this.follow(level, bestMove, effort / 2);
    }
    this.bestMove = bestMove;
    return best;
  }

  /** Of the ways of taking one action, or the answers to one question. */
  private bestOfKind(level: Level, first: number, end: number): number {
    const { from, depth } = level;
    const estimates: Estimate[] = [];
    const count = end - first;
    const effort = level.effort / count;
    if (count <= FEW) {
      for (let move = first; move < end; move++)
        estimates.push({ move, worth: 0, continues: true });
    } else if (count > MANY && moveValue(from, first, 1) !== 0) {
      this.estimateByCoordinate(level, first, end, estimates);
    } else {
      const promising = shortlist(from, first, end, this.evaluator, depth > 0 || this.isPricing);
      if (promising)
        for (const move of promising) estimates.push(this.estimate(level, move, effort));
      else
        for (let move = first; move < end; move++)
          estimates.push(this.estimate(level, move, effort));
    }
    const followed = Math.min(count, count <= FEW || depth === 0 ? FEW : 1);
    for (let left = followed; left > 0; left--) {
      const next = bestOf(estimates, true);
      if (!next) break;
      next.worth = this.follow(level, next.move, level.effort / followed);
      next.continues = false;
    }
    const best = bestOf(estimates, false);
    this.bestMove = best?.move ?? first;
    return best?.worth ?? -Infinity;
  }

  /** An action with several choices has too many ways to try, so each choice is varied in turn. */
  private estimateByCoordinate(
    level: Level,
    first: number,
    end: number,
    estimates: Estimate[],
  ): void {
    const { from, seed } = level;
    const effort = level.effort / MANY;
    let best = this.estimate(level, first + below(seed, end - first), effort);
    estimates.push(best);
    for (const kept of [0, 1, 0]) {
      const value = moveValue(from, best.move, kept);
      for (let move = first; move < end; move++) {
        if (moveValue(from, move, kept) !== value) continue;
        if (estimates.some((estimate) => estimate.move === move)) continue;
        const estimate = this.estimate(level, move, effort);
        estimates.push(estimate);
        if (estimate.worth > best.worth) best = estimate;
      }
    }
  }

  /** A move's expected worth before any further choice. */
  private estimate(level: Level, move: number, effort: number): Estimate {
    const { odometer } = level;
    let worth = this.openingNoise(level, move);
    let continues = false;
    odometer.start(level.seed, effort);
    do {
      const after = this.play(level, move);
      worth += odometer.chance * this.evaluator.worth(after);
      continues ||= this.continues(after, level.depth);
    } while (odometer.next());
    if (odometer.hasSampled) this.samplings++;
    return { move, worth, continues };
  }

  /** A move's expected worth, with the best further choices after each outcome. */
  private follow(level: Level, move: number, effort: number): number {
    const { from, depth, odometer } = level;
    // Ending a phase is valued as the present position, since what follows is no part of the move.
    if (depth === 0 && this.origin.isPhase && moveHead(from, move) === DONE_MOVE)
      return this.evaluator.worth(from) + INERTIA;
    let worth = this.openingNoise(level, move);
    odometer.start(level.seed, effort);
    do {
      const after = this.play(level, move);
      const { chance, stream } = odometer;
      const goesOn = effort * chance >= LEAST_EFFORT && this.continues(after, depth);
      worth +=
        chance *
        (goesOn
          ? this.best(after, depth + 1, effort * chance, advance(stream))
          : this.evaluator.worth(after));
    } while (odometer.next());
    if (odometer.hasSampled) this.samplings++;
    return worth;
  }

  /** Openings that are nearly as good all get played, or every game on a fixed map would start alike. */
  private openingNoise({ depth, seed }: Level, move: number): number {
    if (depth > 0 || !this.origin.isOpening) return 0;
    return (WEIGHTS.openingNoise * below(mix(seed) + move, NOISE_STEPS)) / NOISE_STEPS;
  }

  /** Others who are asked on the way decline if they may, and else take the last answer. Their sealed choices are chance. */
  private play({ from, trial, odometer }: Level, move: number): GameState {
    const { state } = trial;
    trial.playFrom(from, move);
    for (let replies = 0; replies < MOST_REPLIES && this.awaitsOther(state); replies++) {
      const count = countLegalMoves(state);
      trial.play(isSealed(state) ? odometer.guess(count) : count - 1);
    }
    trial.conclude();
    return state;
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

const CORNERS_TRIED = 8;
const BLOCKADES_TRIED = 5;
/** A choice that is only being priced, and not made, needs fewer. */
const TRIED_FOR_A_PRICE = 2;

/** Of many places for a piece, the moves from `first` up to `end` that look best, or undefined if all must be tried. */
function shortlist(
  from: GameState,
  first: number,
  end: number,
  evaluator: Evaluator,
  isPricing: boolean,
): number[] | undefined {
  const kind = kindPlaced(from, first);
  const isNewBuilding = kind === evaluator.analysis.newBuilding;
  const isRoute = kind.network !== 0;
  if (isRoute ? !isPricing : !isNewBuilding && !evaluator.analysis.blockers.includes(kind))
    return undefined;
  const size = isPricing ? TRIED_FOR_A_PRICE : isNewBuilding ? CORNERS_TRIED : BLOCKADES_TRIED;

  const moves: number[] = [];
  const worths: number[] = [];
  for (let move = first; move < end; move++) {
    const worth = evaluator.placeWorth(from, moveValue(from, move, 0));
    let rank = moves.length;
    for (; rank > 0 && worths[rank - 1] < worth; rank--) {
      if (rank === size) continue;
      moves[rank] = moves[rank - 1];
      worths[rank] = worths[rank - 1];
    }
    if (rank === size) continue;
    moves[rank] = move;
    worths[rank] = worth;
  }
  // With no site in sight, only a trial shows which route leads anywhere.
  return isRoute && worths[0] === 0 ? undefined : moves;
}

/** Kind 0 unless the move does nothing but say where a piece goes. */
function kindPlaced(from: GameState, move: number): KindFacts {
  const asking = from.pending?.asking;
  const { kindFacts } = from.things;
  if (asking?.kind === 'choose') return kindFacts[kindBeingPlaced(from)];
  const action = asking?.kind === 'phase' && from.program.actions[moveHead(from, move) - 1];
  return kindFacts[action && action.choices.length === 1 ? action.builds : 0];
}
