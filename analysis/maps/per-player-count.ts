/** One file holds a board for each number of players. This keeps a change to some out of the others. */
import { freeId } from '../../common/ids.ts';
import { grouped } from '../../common/lists.ts';
import { changed, entryOf, isSame, withEntry } from '../../common/records.ts';
import {
  type Varying,
  briefSite,
  isPresent,
  redNumbersOf,
  partsOf,
  poolUsers,
  siteOf,
} from '../../engine/deal.ts';
import {
  type Board,
  type Pool,
  type Region,
  type Scenario,
  nearestPlayerCount,
  playerCounts,
  pointsToWin,
} from '../../schema/format.ts';

export const CONTENT_FIELDS = ['terrains', 'numbers', 'numbersFor', 'harbours'] as const;

/** How a pool is dealt, as against what it holds. */
const MANNER_FIELDS = ['order', 'redNumbers', 'conditions'] as const;

/** All of a pool that may differ from one number of players to the next. */
export type Contents = Pick<Pool, (typeof CONTENT_FIELDS | typeof MANNER_FIELDS)[number]>;

const NO_CONTENTS: Required<Contents> = {
  terrains: {},
  numbers: [],
  numbersFor: {},
  harbours: {},
  order: 'shuffled',
  redNumbers: [...redNumbersOf({})],
  conditions: {},
};

/** A pool that is dealt in the same way, with nothing in it. */
export const emptied = ({ name, order, redNumbers, conditions }: Pool): Pool =>
  changed<Pool>({}, { name, order, redNumbers, conditions });

/** The numbers of players that some part of a board is meant for, allowed or not. */
export function namedCounts(board: Board): Set<number> {
  const pools = Object.values(board.pools ?? {});
  const named = new Set(pools.flatMap((pool) => Object.keys(pool.byPlayers ?? {}).map(Number)));
  for (const { players } of partsOf(board)) players?.forEach((count) => named.add(count));
  return named;
}

/** The allowed numbers, and those whose boards are kept in case they are allowed again. */
export const knownCounts = (scenario: Scenario): number[] =>
  [...new Set([...playerCounts(scenario), ...namedCounts(scenario.board)])].sort();

/** The allowed numbers of players, in groups whose boards agree in some respect. */
export const countsAlike = (
  scenario: Scenario,
  respect: (players: number) => unknown,
): number[][] => [
  ...grouped(playerCounts(scenario), (players) => JSON.stringify(respect(players))).values(),
];

/** A part that is there with `counts` out of `all`: the same object if it says so already, or none. */
export function limited<Part extends Varying>(
  part: Part,
  counts: readonly number[],
  all: readonly number[],
): Part[] {
  if (counts.length === 0) return [];
  const players = all.every((count) => counts.includes(count)) ? undefined : counts.toSorted();
  return [isSame(players, part.players) ? part : (changed<Varying>(part, { players }) as Part)];
}

/** The board with each part kept, replaced or left out. */
function withParts(board: Board, change: <Part extends Varying>(part: Part) => Part[]): Board {
  const regions = Object.entries(board.regions ?? {}).flatMap(([id, region]) =>
    change(region).map((each) => [id, each] as const),
  );
  const lists = changed(board, {
    harbours: board.harbours?.flatMap(change),
    markers: board.markers?.flatMap(change),
    pieces: board.pieces?.flatMap(change),
    rivers: board.rivers?.flatMap(change),
    bridgeSites: board.bridgeSites?.map(siteOf).flatMap(change).map(briefSite),
    labels: board.labels?.flatMap(change),
    arrows: board.arrows?.flatMap(change),
    regions: Object.fromEntries(regions),
  });
  return { ...lists, hexes: [...board.hexes].flatMap(change) };
}

function withPools(board: Board, change: (pool: Pool) => Pool): Board {
  const pools = Object.entries(board.pools ?? {}).map(([id, pool]) => [id, change(pool)] as const);
  return changed(board, { pools: Object.fromEntries(pools) });
}

export function contentsFor({ name: _name, byPlayers, ...usual }: Pool, players: number): Contents {
  return { ...usual, ...byPlayers?.[players] };
}

/** The pool with these contents for each number of players, written as briefly as can be. */
export function withContents(pool: Pool, contents: ReadonlyMap<number, Contents>): Pool {
  const counts = [...contents.keys()];
  const usual = counts.find((count) => !entryOf(pool.byPlayers, String(count))) ?? counts[0];
  const { terrains, numbers, numbersFor, harbours, order, conditions } = contents.get(usual) ?? {};
  const result = changed(pool, { terrains, numbers, numbersFor, harbours, order, conditions });
  let { byPlayers } = pool;
  for (const [count, held] of contents) {
    const differences = [...CONTENT_FIELDS, ...MANNER_FIELDS].flatMap((field) => {
      const own = held[field] ?? NO_CONTENTS[field];
      return isSame(own, result[field] ?? NO_CONTENTS[field]) ? [] : [[field, own] as const];
    });
    const variant = differences.length > 0 ? Object.fromEntries(differences) : undefined;
    byPlayers = withEntry(byPlayers, String(count), variant);
  }
  return changed(result, { byPlayers });
}

