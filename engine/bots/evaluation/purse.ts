/** A hand as arithmetic: how long it will be until it pays a price, and what is left of it then. */
import { type PriceParts, bankRate } from '../../game/queries.ts';
import { newFloats, newIntegers } from '../../runtime/machine/arrays.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { amountHeld } from '../../runtime/mechanics/holdings.ts';
import { CHOICE, type RuleAnalysis } from '../rule-analysis.ts';
import { bankOf } from './bank.ts';
import { WEIGHTS } from './weights.ts';

export interface Cost extends PriceParts {
  items: readonly number[];
}

type OpenPart = NonNullable<Cost['open']>;

/** Cards a round that turn up even with no income. */
const BASE_INCOME = 0.03;

export class Purse {
  /** These are by item. A round runs from one of the seat's turns to its next, of either sort. */
  readonly held: Int32Array;
  readonly perRound: Float64Array;
  readonly prices: Float64Array;
  /** The items that the bank trades. */
  readonly goods: number[];
  /** The items that can go towards a cost. */
  readonly funds: number[];
  /** How many cards the cost that was last looked at lacks, and what the trades for them would lose. */
  missing = 0;
  tradeLoss = 0;
  private readonly analysis: RuleAnalysis;
  /** By item: what the bank asks, or 0 if it does not trade it. */
  private readonly rates: Int32Array;
  private readonly tradesPerRound: Float64Array;
  /** By place in a cost. */
  private readonly lacking: Float64Array;
  /** Copies of the funds, by how many purchases are still to be looked at. */
  private readonly saved: number[][] = [[], [], [], [], []];

  constructor(analysis: RuleAnalysis) {
    const { program, resources } = analysis;
    const { itemCount } = program.memory;
    this.analysis = analysis;
    this.goods = [...new Set([...resources, ...bankOf(program).goods])];
    this.funds = [...new Set([...this.goods, ...analysis.wilds])];
    this.held = newIntegers(itemCount);
    this.perRound = newFloats(itemCount);
    this.prices = newFloats(itemCount);
    this.rates = newIntegers(itemCount);
    this.tradesPerRound = newFloats(itemCount);
    this.lacking = newFloats(itemCount);
  }

  /** Says whether the income or the rates have changed. */
  setBaseline(state: GameState, seat: number, income: Float64Array): boolean {
    const { analysis, perRound, rates, goods } = this;
    const rolls = state.program.players * analysis.rollsPerTurn;
    let differs = false;
    for (const item of analysis.yielded) {
      const cards = Math.max(0, income[item]) * rolls;
      differs ||= cards !== perRound[item];
      perRound[item] = cards;
    }
    for (const item of goods) {
      const rate = bankRate(state, seat, item);
      differs ||= rate !== rates[item];
      rates[item] = rate;
      this.tradesPerRound[item] = perRound[item] / rate;
    }
    return differs;
  }

  addFunds(items: readonly number[]): void {
    for (const item of items) if (!this.funds.includes(item)) this.funds.push(item);
  }

  takeFunds(state: GameState, seat: number): void {
    const { funds, held } = this;
    for (let at = 0; at < funds.length; at++) held[funds[at]] = amountHeld(state, seat, funds[at]);
  }

  save(slot: number): void {
    const { funds, held } = this;
    const saved = (this.saved[slot] ??= []);
    for (let at = 0; at < funds.length; at++) saved[at] = held[funds[at]];
  }

  restore(slot: number): void {
    const { funds, held } = this;
    const saved = this.saved[slot];
    for (let at = 0; at < funds.length; at++) held[funds[at]] = saved[at];
  }

  /** In rounds. It is 0 if the cost can be paid now, with trades or without. */
  waitFor({ items, amounts, open }: Cost): number {
    const { held, lacking } = this;
    let missing = 0;
    for (let index = 0; index < items.length; index++) {
      const spare = (held[items[index]] -= amounts[index]);
      missing += lacking[index] = spare < 0 ? -spare : 0;
    }
    this.missing = missing;
    this.tradeLoss = 0;
    let wait = missing === 0 ? 0 : this.waitForLacking(items);
    if (open) wait = Math.max(wait, this.waitForOpen(open));
    for (let index = 0; index < items.length; index++) held[items[index]] += amounts[index];
    return wait;
  }

