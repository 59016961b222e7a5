/** The parts of a board that the lab keeps count of. */
import { capitalised, nameFor } from '../../common/english.ts';
import { grouped, span, sum } from '../../common/lists.ts';
import type { CompiledScenario } from '../../engine/game.ts';
import {
  type Point,
  cornersOfHex,
  endsOf,
  hexId,
  parsePlace,
  placePoint,
} from '../../engine/hex.ts';
import type { Region } from '../../schema/format.ts';
import { findIslands } from '../maps/figures/reach.ts';
import { NO_START_TAG, START_TAG } from '../maps/survey/starts.ts';
import { hexLabel } from '../maps/survey/survey.ts';

export interface Area {
  /** As it reads within a sentence. */
  name: string;
  /** The corners and edges on which a piece is in it. */
  places: string[];
}

export interface Areas {
  /** Where any player may open, if there is more than one such place. */
  starts: Area[];
  /** What they have to travel to. */
  destinations: Area[];
}

/** An area's name on its own. */
export const labelOf = ({ name }: Area): string => capitalised(name.replace(/^“([^”]*)”$/su, '$1'));

export function areasOf(world: CompiledScenario): Areas {
  const { scenario, players, layout } = world;
  const regions = Object.values(layout.regions).filter(({ tag }) => tag !== NO_START_TAG);
  const toArea = ({ name, places }: Region): Area => ({
    name: `“${name}”`,
    places: sitesOf(places),
  });
  const drawnStarts = regions.filter(({ tag }) => tag === START_TAG);
  const isForAll = ({ seats = [] }: Region): boolean =>
    seats.filter((seat) => seat <= players).length === (seats.length && players);

  const found = findIslands(scenario, players);
  const names = islandNames(found.map(({ hexes }) => hexes));
  const isDrawn = (hexes: string[]): boolean =>
    regions.some(({ places }) => hexes.every((hex) => places.includes(hex)));
  const islands = (start: boolean): Area[] =>
    found.flatMap((island, index) =>
      found.length > 1 && island.start === start && island.pips > 0 && !isDrawn(island.hexes)
        ? [{ name: names[index], places: sitesOf(island.hexes) }]
        : [],
    );

  const starts = drawnStarts.length > 0 ? drawnStarts.filter(isForAll).map(toArea) : islands(true);
  const others = regions.filter(({ tag }) => tag !== START_TAG).map(toArea);
  return {
    starts: starts.length > 1 ? starts : [],
    destinations: [...others, ...islands(false), ...networksOf(world)].filter(
      ({ places }) => places.length > 0,
    ),
  };
}

/** The spokes of each network. Portals that are dealt could be of any, so they count as one. A crossroads is none. */
function networksOf({ ruleset, layout, graph }: CompiledScenario): Area[] {
  const terrains = new Map(
    layout.hexes.map((hex) => [hexId(hex), ruleset.terrains.get(hex.terrain ?? '')]),
  );
  const hasPortals = [...ruleset.terrains.values()].some(({ portal }) => portal);
  const isPortals = (spoke: string): boolean => {
    const terrain = terrains.get(hexId(parsePlace(spoke)));
    return !terrain || terrain.ground === 'fog' ? hasPortals : terrain.portal !== undefined;
  };
  const spokes = span(graph.firstSpoke, graph.size)
    .map((place) => graph.places.ids[place])
    .filter(isPortals);
  const networks = grouped(spokes, (spoke) => {
    const terrain = terrains.get(hexId(parsePlace(spoke)));
    return terrain?.portal ? `the ${nameFor(terrain, 2)}` : 'a dealt portal';
  });
  return [...networks].map(([name, places]) => ({ name, places }));
}

export function sitesOf(places: readonly string[]): string[] {
  const sites = places.flatMap((id) => {
    const place = parsePlace(id);
    if (place.kind === 'hex') return cornersOfHex(place);
    return place.kind === 'edge' ? [id, ...endsOf(id)] : [id];
  });
  return [...new Set(sites)];
}

const COMPASS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
];

/** By their bearing from the middle of all land or, where two share one, by a hex of theirs. */
function islandNames(islands: string[][]): string[] {
  const middle = middleOf(islands.flat());
  const bearings = islands.map((hexes) => {
    const { x, y } = middleOf(hexes);
    const [east, south] = [x - middle.x, y - middle.y];
    if (Math.hypot(east, south) < 2) return 'middle';
    return COMPASS.at(Math.round((4 * Math.atan2(south, east)) / Math.PI)) ?? '';
  });
  return bearings.map((bearing, index) =>
    bearings.indexOf(bearing) === bearings.lastIndexOf(bearing)
      ? `the ${bearing} island`
      : `the island at ${hexLabel(parsePlace(islands[index][0]))}`,
  );
}

function middleOf(hexes: string[]): Point {
  const points = hexes.map(placePoint);
  const mean = (axis: keyof Point): number => sum(points, (point) => point[axis]) / points.length;
  return { x: mean('x'), y: mean('y') };
}
