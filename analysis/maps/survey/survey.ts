/** What can be said of a board before it is dealt. A slot counts as the average of its pool. */
import { nameFor } from '../../../common/english.ts';
import { addTo, grouped, sum } from '../../../common/lists.ts';
import { entryOf } from '../../../common/records.ts';
import { type Layout, layoutFor, partsOf } from '../../../engine/deal.ts';
import { type Dots, dotsOf } from '../../../engine/game.ts';
import type { Axial } from '../../../engine/hex.ts';
import { type Linked, type Ruleset, linkRules } from '../../../engine/rules.ts';
import {
  type Board,
  type Hex,
  type Pool,
  type Scenario,
  playerCounts,
} from '../../../schema/format.ts';
import { NOTHING } from '../../../schema/language.ts';
import { Grid } from './grid.ts';
import { zonesOf } from './zones.ts';

export type Terrain = Linked<'terrains'>;

/** What a hex may turn out to be. */
export interface HexOdds {
  /** Each terrain with its chance. Empty if the hex names nothing that is known. */
  odds: ReadonlyMap<Terrain, number>;
  mayBeLand: boolean;
  mayBeWater: boolean;
  /** Cards to expect in 36 rolls at one settlement, by the item, or group to choose from. */
  output: ReadonlyMap<string, number>;
  pips: number;
}

export interface Tile extends HexOdds {
  hex: Hex;
  /** Its index in the scenario's list of hexes. */
  source: number;
  /** Left out for a slot. */
  terrain?: Terrain;
  fog: boolean;
}

export interface Survey {
  scenario: Scenario;
  ruleset: Ruleset;
  dots: Dots;
  /** The numbers of players who get this very layout. */
  counts: number[];
  layout: Layout;
  grid: Grid;
  /** In the order of the grid's hexes. */
  tiles: Tile[];
}

export const pipsOf = ({ byNumber }: Dots, numbers: readonly number[] = []): number =>
  sum(numbers, (number) => byNumber[number]);

/** Such as "the volcano at 2, -1". */
export const describeTile = ({ terrain, hex }: Tile): string =>
  `the ${terrain ? hexName(terrain) : 'hex'} at ${hexLabel(hex)}`;

export const tilePointer = ({ source }: Tile): string => `/board/hexes/${source}`;

/** Whether it matters which way round a hex of this terrain lies. */
export const canBeTurned = (terrain: Terrain | undefined): boolean =>
  (terrain?.marks ?? terrain?.cornerYields ?? terrain?.crossroads?.at(0)) !== undefined;

/** Land from the start, on which a player can open. */
export const isKnownLand = (tile: Tile): boolean => tile.mayBeLand && !tile.fog;

export function surveyOf(
  scenario: Scenario,
  players: number,
  ruleset: Ruleset = linkRules(scenario),
): Survey {
  const layout = layoutFor(scenario.board, players);
  const sources = new Map(scenario.board.hexes.map((hex, index) => [hex, index]));
  const pools = new Map(Object.entries(layout.pools));
  const known = new Map<string, HexOdds>();
  const grid = new Grid(layout.hexes);
  const zones = zonesOf(layout, grid, ruleset);
  const tiles = layout.hexes.map((hex, at): Tile => {
    const [pool, zone] = [pools.get(hex.pool ?? ''), zones.get(at)];
    const key = `${hex.terrain ?? ''} ${hex.pool ?? ''} ${hex.numbers?.join() ?? '?'} ${zone?.id ?? ''}`;
    const possible =
      known.get(key) ?? hexOddsOf(hex, zone ? { ...pool, terrains: zone.terrains } : pool, ruleset);
    known.set(key, possible);
    const terrain = ruleset.terrains.get(hex.terrain ?? '');
    const { odds, mayBeLand, mayBeWater, output, pips } = possible;
    const [source, fog] = [sources.get(hex) ?? 0, terrain?.ground === 'fog'];
    return { hex, source, terrain, fog, odds, mayBeLand, mayBeWater, output, pips };
  });
  return { scenario, ruleset, dots: dotsOf(ruleset), counts: [players], layout, grid, tiles };
}

