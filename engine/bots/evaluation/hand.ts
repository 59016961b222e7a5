/** What a hand is worth: a little for each card, and more for how soon it pays for something good. */
import { isActionUsedUp } from '../../game/queries.ts';
import { newFloats } from '../../runtime/machine/arrays.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import { type GameState, roundOf, turnOf } from '../../runtime/machine/state.ts';
import { amountHeld, totalHeld } from '../../runtime/mechanics/holdings.ts';
import { occupant } from '../../runtime/mechanics/pieces.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { WorthCache, amountsHash, handHash } from './cache.ts';
import { type Cost, Purse } from './purse.ts';
import { WEIGHTS, diminishing } from './weights.ts';

export interface Goal extends Cost {
  /** What making the purchase would be worth, before its price. */
  gain: number;
  action?: CompiledAction;
  /** Whether the same can be bought again and again. */
  repeats?: boolean;
  /** For two purchases in one: where the first puts a piece, and what is then left to do. */
  via?: { place: number; rest: Goal };
}

interface PricedGoal extends Cost {
  action: CompiledAction | undefined;
  gain: number;
  /** Its gain less what its price is worth. No hand can be credited with more than this. */
  net: number;
  /** No hand of fewer cards can pay for it. */
  fewestCards: number;
}

/** A kind of face-down card that is there to be played. */
interface Play {
  item: number;
  /** In the baseline: how many are held, the round since which none has gone, and the worth lost by that. */
  held: number;
  since: number;
  staleness: number;
}

/** How many purchases in a row are looked at within a turn. */
const PURCHASES_AHEAD = 2;
const SAVINGS_KEPT = 256;

const sizeOf = ({ amounts, open }: Cost): number =>
  amounts.reduce((sum, amount) => sum + amount, open ? open.amount / Math.max(...open.values) : 0);

export class HandEvaluator {
  private readonly analysis: RuleAnalysis;
  private readonly seat: number;
  private readonly purse: Purse;
  private goals: readonly Goal[] = [];
  /** The goals with the best first, and the same for when a piece stands on `gate`. */
  private priced: PricedGoal[] = [];
  private pricedPastGate: PricedGoal[] = [];
  private gate = 0;
  private isPriced = false;
  /** The actions that the seat can go on to take, before anybody else has a turn. */
  private onOffer: readonly CompiledAction[] | undefined = undefined;
  /** The items that count towards the hand limit. */
  private readonly cards: number[];
  private readonly plays: Play[];
  /** The tokens and plays that count in the hand that was taken last. Most of them are seldom held. */
  private readonly heldTokens: number[] = [];
  private readonly heldPlays: Play[] = [];
  private tokenCount = 0;
  private playCount = 0;
  /** By item: what a goal that repeats adds to its worth. */
  private readonly premiums: Float64Array;
  private spareCard = 0;
  /** Many moves leave the same hand. */
  private readonly keptCache = new WorthCache();
  private readonly spentCache = new WorthCache();
  /** Many more leave the same funds, once their purchases are made. */
  private readonly savingsCache = new WorthCache(SAVINGS_KEPT);

  constructor(analysis: RuleAnalysis, seat: number) {
    const { program, resources, tokens, cardTokens } = analysis;
    this.analysis = analysis;
    this.seat = seat;
    this.purse = new Purse(analysis);
    this.cards = [...resources, ...cardTokens];
    this.plays = tokens.flatMap((item) => {
      const { secretIn, tradable } = program.things.itemFacts[item];
      const isPlay = secretIn !== undefined && !tradable && !this.cards.includes(item);
      return isPlay ? { item, held: 0, since: 0, staleness: 0 } : [];
    });
    this.premiums = newFloats(program.memory.itemCount);
  }

  get hasGoals(): boolean {
    return this.goals.length > 0;
  }

