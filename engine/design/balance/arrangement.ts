/** The terrains and numbers of a map while they are being shuffled, and what is wrong with them. */
import { isRedNumber } from '../../deal/deal.ts';
import type { Grid } from '../survey/grid.ts';
import { START_TAG } from '../survey/starts.ts';
import { type Survey, type Terrain, isKnownLand, pipsOf } from '../survey/survey.ts';
import { sum } from '../tally.ts';
import { spot } from '../words.ts';
import { type Account, Ledger } from './ledger.ts';
import type { Limits } from './limits.ts';

/** What a hex holds. */
export interface Cell {
  terrain?: Terrain;
  numbers: number[];
  /** A bit for each of its numbers, if it is land. */
  bits: number;
  red: boolean;
  /** The dots of its numbers. */
  dots: number;
  /** What it is expected to produce, if that is not simply its dots. */
  fixedPips?: number;
  resource?: Account;
  starts: Account[];
  neighbours: Cell[];
  /** The hexes at each of its corners. */
  corners: Cell[][];
}

/** How hard the search pushes against each kind of fault. */
const WEIGHTS = { red: 5, equal: 3, clump: 2, corner: 1.5, share: 0.7 };

/** Smaller islands are not where anyone opens. */
const SMALLEST_HOME = 4;

export const cellPips = (cell: Cell): number => cell.fixedPips ?? cell.dots;
export const cornerPips = (corner: Cell[]): number => sum(corner, cellPips);

export class Arrangement {
  readonly grid: Grid;
  readonly limits: Limits;
  readonly cells: Cell[];
  /** In the order of the grid's corners. */
  readonly corners: Cell[][];
  readonly resources: Ledger;
  readonly starts: Ledger;

  constructor(survey: Survey, limits: Limits) {
    const { grid, tiles, ruleset } = survey;
    this.grid = grid;
    this.limits = limits;
    const resources = new Map<string, Account>();
    this.cells = tiles.map(({ terrain, hex, pips, fog, mayBeLand }): Cell => {
      const numbers = mayBeLand && (terrain?.numbered ?? true) ? (hex.numbers ?? []) : [];
      const dots = pipsOf(numbers);
      const item = numbers.length > 0 ? ruleset.items.get(terrain?.yields ?? '') : undefined;
      let resource = item && resources.get(item.id);
      if (item) {
        resource ??= { name: item.name, weight: 0, pips: 0 };
        resources.set(item.id, resource);
        resource.weight++;
        resource.pips += dots;
      }
      return {
        terrain: terrain?.ground === 'land' && terrain.numbered ? terrain : undefined,
        numbers,
        bits: sum(numbers, (number) => 1 << number),
        red: numbers.some(isRedNumber),
        dots,
        fixedPips: terrain && !fog && numbers.length > 0 && pips > 0 ? undefined : pips,
        resource,
        starts: [],
        neighbours: [],
        corners: [],
      };
    });
    this.corners = grid.corners.map(({ hexes }) => hexes.map((hex) => this.cells[hex]));
    this.cells.forEach((cell, hex) => {
      cell.neighbours = grid.neighboursOf(hex).map((other) => this.cells[other]);
      cell.corners = grid.cornersOf[hex].map((corner) => this.corners[corner]);
    });
    this.resources = new Ledger([...resources.values()]);
    this.starts = new Ledger(this.openStartAccounts(survey));
    this.settle();
  }

  settle(): void {
    this.resources.settle();
    this.starts.settle();
  }

  swapNumbers(a: Cell, b: Cell): void {
    this.book(a, b, -1);
    [a.numbers, b.numbers] = [b.numbers, a.numbers];
    [a.bits, b.bits] = [b.bits, a.bits];
    [a.red, b.red] = [b.red, a.red];
    [a.dots, b.dots] = [b.dots, a.dots];
    this.book(a, b, 1);
  }

  /** Both must yield an item. */
  swapTerrains(a: Cell, b: Cell): void {
    this.book(a, b, -1);
    [a.terrain, b.terrain] = [b.terrain, a.terrain];
    [a.resource, b.resource] = [b.resource, a.resource];
    this.book(a, b, 1);
  }

  /** The faults that another number on this hex could mend. */
  numberCost(cell: Cell): number {
    const { redsApart, equalsApart, cornerCap, fairStarts } = this.limits;
    let cost = this.resourceCost(cell);
    for (const other of cell.neighbours) {
      if (redsApart && cell.red && other.red) cost += WEIGHTS.red;
      else if (equalsApart && cell.bits & other.bits) cost += WEIGHTS.equal;
    }
    if (cornerCap !== false) {
      for (const corner of cell.corners) {
        cost += WEIGHTS.corner * Math.max(0, Math.round(cornerPips(corner)) - cornerCap);
      }
    }
    if (fairStarts) for (const start of cell.starts) cost += shareCost(this.starts, start);
    return cost;
  }

  /** The faults that another terrain on this hex could mend. */
  terrainCost(cell: Cell): number {
    const cost = this.resourceCost(cell);
    if (!this.limits.noClumps) return cost;
    return cost + WEIGHTS.clump * (crowding(cell) + sum(cell.neighbours, crowding));
  }

  private resourceCost({ resource }: Cell): number {
    return this.limits.evenResources && resource ? shareCost(this.resources, resource) : 0;
  }

  private book(a: Cell, b: Cell, sign: number): void {
    for (const cell of [a, b]) {
      if (cell.resource) cell.resource.pips += sign * cell.dots;
      for (const start of cell.starts) start.pips += sign * cellPips(cell);
    }
  }

  private openStartAccounts(survey: Survey): Account[] {
    return startHomes(survey).map(({ name, hexes, seats }) => {
      const cells = hexes.map((hex) => this.cells[hex]);
      const producing = cells.filter((cell) => cellPips(cell) > 0).length;
      const account = { name, weight: seats ?? producing, pips: sum(cells, cellPips) };
      for (const cell of cells) cell.starts.push(account);
      return account;
    });
  }
}

function shareCost(ledger: Ledger, account: Account): number {
  const excess = ledger.excess(account);
  return excess > 0 ? WEIGHTS.share * (1 + excess) : 0;
}

/** In any clump of three, some hex has two neighbours like itself. */
function crowding({ terrain, neighbours }: Cell): number {
  if (!terrain) return 0;
  let alike = 0;
  for (const other of neighbours) if (other.terrain === terrain) alike++;
  return Math.max(0, alike - 1);
}

interface Home {
  name: string;
  hexes: number[];
  /** How many seats share it, where seats have no choice of home. */
  seats?: number;
}

function startHomes({ grid, tiles, layout, counts }: Survey): Home[] {
  const players = Math.max(...counts);
  const regions = Object.values(layout.regions)
    .filter(({ tag }) => tag === START_TAG)
    .map(({ name, places, seats }) => ({
      name,
      hexes: [...new Set(places.flatMap((place) => grid.hexesAt(place)))],
      seats: seats?.filter((seat) => seat <= players).length,
    }))
    .filter(({ seats }) => seats !== 0);
  if (regions.length > 1) {
    const assigned = regions.every(({ seats }) => seats !== undefined);
    return assigned ? regions : regions.map(({ name, hexes }) => ({ name, hexes }));
  }
  const only = regions.length > 0 ? new Set(regions[0].hexes) : undefined;
  return grid
    .patches((hex) => isKnownLand(tiles[hex]) && (only?.has(hex) ?? true))
    .filter(({ length }) => length >= SMALLEST_HOME)
    .map((hexes) => ({ name: `the island at ${spot(grid.hexes[hexes[0]])}`, hexes }));
}
