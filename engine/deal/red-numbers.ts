/** Keeps the red numbers of a deal apart: with two dice, the 6s and 8s. */
import type { Random } from '../../common/random.ts';
import { type Axial, DIRECTIONS } from '../hex/coordinates.ts';

export const hasRed = (numbers: readonly number[], reds: readonly number[]): boolean =>
  numbers.some((number) => reds.includes(number));

/** For each hex, where its neighbours are in the list. */
export function neighbourIndices(hexes: readonly Axial[]): number[][] {
  // Numbers as keys, since making a string for each side of each hex was most of a deal's time.
  const keyOf = ({ q, r }: Axial): number => q * 0x4000 + r;
  const steps = DIRECTIONS.map(keyOf);
  const indices = new Map<number, number>();
  hexes.forEach((hex, at) => indices.set(keyOf(hex), at));
  return hexes.map((hex) =>
    steps.map((step) => indices.get(keyOf(hex) + step)).filter((at) => at !== undefined),
  );
}

/** Whether a hex has a red number that touches another. */
export const isCrowded = (
  numbers: number[][],
  around: readonly number[][],
  at: number,
  reds: readonly number[],
): boolean => hasRed(numbers[at], reds) && around[at].some((other) => hasRed(numbers[other], reds));

/** Moves each red number that touches another to a hex where it touches none, while there is one. */
export function separateRedNumbers(
  numbers: number[][],
  swappable: readonly number[],
  around: readonly number[][],
  random: Random,
  reds: readonly number[],
): void {
  const isRed = (at: number): boolean => hasRed(numbers[at], reds);
  const isClearOfRed = (at: number): boolean => !isRed(at) && !around[at].some(isRed);
  if (!swappable.some((at) => isCrowded(numbers, around, at, reds))) return;

  const positions = new Map<number, number>();
  const quiet = new RankedSet(swappable.length);
  swappable.forEach((at, position) => {
    positions.set(at, position);
    quiet.toggle(position, isClearOfRed(at));
  });
  const lay = (at: number, token: number[]): void => {
    numbers[at] = token;
    for (const near of [at, ...around[at]]) {
      const position = positions.get(near);
      if (position !== undefined) quiet.toggle(position, isClearOfRed(near));
    }
  };

  for (const crowded of swappable) {
    if (!isCrowded(numbers, around, crowded, reds)) continue;
    const token = numbers[crowded];
    // Lifted first, since it may go next to where it was.
    lay(crowded, []);
    const target = quiet.size > 0 ? swappable[quiet.at(random.below(quiet.size))] : crowded;
    numbers[crowded] = numbers[target];
    lay(target, token);
  }
}

/** A set of whole numbers below a limit that finds its nth member in log time: a Fenwick tree. */
class RankedSet {
  size = 0;
  readonly #members: Uint8Array;
  readonly #sums: Int32Array;

  constructor(limit: number) {
    this.#members = new Uint8Array(limit);
    this.#sums = new Int32Array(limit + 1);
  }

  toggle(value: number, isMember: boolean): void {
    if (this.#members[value] === Number(isMember)) return;
    this.#members[value] = Number(isMember);
    const change = isMember ? 1 : -1;
    this.size += change;
    for (let node = value + 1; node < this.#sums.length; node += node & -node) {
      this.#sums[node] += change;
    }
  }

  /** The member that has `rank` smaller ones. */
  at(rank: number): number {
    let [value, left] = [0, rank];
    for (let step = 1 << (31 - Math.clz32(this.#members.length)); step > 0; step >>= 1) {
      if (value + step >= this.#sums.length || this.#sums[value + step] > left) continue;
      value += step;
      left -= this.#sums[value];
    }
    return value;
  }
}
