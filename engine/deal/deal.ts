/** Fills a board's slots from its pools. One seed gives one board. */
import {
  ANY_ITEM,
  type Board,
  type Harbour,
  type Hex,
  type Pool,
} from '../../schema/format/board.ts';
import { hexId, neighbours } from '../hex/coordinates.ts';
import { Random } from '../random.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { type Layout, layoutFor } from './layout.ts';
import { inSpiral } from './spiral.ts';

/** What a slot shows when its pool has run out. */
export const UNFILLED = 'fog';

export type DealtHex = Hex & { terrain: string; numbers: number[] };
export type DealtHarbour = Harbour & { trade: string; rate: number };

export interface DealtBoard extends Layout {
  hexes: DealtHex[];
  harbours: DealtHarbour[];
}

/** What one seed decides, in the order of the layout's hexes and harbours. */
export interface Deal {
  terrains: string[];
  numbers: number[][];
  trades: string[];
}

export const harbourRate = (trade: string, rate?: number): number =>
  rate ?? (trade === ANY_ITEM ? 3 : 2);

export const isRedNumber = (number: number): boolean => number === 6 || number === 8;

/** In how many of the 36 throws of two dice a number comes up. */
export const pips = (number: number): number => Math.max(0, 6 - Math.abs(7 - number));

export function dealBoard(
  board: Board,
  ruleset: Ruleset,
  players: number,
  seed: number,
): DealtBoard {
  const layout = layoutFor(board, players);
  const { terrains, numbers, trades } = dealerFor(layout, ruleset)(seed);
  return {
    ...layout,
    hexes: layout.hexes.map((hex, at) => ({ ...hex, terrain: terrains[at], numbers: numbers[at] })),
    harbours: layout.harbours.map((harbour, at) => ({
      ...harbour,
      trade: trades[at],
      rate: harbourRate(trades[at], harbour.rate),
    })),
  };
}

/** Does once what every deal of a layout shares, since a simulation deals thousands. */
export function dealerFor(layout: Layout, ruleset: Ruleset): (seed: number) => Deal {
  const fillers = Object.entries(layout.pools).map(([id, pool]) =>
    poolFiller(id, pool, layout, ruleset),
  );
  return (seed) => {
    const deal = {
      terrains: layout.hexes.map((hex) => hex.terrain ?? UNFILLED),
      numbers: layout.hexes.map((hex) => hex.numbers ?? []),
      trades: layout.harbours.map((harbour) => harbour.trade ?? ANY_ITEM),
    };
    for (const fill of fillers) fill(deal, seed);
    return deal;
  };
}

const spreadOut = (counts: Record<string, number> = {}): string[] =>
  Object.keys(counts)
    .sort()
    .flatMap((id) => Array<string>(counts[id]).fill(id));

function poolFiller(
  id: string,
  pool: Pool,
  layout: Layout,
  ruleset: Ruleset,
): (deal: Deal, seed: number) => void {
  const hexes = layout.hexes.map((hex, at) => ({ ...hex, at })).filter((hex) => hex.pool === id);
  const slots = hexes.filter((hex) => hex.terrain === undefined);
  const unnumbered = (pool.order === 'spiral' ? inSpiral(hexes) : hexes).filter(
    (hex) => !hex.numbers,
  );
  const berths = layout.harbours.flatMap((harbour, at) =>
    harbour.pool === id && harbour.trade === undefined ? [at] : [],
  );
  const terrains = spreadOut(pool.terrains);
  const harbours = spreadOut(pool.harbours);
  const tokens = (pool.numbers ?? []).map((token) => [token].flat());
  const ownTokens = Object.entries(pool.numbersFor ?? {});
  const inOrder = pool.order === 'spiral' || pool.order === 'listed';
  const around = pool.order === 'spread' ? neighbourIndices(layout) : undefined;

  return (deal, seed) => {
    const random = new Random(seed, `deal ${id}`);
    random
      .shuffled(terrains)
      .slice(0, slots.length)
      .forEach((terrain, index) => {
        deal.terrains[slots[index].at] = terrain;
      });
    random
      .shuffled(harbours)
      .slice(0, berths.length)
      .forEach((trade, index) => {
        deal.trades[berths[index]] = trade;
      });

    const shared = inOrder ? tokens.toReversed() : random.shuffled(tokens);
    const own = new Map(
      ownTokens.map(([terrain, pile]) => [terrain, random.shuffled(pile).map((n) => [n])]),
    );
    const swappable: number[] = [];
    for (const { at } of unnumbered) {
      const terrain = deal.terrains[at];
      if (!ruleset.terrains.get(terrain)?.numbered) continue;
      deal.numbers[at] = (own.get(terrain) ?? shared).pop() ?? [];
      if (!own.has(terrain)) swappable.push(at);
    }
    if (around) separateRedNumbers(deal.numbers, swappable, around, random);
  };
}

function neighbourIndices({ hexes }: Layout): number[][] {
  const indices = new Map(hexes.map((hex, at) => [hexId(hex), at]));
  return hexes.map((hex) => neighbours(hex).flatMap((other) => indices.get(hexId(other)) ?? []));
}

/** Moves each 6 or 8 that touches another to a hex where it touches none, while there is one. */
function separateRedNumbers(
  numbers: number[][],
  swappable: number[],
  around: number[][],
  random: Random,
): void {
  const isRed = (at: number): boolean => numbers[at].some(isRedNumber);
  for (const crowded of swappable) {
    if (!isRed(crowded) || !around[crowded].some(isRed)) continue;
    const quiet = swappable.filter(
      (at) => !isRed(at) && around[at].every((other) => other === crowded || !isRed(other)),
    );
    if (quiet.length === 0) continue;
    const target = random.pick(quiet);
    [numbers[crowded], numbers[target]] = [numbers[target], numbers[crowded]];
  }
}
