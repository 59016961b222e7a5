/** Swaps numbers and terrains at random, keeping swaps that help and, while warm, some that hurt. */
import type { Random } from '../../random.ts';
import type { Steps } from '../steps.ts';
import { sum } from '../tally.ts';
import type { Arrangement, Cell } from './arrangement.ts';

export interface Movable {
  numbers: Cell[];
  terrains: Cell[];
}

/** What each cell of the arrangement holds. */
export type Snapshot = Pick<Cell, 'terrain' | 'numbers'>[];

const SWEEPS_PER_COOLING = 50;
const WARMEST = 0.9;
const COLDEST = 0.1;
const TRIES_PER_HEX = 4;
/** Small maps are tight, and quick to search, so they get this many visits to hexes in all. */
const VISITS_AT_LEAST = 30_000;
const VISITS_PER_STEP = 1000;

/** The best arrangement that it met. It stops at the first that has no fault. */
export function* anneal(map: Arrangement, movable: Movable, random: Random): Steps<Snapshot> {
  const moves = [
    { cells: movable.numbers, cost: map.numberCost.bind(map), swap: map.swapNumbers.bind(map) },
    { cells: movable.terrains, cost: map.terrainCost.bind(map), swap: map.swapTerrains.bind(map) },
  ].filter(({ cells }) => cells.length > 1);
  const totalCost = (): number => {
    map.settle();
    return sum(moves, ({ cells, cost }) => sum(cells, cost));
  };
  const snapshot = (): Snapshot => map.cells.map(({ terrain, numbers }) => ({ terrain, numbers }));

  const visitsPerSweep = sum(moves, ({ cells }) => cells.length);
  // A sweep may end in a snapshot of the whole map, however little of it can move.
  const coolings = Math.ceil(
    VISITS_AT_LEAST / Math.max(visitsPerSweep, map.cells.length / 4, 1) / SWEEPS_PER_COOLING,
  );
  const sweeps = coolings * SWEEPS_PER_COOLING;
  let [best, leastCost, visits] = [snapshot(), totalCost(), 0];

  for (let sweep = 0; sweep < sweeps && leastCost > 0; sweep++) {
    const cooled = (sweep % SWEEPS_PER_COOLING) / (SWEEPS_PER_COOLING - 1);
    const warmth = WARMEST * (COLDEST / WARMEST) ** cooled;
    for (const { cells, cost, swap } of moves) {
      for (const cell of cells) {
        for (let tries = 0; tries < TRIES_PER_HEX; tries++) {
          const own = cost(cell);
          if (own === 0) break;
          const other = random.pick(cells);
          const before = own + cost(other);
          swap(cell, other);
          const harm = cost(cell) + cost(other) - before;
          if (harm > 0 && random.fraction() > Math.exp(-harm / warmth)) swap(cell, other);
        }
        if (++visits % VISITS_PER_STEP === 0) yield visits / (sweeps * visitsPerSweep);
      }
    }
    const cost = totalCost();
    if (cost < leastCost) [best, leastCost] = [snapshot(), cost];
  }
  return best;
}
