/** A board as it stands for one number of players, before anything is shuffled. */
import type { Board, Pool, River } from '../../schema/format/board.ts';
import { hexId, sideTowards } from '../hex/coordinates.ts';
import { canonicalPlace, edgeId, parsePlace } from '../hex/places.ts';

/** Every list is present, every place id is canonical, and no two hexes share a place. */
export type Layout = Required<Omit<Board, 'underlay' | 'symmetry'>>;

export const isPresent = (part: { players?: number[] }, players: number): boolean =>
  part.players?.includes(players) ?? true;

export function layoutFor(board: Board, players: number): Layout {
  const present = (part: { players?: number[] }): boolean => isPresent(part, players);
  const placed = <Part extends { at: string; players?: number[] }>(parts: Part[] = []): Part[] =>
    parts.filter(present).map((part) => ({ ...part, at: canonicalPlace(part.at) }));
  const hexes = new Map(board.hexes.filter(present).map((hex) => [hexId(hex), hex]));
  const regions = Object.entries(board.regions ?? {}).filter(([, region]) => present(region));
  const pools = Object.entries(board.pools ?? {});
  return {
    hexes: [...hexes.values()],
    harbours: placed(board.harbours),
    rivers: board.rivers ?? [],
    bridgeSites: bridgeSitesOf(board),
    pools: Object.fromEntries(pools.map(([id, pool]) => [id, poolFor(pool, players)])),
    regions: Object.fromEntries(
      regions.map(([id, region]) => [id, { ...region, places: region.places.map(canonicalPlace) }]),
    ),
    pieces: placed(board.pieces),
    labels: board.labels ?? [],
    arrows: board.arrows ?? [],
  };
}

export function poolFor({ byPlayers, ...pool }: Pool, players: number): Pool {
  return { ...pool, ...byPlayers?.[players] };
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

export function bridgeSitesOf({ rivers = [], bridgeSites = [] }: Board): string[] {
  const crossings = rivers.flatMap((river) => {
    const fords = new Set(river.fords?.map(canonicalPlace));
    return riverCrossings(river).filter((edge) => !fords.has(edge));
  });
  return [...new Set([...crossings, ...bridgeSites.map(canonicalPlace)])];
}
