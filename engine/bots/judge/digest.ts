/** Short stand-ins for parts of a game, to tell whether they have changed. */
import { firstInStock } from '../../board/pieces.ts';
import type { Machine } from '../../machine/machine.ts';
import { mix } from '../../random.ts';
import type { KindFacts } from '../../world/things.ts';

export function digest(cells: Int32Array, first: number, count: number, seed: number): number {
  let hash = seed;
  for (let cell = first; cell < first + count; cell++)
    hash = (Math.imul(hash, 0x01000193) + cells[cell] + 1) | 0;
  // It must stay a small integer, or storing it would allocate.
  return mix(hash) >> 2;
}

/** Where the pieces of these kinds are: a seat's own, or all of a stock that is not a player's. */
export function piecesDigest(
  { cells, at }: Machine,
  kinds: readonly KindFacts[],
  seat: number,
  seed: number,
): number {
  let hash = seed;
  for (let index = 0; index < kinds.length; index++)
    hash = digest(cells, at.placeOf + firstInStock(kinds[index], seat), kinds[index].stock, hash);
  return hash;
}

export function allPiecesDigest(machine: Machine, kinds: readonly KindFacts[]): number {
  let hash = 0;
  for (let index = 0; index < kinds.length; index++) {
    const { firstPiece, stock, owner } = kinds[index];
    const count = owner === 'player' ? stock * machine.program.seats : stock;
    hash = digest(machine.cells, machine.at.placeOf + firstPiece, count, hash);
  }
  return hash;
}

export function landDigest({ cells, at, graph }: Machine): number {
  const terrains = digest(cells, at.terrain, graph.firstCorner, 0);
  return digest(cells, at.numbers, graph.firstCorner, terrains);
}
