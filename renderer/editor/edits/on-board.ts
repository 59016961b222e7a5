/** The hexes that hold a place up. */
import type { Axial } from '../../../engine/hex/coordinates.ts';
import { hexesTouching, parsePlace } from '../../../engine/hex/places.ts';
import type { MapDraft } from './map-draft.ts';

/** The hexes that a place lies on or between. */
export function hexesUnder(place: string): Axial[] {
  const parsed = parsePlace(place);
  return parsed.kind === 'hex' ? [parsed] : hexesTouching(place);
}

export const isOnBoard = (draft: MapDraft, place: string): boolean =>
  hexesUnder(place).some((hex) => draft.hexAt(hex));
