/** A small cache of worths, and the hashes of parts of a game that serve as its keys. */
import { mix } from '../../../common/random.ts';
import { newFloats, newIntegers } from '../../runtime/machine/arrays.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { harbourPlace } from '../../runtime/mechanics/harbours.ts';
import { amountHeld } from '../../runtime/mechanics/holdings.ts';
import { pieceHashOf, routeHashOf } from '../../runtime/mechanics/pieces.ts';
import { numberMaskOf, terrainOf } from '../../runtime/mechanics/terrain.ts';

const USUAL_SLOTS = 64;
/** A hash must stay a small integer, or storing it would allocate. */
const SMALL = 2 ** 30 - 1;

/** Each hash has one slot, where a newer worth replaces an older. */
export class WorthCache {
  private readonly mask: number;
  private readonly hashes: Int32Array;
  private readonly worths: Float64Array;
  /** A slot counts only if it was filled since the last `clear`, which then has nothing to wipe. */
  private readonly ages: Int32Array;
  private age = 1;

  /** `slots` must be a power of two. */
  constructor(slots = USUAL_SLOTS) {
    this.mask = slots - 1;
    this.hashes = newIntegers(slots);
    this.worths = newFloats(slots);
    this.ages = newIntegers(slots);
  }

  has(hash: number): boolean {
    const slot = hash & this.mask;
    return this.hashes[slot] === hash && this.ages[slot] === this.age;
  }

  get(hash: number): number {
    return this.worths[hash & this.mask];
  }

  set(hash: number, worth: number): void {
    const slot = hash & this.mask;
    this.hashes[slot] = hash;
    this.worths[slot] = worth;
    this.ages[slot] = this.age;
  }

  clear(): void {
    this.age++;
  }
}

const fold = (hash: number, value: number): number => (Math.imul(hash, 0x01000193) + value + 1) | 0;
const finish = (hash: number): number => mix(hash) & SMALL;

export const combineHash = (hash: number, value: number): number => finish(fold(hash, value));

export function handHash(state: GameState, seat: number): number {
  const { itemCount } = state.at;
  let hash = 0;
  for (let item = 0; item < itemCount; item++) hash = fold(hash, amountHeld(state, seat, item));
  return finish(hash);
}

/** Of the amounts of some items, in an array by item. */
export function amountsHash(amounts: Int32Array, items: readonly number[]): number {
  let hash = 0;
  for (let index = 0; index < items.length; index++) hash = fold(hash, amounts[items[index]]);
  return finish(hash);
}

/** Where all the players' pieces stand and, if asked, those of nobody. */
export function boardHash(state: GameState, unownedToo: boolean): number {
  let sum = 0;
  for (let seat = unownedToo ? 0 : 1; seat <= state.program.seats; seat++)
    sum = (sum + routeHashOf(state, seat) + pieceHashOf(state, seat)) & SMALL;
  return sum;
}

/** The terrains and numbers. */
export function landHash(state: GameState): number {
  const { firstCorner } = state.graph;
  let hash = 0;
  for (let hex = 0; hex < firstCorner; hex++) hash = fold(hash, terrainOf(state, hex));
  hash = finish(hash);
  for (let hex = 0; hex < firstCorner; hex++) hash = fold(hash, numberMaskOf(state, hex));
  return finish(hash);
}

export function harbourHash(state: GameState): number {
  let hash = 0;
  for (let harbour = 0; harbour < state.program.layout.harbours.length; harbour++)
    hash = fold(hash, harbourPlace(state, harbour));
  return finish(hash);
}