/** The scenario as if it allowed one number of players. Its parts are the very same objects. */
export function scenarioFor(scenario: Scenario, players: number): Scenario {
  const present = withParts(scenario.board, (part) => (isPresent(part, players) ? [part] : []));
  return changed(scenario, {
    board: withPools(present, (pool) =>
      pool.byPlayers ? changed(pool, { ...pool.byPlayers[players], byPlayers: undefined }) : pool,
    ),
    players: { min: players, max: players },
    pointsToWin: pointsToWin(scenario, players),
    pointsByPlayers: undefined,
  });
}

/** The board on which `count` players get what `model` players do. */
export function withBoardLike(scenario: Scenario, count: number, model: number): Board {
  const all = [...new Set([...knownCounts(scenario), count])];
  const board = withParts(scenario.board, (part) => {
    const others = all.filter((each) => each !== count && isPresent(part, each));
    return limited(part, isPresent(part, model) ? [...others, count] : others, all);
  });
  return withPools(board, (pool) =>
    changed(pool, { byPlayers: withEntry(pool.byPlayers, String(count), pool.byPlayers?.[model]) }),
  );
}

/** The board with no trace of any numbers of players but these. */
export function withBoardsOnly(scenario: Scenario, allowed: number[]): Board {
  const board = withParts(scenario.board, (part) =>
    limited(part, presentWith(part, allowed), allowed),
  );
  return withPools(board, (pool) => {
    const kept = Object.entries(pool.byPlayers ?? {}).filter(([key]) => allowed.includes(+key));
    return changed(pool, { byPlayers: Object.fromEntries(kept) });
  });
}

/**
 * A number of players that is newly allowed gets the board and target of the nearest one, unless it
 * still has its own. One that is left out keeps its own, if they differ from the nearest one's.
 */
export function withPlayers(scenario: Scenario, players: Scenario['players']): Scenario {
  const named = namedCounts(scenario.board);
  let next = scenario;
  for (const count of playerCounts({ ...scenario, players })) {
    const model = nearestPlayerCount(scenario, count);
    if (model === count) continue;
    const { pointsByPlayers: targets } = next;
    next = changed(next, {
      board: named.size === 0 || named.has(count) ? next.board : withBoardLike(next, count, model),
      pointsByPlayers: withEntry(targets, String(count), targets?.[count] ?? targets?.[model]),
    });
  }
  return playerCounts(scenario).reduce(withoutNeedless, { ...next, players });
}

function withoutNeedless(scenario: Scenario, count: number): Scenario {
  const model = nearestPlayerCount(scenario, count);
  if (model === count) return scenario;
  const { board, pointsByPlayers: targets } = scenario;
  const others = knownCounts(scenario).filter((each) => each !== count);
  const isCopy = isSame(withBoardLike(scenario, count, model), board);
  const target = targets?.[count] === targets?.[model] ? undefined : targets?.[count];
  return changed(scenario, {
    board: isCopy ? keptIfSame(board, withBoardsOnly(scenario, others)) : board,
    pointsByPlayers: withEntry(targets, String(count), target),
  });
}

/**
 * `after`, with the boards and targets of `before` for every number of players but `counts`. Each
 * board keeps the order of its parts, on which its deals depend. Rules are the same for all.
 */
export function confined(before: Scenario, after: Scenario, counts: readonly number[]): Scenario {
  const all = knownCounts(before);
  const scope = { all, inside: counts, outside: all.filter((count) => !counts.includes(count)) };
  if (scope.outside.length === 0) return after;
  let targets = before.pointsByPlayers;
  for (const count of counts) {
    const target = pointsToWin(after, count);
    if (target === pointsToWin(before, count)) continue;
    targets = withEntry(targets, String(count), target === before.pointsToWin ? undefined : target);
  }
  const next = changed(after, {
    board: mergedBoard(before.board, after.board, scope),
    players: before.players,
    pointsToWin: before.pointsToWin,
    pointsByPlayers: targets,
  });
  return isSame(next, before) ? before : next;
}

/** A region that comes to differ between boards keeps its id on those that stay as they were. */
export const regionVersionId = (id: string, players: number): string =>
  `${id.slice(0, 100)}-for-${players}`;

interface Scope {
  all: readonly number[];
  inside: readonly number[];
  outside: readonly number[];
}

const presentWith = (part: Varying, counts: readonly number[]): readonly number[] =>
  part.players ? counts.filter((count) => isPresent(part, count)) : counts;

const keptIfSame = <Value>(old: Value, next: Value): Value => (isSame(old, next) ? old : next);

