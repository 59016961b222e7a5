/** Finds out what is worth saving for, by trying each purchase as if it could be paid. */
import type { Random } from '../../common/random.ts';
import { isActionUsedUp, priceParts, totalPoints } from '../game/queries.ts';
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
import { actionsNamed } from './barred.ts';
import { combineHash } from './evaluation/cache.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import type { Goal } from './evaluation/hand.ts';
import { WEIGHTS } from './evaluation/weights.ts';
import type { Habits } from './habits.ts';
import type { Search } from './search.ts';

/** A purchase is tried again after this many rounds, even if nothing seems to have changed for it. */
const ROUNDS_KEPT = 5;
/** For this many, one that builds nothing keeps its gain, while it is possible at the same price and out of reach. */
const ROUNDS_TRUSTED = 2;
/** With so few points to go, any purchase may be the one that wins. */
const NEAR_THE_END = 2;
/** The least that a purchase gains in the eyes of a planner that always makes it. */
const HABITUAL_GAIN = 2 * WEIGHTS.point;

interface Purchase {
  action: CompiledAction;
  /** Whether the seat's routes bear on it. */
  followsRoutes: boolean;
  goal: Goal | undefined;
  /** Whether there was a way to make it, and the place where it would best build, or 0. */
  isPossible: boolean;
  place: number;
  /** The turn in which it was last tried, and hashes of its terms and of all else that bore on it. */
  turn: number;
  terms: number;
  hash: number;
  /** The later hash with which it was last seen to be possible still. */
  possibleAt: number;
}

export class GoalFinder {
  private readonly evaluator: Evaluator;
  private readonly search: Search;
  private readonly seat: number;
  private readonly trial: Trial;
  /** Those that lay routes come first, since a building may have to wait for one. */
  private readonly purchases: Purchase[];
  private readonly routes: Purchase[];
  /** By action number. */
  private readonly isHabitual: readonly boolean[];

