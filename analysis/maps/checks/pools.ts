/** Pools that hold too few or too many parts for their slots, and fog with no pool at all. */
import { capitalised, counted } from '../../../common/english.ts';
import { freeId } from '../../../common/ids.ts';
import { grouped, sum } from '../../../common/lists.ts';
import { drawsNumber, poolUsers } from '../../../engine/deal.ts';
import { dotsOf } from '../../../engine/game.ts';
import { hexId } from '../../../engine/hex.ts';
import { ANY_ITEM, type Pool } from '../../../schema/format.ts';
import {
  evenMix,
  keepingApart,
  resizedTokens,
  scaledCounts,
  tokensFor,
} from '../balance/tokens.ts';
import { type Fix, type Patch, fixBy, remove, set } from '../fix.ts';
import type { Contents } from '../per-player-count.ts';
import { outgrowsOrder } from '../survey/deals.ts';
import { type Survey, type Tile, describeTile, hexName, tilePointer } from '../survey/survey.ts';
import type { Finding, Findings } from './design-problem.ts';

/** One kind of part in a pool, compared with the slots that draw it. */
interface Supply {
  field: 'terrains' | 'numbers' | 'numbersFor' | 'harbours';
  /** For `numbersFor`, the terrain. */
  key?: string;
  has: number;
  needs: number;
  describe: (count: number) => string;
  places: string[];
  resized: () => unknown;
}

const total = (counts: Record<string, number> = {}): number => sum(Object.values(counts), (n) => n);
const placesOf = (tiles: Tile[]): string[] => tiles.map(({ hex }) => hexId(hex));
const isOpen = ({ hex, fog }: Tile): boolean => fog || hex.terrain === undefined;

export function* checkPools(survey: Survey): Findings {
  const { layout, tiles, scenario } = survey;
  const named = new Set(poolUsers(scenario.board).flatMap(({ pool }) => pool ?? []));
  const members = grouped(tiles, ({ hex }) => hex.pool);
  const harbourSlots = grouped(
    layout.harbours.filter(({ trade }) => trade === undefined),
    ({ pool }) => pool,
  );
  const markerSlots = grouped(layout.markers.filter(drawsNumber), ({ pool }) => pool);
  // A slot that misspells its pool has its own message, and would leave that pool a part over.
  const misspelt = [...named].some((id) => !Object.hasOwn(layout.pools, id));

  for (const [id, pool] of misspelt ? [] : Object.entries(layout.pools)) {
    const own = members.get(id) ?? [];
    const edges = (harbourSlots.get(id) ?? []).map(({ at }) => at);
    // One that draws from the fog's pile has its own message.
    const markers = own.some(({ fog }) => fog)
      ? []
      : (markerSlots.get(id) ?? []).map(({ at }) => at);
    if (!named.has(id)) yield unusedPool(id, pool);
    if (own.length + edges.length + markers.length === 0) continue;
    const terrains = terrainSupply(survey, pool, own);
    // How many numbers it needs depends on its terrains, so those come first.
    const settled = terrains.has >= terrains.needs && knowsAll(survey, pool, own);
    const numbers = settled ? numberSupplies(survey, pool, own, markers) : [];
    for (const supply of [terrains, ...numbers, harbourSupply(pool, edges)]) {
      if (supply.has !== supply.needs) yield sizeMismatch(survey, id, supply);
    }
  }
  yield* checkLooseFog(survey);
}

function knowsAll({ ruleset }: Survey, pool: Pool, tiles: Tile[]): boolean {
  const ids = [
    ...Object.keys({ ...pool.terrains, ...pool.numbersFor }),
    ...tiles.flatMap(({ hex }) => hex.terrain ?? []),
  ];
  return ids.every((id) => ruleset.terrains.has(id));
}

function unusedPool(id: string, { name = id }: Pool): Finding {
  const pointer = `/board/pools/${id}`;
  return {
    severity: 'warning',
    code: 'unused-pool',
    subject: id,
    message: `Nothing on the map draws from the pool “${name}”.`,
    pointer,
    fix: () => fixBy('Remove the pool', remove(pointer)),
  };
}

function terrainSupply({ ruleset }: Survey, pool: Pool, tiles: Tile[]): Supply {
  const slots = tiles.filter(isOpen);
  const has = total(pool.terrains);
  return {
    field: 'terrains',
    has,
    needs: slots.length,
    describe: (count) => counted(count, 'hex'),
    places: placesOf(slots),
    resized: () => scaledCounts(has > 0 ? (pool.terrains ?? {}) : evenMix(ruleset), slots.length),
  };
}