  setGoals(goals: readonly Goal[]): void {
    this.goals = goals;
    this.gate = 0;
    for (const { items, via } of goals) {
      this.gate ||= via?.place ?? 0;
      this.purse.addFunds(items);
    }
    this.setPremiums();
    this.forget();
  }

  setBaseline(state: GameState, income: Float64Array): void {
    // The cards that a game starts with are all that there is to build with.
    const spareCard = turnOf(state) === 0 ? WEIGHTS.openingCard : WEIGHTS.spareCard;
    let differs = this.purse.setBaseline(state, this.seat, income) || spareCard !== this.spareCard;
    const round = roundOf(state);
    let playsDiffer = false;
    for (const play of this.plays) {
      const held = amountHeld(state, this.seat, play.item);
      if (held < play.held || play.held === 0) play.since = round;
      const staleness = held === 0 ? 0 : 1 - WEIGHTS.idleCard ** Math.max(0, round - play.since);
      playsDiffer ||= held !== play.held || staleness !== play.staleness;
      play.held = held;
      play.staleness = staleness;
    }
    // The study changes what tokens are worth between one baseline and the next.
    for (const token of this.analysis.tokens)
      differs ||= this.purse.prices[token] !== this.tokenPrice(token);
    this.spareCard = spareCard;
    this.onOffer = undefined;
    if (differs) this.forget();
    else if (playsDiffer) this.forgetHands();
  }

  /** From now on a hand counts with what it can buy at once by these actions; or, with none, as it stands. */
  spendOn(actions: readonly CompiledAction[] | undefined): void {
    this.onOffer = actions;
    this.spentCache.clear();
  }

  /** What to ask the bank for: what a goal lacks that trades would pay for, or any goal if cards must be shed. */
  wantedFromBank(state: GameState): number[] {
    const { purse } = this;
    const mustShed = totalHeld(state, this.seat, this.cards) > this.analysis.safeCards;
    const wanted: number[] = [];
    if (!this.isPriced) this.setPrices();
    purse.takeFunds(state, this.seat);
    for (const goal of this.priced) {
      if (!mustShed && !purse.canPay(goal)) continue;
      const { items, amounts } = goal;
      for (let index = 0; index < items.length; index++)
        if (amounts[index] > purse.held[items[index]]) wanted.push(items[index]);
    }
    return mustShed && wanted.length === 0 ? purse.goods : wanted;
  }

  /** With trades, if need be. */
  canPay(state: GameState, cost: Cost): boolean {
    this.purse.takeFunds(state, this.seat);
    return this.purse.canPay(cost);
  }

  /** Whether the hand pays for so many purchases in a row. */
  paysFor(state: GameState, purchases: number): boolean {
    this.purse.takeFunds(state, this.seat);
    return this.paysOn(purchases, 0);
  }

  hasCardToPlay(): boolean {
    return this.plays.some(({ item, held }) => held > 0 && this.tokenPrice(item) > 0);
  }

  /** Whether an item does nothing but pay for things, so that this evaluator sees all of its worth. */
  isPlainCard(item: number): boolean {
    return this.purse.goods.includes(item);
  }

  isGoal(action: CompiledAction): boolean {
    return this.goals.some((goal) => goal.action === action);
  }

  /** Whether one more of an item would bring some goal nearer. */
  isWanted(state: GameState, item: number): boolean {
    const held = amountHeld(state, this.seat, item);
    return this.goals.some(
      ({ items, amounts }) => items.includes(item) && amounts[items.indexOf(item)] > held,
    );
  }

  worth(state: GameState): number {
    const { seat, onOffer } = this;
    const cache = onOffer ? this.spentCache : this.keptCache;
    const isPastGate = this.gate !== 0 && occupant(state, this.gate) !== 0;
    const hash = handHash(state, seat) ^ +isPastGate;
    if (cache.has(hash)) return cache.get(hash);
    if (!this.isPriced) this.setPrices();
    this.takeHand(state);
    const goals = isPastGate ? this.pricedPastGate : this.priced;
    const worth = onOffer ? this.worthSpent(state, goals, PURCHASES_AHEAD) : this.worthKept(goals);
    cache.set(hash, worth);
    return worth;
  }

