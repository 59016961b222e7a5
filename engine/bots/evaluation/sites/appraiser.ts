/** What the rules gave a seat, or took from it, in an experiment. */
import {
  awardMeasure,
  countLegalMoves,
  pointsNeeded,
  totalPoints,
  tryQueries,
} from '../../../game/queries.ts';
import { Trial } from '../../../game/trial.ts';
import { checkRules } from '../../../rules/check-rules.ts';
import { newIntegers } from '../../../runtime/machine/arrays.ts';
import { type CompiledAction, DONE_MOVE } from '../../../runtime/machine/program.ts';
import { type GameState, type ProgramView, moveHead } from '../../../runtime/machine/state.ts';
import { amountHeld } from '../../../runtime/mechanics/holdings.ts';
import { piecePointsOf } from '../../../runtime/mechanics/pieces.ts';
import { holdsAward } from '../../../runtime/mechanics/points.ts';
import { Change } from '../../../runtime/world/memory.ts';
import { CHOICE, type RuleAnalysis } from '../../rule-analysis.ts';
import type { Prospects } from '../prospects.ts';
import { WEIGHTS } from '../weights.ts';
import { offer } from './unlocks.ts';

const MOST_ANSWERS = 8;
/** How many ways of taking an action are tried, and how many times one that can be taken again counts. */
const WAYS_TRIED = 4;
const USES = 3;

const byThings = new WeakMap<ProgramView, boolean>();

/** Whether an ending names a piece, an item or a counter. */
function endsByThings(program: ProgramView): boolean {
  let found = byThings.get(program);
  if (found !== undefined) return found;
  const { endings, graph } = checkRules(program.ruleset);
  found = endings
    .flatMap((ending) =>
      graph.usesThrough(ending, ({ verb, topic }) => verb === 'asks' && topic === 'formula'),
    )
    .some(({ verb, subjects }) => verb === 'reads' && subjects.ids.size > 0);
  byThings.set(program, found);
  return found;
}

export class Appraiser {
  readonly analysis: RuleAnalysis;
  readonly seat: number;
  /** The actions that have been seen to pay once a piece made them possible. */
  readonly unlocked = new Set<CompiledAction>();
  private readonly prospects: Prospects;
  /** By item: what the seat held at the mark, and has gained since. */
  private readonly held: Int32Array;
  private readonly gained: Int32Array;
  private standing = 0;
  /** The landmarks' actions that the seat cannot take in the baseline, and two games to try them on. */
  private locked: readonly CompiledAction[] = [];
  private trials: [Trial, Trial] | undefined = undefined;
  private baseline: GameState | undefined = undefined;
  /** The position of the mark, if that stays as it is. */
  private marked: GameState | undefined = undefined;
  /** Whether the game can be won by anything but points. */
  private readonly hasOtherEndings: boolean;

  constructor(analysis: RuleAnalysis, seat: number, prospects: Prospects) {
    this.analysis = analysis;
    this.seat = seat;
    this.prospects = prospects;
    this.held = newIntegers(analysis.program.memory.itemCount);
    this.gained = newIntegers(this.held.length);
    this.hasOtherEndings = endsByThings(analysis.program);
  }

  itemWorth(item: number): number {
    const { resources, tokenIncome } = this.analysis;
    return item === CHOICE || resources.includes(item) ? 1 : tokenIncome[item];
  }

  /** Notes how the seat stands before an experiment. */
  mark(state: GameState): void {
    for (let item = 1; item < this.held.length; item++)
      this.held[item] = amountHeld(state, this.seat, item);
    this.standing = this.standingIn(state);
    this.marked = undefined;
  }

  /** The same for a position that stays as it is until `forget`. */
  markBaseline(state: GameState): void {
    if (state !== this.marked) this.mark(state);
    this.marked = state;
    if (state === this.baseline) return;
    this.baseline = state;
    this.locked = this.analysis.landmarks.actions.filter((action) => this.ask(state, action) < 0);
  }

