import { capitalised } from '../../../drawing/prose/english.ts';
import { canonicalPlace } from '../../../engine/hex/places.ts';
import type { Region } from '../../../schema/format/board.ts';
import type { MapDraft } from './map-draft.ts';
import { changed, entryOf, freeId, withEntry } from '../data/records.ts';

/** An empty region, named after its tag. */
export function newRegion(
  draft: MapDraft,
  tag?: { id: string; name: string },
): { id: string; region: Region } {
  const stem = tag?.id ?? 'region';
  const id = freeId(stem, draft.parts.regions);
  const name = capitalised(tag?.name ?? 'region') + id.slice(stem.length).replace('-', ' ');
  return { id, region: changed<Region>({ name, places: [] }, { tag: tag?.id }) };
}

/** Adds, replaces or, given nothing, removes a region. */
export function setRegion(draft: MapDraft, id: string, region: Region | undefined): void {
  draft.setParts({ regions: withEntry(draft.parts.regions, id, region) });
}

export function changeRegion(draft: MapDraft, id: string, changes: Partial<Region>): void {
  const region = entryOf(draft.parts.regions, id);
  if (region) setRegion(draft, id, changed(region, changes));
}

/** Puts places into a region, or takes them out. */
export function markPlaces(
  draft: MapDraft,
  id: string,
  places: Iterable<string>,
  inside: boolean,
): void {
  const region = entryOf(draft.parts.regions, id);
  if (!region) return;
  const members = new Set(region.places.map(canonicalPlace));
  for (const place of places) {
    if (inside) members.add(place);
    else members.delete(place);
  }
  setRegion(draft, id, { ...region, places: [...members] });
}
