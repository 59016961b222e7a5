/** Fills a board's slots from its pools. One seed gives one board. */
import { Random } from '../../common/random.ts';
import {
  ANY_ITEM,
  type Board,
  type Harbour,
  type Hex,
  type Marker,
  type Pool,
} from '../../schema/format.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { DealConditions, hasConditions } from './conditions.ts';
import {
  type Layout,
  drawsNumber,
  isLaidInOrder,
  layoutFor,
  ownNumbers,
  redNumbersOf,
  separatesRedNumbers,
} from './layout.ts';
import type { Heap } from './rearrange.ts';
import { isCrowded, neighbourIndices, separateRedNumbers } from './red-numbers.ts';
import { inSpiral } from './spiral.ts';

/** What a slot shows when its pool has run out. */
export const UNFILLED = 'fog';

export type DealtHex = Hex & { terrain: string; numbers: number[] };
export type DealtHarbour = Harbour & { trade: string; rate: number };
export type DealtMarker = Marker & { numbers: number[] };

export interface DealtBoard extends Layout {
  hexes: DealtHex[];
  harbours: DealtHarbour[];
  markers: DealtMarker[];
}

/** What one seed decides, in the order of the layout's hexes, harbours and markers. */
export interface Deal {
  terrains: string[];
  numbers: number[][];
  trades: string[];
  markerNumbers: number[][];
}

export const harbourRate = (trade: string, rate?: number): number =>
  rate ?? (trade === ANY_ITEM ? 3 : 2);

/** An `apart` pool shuffles again until it has laid this many numbers in all. Seeds depend on it. */
const MOST_LAID = 1000;
/** How often a whole board is dealt again: until so many hexes have been laid. Likewise. */
const REDEALS = { hexes: 120, most: 20 };

/** Hexes with the same number share one list, which keeps a large deal small. */
const SINGLES = Array.from({ length: 13 }, (_, number) => [number]);
const NO_NUMBERS: number[] = [];

export function dealBoard(
  board: Board,
  ruleset: Ruleset,
  players: number,
  seed: number,
): DealtBoard {
  const layout = layoutFor(board, players);
  const { terrains, numbers, trades, markerNumbers } = dealerFor(layout, ruleset)(seed);
  return {
    ...layout,
    hexes: layout.hexes.map((hex, at) => ({ ...hex, terrain: terrains[at], numbers: numbers[at] })),
    harbours: layout.harbours.map((harbour, at) => ({
      ...harbour,
      trade: trades[at],
      rate: harbourRate(trades[at], harbour.rate),
    })),
    markers: layout.markers.map((marker, at) => ({ ...marker, numbers: markerNumbers[at] })),
  };
}

/** Does once what every deal of a layout shares, since a simulation deals thousands. */
export function dealerFor(layout: Layout, ruleset: Ruleset): (seed: number) => Deal {
  const pools = Object.entries(layout.pools);
  const users = new Map<string | undefined, PoolUsers>(
    pools.map(([id]) => [id, { hexes: [], harbourSlots: [], markerSlots: [] }]),
  );
  layout.hexes.forEach(({ q, r, pool, terrain, numbers }, at) =>
    users.get(pool)?.hexes.push({ q, r, terrain, numbers, at }),
  );
  layout.harbours.forEach(({ pool, trade }, at) => {
    if (trade === undefined) users.get(pool)?.harbourSlots.push(at);
  });
  layout.markers.forEach((marker, at) => {
    if (drawsNumber(marker)) users.get(marker.pool)?.markerSlots.push(at);
  });
  const markerNumbers = layout.markers.map(ownNumbers);
  const around = pools.some(([, pool]) => separatesRedNumbers(pool))
    ? neighbourIndices(layout.hexes)
    : [];
  const conditions = pools.some(([, pool]) => hasConditions(pool))
    ? new DealConditions(layout.hexes, layout.pools, ruleset)
    : undefined;
  const dealers = pools.map(([id, pool]) =>
    poolDealer(pool, users.get(id) as PoolUsers, around, ruleset),
  );
  function dealOnce(streams: Random[], arranging: Random): Deal {
    const deal = {
      terrains: layout.hexes.map((hex) => hex.terrain ?? UNFILLED),
      numbers: layout.hexes.map((hex) => hex.numbers ?? NO_NUMBERS),
      trades: layout.harbours.map((harbour) => harbour.trade ?? ANY_ITEM),
      markerNumbers: [...markerNumbers],
    };
    // Which hexes take a number depends on the terrains, so those are settled first.
    const tiles = dealers.map((dealer, index) => dealer.layTiles(deal, streams[index]));
    conditions?.arrangeTerrains(deal.terrains, tiles, arranging);
    const tokens = dealers.flatMap((dealer, index) => dealer.layTokens(deal, streams[index]));
    conditions?.arrangeNumbers(deal.numbers, tokens, arranging);
    return deal;
  }

  // On a small board, where the desert or the sea falls may leave no way to part the numbers.
  const hasSlots = layout.hexes.some(({ terrain }) => terrain === undefined);
  const redeals = hasSlots ? Math.min(REDEALS.most, REDEALS.hexes / layout.hexes.length) : 0;
  return (seed) => {
    const streams = pools.map(([id]) => new Random(seed, `deal ${id}`));
    const arranging = new Random(seed, 'conditions');
    let best = dealOnce(streams, arranging);
    if (!conditions || redeals < 1) return best;
    let faults = conditions.breaches(best.terrains, best.numbers);
    for (let left = redeals; left >= 1; left--) {
      if (!faults.some(({ condition }) => condition === 'numbersApart')) break;
      const deal = dealOnce(streams, arranging);
      const own = conditions.breaches(deal.terrains, deal.numbers);
      if (own.length < faults.length) [best, faults] = [deal, own];
    }
    return best;
  };
}

