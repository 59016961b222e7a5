/** The terrains and numbers of a map while they are being shuffled, and what is wrong with them. */
import { isRedNumber } from '../../deal/deal.ts';
import { motionsOf, oppositeOf } from '../../hex/symmetry.ts';
import { type Grid, OFF_BOARD } from '../survey/grid.ts';
import { START_TAG } from '../survey/starts.ts';
import { type Survey, type Terrain, isKnownLand, pipsOf } from '../survey/survey.ts';
import { sum, upTo } from '../tally.ts';
import { spot } from '../words.ts';
import { type Account, Ledger } from './ledger.ts';
import type { Limits } from './limits.ts';

/** What a hex holds. */
export interface Cell {
  terrain?: Terrain;
  numbers: number[];
  /** A bit for each of its numbers. */
  bits: number;
  /** The dots of its numbers. */
  dots: number;
  /** What it is expected to produce, if that is not simply its dots. */
  fixedPips?: number;
  /** Among its twins, it is one that takes the opposite number. */
  opposite: boolean;
  resource?: Account;
  starts: Account[];
  /** What lies across each side, clockwise. Off the board, that is a cell with nothing on it. */
  around: Cell[];
}

/** How hard the search pushes against each kind of fault. */
const WEIGHTS = { red: 5, equal: 3, clump: 2, corner: 1.5, share: 0.7 };

/** Smaller islands are not where anyone opens. */
const SMALLEST_HOME = 4;

const bitsOf = (numbers: readonly number[]): number => sum(numbers, (number) => 1 << number);
const RED_BITS = bitsOf(upTo(13).filter(isRedNumber));

export const cellPips = (cell: Cell): number => cell.fixedPips ?? cell.dots;
export const isRed = ({ bits }: Cell): boolean => (bits & RED_BITS) !== 0;

const cellOf = (terrain: Terrain | undefined, numbers: number[], fixedPips?: number): Cell => ({
  terrain,
  numbers,
  bits: bitsOf(numbers),
  dots: pipsOf(numbers),
  fixedPips,
  opposite: false,
  resource: undefined,
  starts: [],
  around: [],
});

export class Arrangement {
  readonly grid: Grid;
  readonly limits: Limits;
  readonly cells: Cell[];
  readonly resources: Ledger;
  readonly starts: Ledger;

  constructor(survey: Survey, limits: Limits) {
    const { grid, tiles, ruleset } = survey;
    this.grid = grid;
    this.limits = limits;
    const resources = new Map<string, Account>();
    this.cells = tiles.map(({ terrain, hex, pips, fog, mayBeLand }): Cell => {
      const numbers = mayBeLand && (terrain?.numbered ?? true) ? (hex.numbers ?? []) : [];
      const isNumbered = terrain?.ground === 'land' && terrain.numbered;
      const followsDots = terrain && !fog && numbers.length > 0 && pips > 0;
      const cell = cellOf(
        isNumbered ? terrain : undefined,
        numbers,
        followsDots ? undefined : pips,
      );
      const item = numbers.length > 0 ? ruleset.items.get(terrain?.yields ?? '') : undefined;
      if (item) {
        cell.resource = resources.get(item.id) ?? { name: item.name, weight: 0, pips: 0 };
        resources.set(item.id, cell.resource);
        cell.resource.weight++;
        cell.resource.pips += cell.dots;
      }
      return cell;
    });
    const nothing = cellOf(undefined, []);
    this.cells.forEach((cell, hex) => {
      cell.around = grid.around[hex].map((at) => (at === OFF_BOARD ? nothing : this.cells[at]));
    });
    this.resources = new Ledger(
      [...resources.values()],
      motionsOf(survey.scenario.board.symmetry).length,
    );
    this.starts = new Ledger(this.openStartAccounts(survey));
    this.settle();
  }

  settle(): void {
    this.resources.settle();
    this.starts.settle();
  }

  /** Gives a hex other numbers that have the same dots. */
  rename(cell: Cell, numbers: number[]): void {
    cell.numbers = numbers;
    cell.bits = bitsOf(numbers);
  }

  swapNumbers(a: Cell, b: Cell): void {
    const { numbers, bits, dots } = a;
    this.hold(a, b.numbers, b.bits, b.dots);
    this.hold(b, numbers, bits, dots);
    if (a.opposite === b.opposite) return;
    this.rename(a, oppositeOf(a.numbers));
    this.rename(b, oppositeOf(b.numbers));
  }

  /** Both must yield an item. */
  swapTerrains(a: Cell, b: Cell): void {
    if (a.resource) a.resource.pips += b.dots - a.dots;
    if (b.resource) b.resource.pips += a.dots - b.dots;
    [a.terrain, b.terrain] = [b.terrain, a.terrain];
    [a.resource, b.resource] = [b.resource, a.resource];
  }

  /** The faults that another number on this hex could mend. */
  numberCost(cell: Cell): number {
    const { redsApart, equalsApart, cornerCap, fairStarts } = this.limits;
    let cost = this.resourceCost(cell);
    const avoidsReds = redsApart && isRed(cell);
    let last = cell.around[5];
    for (const other of cell.around) {
      if (avoidsReds && isRed(other)) cost += WEIGHTS.red;
      else if (equalsApart && cell.bits & other.bits) cost += WEIGHTS.equal;
      const corner = Math.round(cellPips(cell) + cellPips(last) + cellPips(other));
      if (cornerCap !== false && corner > cornerCap) cost += WEIGHTS.corner * (corner - cornerCap);
      last = other;
    }
    if (fairStarts) for (const start of cell.starts) cost += shareCost(this.starts, start);
    return cost;
  }

  /** The faults that another terrain on this hex could mend. */
  terrainCost(cell: Cell): number {
    const cost = this.resourceCost(cell);
    if (!this.limits.noClumps) return cost;
    return cost + WEIGHTS.clump * (crowding(cell) + sum(cell.around, crowding));
  }

  private resourceCost({ resource }: Cell): number {
    return this.limits.evenResources && resource ? shareCost(this.resources, resource) : 0;
  }

  private hold(cell: Cell, numbers: number[], bits: number, dots: number): void {
    const gain = dots - cell.dots;
    if (cell.resource) cell.resource.pips += gain;
    if (cell.fixedPips === undefined) for (const start of cell.starts) start.pips += gain;
    cell.numbers = numbers;
    cell.bits = bits;
    cell.dots = dots;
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
function crowding({ terrain, resource, around }: Cell): number {
  if (!resource) return 0;
  let alike = 0;
  for (const other of around) if (other.terrain === terrain) alike++;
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
