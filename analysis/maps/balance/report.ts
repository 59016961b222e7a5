/** How an arrangement stands against each limit that is switched on. */
import { capitalised, counted } from '../../../common/english.ts';
import { lowest, sum, upTo } from '../../../common/lists.ts';
import { hexId } from '../../../engine/hex.ts';
import {
  type Arrangement,
  type Cell,
  type Share,
  type ShareGroup,
  cellPips,
  isLacking,
} from './arrangement.ts';
import { limitTitles, type Limit, type LimitReport } from './limits.ts';

type Measure = Pick<LimitReport, 'faults' | 'summary' | 'places'>;

const MEASURES: Record<Limit, (arrangement: Arrangement) => Measure> = {
  redsApart: (map) => touching(map, (a, b) => map.isRed(a) && map.isRed(b)),
  equalsApart: (map) => touching(map, (a, b) => (a.bits & b.bits) !== 0),
  noClumps: clumps,
  evenResources: (map) =>
    evenness(map, map.resources, ({ resource }) => (resource ? [resource] : [])),
  cornerCap: richCorners,
  fairStarts: (map) => evenness(map, map.starts, ({ starts }) => starts),
  evenHomes: homeResources,
};

export function reportOn(arrangement: Arrangement): LimitReport[] {
  arrangement.updateFairShares();
  const limits = (Object.keys(MEASURES) as Limit[]).filter(
    (id) => arrangement.limits[id] !== false,
  );
  return limits.map((limit) => {
    const measure = MEASURES[limit](arrangement);
    return {
      limit,
      title: limitTitles(arrangement.dots)[limit],
      met: measure.faults === 0,
      ...measure,
    };
  });
}

const placesOf = ({ grid }: Arrangement, hexes: number[]): string[] =>
  [...new Set(hexes)].map((hex) => hexId(grid.hexes[hex]));

const rate = ({ pips, weight }: Share): number => pips / weight;

const extremes = (shares: Share[]): [poorest?: Share, richest?: Share] => [
  lowest(shares, rate),
  lowest(shares, (each) => -rate(each)),
];

function touching(map: Arrangement, clash: (a: Cell, b: Cell) => boolean): Measure {
  const { cells, grid } = map;
  const pairs = grid.edges.filter(
    ({ hex, across }) => across >= 0 && clash(cells[hex], cells[across]),
  );
  const faults = pairs.length;
  return {
    faults,
    summary: faults === 0 ? 'None touch' : counted(faults, 'pair touches', 'pairs touch'),
    places: placesOf(
      map,
      pairs.flatMap(({ hex, across }) => [hex, across]),
    ),
  };
}

function clumps(map: Arrangement): Measure {
  const { cells, grid } = map;
  const terrains = [
    ...new Set(cells.flatMap(({ terrain, resource }) => (resource && terrain) ?? [])),
  ];
  const found = terrains
    .flatMap((terrain) => grid.patches((hex) => cells[hex].terrain === terrain))
    .filter(({ length }) => length >= 3);
  const summary =
    found.length === 0 ? 'No clumps' : `${counted(found.length, 'clump')} of three or more`;
  return { faults: found.length, summary, places: placesOf(map, found.flat()) };
}

function richCorners({ cells, grid, limits }: Arrangement): Measure {
  const dots = grid.corners.map(({ hexes }) =>
    Math.round(sum(hexes, (hex) => cellPips(cells[hex]))),
  );
  const over = upTo(dots.length).filter((corner) => dots[corner] > Number(limits.cornerCap));
  const best = `best has ${counted(lowest(dots, (count) => -count) ?? 0, 'dot')}`;
  return {
    faults: over.length,
    summary:
      over.length === 0 ? `The ${best}` : `${counted(over.length, 'corner')} over; the ${best}`,
    places: over.map((corner) => grid.cornerId(corner)),
  };
}

function evenness(map: Arrangement, group: ShareGroup, sharesOf: (cell: Cell) => Share[]): Measure {
  const uneven = new Set(group.uneven());
  const hexes = upTo(map.cells.length).filter((hex) =>
    sharesOf(map.cells[hex]).some((share) => uneven.has(share)),
  );
  const shares = group.shares.filter(({ weight }) => weight > 0);
  const [poorest, richest] = extremes(shares);
  let summary = shares.length > 1 ? 'Even' : 'Nothing to compare';
  if (uneven.size > 0 && poorest && richest) {
    const gap = Math.round(100 * (1 - rate(poorest) / rate(richest)));
    summary = `${capitalised(poorest.name)} is ${gap}% poorer than ${richest.name}`;
  }
  return { faults: uneven.size, summary, places: placesOf(map, hexes) };
}

function homeResources(map: Arrangement): Measure {
  const resourceShares = map.homes.flatMap((home) =>
    [...home.resourceShares].map(([{ name: resource }, resourceShare]) => ({
      home,
      resource,
      resourceShare,
    })),
  );
  const faulty = resourceShares.filter(
    ({ resourceShare }) =>
      isLacking(resourceShare) || resourceShare.group.excess(resourceShare) > 0,
  );
  const worst =
    faulty.find(({ resourceShare }) => isLacking(resourceShare)) ??
    lowest(faulty, ({ resourceShare }) => -resourceShare.group.excess(resourceShare));
  if (!worst) {
    return {
      faults: 0,
      summary: resourceShares.length > 0 ? 'Even' : 'Nothing to compare',
      places: [],
    };
  }
  const { resource, resourceShare } = worst;
  const [poorest = resourceShare, richest = resourceShare] = extremes(resourceShare.group.shares);
  const summary = isLacking(resourceShare)
    ? `${resourceShare.name} has no ${resource}`
    : `${poorest.name} has ${counted(poorest.pips, 'dot')} of ${resource}, and ${richest.name} ${richest.pips}`;
  const homes = new Set(faulty.map(({ home }) => home));
  const hexes = upTo(map.cells.length).filter((hex) =>
    map.cells[hex].starts.some((home) => homes.has(home)),
  );
  return { faults: faulty.length, summary: capitalised(summary), places: placesOf(map, hexes) };
}