  private paysOn(purchases: number, firstGoal: number): boolean {
    const { purse, goals } = this;
    for (let index = firstGoal; purchases > 0 && index < goals.length; index++) {
      const goal = goals[index];
      if (!purse.canPay(goal)) continue;
      purse.save(purchases);
      purse.pay(goal);
      if (this.paysOn(purchases - (goal.via ? 2 : 1), index)) return true;
      purse.restore(purchases);
    }
    return purchases <= 0;
  }

  private takeHand(state: GameState): void {
    const { seat, plays, heldTokens, heldPlays } = this;
    const { tokens } = this.analysis;
    const { held } = this.purse;
    for (let item = 1; item < held.length; item++) held[item] = amountHeld(state, seat, item);
    this.tokenCount = this.playCount = 0;
    for (let at = 0; at < tokens.length; at++)
      if (held[tokens[at]] > 0) heldTokens[this.tokenCount++] = tokens[at];
    for (let at = 0; at < plays.length; at++)
      if (held[plays[at].item] !== 0 || plays[at].held !== 0)
        heldPlays[this.playCount++] = plays[at];
  }

  private forget(): void {
    this.isPriced = false;
    this.savingsCache.clear();
    this.forgetHands();
  }

  private forgetHands(): void {
    this.keptCache.clear();
    this.spentCache.clear();
  }

  /** Goals are saved for one at a time, which would slight one that is cheap, repeats and returns more a card. */
  private setPremiums(): void {
    const { goals, premiums } = this;
    for (const item of this.purse.goods) premiums[item] = 0;
    let greatest = goals[0];
    for (const goal of goals) if (goal.gain > greatest.gain) greatest = goal;
    for (const goal of goals) {
      if (!goal.repeats || goal === greatest) continue;
      const excess = goal.gain / sizeOf(goal) - greatest.gain / sizeOf(greatest);
      for (const item of excess > 0 ? goal.items : [])
        if (this.purse.goods.includes(item))
          premiums[item] = Math.max(premiums[item], WEIGHTS.repeatedGoal * excess);
    }
  }

  private setPrices(): void {
    const { analysis, premiums } = this;
    const { prices, perRound } = this.purse;
    this.isPriced = true;
    for (const item of analysis.tokens) prices[item] = this.tokenPrice(item);
    for (const item of analysis.resources) {
      const scarcity = 1 / (1 + (2 * perRound[item]) / analysis.demand[item]);
      prices[item] = this.spareCard * (0.7 + WEIGHTS.scarceCard * scarcity) + premiums[item];
    }
    this.priced = [];
    for (const goal of this.goals) this.rank(goal, this.priced);
    if (this.gate === 0) return;
    this.pricedPastGate = [];
    for (const goal of this.goals) this.rank(goal.via?.rest ?? goal, this.pricedPastGate);
  }

  private tokenPrice(item: number): number {
    return this.analysis.tokenKept[item] + this.premiums[item];
  }

  private rank({ items, amounts, open, gain, action }: Goal, ranked: PricedGoal[]): void {
    const { prices } = this.purse;
    let net = gain;
    let fewestCards = 0;
    for (let index = 0; index < items.length; index++) {
      net -= amounts[index] * prices[items[index]];
      fewestCards += amounts[index];
    }
    if (open)
      net -=
        open.amount * Math.min(...open.items.map((item, at) => prices[item] / open.values[at]));
    if (net <= 0) return;
    let place = ranked.length;
    for (; place > 0 && ranked[place - 1].net < net; place--) ranked[place] = ranked[place - 1];
    ranked[place] = { items, amounts, open, action, gain, net, fewestCards };
  }

