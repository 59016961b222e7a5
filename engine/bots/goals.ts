/** Finds out what is worth saving for, by trying each purchase as if it could be paid. */
import type { Evaluator } from './evaluation/evaluator.ts';
import type { Goal } from './evaluation/hand.ts';
import type { Search } from './search.ts';
import { priceFor, totalPoints } from '../game/queries.ts';
import type { Trial } from '../game/trial.ts';
import type { CompiledAction } from '../runtime/machine/program.ts';
import { type GameState, activeSeat, regularTurnOf } from '../runtime/machine/state.ts';
import { pieceHashOf, routeHashOf } from '../runtime/mechanics/pieces.ts';
import type { Random } from '../../common/random.ts';

/** A purchase is tried again after this many rounds, even if the seat has built nothing. */
const ROUNDS_KEPT = 3;

interface Purchase {
  action: CompiledAction;
  /** Whether the seat's routes bear on it. */
  followsRoutes: boolean;
  goal: Goal | undefined;
  /** When it was last tried, and a hash of what the seat had then. */
  turn: number;
  hash: number;
}

/** Supposes that the seat also has an action's price, and gives the amounts. */
export function grantPrice(trial: Trial, action: CompiledAction, seat: number): number[] {
  const amounts = priceFor(trial.state, action, seat);
  action.price.items.forEach((item, index) => trial.supposeItems(seat, item, amounts[index]));
  return amounts;
}

export class GoalFinder {
  private readonly evaluator: Evaluator;
  private readonly search: Search;
  private readonly seat: number;
  private readonly trial: Trial;
  private readonly purchases: Purchase[];

  constructor(evaluator: Evaluator, search: Search, seat: number) {
    const { program, purchases } = evaluator.analysis;
    const { kindFacts } = program.things;
    this.evaluator = evaluator;
    this.search = search;
    this.seat = seat;
    this.trial = search.newTrial(program);
    const allowed = purchases.filter(({ number }) => !evaluator.barred.actions[number]);
    this.purchases = allowed.map((action) => {
      const { builds, choices } = action;
      const followsRoutes = builds
        ? kindFacts[builds].foundations.length === 0
        : choices.length > 0;
      return { action, followsRoutes, goal: undefined, turn: 0, hash: -1 };
    });
  }

  /** Tries again the purchases that may have changed. `guess` must be the evaluator's baseline. */
  update(guess: GameState, random: Random): void {
    const { program } = guess;
    const { seat } = this;
    const { hand, prospects } = this.evaluator;
    const turn = regularTurnOf(guess);
    if (turn === 0 || (activeSeat(guess) !== seat && hand.hasGoals)) return;
    const holdings = prospects.hash + pieceHashOf(guess, seat) + totalPoints(guess, seat, true);
    let before = NaN;
    for (const purchase of this.purchases) {
      const hash = holdings + (purchase.followsRoutes ? routeHashOf(guess, seat) : 0);
      if (hash === purchase.hash && turn < purchase.turn + ROUNDS_KEPT * program.players) continue;
      if (Number.isNaN(before)) {
        // Purchases are tried with no goals in mind, or each would count the others' worth too.
        hand.setGoals([]);
        before = this.evaluator.worth(guess);
      }
      purchase.goal = this.goalOf(purchase.action, guess, before, random);
      purchase.turn = turn;
      purchase.hash = hash;
    }
    if (!Number.isNaN(before))
      hand.setGoals(this.purchases.map(({ goal }) => goal).filter((goal) => !!goal));
  }

  private goalOf(
    action: CompiledAction,
    guess: GameState,
    before: number,
    random: Random,
  ): Goal | undefined {
    const { trial, seat } = this;
    trial.copyFrom(guess);
    const amounts = grantPrice(trial, action, seat);
    if (!amounts.some(Boolean) || !trial.askOnly(action, seat)) return undefined;
    const gain = this.search.price(trial.state, random.fraction()) - before;
    return gain > 0 ? { items: action.price.items, amounts, gain } : undefined;
  }
}