  /** Whether a cost can be paid now. It is quicker than `waitFor`. */
  canPay({ items, amounts, open }: Cost): boolean {
    const { held, rates, goods } = this;
    const { wilds } = this.analysis;
    let short = 0;
    for (let index = 0; index < items.length; index++) {
      const spare = (held[items[index]] -= amounts[index]);
      if (spare < 0) short += rates[items[index]] === 0 ? Infinity : -spare;
    }
    for (let index = 0; short > 0 && index < wilds.length; index++)
      short -= Math.max(0, held[wilds[index]]);
    for (let index = 0; short > 0 && index < goods.length; index++) {
      const item = goods[index];
      if (held[item] >= rates[item]) short -= Math.floor(held[item] / rates[item]);
    }
    const canPay = short <= 0 && (!open || this.waitForOpen(open) === 0);
    for (let index = 0; index < items.length; index++) held[items[index]] += amounts[index];
    return canPay;
  }

  /** Takes as much of a cost as there is, with the cards that would be traded for what is `missing`. */
  pay({ items, amounts, open }: Cost): void {
    const { held, rates, goods } = this;
    const { wilds } = this.analysis;
    let missing = 0;
    for (let index = 0; index < items.length; index++) {
      const paid = Math.min(held[items[index]], amounts[index]);
      held[items[index]] -= paid;
      if (rates[items[index]] !== 0) missing += amounts[index] - paid;
    }
    this.missing = missing;
    if (open) this.payOpen(open);
    for (let index = 0; index < wilds.length; index++)
      for (const wild = wilds[index]; missing > 0 && held[wild] > 0; missing--) held[wild]--;
    for (; missing > 0; missing--) {
      let sold = 0;
      for (let index = 0; index < goods.length; index++) {
        const item = goods[index];
        if (held[item] >= rates[item] && (sold === 0 || rates[item] < rates[sold])) sold = item;
      }
      if (sold === 0) return;
      held[sold] -= rates[sold];
    }
  }

  /** The cost has been taken off the hand, so what is left is spare. */
  private waitForLacking(items: readonly number[]): number {
    const { goods, held, lacking, rates, perRound, prices, tradesPerRound } = this;
    const { wilds } = this.analysis;
    let tradable = 0;
    for (let index = 0; index < items.length; index++)
      if (rates[items[index]] !== 0) tradable += lacking[index];
    let swaps = 0;
    let nearSwap = 0;
    let spareIncome = perRound[CHOICE] + BASE_INCOME;
    for (let index = 0; index < wilds.length; index++) swaps += Math.max(0, held[wilds[index]]);
    for (let index = 0; index < goods.length; index++) {
      const item = goods[index];
      const spare = held[item];
      if (spare < 0) continue;
      const rate = rates[item];
      spareIncome += tradesPerRound[item];
      if (spare === 0) continue;
      const share = spare / rate;
      const lots = share | 0;
      if (share - lots > nearSwap) nearSwap = share - lots;
      const trades = lots < tradable - swaps ? lots : tradable - swaps;
      if (trades <= 0) continue;
      swaps += trades;
      this.tradeLoss += trades * (rate * prices[item] - WEIGHTS.spareCard);
    }
    if (swaps >= tradable && tradable === this.missing) return 0;
    this.cover(items, swaps + nearSwap * WEIGHTS.nearTrade);

    let squares = 0;
    for (let index = 0; index < items.length; index++) {
      if (lacking[index] === 0) continue;
      const item = items[index];
      const traded = rates[item] ? spareIncome * WEIGHTS.tradedIncome : BASE_INCOME;
      const rounds = lacking[index] / (perRound[item] + traded);
      squares += rounds * rounds;
    }
    return Math.sqrt(squares);
  }

  /** Swaps go to whatever would take longest to come by. */
  private cover(items: readonly number[], swaps: number): void {
    const { lacking, rates, perRound } = this;
    for (let left = swaps; left > 0;) {
      let slowest = -1;
      for (let index = 0; index < items.length; index++) {
        if (lacking[index] === 0 || rates[items[index]] === 0) continue;
        if (slowest < 0 || perRound[items[index]] < perRound[items[slowest]]) slowest = index;
      }
      if (slowest < 0) return;
      const covered = Math.min(left, lacking[slowest]);
      lacking[slowest] -= covered;
      left -= covered;
    }
  }

  private waitForOpen({ items, values, amount }: OpenPart): number {
    let short = amount;
    let income = BASE_INCOME;
    for (let index = 0; index < items.length; index++) {
      short -= values[index] * Math.max(0, this.held[items[index]]);
      income += values[index] * this.perRound[items[index]];
    }
    return Math.max(0, short) / income;
  }

  /** Pays with whatever there is most of. */
  private payOpen({ items, values, amount }: OpenPart): void {
    const { held } = this;
    for (let left = amount; left > 0;) {
      let most = 0;
      for (let index = 1; index < items.length; index++)
        if (held[items[index]] > held[items[most]]) most = index;
      if (held[items[most]] <= 0) return;
      held[items[most]]--;
      left -= values[most];
    }
  }
}
