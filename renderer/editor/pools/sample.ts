/** The board as the editor shows it: one deal of its pools, for one number of players. */
import { UNFILLED, dealerFor } from '../../../engine/deal/deal.ts';
import { layoutFor, poolFor } from '../../../engine/deal/layout.ts';
import { Random } from '../../../engine/random.ts';
import type { Ruleset } from '../../../engine/rules/ruleset.ts';
import type { Board, Harbour, Hex, Pool } from '../../../schema/format/board.ts';
import { hexId } from '../../../engine/hex/coordinates.ts';
import { entryOf } from '../edits/records.ts';
import { takesNumber } from '../edits/terrains.ts';

/** What a pool supplies to a hex or harbour in this deal. */
export interface Dealt {
  terrain?: string;
  numbers?: number[];
  trade?: string;
}

export type DealtParts = ReadonlyMap<Hex | Harbour, Dealt>;

export interface Sample {
  /** What is present with this number of players, with all that the pools supply filled in. */
  readonly board: Board;
  readonly dealt: DealtParts;
}

export const isPresent = (part: { players?: number[] }, players: number): boolean =>
  part.players?.includes(players) ?? true;

export function presentParts<Part extends { players?: number[] }>(
  parts: Part[] | undefined,
  players: number,
): Part[] {
  if (!parts) return [];
  const varies = parts.some((part) => part.players !== undefined);
  return varies ? parts.filter((part) => isPresent(part, players)) : parts;
}

const eachOf = (counts: Record<string, number> = {}): string[] =>
  Object.entries(counts).flatMap(([id, count]) => Array<string>(count).fill(id));

/**
 * Starts from a seed's true deal, and then keeps it through edits as far as the pools allow.
 * Dealing afresh would shuffle the whole island under the brush at every stroke.
 */
export class Sampler {
  readonly #seed: number;
  readonly #players: number;
  readonly #remembered = new WeakMap<Hex | Harbour, Dealt>();
  #last: DealtParts = new Map();

  constructor(seed: number, players: number) {
    this.#seed = seed;
    this.#players = players;
  }

  sample(board: Board, ruleset: Ruleset): Sample {
    const hexes = presentParts(board.hexes, this.#players);
    const harbours = presentParts(board.harbours, this.#players);
    const dealt: DealtParts = board.pools ? this.#deal(board, ruleset, hexes, harbours) : new Map();
    this.#last = dealt;
    const filled = <Part extends Hex | Harbour>(parts: Part[]): Part[] =>
      dealt.size === 0
        ? parts
        : parts.map((part) => (dealt.has(part) ? { ...part, ...dealt.get(part) } : part));
    const regions = Object.entries(board.regions ?? {});
    return {
      dealt,
      board: {
        ...board,
        hexes: filled(hexes),
        harbours: filled(harbours),
        pieces: presentParts(board.pieces, this.#players),
        regions: Object.fromEntries(regions.filter(([, each]) => isPresent(each, this.#players))),
      },
    };
  }

  #deal(board: Board, ruleset: Ruleset, hexes: Hex[], harbours: Harbour[]): DealtParts {
    const open = [
      ...hexes.filter(
        ({ pool, terrain, numbers }) =>
          pool !== undefined && (!terrain || (!numbers && takesNumber(ruleset, terrain))),
      ),
      ...harbours.filter(({ pool, trade }) => pool !== undefined && trade === undefined),
    ];
    const dealt = new Map<Hex | Harbour, Dealt>(open.map((part) => [part, {}]));
    if (open.length === 0) return dealt;
    if (this.#last.size === 0) this.#rememberTrueDeal(board, ruleset, hexes, harbours);
    for (const [id, pool] of Object.entries(board.pools ?? {})) {
      const parts = open.filter((part) => part.pool === id);
      this.#fill(id, poolFor(pool, this.#players), parts, dealt, ruleset);
    }
    for (const [part, supplied] of dealt) this.#remembered.set(part, supplied);
    return dealt;
  }

  #rememberTrueDeal(board: Board, ruleset: Ruleset, hexes: Hex[], harbours: Harbour[]): void {
    if (hexes.some((hex) => this.#remembered.has(hex))) return;
    const layout = layoutFor(board, this.#players);
    const { terrains, numbers, trades } = dealerFor(layout, ruleset)(this.#seed);
    const indices = new Map(layout.hexes.map((hex, index) => [hexId(hex), index]));
    for (const hex of hexes) {
      const index = indices.get(hexId(hex)) ?? 0;
      const terrain = terrains[index] === UNFILLED ? undefined : terrains[index];
      this.#remembered.set(hex, { terrain, numbers: numbers[index] });
    }
    harbours.forEach((harbour, index) => this.#remembered.set(harbour, { trade: trades[index] }));
  }

  #fill(
    id: string,
    pool: Pool,
    parts: (Hex | Harbour)[],
    dealt: DealtParts,
    ruleset: Ruleset,
  ): void {
    const gone = [...this.#last].filter(([part]) => part.pool === id && !dealt.has(part));
    const hand = <Key extends keyof Dealt>(
      key: Key,
      takers: (Hex | Harbour)[],
      stock: NonNullable<Dealt[Key]>[],
    ): void => {
      const hints = gone.map(([, supplied]) => supplied[key]);
      const had = takers.map((part) => this.#remembered.get(part)?.[key]);
      handOut(had, hints, new Random(this.#seed, id).shuffled(stock)).forEach((value, index) => {
        if (value !== undefined) Object.assign(dealt.get(takers[index]) ?? {}, { [key]: value });
      });
    };

    const hexes = parts.filter((part) => 'q' in part);
    const slots = hexes.filter((hex) => hex.terrain === undefined);
    hand('terrain', slots, eachOf(pool.terrains));
    const berths = parts.filter((part) => 'at' in part);
    hand('trade', berths, eachOf(pool.harbours));

    const terrainOf = (hex: Hex): string | undefined => hex.terrain ?? dealt.get(hex)?.terrain;
    const bare = hexes.filter((hex) => !hex.numbers && takesNumber(ruleset, terrainOf(hex)));
    const shared = bare.filter((hex) => !entryOf(pool.numbersFor, terrainOf(hex)));
    const tokens = (numbers: (number | number[])[] = []): number[][] =>
      numbers.map((token) => [token].flat());
    hand('numbers', shared, tokens(pool.numbers));
    for (const [terrain, pile] of Object.entries(pool.numbersFor ?? {})) {
      const takers = bare.filter((hex) => terrainOf(hex) === terrain);
      hand('numbers', takers, tokens(pile));
    }
  }
}

/**
 * Gives each taker what it had, while the stock lasts. The others get what the parts that have gone
 * had, in order, so that a moved hex keeps its face; and then whatever is left.
 */
function handOut<Value extends string | number[]>(
  had: (Value | undefined)[],
  hints: (Value | undefined)[],
  stock: Value[],
): (Value | undefined)[] {
  const left = new Map<string, number>();
  for (const value of stock) left.set(String(value), (left.get(String(value)) ?? 0) + 1);
  const take = (value: Value | undefined): boolean => {
    const count = value === undefined ? 0 : (left.get(String(value)) ?? 0);
    if (count > 0) left.set(String(value), count - 1);
    return count > 0;
  };
  const kept = had.map((value) => (take(value) ? value : undefined));
  const spare = [...hints, ...stock].filter(take).reverse();
  return kept.map((value) => value ?? spare.pop());
}
