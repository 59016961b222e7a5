/** Learns what merely having a stock is worth: in points and income, in a set, and at the bank. */
import { sum } from '../../../common/lists.ts';
import { bankRate } from '../../game/queries.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { WEIGHTS } from '../evaluation/weights.ts';
import { type Stock, levelsOf } from '../stocks.ts';
import { contextFor } from './context.ts';
import type { Levels, Workbench } from './workbench.ts';

/** Each of these is by level. */
export interface Holding {
  /** What the evaluator sees by itself. */
  seen: number[];
  /** Its share of what it would score with stocks that the player has yet to get. */
  shared: number[];
  /** What better rates of trade save in a round. */
  saved: number[];
}

/** The share of a set's worth that its parts have before it is whole. */
const PARTS_SHARE = 0.8;
/** How many of each item a player takes to the bank in a round. */
const TRADED = 0.4;
/** How many of a token an income brings in a game. */
const FLOW = 12;

/** `sets` has the other stocks that each score or ending reads with this one. */
export function probeHolding(benches: Workbench[], stock: Stock, sets: Stock[][]): Holding {
  const meanOf = (tableOf: (bench: Workbench) => number[]): number[] => {
    const tables = benches.map(tableOf);
    return levelsOf(stock).map((level) => sum(tables, (table) => table[level]) / tables.length);
  };
  return {
    seen: meanOf((bench) => gainsBy(bench, stock, [], (state) => bench.worthOf(state))),
    shared: meanOf((bench) => sharesOfSets(bench, stock, sets)),
    saved: meanOf((bench) => savingsBy(bench, stock)),
  };
}

/** What the evaluator sees in one of a steady flow of a token, of which only the first few win an award. */
export function probeFlow(benches: Workbench[], stock: Stock): number {
  const worthAt = (bench: Workbench, level: number): number => {
    const state = bench.with([[stock, level]]);
    return state ? bench.worthOf(state) : 0;
  };
  return (
    sum(benches, (bench) => worthAt(bench, FLOW) - worthAt(bench, 0)) / (FLOW * benches.length)
  );
}

/** By level, over the first. One that the position has no room for is taken to be like the one below. */
function gainsBy(
  bench: Workbench,
  stock: Stock,
  context: Levels,
  worthOf: (state: GameState) => number,
): number[] {
  let last = 0;
  const worths = levelsOf(stock).map((level) => {
    const state = bench.with([...context, [stock, level]]);
    return (last = state ? worthOf(state) : last);
  });
  return worths.map((worth) => worth - worths[stock.start]);
}

function savingsBy(bench: Workbench, stock: Stock): number[] {
  const ratesVary = bench.scout.evaluator.analysis.program.modifiers['trade-rate'].some(Boolean);
  return ratesVary
    ? gainsBy(bench, stock, [], (state) => tradeWorth(state, bench.seat))
    : levelsOf(stock).map(() => 0);
}

const tradeWorth = (state: GameState, seat: number): number =>
  sum(
    state.things.tradableItems,
    (item) => (TRADED * WEIGHTS.laterCard) / bankRate(state, seat, item),
  );

function sharesOfSets(bench: Workbench, stock: Stock, sets: Stock[][]): number[] {
  const shares = levelsOf(stock).map(() => 0);
  const gainsWith = (context: Levels): number[] =>
    gainsBy(bench, stock, context, (state) => bench.worthOf(state));
  const held = Math.max(0, Math.min(bench.levelOf(stock), stock.top));
  for (const others of sets.filter((set) => set.length > 0)) {
    const alone = gainsWith([]);
    const extrasWith = (context: Levels): number[] => {
      const extras = gainsWith(context).map((gain, level) => gain - alone[level]);
      return extras.map((extra) => extra - extras[held]);
    };
    const pays = (context: Levels): boolean =>
      context.length > 0 && Math.max(...extrasWith(context).slice(held)) > WEIGHTS.point / 2;
    const partners = others.find(({ ofPartner }) => ofPartner);
    const context =
      contextFor(
        bench,
        others.filter((it) => it !== partners),
        pays,
      ) ?? [];
    const extras =
      context.length > 0
        ? extrasWith(context)
        : partners
          ? jointExtras(bench, stock, partners, alone)
          : [];
    const share = PARTS_SHARE / (1 + Math.max(1, context.length));
    extras.forEach((extra, level) => (shares[level] += share * extra));
  }
  return shares.map((share) => share - shares[stock.start]);
}

/** By level: what it brings if a partner keeps pace, beyond what each would get alone. */
function jointExtras(bench: Workbench, stock: Stock, partners: Stock, alone: number[]): number[] {
  const theirs = bench.levelOf(partners);
  const both: Stock = {
    ...stock,
    suppose: (trial, seat, level) =>
      stock.suppose(trial, seat, level) && partners.suppose(trial, seat, Math.max(level, theirs)),
  };
  const joint = gainsBy(bench, both, [], (state) => bench.worthOf(state));
  return joint.map((gain, level) => Math.max(0, gain - 2 * alone[level]));
}