  constructor(evaluator: Evaluator, search: Search, seat: number, { always }: Habits) {
    const { program, purchases } = evaluator.analysis;
    const { kindFacts } = program.things;
    this.evaluator = evaluator;
    this.search = search;
    this.seat = seat;
    this.trial = search.newTrial(program);
    this.isHabitual = actionsNamed(always, program);
    const all = purchases
      .filter(({ number }) => !evaluator.barred.actions[number])
      .map((action): Purchase => {
        const { builds, choices } = action;
        const followsRoutes = builds
          ? kindFacts[builds].foundations.length === 0
          : choices.length > 0;
        const untried = {
          goal: undefined,
          isPossible: false,
          place: 0,
          turn: 0,
          terms: 0,
          hash: -1,
          possibleAt: -1,
        };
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
      if (!this.isStale(purchase, guess, holdings)) continue;
      if (Number.isNaN(before)) {
        // Purchases are tried with no goals in mind, or each would count the others' worth too.
        hand.setGoals([]);
        before = evaluator.worth(guess);
      }
      this.tryPurchase(purchase, guess, before, random);
      purchase.turn = turn;
      purchase.terms = this.termsOf(purchase, guess);
      purchase.hash = this.hashOf(purchase, guess, holdings);
    }
    if (!Number.isNaN(before))
      hand.setGoals(this.purchases.map(({ goal }) => goal).filter((goal) => !!goal));
  }

  /** Has every purchase tried again, as when stocks have new worths. */
  forget(): void {
    for (const purchase of this.purchases) purchase.turn = -Infinity;
  }

  private isStale(purchase: Purchase, guess: GameState, holdings: number): boolean {
    const { action, isPossible, goal } = purchase;
    const { seat, evaluator } = this;
    // What cannot be had again in this turn is still worth saving for.
    if (isActionUsedUp(guess, action, seat)) return false;
    const rounds = (regularTurnOf(guess) - purchase.turn) / guess.program.players;
    const mayOpen = !isPossible && !goal && isConditional(action);
    if (mayOpen ? rounds > 0 : rounds >= ROUNDS_KEPT) return true;
    if (purchase.terms !== this.termsOf(purchase, guess)) return true;
    const hash = this.hashOf(purchase, guess, holdings);
    if (hash === purchase.hash) return false;
    // An old gain will do to save for, but not to buy by.
    if (!this.isSettled(purchase) || (goal && evaluator.hand.canPay(guess, goal))) return true;
    if (action.builds) return false;
    if (rounds >= ROUNDS_TRUSTED) return true;
    if (hash !== purchase.possibleAt && !this.offer(action, guess)) return true;
    purchase.possibleAt = hash;
    return false;
  }

  /** Whether it has a goal that other building will change little. */
  private isSettled({ goal }: Purchase): boolean {
    return !!goal && !goal.via && this.evaluator.pointsLeft > NEAR_THE_END;
  }

  /** Of what else bears on a purchase. */
  private hashOf(purchase: Purchase, guess: GameState, holdings: number): number {
    const { hash } = this.evaluator.prospects;
    if (this.isSettled(purchase)) return hash;
    return hash + holdings + (purchase.followsRoutes ? routeHashOf(guess, this.seat) : 0);
  }

  /** A hash of its price, and of whether its place is still free. */
  private termsOf({ action, place }: Purchase, guess: GameState): number {
    const isTooNear = guess.graph.isCorner(place) && isCrowded(guess, place);
    const site = 2 * kindOf(guess, occupant(guess, place)) + +isTooNear;
    if (action.isFixedPrice) return site;
    const { amounts, open } = priceParts(guess, action, this.seat);
    return amounts.reduce(combineHash, combineHash(site, open?.amount ?? 0));
  }

  /** Leaves the trial asking how to make a purchase, and says whether there is a way. */
  private offer(action: CompiledAction, guess: GameState): boolean {
    const { trial, seat } = this;
    trial.copyFrom(guess);
    return trial.supposePrice(action, seat).some(Boolean) && trial.askOnly(action, seat);
  }

  private tryPurchase(purchase: Purchase, guess: GameState, before: number, random: Random): void {
    const { trial, search } = this;
    const { action } = purchase;
    purchase.goal = undefined;
    purchase.place = 0;
    purchase.isPossible = this.offer(action, guess);
    if (purchase.isPossible) {
      const gain = search.price(trial.state, random.fraction()) - before;
      purchase.goal = this.goalOf(action, guess, gain);
      if (action.builds) purchase.place = moveValue(trial.state, search.bestMove, 0);
    } else if (action.builds === this.evaluator.analysis.newBuilding?.number) {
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
      trial.supposePrice(action, seat);
      if (!trial.askOnly(action, seat)) continue;
      const gain = search.price(trial.state, random.fraction()) - evaluator.worth(guess);
      const rest = this.goalOf(action, guess, gain - route.gain);
      if (!rest || gain <= (purchase.goal?.gain ?? 0)) continue;
      const { items, amounts } = joinPrices(route, rest);
      const via = { place, rest };
      purchase.goal = { items, amounts, open: undefined, gain, action, repeats: false, via };
      purchase.place = place;
    }
  }

  private goalOf(action: CompiledAction, guess: GameState, found: number): Goal | undefined {
    const gain = this.isHabitual[action.number] ? Math.max(found, HABITUAL_GAIN) : found;
    if (gain <= 0) return undefined;
    const { amounts, open } = priceParts(guess, action, this.seat);
    const mayWin = gain >= this.evaluator.pointsLeft * WEIGHTS.point;
    const repeats = !action.builds && !mayWin;
    return { items: action.price.items, amounts, open, gain, action, repeats, via: undefined };
  }
}

/** Whether more than the board decides if it can be taken. */
const isConditional = ({ condition, permission, builds, choices }: CompiledAction): boolean =>
  !!condition || !!permission || (!builds && choices.length > 0);

function joinPrices(first: Goal, second: Goal): Pick<Goal, 'items' | 'amounts'> {
  const items = first.items.slice();
  const amounts = first.amounts.slice();
  second.items.forEach((item, index) => {
    if (items.includes(item)) amounts[items.indexOf(item)] += second.amounts[index];
    else amounts[items.push(item) - 1] = second.amounts[index];
  });
  return { items, amounts };
}
