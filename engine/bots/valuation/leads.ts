/** Finds in the graph of rules where a stock's worth may come from. */
import type { Footprint, Footprints } from '../footprints.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { type Stock, handStock, partnersStock } from '../stocks.ts';
import type { Reader } from './action-probes.ts';

export interface Leads {
  readers: Reader[];
  /** The other stocks that each score or ending reads with it. */
  sets: Stock[][];
}

/** `rates` has, by action, how often a player takes it in a round. */
export function leadsOf(
  stock: Stock,
  analysis: RuleAnalysis,
  footprints: Footprints,
  rates: number[],
): Leads {
  const { program, travellers, opensTrade, stocks } = analysis;
  const { thing, item = 0 } = stock;
  const hasTeams = program.ruleset.teams > 0 && !stock.isShared;
  const othersIn = ({ reads }: Footprint): Stock[] =>
    stocks.flatMap(({ stock: other }) => {
      if (!reads.has(other.thing)) return [];
      return other !== stock ? other : hasTeams ? partnersStock(stock, program) : [];
    });
  const readers = program.actions.flatMap((action, index): Reader[] => {
    const footprint = footprints.actions[index];
    const { reads, writes } = footprint;
    const bears =
      reads.has(thing) || (item ? action.price.items.includes(item) : writes.has(thing));
    if (!bears || opensTrade[action.number]) return [];
    const reader = {
      action,
      writes,
      others: [...othersIn(footprint), ...(footprint.readsHand ? [handStock(analysis)] : [])],
      rate: rates[index],
    };
    // Arriving is tried once, with whichever action gets there.
    const afar = travellers.filter(
      ({ moves, stops }) => stops.includes(action) || moves[0] === action,
    );
    return [reader, ...afar.map((traveller) => ({ ...reader, traveller }))];
  });
  const { standings } = footprints;
  return {
    readers,
    sets: standings.filter(({ reads }) => reads.has(thing)).map(othersIn),
  };
}