/** One survey for each layout that the scenario's numbers of players can give. */
export function surveysOf(scenario: Scenario, ruleset: Ruleset): Survey[] {
  const conditions = [...conditionsOf(scenario.board)];
  const alike = grouped(playerCounts(scenario), (players) =>
    conditions.map((counts) => counts.includes(String(players))).join(),
  );
  return [...alike.values()].map((counts) => ({
    ...surveyOf(scenario, counts[0], ruleset),
    counts,
  }));
}

/** Each set of player counts on which a part of the board depends, as a string of digits. */
function conditionsOf(board: Board): Set<string> {
  const { pools } = board;
  return new Set([
    ...partsOf(board).flatMap((part) => part.players?.join('') ?? []),
    ...Object.values(pools ?? {}).flatMap((pool) => Object.keys(pool.byPlayers ?? {})),
  ]);
}

function hexOddsOf(hex: Hex, pool: Pool | undefined, ruleset: Ruleset): HexOdds {
  const odds = oddsOf(hex, pool, ruleset);
  const dots = dotsOf(ruleset);
  const output = new Map<string, number>();
  for (const [terrain, chance] of odds) {
    const rolled = hex.numbers ? pipsOf(dots, hex.numbers) : meanPips(dots, terrain, pool);
    const items = terrain.cornerYields ?? [terrain.yields ?? NOTHING];
    for (const item of items) {
      if (item !== NOTHING) addTo(output, item, (chance * rolled) / items.length);
    }
    for (const item of terrain.alsoYields ?? []) {
      if (!items.includes(item)) addTo(output, item, chance * rolled);
    }
  }
  const grounds = [...odds.keys()].map(({ ground }) => ground);
  return {
    odds,
    // A hex that is a mistake has its own message; as land, it sets off the fewest others.
    mayBeLand: grounds.includes('land') || odds.size === 0,
    mayBeWater: grounds.includes('water'),
    output,
    pips: sum(output.values(), (amount) => amount),
  };
}

function oddsOf(hex: Hex, pool: Pool | undefined, ruleset: Ruleset): Map<Terrain, number> {
  const fixed = ruleset.terrains.get(hex.terrain ?? '');
  if (fixed && fixed.ground !== 'fog') return new Map([[fixed, 1]]);
  const counts = Object.entries(pool?.terrains ?? {});
  const total = sum(counts, ([, count]) => count);
  return new Map(
    counts.flatMap(([id, count]) => {
      const terrain = ruleset.terrains.get(id);
      return terrain && count > 0 ? [[terrain, count / total] as const] : [];
    }),
  );
}

function meanPips(dots: Dots, terrain: Terrain, pool: Pool | undefined): number {
  const own = new Map(Object.entries(pool?.numbersFor ?? {})).get(terrain.id);
  const tokens = own ?? pool?.numbers ?? [];
  return terrain.numbered && tokens.length > 0 ? pipsOf(dots, tokens.flat()) / tokens.length : 0;
}

/** Such as "2, -1". */
export const hexLabel = ({ q, r }: Axial): string => `${q}, ${r}`;

/** What one hex of a terrain is called: "forest", but "hills hex", since "the hills needs" jars. */
export function hexName(terrain: { name: string; plural?: string }): string {
  return nameFor(terrain, 2) === terrain.name ? `${terrain.name} hex` : terrain.name;
}

/** How many of an item lie on the map's markers at the start. */
export const stockOf = ({ markers }: Layout, item: string): number =>
  sum(markers, ({ stock }) => entryOf(stock, item) ?? 0);

/** How many of an item the game has, in the bank, in piles and on markers; undefined if there is no limit. */
export function supplyOf(
  { ruleset: { piles }, layout }: Survey,
  { id, supply }: Linked<'items'>,
): number | undefined {
  const piled = [...piles.values()].flatMap(({ contents = {} }) =>
    Object.hasOwn(contents, id) ? [contents[id]] : [],
  );
  if (supply === undefined && piled.length === 0) return undefined;
  return (supply ?? 0) + sum(piled, (count) => count) + stockOf(layout, id);
}
