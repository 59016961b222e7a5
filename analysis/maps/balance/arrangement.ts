/** The terrains and numbers of a map while they are being shuffled, and what is wrong with them. */
import { grouped, sum } from '../../../common/lists.ts';
import type { Dots } from '../../../engine/game.ts';
import { motionsOf, oppositeOf } from '../../../engine/hex.ts';
import { type Grid, OFF_BOARD } from '../survey/grid.ts';
import { hasStartRegion, startHomes } from '../survey/starts.ts';
import { type Survey, type Terrain, pipsOf } from '../survey/survey.ts';
import type { Limits } from './limits.ts';

/** What one home has of one resource. */
export interface HomeResource extends Share {
  /** Of that resource in all the homes. */
  group: ShareGroup;
  /** The home has hexes enough for every resource, so it should not go without this one. */
  isRequired: boolean;
}

export interface HomeShare extends Share {
  /** By the resource's share of the whole map. Empty where players may open anywhere. */
  resourceShares: Map<Share, HomeResource>;
}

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
  resource?: Share;
  starts: HomeShare[];
  /** What lies across each side, clockwise. Off the board, that is a cell with nothing on it. */
  around: Cell[];
}

/** How hard the search pushes against each kind of fault. */
const WEIGHTS = { red: 5, equal: 3, clump: 2, corner: 1.5, share: 0.7, lack: 4 };

const TOLERANCE = { pips: 1.25, fraction: 0.04 };
/** A home has only a hex or two of each resource, so its share cannot be met as closely. */
const HOME_TOLERANCE = { pips: 1.5, fraction: 0.2 };

const bitsOf = (numbers: readonly number[]): number => sum(numbers, (number) => 1 << number);

export const cellPips = (cell: Cell): number => cell.fixedPips ?? cell.dots;
export const isLacking = ({ isRequired, pips }: HomeResource): boolean => isRequired && pips === 0;

const cellOf = (
  dots: Dots,
  terrain: Terrain | undefined,
  numbers: number[],
  fixedPips?: number,
): Cell => ({
  terrain,
  numbers,
  bits: bitsOf(numbers),
  dots: pipsOf(dots, numbers),
  fixedPips,
  opposite: false,
  resource: undefined,
  starts: [],
  around: [],
});

export class Arrangement {
  readonly grid: Grid;
  readonly limits: Limits;
  readonly dots: Dots;
  readonly cells: Cell[];
  readonly resources: ShareGroup;
  readonly starts: ShareGroup;
  readonly homes: HomeShare[];
  private readonly homeResourceGroups: ShareGroup[];
  private readonly redBits: number;

