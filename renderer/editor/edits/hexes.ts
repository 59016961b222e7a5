/** Changes to hexes that are already on the map. */
import { span } from '../../../common/lists.ts';
import { changed } from '../../../common/records.ts';
import { dotsOf } from '../../../engine/game.ts';
import { type Axial, copiesOfHex, numbersFor } from '../../../engine/hex.ts';
import type { Ruleset } from '../../../engine/rules.ts';
import type { Hex } from '../../../schema/format.ts';
import { flood } from '../geometry.ts';
import { takesNumber } from '../terrains.ts';
import { fixHarbours } from './harbours.ts';
import type { MapDraft } from './map-draft.ts';
import { fixMarker } from './markers.ts';

/** The numbers that the editor offers: the 7 only under rules in which it produces. */
export const numbersToOffer = (ruleset: Ruleset): number[] =>
  span(2, 13).filter((number) => number !== 7 || dotsOf(ruleset).byNumber[7] > 0);

export function changeHexes(
  draft: MapDraft,
  hexes: Iterable<Axial>,
  changes: (hex: Hex) => Partial<Hex>,
): void {
  for (const at of hexes) {
    const hex = draft.hexAt(at);
    if (hex) draft.setHex(at, changed(hex, changes(hex)), draft.dealtTo(hex));
  }
}

export function canBeNumbered(draft: MapDraft, at: Axial): boolean {
  const hex = draft.faceAt(at);
  return hex !== undefined && (takesNumber(draft.ruleset, hex.terrain) || !!hex.numbers?.length);
}

/** A shuffled hex that is given a number of its own is fixed as it is shown. */
function setOwnNumbers(
  draft: MapDraft,
  hexes: Iterable<Axial>,
  numbers: (old: readonly number[]) => number[],
): void {
  for (const at of hexes) {
    const face = draft.faceAt(at);
    if (!face || !canBeNumbered(draft, at)) continue;
    const sorted = numbers(face.numbers ?? []).toSorted((a, b) => a - b);
    draft.setHex(at, changed(face, { numbers: sorted, pool: undefined }));
  }
}

/** Numbers hexes, and their copies under the map's symmetry to match. */
export function setNumbersWithCopies(
  draft: MapDraft,
  hexes: Iterable<Axial>,
  numbers: (old: readonly number[]) => number[],
): void {
  for (const at of hexes) {
    const next = numbers(draft.faceAt(at)?.numbers ?? []);
    for (const copy of copiesOfHex(at, draft.parts.symmetry)) {
      setOwnNumbers(draft, [copy], () => numbersFor(copy, next));
    }
  }
}

export function toggled<Item>(items: readonly Item[] | undefined, item: Item): Item[] {
  const others = (items ?? []).filter((other) => other !== item);
  return items?.includes(item) ? others : [...others, item];
}

/** Makes what is shown on shuffled hexes part of the map. */
export function fixHexes(draft: MapDraft, hexes: Iterable<Axial>): void {
  for (const at of hexes) {
    const [hex, face] = [draft.hexAt(at), draft.faceAt(at)];
    if (hex && face?.terrain !== undefined && draft.dealtTo(hex)) {
      draft.setHex(at, changed(face, { pool: undefined }));
    }
  }
}

/** Makes the whole deal on show part of the map. What is under fog stays shuffled. */
export function fixDeal(draft: MapDraft): void {
  fixHexes(
    draft,
    draft.listHexes().map(({ q, r }) => ({ q, r })),
  );
  fixHarbours(draft);
  for (const { at } of draft.parts.markers ?? []) fixMarker(draft, at);
}

/** All that is joined to a hex and is, like it, land, water or fog. */
export function islandAt(draft: MapDraft, start: Axial): Axial[] {
  const ground = draft.groundAt(start);
  return (ground && flood(start, (hex) => draft.groundAt(hex) === ground)) ?? [];
}