  forget(): void {
    this.marked = this.baseline = undefined;
  }

  /** As `gain`, for a piece that has just been placed, which may make an action possible or end the game. */
  reward(trial: Trial): number {
    const { seat } = this;
    const { state } = trial;
    let gain = this.gain(trial);
    gain += Math.max(0, ...this.locked.map((action) => this.actionWorth(state, action, gain)));
    if (!this.hasOtherEndings) return gain;
    trial.supposeTurnOf(seat);
    trial.conclude();
    if (state.outcome?.kind !== 'won' || !state.outcome.winners.includes(seat)) return gain;
    const short = tryQueries(
      state,
      () => pointsNeeded(state, seat) - totalPoints(state, seat, true),
    );
    return gain + Math.max(0, short ?? 0) * WEIGHTS.point;
  }

  /** Since the mark, and apart from the points that pieces state. */
  gain(trial: Trial): number {
    const { seat, held, gained } = this;
    this.answer(trial);
    if (trial.state.outcome) return 0;
    let worth = 0;
    // An item's worth has its points in it, so they are counted without it.
    for (let item = 1; item < held.length; item++) {
      gained[item] = amountHeld(trial.state, seat, item) - held[item];
      if (gained[item] === 0) continue;
      worth += gained[item] * this.itemWorth(item);
      trial.supposeItems(seat, item, -gained[item]);
    }
    worth += this.standingIn(trial.state) - this.standing;
    for (let item = 1; item < held.length; item++)
      if (gained[item] !== 0) trial.supposeItems(seat, item, gained[item]);
    return worth || 0;
  }

  /** Has the seat pick the first cards that it is asked to. Any other question ends the experiment. */
  answer(trial: Trial): void {
    const { state } = trial;
    for (
      let answers = 0;
      state.pending?.asking.kind === 'pick' && answers < MOST_ANSWERS;
      answers++
    ) {
      const count = countLegalMoves(state);
      if (count === 0 || state.decider !== this.seat) return;
      trial.play(count > 1 && moveHead(state, 0) === DONE_MOVE ? 1 : 0);
    }
  }

  /** What taking an action would add to `before`, less its price. */
  private actionWorth(state: GameState, action: CompiledAction, before: number): number {
    const cards = state.outcome ? -1 : this.ask(state, action);
    if (cards < 0 || !this.trials) return 0;
    const [asked, taken] = this.trials;
    let best = 0;
    for (let move = Math.min(WAYS_TRIED, countLegalMoves(asked.state)); move-- > 0;) {
      taken.playFrom(asked.state, move);
      best = Math.max(best, this.gain(taken) - before - cards);
    }
    if (best < 1) return 0;
    this.unlocked.add(action);
    const isRepeated = action.rule.limit !== undefined || this.ask(taken.state, action) >= 0;
    return best * (isRepeated ? USES : 1);
  }

  private ask(state: GameState, action: CompiledAction): number {
    const { program } = this.analysis;
    this.trials ??= [new Trial(program), new Trial(program, { takesShortcuts: true })];
    const asked = this.trials[0].copyFrom(state);
    return tryQueries(asked.state, () => offer(asked, action, this.seat)) ?? -1;
  }

  /** NaN if a rule fails, as one may in a position that play could never reach. */
  private standingIn(state: GameState): number {
    return (
      tryQueries(state, () => this.pointsIn(state) * WEIGHTS.point + this.prospects.gain(state)) ??
      NaN
    );
  }

  private pointsIn(state: GameState): number {
    const { seat } = this;
    let points = totalPoints(state, seat, true) - piecePointsOf(state, seat);
    for (const award of state.program.awards) {
      // An award is handed out only now and then, so its measure counts instead. Any route grows longer.
      if (holdsAward(state, award, seat)) points -= award.points;
      if (award.reads & Change.pieces && !(award.reads & Change.routes))
        points += WEIGHTS.awardPlace * award.points * award.sign * awardMeasure(state, award, seat);
    }
    return points;
  }
}
