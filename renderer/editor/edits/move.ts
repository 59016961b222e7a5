/** Moves, turns and mirrors hexes with all that they carry. */
import { type Axial, type Point, hexAt } from '../../../engine/hex/coordinates.ts';
import { canonicalPlace } from '../../../engine/hex/places.ts';
import type { Ruleset } from '../../../engine/rules/ruleset.ts';
import type { Board, Hex } from '../../../schema/format/board.ts';
import { border } from '../geometry/areas.ts';
import { HexSet } from '../geometry/hex-set.ts';
import {
  type Motion,
  isStill,
  moveHex,
  moveMarks,
  movePlace,
  movePoint,
} from '../../../engine/hex/motion.ts';
import { erase, hexesUnder } from './erase.ts';
import type { MapDraft } from './map-draft.ts';
import { paint } from './paint.ts';
import { changed } from '../data/records.ts';
import { riversWithout } from './rivers.ts';
import { hasMarks, plainWater } from '../data/terrains.ts';

/** Tells what goes along with some hexes. */
export interface Cargo {
  hex(at: Axial): boolean;
  place(id: string): boolean;
  point(at: Point): boolean;
}

export const EVERYTHING: Cargo = {
  hex: () => true,
  place: () => true,
  point: () => true,
};

/** What lies between hexes belongs to the land there, and goes if all of that land does. */
export function cargoOf(draft: MapDraft, hexes: HexSet): Cargo {
  return {
    hex: (at) => hexes.has(at),
    point: (at) => hexes.has(hexAt(at)),
    place(id) {
      const under = hexesUnder(id);
      if (!under.some((hex) => hexes.has(hex))) return false;
      const land = under.filter((hex) => draft.groundAt(hex) === 'land');
      const owners = land.length > 0 ? land : under.filter((hex) => draft.hexAt(hex));
      return owners.every((hex) => hexes.has(hex));
    },
  };
}

export function movedHex(hex: Hex, motion: Motion, ruleset: Ruleset): Hex {
  const marks = hasMarks(ruleset, hex.terrain) ? moveMarks(motion, hex) : {};
  return changed(hex, { ...moveHex(motion, hex), ...marks });
}

/** All but the hexes, with the cargo moved. Every list keeps its order. */
export function movedParts(
  parts: Omit<Board, 'hexes'>,
  motion: Motion,
  cargo: Cargo,
): Omit<Board, 'hexes' | 'pools' | 'underlay' | 'symmetry'> {
  const move = (id: string): string => movePlace(motion, id);
  const place = (id: string): string => (cargo.place(id) ? move(id) : id);
  const standing = <Part extends { at: string }>(part: Part): Part =>
    cargo.place(part.at) ? { ...part, at: move(part.at) } : part;
  const regions = Object.entries(parts.regions ?? {});
  return {
    harbours: parts.harbours?.map(standing),
    pieces: parts.pieces?.map(standing),
    bridgeSites: parts.bridgeSites?.map(place),
    // A river that is partly carried is cut where the hexes part, as it would be on real tiles.
    rivers: parts.rivers?.flatMap((river) => [
      ...riversWithout([river], (hex) => cargo.hex(hex)),
      ...riversWithout([river], (hex) => !cargo.hex(hex)).map((part) =>
        changed(part, { path: part.path.map(move), fords: part.fords?.map(move) }),
      ),
    ]),
    regions: Object.fromEntries(
      regions.map(([id, region]) => [
        id,
        { ...region, places: [...new Set(region.places.map(place))] },
      ]),
    ),
    labels: parts.labels?.map((label) =>
      cargo.point(label) ? { ...label, ...movePoint(motion, label) } : label,
    ),
    arrows: parts.arrows?.map((arrow) =>
      cargo.point(arrow.from) && cargo.point(arrow.to)
        ? { ...arrow, from: movePoint(motion, arrow.from), to: movePoint(motion, arrow.to) }
        : arrow,
    ),
  };
}

/** Clears places for hexes to land on. Water is only covered, so what stands on it stays. */
export function clearLand(draft: MapDraft, places: Iterable<Axial>): void {
  erase(
    draft,
    [...places].filter((at) => draft.groundAt(at) !== 'water'),
  );
}

/** A move is for every number of players, so it covers every version of a hex. */
function makeRoom(draft: MapDraft, places: HexSet): void {
  clearLand(draft, places);
  const hexes = draft.listHexes();
  for (const hex of hexes) if (places.has(hex)) draft.account(hex, -1);
  draft.setHexes(hexes.filter((hex) => !places.has(hex)));
}

/** Of two harbours on one edge, keeps the one that has just arrived. */
function dropCoveredHarbours(draft: MapDraft, isNew: (index: number) => boolean): void {
  const { harbours = [] } = draft.parts;
  const taken = new Set(harbours.filter((_, index) => isNew(index)).map(({ at }) => at));
  const covered = harbours.filter(
    ({ at }, index) => !isNew(index) && taken.has(canonicalPlace(at)),
  );
  for (const harbour of covered) draft.account(harbour, -1);
  draft.setParts({ harbours: harbours.filter((harbour) => !covered.includes(harbour)) });
}

/** Hexes that are lifted out of a sea leave sea behind. */
export function moveHexes(draft: MapDraft, hexes: HexSet, motion: Motion): void {
  if (isStill(motion)) return;
  const around = border(hexes).map((at) => draft.groundAt(at));
  const sea = around.every(Boolean) && around.includes('water') && plainWater(draft.ruleset);
  const landing = new HexSet([...hexes].map((hex) => moveHex(motion, hex)));
  makeRoom(draft, new HexSet([...landing].filter((at) => !hexes.has(at))));

  const cargo = cargoOf(draft, hexes);
  const carried = (draft.parts.harbours ?? []).map(({ at }) => cargo.place(at));
  const { harbours = [], ...parts } = movedParts(draft.parts, motion, cargo);
  draft.setParts({ ...parts, harbours });
  dropCoveredHarbours(draft, (index) => carried[index]);
  draft.setHexes(
    draft.listHexes().map((hex) => (hexes.has(hex) ? movedHex(hex, motion, draft.ruleset) : hex)),
  );
  const left = [...hexes].filter((at) => !landing.has(at));
  if (sea) paint(draft, left, { kind: 'terrain', terrain: sea });
}