function numberSupplies(
  { ruleset }: Survey,
  pool: Pool,
  tiles: Tile[],
  markers: string[],
): Supply[] {
  const bare = tiles.filter(({ hex }) => !hex.numbers);
  const slots = bare.filter(isOpen);
  const separate = new Map(Object.entries(pool.numbersFor ?? {}));
  /** The most numbers that any deal draws for these terrains. */
  const demand = (serves: (id: string) => boolean): Pick<Supply, 'needs' | 'places'> => {
    const takes = (id = ''): boolean => !!ruleset.terrains.get(id)?.numbered && serves(id);
    const fixed = bare.filter((tile) => !isOpen(tile) && takes(tile.hex.terrain));
    const drawn = sum(Object.entries(pool.terrains ?? {}), ([id, n]) => (takes(id) ? n : 0));
    const needs = fixed.length + Math.min(drawn, slots.length);
    return { needs, places: placesOf(drawn > 0 ? [...fixed, ...slots] : fixed) };
  };
  const supply = (
    tokens: (number | number[])[],
    serves: (id: string) => boolean,
    others: string[] = [],
  ): Supply => {
    const hexes = demand(serves);
    const [needs, places] = [hexes.needs + others.length, [...hexes.places, ...others]];
    const describe = (count: number): string => counted(count, 'number');
    const resized = (): unknown => resizedTokens(tokens, needs, dotsOf(ruleset));
    return { field: 'numbers', has: tokens.length, needs, places, describe, resized };
  };
  return [
    supply(pool.numbers ?? [], (id) => !separate.has(id), markers),
    ...[...separate].map(([key, tokens]): Supply => {
      const name = hexName(ruleset.terrains.get(key) ?? { name: key });
      const describe = (count: number): string => counted(count, `${name} number`);
      return { ...supply(tokens, (id) => id === key), field: 'numbersFor', key, describe };
    }),
  ];
}

function harbourSupply({ harbours = {} }: Pool, places: string[]): Supply {
  const has = total(harbours);
  return {
    field: 'harbours',
    has,
    needs: places.length,
    describe: (count) => counted(count, 'harbour'),
    places,
    resized: () => scaledCounts(has > 0 ? harbours : { [ANY_ITEM]: 1 }, places.length),
  };
}

function sizeMismatch(survey: Survey, id: string, supply: Supply): Finding {
  const { field, key, has, needs, describe, places } = supply;
  const { name = id, numbersFor } = survey.layout.pools[id];
  const pointer = poolPointer(survey, id, field);
  const short = has < needs;
  const difference = describe(Math.abs(needs - has));
  const outcome = short ? `but needs ${needs}` : `but uses only ${needs}`;
  return {
    severity: short ? 'error' : 'warning',
    code: short ? 'pool-too-small' : 'pool-too-large',
    subject: `${id} ${key ?? field}`,
    message: `The pool “${name}” has ${describe(has)}, ${outcome}.`,
    pointer: key === undefined ? pointer : `${pointer}/${key}`,
    places,
    fix: (): Fix => {
      const label = short ? `Add ${difference}` : `Take out ${difference}`;
      const value =
        key === undefined ? supply.resized() : { ...numbersFor, [key]: supply.resized() };
      const { layout, ruleset } = survey;
      const pools = { ...layout.pools, [id]: { ...layout.pools[id], [field]: value } };
      const breaksOrder = field !== 'harbours' && outgrowsOrder({ ...layout, pools }, ruleset, id);
      const order = breaksOrder ? shuffledApart(survey, id) : [];
      return fixBy(label, ...setInPool(survey, id, field, value), ...order);
    },
  };
}

/** Where a pool's field is for this survey's numbers of players or, if it is left out, the pool. */
export function poolPointer(
  { scenario, counts }: Survey,
  id: string,
  field: keyof Contents,
): string {
  const pool = scenario.board.pools?.[id] ?? {};
  if (pool.byPlayers?.[counts[0]]?.[field])
    return `/board/pools/${id}/byPlayers/${counts[0]}/${field}`;
  return pool[field] ? `/board/pools/${id}/${field}` : `/board/pools/${id}`;
}

/** Other numbers of players have other slots, so they keep what they have. */
export function setInPool(
  { scenario, counts }: Survey,
  id: string,
  field: keyof Contents,
  value: unknown,
): Patch[] {
  const { min, max } = scenario.players;
  const varies = scenario.board.pools?.[id].byPlayers?.[counts[0]]?.[field] !== undefined;
  const owners =
    varies || counts.length <= max - min ? counts.map((count) => `${id}/byPlayers/${count}`) : [id];
  return owners.map((owner) => set(`/board/pools/${owner}/${field}`, value));
}

/** Has a pool shuffle its numbers, with the rules' red ones apart. */
export function shuffledApart(survey: Survey, id: string): Patch[] {
  const { order, redNumbers } = keepingApart(survey.layout.pools[id], survey.dots);
  return [
    ...setInPool(survey, id, 'order', order),
    ...(redNumbers ? setInPool(survey, id, 'redNumbers', redNumbers) : []),
  ];
}

function* checkLooseFog({ tiles, ruleset, layout }: Survey): Findings {
  const loose = tiles.filter(({ fog, hex }) => fog && hex.pool === undefined);
  if (loose.length === 0) return;
  const what =
    loose.length === 1 ? `${describeTile(loose[0])} has` : `${loose.length} fog hexes have`;
  yield {
    severity: 'error',
    code: 'fog-without-pool',
    subject: '',
    message: `${capitalised(what)} no pool to be discovered from.`,
    pointer: tilePointer(loose[0]),
    places: placesOf(loose),
    fix: () => {
      const id = freeId('fog', layout.pools);
      const terrains = scaledCounts(evenMix(ruleset), loose.length);
      const pool: Pool = {
        name: 'Fog',
        terrains,
        numbers: tokensFor(loose.length, dotsOf(ruleset)),
      };
      const joins = loose.map((tile) => set(`${tilePointer(tile)}/pool`, id));
      return { label: 'Make a pool of land', edits: [set(`/board/pools/${id}`, pool), ...joins] };
    },
  };
}
