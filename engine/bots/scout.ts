/** Takes an action as if it were paid for, to see what comes of it. */
import { sum } from '../../common/lists.ts';
import { Random } from '../../common/random.ts';
import { countLegalMoves } from '../game/queries.ts';
import { Trial } from '../game/trial.ts';
import { RuleFault } from '../runtime/machine/faults.ts';
import type { CompiledAction } from '../runtime/machine/program.ts';
import type { GameState } from '../runtime/machine/state.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { WEIGHTS } from './evaluation/weights.ts';
import type { RuleAnalysis } from './rule-analysis.ts';
import type { Search } from './search.ts';

export interface Attempt {
  /** What the seat is better off by, price aside. */
  gain: number;
  /** In the order of the price's items. */
  paid: readonly number[];
  action: CompiledAction;
  /** It lasts until the next attempt. */
  after: GameState;
}

/** More decisions than one action could need. */
const MOST_DECISIONS = 40;

/** A supposed position may be one that play could never reach, so a fault in it is not the designer's. */
export function unlessFaulty<Result>(probe: () => Result): Result | undefined {
  try {
    return probe();
  } catch (error) {
    if (error instanceof RuleFault) return undefined;
    throw error;
  }
}

/** What the price of an attempt was worth. */
export const priceOf = ({ action, paid }: Attempt, { tokenKept }: RuleAnalysis): number =>
  sum(paid.keys(), (at) => paid[at] * (tokenKept[action.price.items[at]] || WEIGHTS.laterCard));

export class Scout {
  readonly evaluator: Evaluator;
  readonly search: Search;
  readonly seat: number;
  /** Attempts with the same luck meet the same dice and cards. */
  luck = 0;
  /** A measure of the trying done so far, in moves. */
  work = 0;
  private random = new Random(0, 'scout');
  private readonly asked: Trial;
  private readonly taken: Trial;

  constructor(evaluator: Evaluator, search: Search, seat: number) {
    this.evaluator = evaluator;
    this.search = search;
    this.seat = seat;
    this.asked = this.newTrial();
    this.taken = this.newTrial();
  }

  /** The game after the last action that was finished. */
  get latest(): GameState {
    return this.taken.state;
  }

  newTrial(): Trial {
    const chance = (limit: number): number => this.random.below(limit);
    return new Trial(this.evaluator.analysis.program, { chance, takesShortcuts: true });
  }

  /** A game that waits on the ways of taking the action, with its price; undefined if there is no way. */
  ask(from: GameState, action: CompiledAction): { state: GameState; paid: number[] } | undefined {
    const { asked, seat } = this;
    this.random = new Random(this.luck, 'scout');
    const paid = asked.copyFrom(from).supposePrice(action, seat);
    const isPossible = asked.askOnly(action, seat);
    this.work += 1 + countLegalMoves(asked.state);
    return isPossible ? { state: asked.state, paid } : undefined;
  }

  /** Takes the action in the best way. Its gain is the mean over chance, and `after` is one outcome. */
  attempt(from: GameState, action: CompiledAction): Attempt | undefined {
    const before = this.evaluator.worth(from);
    const asked = this.ask(from, action);
    if (!asked) return undefined;
    const gain = this.search.explore(asked.state, this.random.fraction()) - before;
    const after = this.finish(asked.state, this.search.bestMove);
    return after && { gain, paid: asked.paid, action, after };
  }

  /** Plays a move, and the rest of its action. Undefined if a rule fails. */
  finish(from: GameState, move: number): GameState | undefined {
    const { taken, search, seat } = this;
    const { state } = taken;
    taken.playFrom(from, move);
    for (let decision = 0; state.pending && decision < MOST_DECISIONS; decision++) {
      const last = countLegalMoves(state) - 1;
      const { kind } = state.pending.asking;
      const isOwn = state.decider === seat && kind !== 'phase' && kind !== 'offer';
      if (isOwn) search.explore(state, this.random.fraction());
      // A phase lists “done” first, and any other decision last.
      taken.play(isOwn ? search.bestMove : kind === 'phase' ? 0 : last);
    }
    taken.conclude();
    return state.outcome?.kind === 'failed' ? undefined : state;
  }
}
