/** A small cache of worths, and the hashes of parts of a game that serve as its keys. */
import { mix } from '../../../common/random.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { harbourPlace } from '../../runtime/mechanics/harbours.ts';
import { amountHeld } from '../../runtime/mechanics/holdings.ts';
import { pieceHashOf, routeHashOf } from '../../runtime/mechanics/pieces.ts';
import { numberMaskOf, terrainOf } from '../../runtime/mechanics/terrain.ts';

const SLOTS = 64;
/** A hash must stay a small integer, or storing it would allocate. */
const SMALL = 2 ** 30 - 1;

/** Each hash has one slot, where a newer worth replaces an older. */
export class WorthCache {
  private readonly hashes = new Int32Array(SLOTS);
  private readonly worths = new Float64Array(SLOTS);
  /** A slot counts only if it was filled since the last `clear`, which then has nothing to wipe. */
  private readonly ages = new Int32Array(SLOTS);
  private age = 1;

  has(hash: number): boolean {
    const slot = hash & (SLOTS - 1);
    return this.hashes[slot] === hash && this.ages[slot] === this.age;
  }

  get(hash: number): number {
    return this.worths[hash & (SLOTS - 1)];
  }

  set(hash: number, worth: number): void {
    const slot = hash & (SLOTS - 1);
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
