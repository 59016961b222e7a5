/** Finds out what is worth saving for, by trying each purchase as if it could be paid. */
import type { Random } from '../../common/random.ts';
import { isActionUsedUp, priceFor, priceParts, totalPoints } from '../game/queries.ts';
import type { Trial } from '../game/trial.ts';
import type { CompiledAction } from '../runtime/machine/program.ts';
import { type GameState, activeSeat, moveValue, regularTurnOf } from '../runtime/machine/state.ts';
import {
  isCrowded,
  kindOf,
  occupant,
  pieceHashOf,
  routeHashOf,
} from '../runtime/mechanics/pieces.ts';
import { combineHash } from './evaluation/cache.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import type { Goal } from './evaluation/hand.ts';
import { WEIGHTS } from './evaluation/weights.ts';
import type { Search } from './search.ts';

/** A purchase is tried again after this many rounds, even if nothing seems to have changed for it. */
const ROUNDS_KEPT = 6;
/** With so few points to go, any purchase may be the one that wins. */
const NEAR_THE_END = 2;

interface Purchase {
  action: CompiledAction;
  /** Whether the seat's routes bear on it. */
  followsRoutes: boolean;
  goal: Goal | undefined;
  /** Whether there was a way to make it, and the place where it would best build, or 0. */
  isPossible: boolean;
  place: number;
  /** The turn from which it is to be tried again, and a hash of what bore on it the last time. */
  expiry: number;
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
  /** Those that lay routes come first, since a building may have to wait for one. */
  private readonly purchases: Purchase[];
  private readonly routes: Purchase[];

  constructor(evaluator: Evaluator, search: Search, seat: number) {
    const { program, purchases } = evaluator.analysis;
    const { kindFacts } = program.things;
    this.evaluator = evaluator;
    this.search = search;
    this.seat = seat;
    this.trial = search.newTrial(program);
    const all = purchases
      .filter(({ number }) => !evaluator.barred.actions[number])
      .map((action): Purchase => {
        const { builds, choices } = action;
        const followsRoutes = builds
          ? kindFacts[builds].foundations.length === 0
          : choices.length > 0;
        const untried = { goal: undefined, isPossible: false, place: 0, expiry: 0, hash: -1 };
        return { action, followsRoutes, ...untried };
      });
    this.routes = all.filter(({ action }) => kindFacts[action.builds].network !== 0);
    this.purchases = [...new Set([...this.routes, ...all])];
  }

  /** Tries again the purchases that may have changed. `guess` must be the evaluator's baseline. */
  update(guess: GameState, random: Random): void {
    const { seat, evaluator } = this;
    const { hand } = evaluator;
    const turn = regularTurnOf(guess);
    if (turn === 0 || (activeSeat(guess) !== seat && hand.hasGoals)) return;
    const holdings = pieceHashOf(guess, seat) + totalPoints(guess, seat, true);
    let before = NaN;
    for (const purchase of this.purchases) {
      const { action } = purchase;
      if (turn < purchase.expiry && purchase.hash === this.hashOf(purchase, guess, holdings))
        continue;
      // What cannot be had again in this turn is still worth saving for.
      if (isActionUsedUp(guess, action, seat)) continue;
      if (Number.isNaN(before)) {
        // Purchases are tried with no goals in mind, or each would count the others' worth too.
        hand.setGoals([]);
        before = evaluator.worth(guess);
      }
      this.tryPurchase(purchase, guess, before, random);
      const mayOpen = !purchase.isPossible && !purchase.goal && isConditional(action);
      purchase.expiry = turn + (mayOpen ? 1 : ROUNDS_KEPT * guess.program.players);
      purchase.hash = this.hashOf(purchase, guess, holdings);
    }
    if (!Number.isNaN(before))
      hand.setGoals(this.purchases.map(({ goal }) => goal).filter((goal) => !!goal));
  }

  /** Of what bears on a purchase. While its place stays free, a goal is little changed by other building. */
  private hashOf(purchase: Purchase, guess: GameState, holdings: number): number {
    const { action, followsRoutes, place, goal } = purchase;
    const { prospects, pointsLeft } = this.evaluator;
    let hash = prospects.hash;
    if (!goal || goal.via || pointsLeft <= NEAR_THE_END)
      hash += holdings + (followsRoutes ? routeHashOf(guess, this.seat) : 0);
    if (place !== 0) {
      const isTooNear = guess.graph.isCorner(place) && isCrowded(guess, place);
      hash = combineHash(hash, 2 * kindOf(guess, occupant(guess, place)) + +isTooNear);
    }
    if (action.isFixedPrice) return hash;
    const { amounts, open } = priceParts(guess, action, this.seat);
    return amounts.reduce(combineHash, combineHash(hash, open?.amount ?? 0));
  }

  private tryPurchase(purchase: Purchase, guess: GameState, before: number, random: Random): void {
    const { trial, seat, search } = this;
    const { action } = purchase;
    trial.copyFrom(guess);
    const hasPrice = grantPrice(trial, action, seat).some(Boolean);
    purchase.goal = undefined;
    purchase.place = 0;
    purchase.isPossible = hasPrice && trial.askOnly(action, seat);
    if (purchase.isPossible) {
      const gain = search.price(trial.state, random.fraction()) - before;
      purchase.goal = this.goalOf(action, guess, gain);
      if (action.builds) purchase.place = moveValue(trial.state, search.bestMove, 0);
    } else if (hasPrice && action.builds === this.evaluator.analysis.newBuilding?.number) {
      this.tryAfterRoute(purchase, guess, random);
    }
  }

  /** A building that has no site yet is saved for together with the route piece that would reach one. */
  private tryAfterRoute(purchase: Purchase, guess: GameState, random: Random): void {
    const { trial, seat, search, evaluator } = this;
    const { action } = purchase;
    for (const { action: laying, goal: route, place } of this.routes) {
      if (!route || route.open || action.price.family) continue;
      trial.copyFrom(guess).supposePiece(guess.things.kindFacts[laying.builds], seat, place);
      grantPrice(trial, action, seat);
      if (!trial.askOnly(action, seat)) continue;
      const gain = search.price(trial.state, random.fraction()) - evaluator.worth(guess);
      const rest = this.goalOf(action, guess, gain - route.gain);
      if (!rest || gain <= (purchase.goal?.gain ?? 0)) continue;
      purchase.goal = { ...joinPrices(route, rest), gain, action, via: { place, rest } };
      purchase.place = place;
    }
  }

  private goalOf(action: CompiledAction, guess: GameState, gain: number): Goal | undefined {
    if (gain <= 0) return undefined;
    const { amounts, open } = priceParts(guess, action, this.seat);
    const repeats = !action.builds && gain < WEIGHTS.win / 2;
    return { items: action.price.items, amounts, open, gain, action, repeats };
  }
}

/** Whether more than the board decides if it can be taken. */
const isConditional = ({ condition, permission, builds, choices }: CompiledAction): boolean =>
  !!condition || !!permission || (!builds && choices.length > 0);

function joinPrices(first: Goal, second: Goal): Pick<Goal, 'items' | 'amounts'> {
  const items = [...new Set([...first.items, ...second.items])];
  const amountIn = (goal: Goal, item: number): number =>
    goal.amounts[goal.items.indexOf(item)] ?? 0;
  return { items, amounts: items.map((item) => amountIn(first, item) + amountIn(second, item)) };
}
