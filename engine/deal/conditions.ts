/** What pools ask of a deal: like terrains and equal numbers apart, and terrains inland or on the coast. */
import type { Random } from '../../common/random.ts';
import type { Conditions, Hex, Pool } from '../../schema/format.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { isLaidInOrder, redNumbersOf, separatesRedNumbers } from './layout.ts';
import { type Heap, rearrange } from './rearrange.ts';
import { hasRed, isCrowded, neighbourIndices } from './red-numbers.ts';

/** A hex on which a deal falls short of what its pool asks. */
export interface Breach {
  /** Its position in the list of hexes. */
  at: number;
  condition: keyof Conditions;
}

/** Where not everything can be had, the heavier is kept. */
const WEIGHTS = { misplaced: 12, likeTerrain: 1, equalNumber: 4, redNumber: 1 };

export const hasConditions = ({ conditions = {} }: Pool): boolean =>
  Boolean(conditions.terrainsApart) ||
  Boolean(conditions.numbersApart) ||
  Object.keys(conditions.keep ?? {}).length > 0;

const shareNumber = (a: number[], b: number[]): boolean => a.some((number) => b.includes(number));

/**
 * A condition binds the hexes to which its pool deals a terrain, or a number. It holds whatever lies
 * beside them, so the parts of a neighbouring pool may have to move too.
 */
export class DealConditions {
  readonly #around: number[][];
  readonly #land = new Set<string>();
  readonly #water = new Set<string>();
  /** For each hex, the pool that deals its number. */
  readonly #numberPools: (Pool | undefined)[];
  readonly #terrainsApart: boolean[];
  readonly #numbersApart: boolean[];
  readonly #keep: (Map<string, 'inland' | 'coast'> | undefined)[];
  readonly #reds: number[];
  /** Water is dealt, so a swap can move the coast from under a neighbour. */
  readonly #coastMoves: boolean;

  constructor(hexes: readonly Hex[], pools: Record<string, Pool>, { terrains }: Ruleset) {
    this.#around = neighbourIndices(hexes);
    for (const { id, ground } of terrains.values()) {
      if (ground !== 'fog') (ground === 'land' ? this.#land : this.#water).add(id);
    }
    const byId = new Map<string | undefined, Pool>(Object.entries(pools));
    const keeps = new Map<Pool | undefined, Map<string, 'inland' | 'coast'>>();
    for (const pool of byId.values()) {
      if (pool.conditions?.keep) keeps.set(pool, new Map(Object.entries(pool.conditions.keep)));
    }
    const slots = hexes.map(({ terrain, pool }) => (terrain ? undefined : byId.get(pool)));
    this.#numberPools = hexes.map(({ numbers, pool }) => (numbers ? undefined : byId.get(pool)));
    this.#terrainsApart = slots.map((pool) => pool?.conditions?.terrainsApart === true);
    this.#numbersApart = this.#numberPools.map((pool) => pool?.conditions?.numbersApart === true);
    this.#keep = slots.map((pool) => keeps.get(pool));
    this.#reds = [...new Set(Object.values(pools).flatMap(redNumbersOf))];
    this.#coastMoves =
      keeps.size > 0 &&
      [...new Set(slots)].some((pool) =>
        Object.keys(pool?.terrains ?? {}).some((id) => this.#water.has(id)),
      );
  }

  arrangeTerrains(terrains: string[], heaps: Heap<string>[], random: Random): void {
    const isBound = (at: number): boolean => this.#terrainsApart[at] || !!this.#keep[at];
    const cost = (parts: readonly string[], at: number): number => {
      let misplaced = Number(this.#isMisplaced(parts, at));
      if (this.#coastMoves) {
        for (const other of this.#around[at]) misplaced += Number(this.#isMisplaced(parts, other));
      }
      return WEIGHTS.misplaced * misplaced + WEIGHTS.likeTerrain * this.#likeNeighbours(parts, at);
    };
    rearrange(terrains, this.#near(heaps, isBound), this.#around, cost, random);
  }

  /**
   * Numbers that are laid in order move only for their own pool's condition, and then so that no
   * more red numbers touch than the order itself has.
   */
  arrangeNumbers(numbers: number[][], heaps: Heap<number[]>[], random: Random): void {
    const [around, apart, pools] = [this.#around, this.#numbersApart, this.#numberPools];
    const mayMove = ({ places: [at] }: Heap<number[]>): boolean =>
      apart[at] || !isLaidInOrder(pools[at] ?? {});
    const partsReds = pools.map(
      (pool = {}, at) =>
        separatesRedNumbers(pool) ||
        (isLaidInOrder(pool) && !isCrowded(numbers, around, at, this.#reds)),
    );
    const cost = (parts: readonly number[][], at: number): number => {
      const own = parts[at];
      const isRed = hasRed(own, this.#reds);
      let total = 0;
      for (const other of around[at]) {
        if ((apart[at] || apart[other]) && shareNumber(own, parts[other])) {
          total += WEIGHTS.equalNumber;
        }
        if (isRed && (partsReds[at] || partsReds[other]) && hasRed(parts[other], this.#reds)) {
          total += WEIGHTS.redNumber;
        }
      }
      return total;
    };
    const movable = this.#near(heaps, (at) => apart[at]).filter(mayMove);
    rearrange(numbers, movable, around, cost, random);
  }

  breaches(terrains: readonly string[], numbers: readonly number[][]): Breach[] {
    return this.#around.flatMap((others, at) => {
      const broken: Record<keyof Conditions, boolean> = {
        keep: this.#isMisplaced(terrains, at),
        terrainsApart: this.#terrainsApart[at] && this.#likeNeighbours(terrains, at) > 0,
        numbersApart:
          this.#numbersApart[at] &&
          others.some((other) => shareNumber(numbers[at], numbers[other])),
      };
      const conditions = Object.keys(broken) as (keyof Conditions)[];
      return conditions.filter((each) => broken[each]).map((condition) => ({ at, condition }));
    });
  }

  /** The heaps that have a hex which is bound by a condition, or lies beside one that is. */
  #near<Part>(heaps: Heap<Part>[], isBound: (at: number) => boolean): Heap<Part>[] {
    return heaps.filter(({ places }) =>
      places.some((at) => isBound(at) || this.#around[at].some(isBound)),
    );
  }

  /** Water may touch water, or there could be no sea. */
  #likeNeighbours(terrains: readonly string[], at: number): number {
    let count = 0;
    for (const other of this.#around[at]) {
      if (terrains[other] !== terrains[at]) continue;
      if (this.#terrainsApart[at] || this.#terrainsApart[other]) count++;
    }
    return count > 0 && this.#land.has(terrains[at]) ? count : 0;
  }

  /** A hex is on the coast if it touches water or the edge of the board. */
  #isMisplaced(terrains: readonly string[], at: number): boolean {
    const wanted = this.#keep[at]?.get(terrains[at]);
    if (!wanted) return false;
    const others = this.#around[at];
    const isCoastal = others.length < 6 || others.some((other) => this.#water.has(terrains[other]));
    return isCoastal !== (wanted === 'coast');
  }
}