  constructor(survey: Survey, limits: Limits) {
    const { grid, tiles, ruleset, dots } = survey;
    this.grid = grid;
    this.limits = limits;
    this.dots = dots;
    this.redBits = bitsOf(dots.reds);
    const resources = new Map<string, Share>();
    this.cells = tiles.map(({ terrain, hex, pips, fog, mayBeLand }): Cell => {
      const numbers = mayBeLand && (terrain?.numbered ?? true) ? (hex.numbers ?? []) : [];
      const isNumbered = terrain?.ground === 'land' && terrain.numbered;
      const followsDots = terrain && !fog && numbers.length > 0 && pips > 0;
      const cell = cellOf(
        dots,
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
    const nothing = cellOf(dots, undefined, []);
    this.cells.forEach((cell, hex) => {
      cell.around = grid.around[hex].map((at) => (at === OFF_BOARD ? nothing : this.cells[at]));
    });
    // Under a symmetry, a swap moves the dots of every copy at once.
    const copies = motionsOf(survey.scenario.board.symmetry).length;
    this.resources = new ShareGroup([...resources.values()], {
      ...TOLERANCE,
      pips: TOLERANCE.pips * copies,
    });
    this.homes = this.createHomeShares(survey);
    this.starts = new ShareGroup(this.homes, TOLERANCE);
    this.homeResourceGroups =
      this.homes.length > 1 && hasStartRegion(survey) ? this.createHomeResources() : [];
    this.updateFairShares();
  }

  updateFairShares(): void {
    this.resources.updateFairShares();
    this.starts.updateFairShares();
    for (const group of this.homeResourceGroups) group.updateFairShares();
  }

  isRed({ bits }: Cell): boolean {
    return (bits & this.redBits) !== 0;
  }

  renumber(cell: Cell, numbers: number[]): void {
    this.hold(cell, numbers, bitsOf(numbers), pipsOf(this.dots, numbers));
  }

  swapNumbers(a: Cell, b: Cell): void {
    const { numbers, bits, dots } = a;
    this.hold(a, b.numbers, b.bits, b.dots);
    this.hold(b, numbers, bits, dots);
    if (a.opposite === b.opposite) return;
    this.renumber(a, oppositeOf(a.numbers));
    this.renumber(b, oppositeOf(b.numbers));
  }

  /** Both must yield an item. */
  swapTerrains(a: Cell, b: Cell): void {
    addResourcePips(a, -a.dots);
    addResourcePips(b, -b.dots);
    [a.terrain, b.terrain] = [b.terrain, a.terrain];
    [a.resource, b.resource] = [b.resource, a.resource];
    addResourcePips(a, a.dots);
    addResourcePips(b, b.dots);
  }

  /** The faults that another number on this hex could mend. */
  numberCost(cell: Cell): number {
    const { redsApart, equalsApart, cornerCap, fairStarts, evenHomes } = this.limits;
    let cost = this.resourceCost(cell);
    const avoidsReds = redsApart && this.isRed(cell);
    let last = cell.around[5];
    for (const other of cell.around) {
      if (avoidsReds && this.isRed(other)) cost += WEIGHTS.red;
      else if (equalsApart && cell.bits & other.bits) cost += WEIGHTS.equal;
      const corner = Math.round(cellPips(cell) + cellPips(last) + cellPips(other));
      if (cornerCap !== false && corner > cornerCap) cost += WEIGHTS.corner * (corner - cornerCap);
      last = other;
    }
    for (const start of cell.starts) {
      if (fairStarts) cost += shareCost(this.starts, start);
      const resourceShare = evenHomes && cell.resource && start.resourceShares.get(cell.resource);
      if (resourceShare) cost += shareCost(resourceShare.group, resourceShare);
    }
    return cost;
  }

  /** The faults that another terrain on this hex could mend. */
  terrainCost(cell: Cell): number {
    let cost = this.resourceCost(cell);
    if (this.limits.evenHomes) for (const start of cell.starts) cost += homeResourcesCost(start);
    if (!this.limits.noClumps) return cost;
    return cost + WEIGHTS.clump * (crowding(cell) + sum(cell.around, crowding));
  }

  private resourceCost({ resource }: Cell): number {
    return this.limits.evenResources && resource ? shareCost(this.resources, resource) : 0;
  }

  private hold(cell: Cell, numbers: number[], bits: number, dots: number): void {
    const gain = dots - cell.dots;
    addResourcePips(cell, gain);
    if (cell.fixedPips === undefined) for (const start of cell.starts) start.pips += gain;
    cell.numbers = numbers;
    cell.bits = bits;
    cell.dots = dots;
  }

  private createHomeShares(survey: Survey): HomeShare[] {
    return startHomes(survey).map(({ name, hexes, seats }) => {
      const cells = hexes.map((hex) => this.cells[hex]);
      const producing = cells.filter((cell) => cellPips(cell) > 0).length;
      const [weight, pips] = [seats ?? producing, sum(cells, cellPips)];
      const share: HomeShare = { name, weight, pips, resourceShares: new Map() };
      for (const cell of cells) cell.starts.push(share);
      return share;
    });
  }

  private createHomeResources(): ShareGroup[] {
    const kinds = this.resources.shares;
    const fields = grouped(
      this.cells.flatMap((cell) =>
        cell.resource ? cell.starts.map((home) => ({ home, cell })) : [],
      ),
      ({ home }) => home,
    );
    return kinds.map((resource) => {
      const group = new ShareGroup([], HOME_TOLERANCE);
      for (const [home, own] of fields) {
        const pips = sum(own, ({ cell }) => (cell.resource === resource ? cell.dots : 0));
        const { name, weight } = home;
        const resourceShare = { name, weight, pips, group, isRequired: own.length >= kinds.length };
        home.resourceShares.set(resource, resourceShare);
        group.shares.push(resourceShare);
      }
      return group;
    });
  }
}

/** Adds dots to a hex's resource: on the whole map, and in each home that the hex is part of. */
function addResourcePips({ resource, starts }: Cell, dots: number): void {
  if (!resource) return;
  resource.pips += dots;
  for (const { resourceShares } of starts) {
    const resourceShare = resourceShares.get(resource);
    if (resourceShare) resourceShare.pips += dots;
  }
}

function homeResourcesCost({ resourceShares }: HomeShare): number {
  let cost = 0;
  for (const resourceShare of resourceShares.values()) {
    cost +=
      shareCost(resourceShare.group, resourceShare) + (isLacking(resourceShare) ? WEIGHTS.lack : 0);
  }
  return cost;
}

function shareCost(group: ShareGroup, share: Share): number {
  const excess = group.excess(share);
  return excess > 0 ? WEIGHTS.share * (1 + excess) : 0;
}

/** In any clump of three, some hex has two neighbours like itself. */
function crowding({ terrain, resource, around }: Cell): number {
  if (!resource) return 0;
  let alike = 0;
  for (const other of around) if (other.terrain === terrain) alike++;
  return Math.max(0, alike - 1);
}

/** The dots that one resource or one home has. */
export interface Share {
  name: string;
  /** What its fair share is in proportion to: its hexes, or its players. */
  weight: number;
  pips: number;
}

/** A share may differ from the fair one by this many dots or this fraction, whichever is more. */
export interface Tolerance {
  pips: number;
  fraction: number;
}

/** Shares of the map's production that ought to be even. */
export class ShareGroup {
  readonly shares: Share[];
  private readonly tolerance: Tolerance;
  private pipsPerWeight = 0;

  constructor(shares: Share[], tolerance: Tolerance) {
    this.tolerance = tolerance;
    this.shares = shares;
  }

  /** Works out the fair shares afresh. They are not updated between calls, to keep a move cheap. */
  updateFairShares(): void {
    const total = (field: 'pips' | 'weight'): number => sum(this.shares, (each) => each[field]);
    this.pipsPerWeight = total('pips') / Math.max(1, total('weight'));
  }

  /** How many dots a share is beyond its tolerance. */
  excess({ weight, pips }: Share): number {
    const fair = weight * this.pipsPerWeight;
    return Math.max(
      0,
      Math.abs(pips - fair) - Math.max(this.tolerance.pips, this.tolerance.fraction * fair),
    );
  }

  uneven(): Share[] {
    return this.shares.filter((share) => this.excess(share) > 0);
  }
}