/** What draws from a pool, with its positions in the layout's lists. */
interface PoolUsers {
  hexes: (Hex & { at: number })[];
  harbourSlots: number[];
  markerSlots: number[];
}

/** Lays one pool's parts with no regard to conditions, and says where they went. */
interface PoolDealer {
  /** Terrains and harbours. */
  layTiles(deal: Deal, random: Random): Heap<string>;
  layTokens(deal: Deal, random: Random): Heap<number[]>[];
}

const expandCounts = (counts: Record<string, number> = {}): string[] =>
  Object.keys(counts)
    .sort()
    .flatMap((id) => Array<string>(counts[id]).fill(id));

const asLists = (tokens: Pool['numbers'] = []): number[][] =>
  tokens.map((token) => (typeof token === 'number' ? SINGLES[token] : token));

function poolDealer(
  pool: Pool,
  { hexes, harbourSlots, markerSlots }: PoolUsers,
  around: number[][],
  ruleset: Ruleset,
): PoolDealer {
  const slots = hexes.filter((hex) => hex.terrain === undefined).map(({ at }) => at);
  const unnumbered = (pool.order === 'spiral' ? inSpiral(hexes) : hexes).filter(
    (hex) => !hex.numbers,
  );
  const terrains = expandCounts(pool.terrains);
  const harbours = expandCounts(pool.harbours);
  const tokens = asLists(pool.numbers);
  const ownTokens = Object.entries(pool.numbersFor ?? {}).map(
    ([terrain, pile]) => [terrain, asLists(pile)] as const,
  );
  const reds = redNumbersOf(pool);
  const retries = pool.order === 'apart' ? Math.floor(MOST_LAID / unnumbered.length) : 0;

  function layNumbers(deal: Deal, random: Random): Heap<number[]>[] {
    const heapOf = (pile: number[][], isShuffled = true): Heap<number[]> => ({
      places: [],
      spare: isShuffled ? random.shuffled(pile) : pile.toReversed(),
      isShuffled,
    });
    const shared = heapOf(tokens, !isLaidInOrder(pool));
    const own = new Map(ownTokens.map(([terrain, pile]) => [terrain, heapOf(pile)]));
    for (const { at } of unnumbered) {
      const terrain = deal.terrains[at];
      if (!ruleset.terrains.get(terrain)?.numbered) continue;
      const { places, spare } = own.get(terrain) ?? shared;
      deal.numbers[at] = spare.pop() ?? NO_NUMBERS;
      places.push(at);
    }
    for (const at of markerSlots) deal.markerNumbers[at] = shared.spare.pop() ?? NO_NUMBERS;
    if (separatesRedNumbers(pool))
      separateRedNumbers(deal.numbers, shared.places, around, random, reds);
    return [shared, ...own.values()];
  }

  return {
    layTiles(deal, random) {
      const spare = random.shuffled(terrains);
      spare.splice(0, slots.length).forEach((terrain, index) => {
        deal.terrains[slots[index]] = terrain;
      });
      random
        .shuffled(harbours)
        .slice(0, harbourSlots.length)
        .forEach((trade, index) => {
          deal.trades[harbourSlots[index]] = trade;
        });
      return { places: slots, spare, isShuffled: true };
    },
    layTokens(deal, random) {
      let heaps = layNumbers(deal, random);
      for (let left = retries; left > 0; left--) {
        if (!unnumbered.some(({ at }) => isCrowded(deal.numbers, around, at, reds))) break;
        heaps = layNumbers(deal, random);
      }
      return heaps;
    },
  };
}
