/** A board as it stands for one number of players, before anything is shuffled. */
import type { Board, BridgeSite, Harbour, Hex, Marker, Pool, River } from '../../schema/format.ts';
import { hexId, sideTowards } from '../hex/coordinates.ts';
import { canonicalPlace, edgeId, parsePlace } from '../hex/places.ts';

/** Every list is present, every place id is canonical, and no two hexes or markers share a place. */
export interface Layout extends Required<Omit<Board, 'underlay' | 'symmetry'>> {
  bridgeSites: string[];
}

/** A part of a board, which may be there only with some numbers of players. */
export interface Varying {
  players?: number[];
}

export const isPresent = (part: Varying, players: number): boolean =>
  part.players?.includes(players) ?? true;

/** A bridge site in the shape of the other parts. */
export const siteOf = (site: BridgeSite): Varying & { at: string } =>
  typeof site === 'string' ? { at: site } : site;

export const briefSite = (site: Varying & { at: string }): BridgeSite =>
  site.players ? site : site.at;

/** Every part, for all numbers of players. */
export function partsOf(board: Board): Varying[] {
  const { hexes, harbours, markers, pieces, rivers, bridgeSites, labels, arrows } = board;
  const regions = Object.values(board.regions ?? {});
  const lists = [harbours, markers, pieces, rivers, bridgeSites?.map(siteOf), labels, arrows];
  return [...hexes, ...lists.flatMap((parts): Varying[] => parts ?? []), ...regions];
}

/** Every part that may name a pool. */
export const poolUsers = ({
  hexes,
  harbours = [],
  markers = [],
}: Board): (Hex | Harbour | Marker)[] => [...hexes, ...harbours, ...markers];

export function layoutFor(board: Board, players: number): Layout {
  const present = (part: Varying): boolean => isPresent(part, players);
  const placed = <Part extends Varying & { at: string }>(parts: Part[] = []): Part[] =>
    parts.filter(present).map((part) => ({ ...part, at: canonicalPlace(part.at) }));
  const hexes = new Map(board.hexes.filter(present).map((hex) => [hexId(hex), hex]));
  const markers = new Map(placed(board.markers).map((marker) => [marker.at, marker]));
  const regions = Object.entries(board.regions ?? {}).filter(([, region]) => present(region));
  const pools = Object.entries(board.pools ?? {});
  return {
    hexes: [...hexes.values()],
    harbours: placed(board.harbours),
    markers: [...markers.values()],
    rivers: (board.rivers ?? []).filter(present),
    bridgeSites: bridgeSitesOf(board, players),
    pools: Object.fromEntries(pools.map(([id, pool]) => [id, poolFor(pool, players)])),
    regions: Object.fromEntries(
      regions.map(([id, region]) => [id, { ...region, places: region.places.map(canonicalPlace) }]),
    ),
    pieces: placed(board.pieces),
    labels: (board.labels ?? []).filter(present),
    arrows: (board.arrows ?? []).filter(present),
  };
}

const isOnHex = ({ at }: Marker): boolean => parsePlace(at).kind === 'hex';

/** The numbers that are written on a marker. One on a hex goes by the hex's. */
export const ownNumbers = (marker: Marker): number[] =>
  isOnHex(marker) ? [] : (marker.numbers ?? []);

/** Whether a marker's number comes from its pool. */
export const drawsNumber = (marker: Marker): boolean =>
  marker.pool !== undefined && !marker.numbers && !isOnHex(marker);

/** Its numbers go down as they are listed, unshuffled. */
export const isLaidInOrder = ({ order }: Pool): boolean => order === 'spiral' || order === 'listed';

export const separatesRedNumbers = ({ order }: Pool): boolean =>
  order === 'spread' || order === 'apart';

const USUAL_RED_NUMBERS = [6, 8];

/** The pool says which, and not the rules, so that a change of dice leaves every seed's board as it was. */
export const redNumbersOf = ({ redNumbers = USUAL_RED_NUMBERS }: Pool): readonly number[] =>
  redNumbers;

export function poolFor({ byPlayers, ...pool }: Pool, players: number): Pool {
  const { conditions = {}, ...rest } = { ...pool, ...byPlayers?.[players] };
  // An empty set is how one number of players does without the conditions of the others.
  return Object.keys(conditions).length > 0 ? { ...rest, conditions } : rest;
}

/** The edges that a river crosses, from its spring. A gap in its path crosses none. */
export function riverCrossings({ path }: River): string[] {
  const hexes = path.map(parsePlace);
  return hexes.slice(1).flatMap((next, index) => {
    const side = sideTowards(hexes[index], next);
    return side < 0 ? [] : [edgeId(hexes[index], side)];
  });
}

/** The hexes that a river flows through: all of its path but the water at its end. */
export const riverHexes = ({ path }: River): string[] => path.slice(0, -1).map(canonicalPlace);

/** Those for one number of players, or all that the board has. */
export function bridgeSitesOf(
  { rivers = [], bridgeSites = [] }: Board,
  players?: number,
): string[] {
  const present = (part: Varying): boolean => players === undefined || isPresent(part, players);
  const crossings = rivers.filter(present).flatMap((river) => {
    const fords = new Set(river.fords?.map(canonicalPlace));
    return riverCrossings(river).filter((edge) => !fords.has(edge));
  });
  const others = bridgeSites.map(siteOf).filter(present);
  return [...new Set([...crossings, ...others.map(({ at }) => canonicalPlace(at))])];
}