function mergedBoard(before: Board, after: Board, scope: Scope): Board {
  const list = <Part extends Varying>(old?: Part[], next?: Part[]): Part[] | undefined =>
    keptIfSame(old, mergedList(old ?? [], next ?? [], scope));
  const sites = list(before.bridgeSites?.map(siteOf), after.bridgeSites?.map(siteOf));
  const parts = changed(after, {
    harbours: list(before.harbours, after.harbours),
    markers: list(before.markers, after.markers),
    pieces: list(before.pieces, after.pieces),
    rivers: list(before.rivers, after.rivers),
    bridgeSites: keptIfSame(before.bridgeSites, sites?.map(briefSite)),
    labels: list(before.labels, after.labels),
    arrows: list(before.arrows, after.arrows),
    regions: keptIfSame(before.regions, mergedRegions(before, after, scope)),
    pools: keptIfSame(before.pools, mergedPools(before, after, scope)),
  });
  return keptIfSame(before, { ...parts, hexes: list(before.hexes, after.hexes) ?? [] });
}

/** What a part says, apart from whom it is for. */
const contentKey = ({ players: _players, ...part }: Varying): string =>
  JSON.stringify(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));

/** A part as it was and as it is. One of them may be missing. */
type Pair<Part> = [old: Part | undefined, next: Part | undefined];

/** Two lists side by side, each in its order. `between` pairs what lies between equal keys. */
function paired<Part>(
  olds: Part[],
  nexts: Part[],
  keyOf: (part: Part) => unknown,
  between: (olds: Part[], nexts: Part[]) => Pair<Part>[],
): Pair<Part>[] {
  const positions = new Map(olds.map((old, index) => [keyOf(old), index]));
  const pairs: Pair<Part>[] = [];
  let [oldsDone, nextsDone] = [0, 0];
  const catchUp = (oldEnd: number, nextEnd: number): void => {
    if (oldEnd === oldsDone && nextEnd === nextsDone) return;
    const gap = between(olds.slice(oldsDone, oldEnd), nexts.slice(nextsDone, nextEnd));
    for (const pair of gap) pairs.push(pair);
  };
  nexts.forEach((next, index) => {
    const position = positions.get(keyOf(next)) ?? -1;
    if (position < oldsDone) return;
    catchUp(position, index);
    pairs.push([olds[position], next]);
    [oldsDone, nextsDone] = [position + 1, index + 1];
  });
  catchUp(olds.length, nexts.length);
  return pairs;
}

/** What the other boards had and what these boards have, sharing each part that says the same. */
function mergedList<Part extends Varying>(before: Part[], after: Part[], scope: Scope): Part[] {
  const { all, inside, outside } = scope;
  const unpaired = (olds: Part[], nexts: Part[]): Pair<Part>[] => [
    ...olds.map((old): Pair<Part> => [old, undefined]),
    ...nexts.map((next): Pair<Part> => [undefined, next]),
  ];
  // Most parts are the same objects as before, which is far quicker to see than that they say the same.
  const pairs = paired(
    [...before].filter((part) => presentWith(part, outside).length > 0),
    [...after].filter((part) => presentWith(part, inside).length > 0),
    (part) => part,
    (olds, nexts) => paired(olds, nexts, contentKey, unpaired),
  );
  const merged: Part[] = [];
  for (const [old, next] of pairs) {
    const part = next ?? old;
    if (part && old === next) merged.push(part);
    else if (part) {
      const counts = [old ? presentWith(old, outside) : [], next ? presentWith(next, inside) : []];
      merged.push(...limited(part, counts.flat(), all));
    }
  }
  return merged;
}

function mergedRegions(before: Board, after: Board, scope: Scope): Record<string, Region> {
  const taken = { ...before.regions, ...after.regions };
  const regions: Record<string, Region> = {};
  for (const id of Object.keys(taken)) {
    const [old, next] = [before, after].map((board) => [entryOf(board.regions, id) ?? []].flat());
    mergedList(old, next, scope).forEach((region, index) => {
      regions[index === 0 ? id : freeId(regionVersionId(id, scope.inside[0]), taken)] = region;
    });
  }
  return regions;
}

function mergedPools(before: Board, after: Board, scope: Scope): Record<string, Pool> {
  const { all, inside, outside } = scope;
  const pools = Object.entries({ ...before.pools, ...after.pools }).flatMap(([id, pool]) => {
    const [old, next] = [entryOf(before.pools, id), entryOf(after.pools, id)];
    if (old === next) return [[id, pool] as const];
    const contents = new Map(
      all.map((count) => {
        const source = inside.includes(count) ? next : old;
        return [count, contentsFor(source ?? emptied(pool), count)];
      }),
    );
    const isNeeded =
      next !== undefined ||
      outside.some((count) => isStocked(contents.get(count))) ||
      poolUsers(before).some((part) => part.pool === id && presentWith(part, outside).length > 0);
    const merged = withContents(changed(old ?? {}, { name: pool.name }), contents);
    return isNeeded ? [[id, keptIfSame(old, merged) ?? merged] as const] : [];
  });
  return Object.fromEntries(pools);
}

export const isStocked = (contents: Contents = {}): boolean =>
  CONTENT_FIELDS.some((field) => Object.keys(contents[field] ?? {}).length > 0);