  /** The best that comes of up to so many purchases, each with the trades that it needs. It uses the hand up. */
  private worthSpent(
    state: GameState,
    goals: readonly PricedGoal[],
    purchases: number,
    bought?: PricedGoal,
  ): number {
    const { purse } = this;
    const { funds } = purse;
    let cards = 0;
    for (let index = 0; index < funds.length; index++) cards += purse.held[funds[index]];
    let best = -Infinity;
    for (let index = 0; index < goals.length; index++) {
      const goal = goals[index];
      if (goal === bought || goal.fewestCards > cards) continue;
      if (!purse.canPay(goal) || !this.isOnOffer(state, goal)) continue;
      purse.save(purchases);
      purse.pay(goal);
      // Each step that is still to be taken costs a little, so that it gets taken.
      const gain = goal.gain - WEIGHTS.pendingStep * goal.net * (1 + purse.missing);
      const rest =
        purchases > 1 ? this.worthSpent(state, goals, purchases - 1, goal) : this.worthKept(goals);
      best = Math.max(best, gain + rest);
      purse.restore(purchases);
    }
    return Math.max(best, this.worthKept(goals));
  }

  private isOnOffer(state: GameState, { action }: PricedGoal): boolean {
    return (
      !!action && !!this.onOffer?.includes(action) && !isActionUsedUp(state, action, this.seat)
    );
  }

  /** For a hand that waits for another turn. It uses the hand up. */
  private worthKept(goals: readonly PricedGoal[]): number {
    const { resources, safeCards } = this.analysis;
    const { cards, heldTokens, heldPlays, savingsCache } = this;
    const { held, prices } = this.purse;
    let worth = 0;
    for (let index = 0; index < resources.length; index++)
      worth += held[resources[index]] * prices[resources[index]];
    for (let index = 0; index < this.tokenCount; index++) {
      const count = held[heldTokens[index]];
      if (count > 0) worth += prices[heldTokens[index]] * diminishing(count);
    }
    for (let index = 0; index < this.playCount; index++) {
      const { item, held: before, staleness } = heldPlays[index];
      const gained = held[item] - before;
      if (gained !== 0)
        worth += prices[item] * gained * (gained > 0 ? WEIGHTS.freshCard : -staleness);
    }
    let count = 0;
    for (let index = 0; index < cards.length; index++) count += held[cards[index]];
    const hash = amountsHash(held, this.purse.funds) ^ +(goals === this.pricedPastGate);
    if (!savingsCache.has(hash)) savingsCache.set(hash, this.savings(goals));
    return worth - (count > safeCards ? this.risk(count) : 0) + savingsCache.get(hash);
  }

  /** What a bad roll would take. A card far over the limit is still worth having, or it would be thrown away. */
  private risk(cards: number): number {
    const least = this.analysis.safeCards + 1;
    return (WEIGHTS.cardAtRisk * least + WEIGHTS.spareCard * (cards - least)) / 2;
  }

  /** For the goal that the hand has done most towards, and for the next with what is left. */
  private savings(goals: readonly PricedGoal[]): number {
    let best = 0;
    let chosen: PricedGoal | undefined;
    for (let index = 0; index < goals.length && goals[index].net > best; index++) {
      const progress = this.progress(goals[index]);
      if (progress <= best) continue;
      best = progress;
      chosen = goals[index];
    }
    if (!chosen) return 0;
    this.purse.pay(chosen);
    let second = 0;
    for (let index = 0; index < goals.length && goals[index].net > second; index++)
      if (goals[index] !== chosen) second = Math.max(second, this.progress(goals[index]));
    return WEIGHTS.readyGoal * (best + WEIGHTS.secondGoal * second);
  }

  /** The share of a goal's gain, less its price, that the hand has earned so far. */
  private progress(goal: PricedGoal): number {
    const { purse } = this;
    const wait = purse.waitFor(goal);
    const delay =
      wait === 0
        ? WEIGHTS.pendingTrade * purse.missing
        : WEIGHTS.unready + WEIGHTS.impatience * wait;
    return (goal.net - purse.tradeLoss) / (1 + delay);
  }
}
