/** Keeps the contents of each pool matching its slots as hexes, harbours and markers come and go. */
import {
  type Contents,
  basicTerrains,
  contentsFor,
  emptied,
  withContents,
} from '../../../analysis/maps.ts';
import { changed, entryOf, withEntry } from '../../../common/records.ts';
import { drawsNumber } from '../../../engine/deal.ts';
import { dotsOf } from '../../../engine/game.ts';
import type { Ruleset } from '../../../engine/rules.ts';
import { ANY_ITEM, type Harbour, type Hex, type Pool } from '../../../schema/format.ts';
import { groundOf, takesNumber } from '../terrains.ts';
import type { Dealt } from './sample.ts';
import { TokenPile } from './token-pile.ts';

export type PoolPart =
  /** A terrain, with a number if it takes one: what lies under fog. */
  | { kind: 'hex' }
  | { kind: 'terrain'; terrain: string }
  | { kind: 'number'; numbers?: number[]; terrain?: string }
  | { kind: 'harbour'; trade: string };

type Counts = Record<string, number>;

export function counted(counts: Counts | undefined, id: string, by: number): Counts {
  const count = (entryOf(counts, id) ?? 0) + by;
  return withEntry(counts, id, count > 0 ? count : undefined);
}

const commonest = (counts: Counts, among = Object.keys(counts)): string =>
  among.reduce((best, id) => (counts[id] > counts[best] ? id : best), among[0] ?? '');

/** Puts parts in and takes them out. Where none is named, or it is not there, it keeps the mix even. */
export class Stock {
  readonly #ruleset: Ruleset;
  readonly #staples: string[];
  readonly #shared: TokenPile;
  readonly #own: Map<string | undefined, TokenPile>;
  #terrains: Counts;
  #harbours: Counts;

  constructor(
    { terrains = {}, numbers = [], numbersFor = {}, harbours = {} }: Contents,
    ruleset: Ruleset,
  ) {
    this.#ruleset = ruleset;
    this.#staples = basicTerrains(ruleset);
    this.#shared = new TokenPile(numbers, dotsOf(ruleset));
    this.#own = new Map(
      Object.entries(numbersFor).map(([id, pile]) => [id, new TokenPile(pile, dotsOf(ruleset))]),
    );
    this.#terrains = terrains;
    this.#harbours = harbours;
  }

  get contents(): Contents {
    const own = [...this.#own].map(([id = '', pile]) => [id, pile.tokens] as const);
    return changed<Contents>(
      {},
      {
        terrains: this.#terrains,
        numbers: this.#shared.tokens,
        numbersFor: Object.fromEntries(own),
        harbours: this.#harbours,
      },
    );
  }

  change(part: PoolPart, by: number): void {
    for (let step = 0; step < by; step++) this.#add(part);
    for (let step = 0; step > by; step--) this.#remove(part);
  }

  #add(part: PoolPart): void {
    switch (part.kind) {
      case 'hex': {
        const held = (id: string): number => entryOf(this.#terrains, id) ?? 0;
        const terrain = this.#staples.toSorted((a, b) => held(a) - held(b)).at(0);
        if (terrain === undefined) return;
        this.#add({ kind: 'terrain', terrain });
        return this.#add({ kind: 'number', terrain });
      }
      case 'terrain':
        return void (this.#terrains = counted(this.#terrains, part.terrain, 1));
      case 'harbour':
        return void (this.#harbours = counted(this.#harbours, part.trade, 1));
      case 'number':
        return (this.#own.get(part.terrain) ?? this.#shared).add(part.numbers);
    }
  }

  #remove(part: PoolPart): void {
    const [terrains, harbours] = [this.#terrains, this.#harbours];
    const isNumbered = (terrain: string): boolean => takesNumber(this.#ruleset, terrain);
    switch (part.kind) {
      case 'hex': {
        // Ordinary land goes first, as it came: whatever else is there was put in on purpose.
        const land = this.#staples.filter((id) => entryOf(terrains, id));
        const terrain = commonest(terrains, land.length > 0 ? land : undefined);
        if (isNumbered(terrain)) this.#remove({ kind: 'number', terrain });
        return this.#remove({ kind: 'terrain', terrain });
      }
      case 'terrain': {
        const alike = Object.keys(terrains).filter(
          (id) => isNumbered(id) === isNumbered(part.terrain),
        );
        const terrain = alike.includes(part.terrain) ? part.terrain : commonest(terrains, alike);
        return void (this.#terrains = counted(terrains, terrain, -1));
      }
      case 'harbour': {
        const trade = entryOf(harbours, part.trade) ? part.trade : commonest(harbours);
        return void (this.#harbours = counted(harbours, trade, -1));
      }
      case 'number':
        return (this.#own.get(part.terrain) ?? this.#shared).remove(part.numbers);
    }
  }
}

/** A marker can look just like a harbour, so it is known by the list that it is in. */
export type PoolUserList = 'markers' | undefined;

/** What a hex, harbour or marker uses up of its pool. Without `dealt`, what it gets is not known. */
export function partsUsedBy(
  user: Hex | Harbour,
  dealt: Dealt | undefined,
  ruleset: Ruleset,
  list?: PoolUserList,
): PoolPart[] {
  if (user.pool === undefined) return [];
  if ('at' in user) {
    if (list === 'markers') {
      return drawsNumber(user) ? [{ kind: 'number', numbers: dealt?.numbers }] : [];
    }
    const trade = dealt ? dealt.trade : ANY_ITEM;
    return user.trade !== undefined || trade === undefined ? [] : [{ kind: 'harbour', trade }];
  }
  const isSlot = user.terrain === undefined;
  if (groundOf(ruleset, user) === 'fog' || (isSlot && !dealt)) return [{ kind: 'hex' }];
  const terrain = user.terrain ?? dealt?.terrain;
  if (terrain === undefined) return [];
  const parts: PoolPart[] = isSlot ? [{ kind: 'terrain', terrain }] : [];
  if (user.numbers || !takesNumber(ruleset, terrain)) return parts;
  return [...parts, { kind: 'number', numbers: dealt?.numbers, terrain }];
}

/** How many more of a part a pool needs, with one number of players. */
interface Need {
  players: number;
  part: PoolPart;
  by: number;
}

/** What one edit takes from each pool and adds to it, applied when the edit ends. */
export class PoolChanges {
  readonly #needs = new Map<string, Map<string, Need>>();

  note(pool: string, parts: PoolPart[], by: 1 | -1, counts: readonly number[]): void {
    const needs = this.#needs.get(pool) ?? new Map<string, Need>();
    this.#needs.set(pool, needs);
    for (const players of counts) {
      for (const part of parts) {
        const key = `${players} ${JSON.stringify(part)}`;
        needs.set(key, { players, part, by: (needs.get(key)?.by ?? 0) + by });
      }
    }
  }

  get pools(): string[] {
    return [...this.#needs.keys()];
  }

  /** The pool once its needs are met, with each of these numbers of players. */
  settled(id: string, pool: Pool, ruleset: Ruleset, counts: readonly number[]): Pool {
    const needs = [...(this.#needs.get(id)?.values() ?? [])];
    const contents = counts.map((count) => {
      const held = contentsFor(pool, count);
      const stock = new Stock(held, ruleset);
      const due = needs.filter(({ players }) => players === count).sort((a, b) => b.by - a.by);
      for (const { part, by } of due) stock.change(part, by);
      return [count, { ...emptied(held), ...stock.contents }] as const;
    });
    return withContents(pool, new Map(contents));
  }
}
