/** Numbers and harbours for a symmetric map: they are worked out for one part, and copied. */
import { distance } from '../../../drawing/shapes/path.ts';
import { type Axial, inReadingOrder } from '../../../engine/hex/coordinates.ts';
import { placePoint } from '../../../engine/hex/places.ts';
import type { Harbour, Hex } from '../../../schema/format/board.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';
import { type Motion, moveHex, movePlace } from '../geometry/motion.ts';
import { isCoast, setHarbour } from './harbours.ts';
import { setNumbers } from './hexes.ts';
import type { MapDraft } from './map-draft.ts';
import { takesNumber } from './terrains.ts';

/** Nearer than this, two harbours would share a corner or stand on the next. */
const HARBOUR_SPACING = 2;

function lacksNumber(draft: MapDraft, at: Axial): boolean {
  const hex = draft.hexAt(at);
  return !!hex && !hex.numbers && hex.pool === undefined && takesNumber(draft.ruleset, hex.terrain);
}

const bareCopies = (draft: MapDraft, hex: Axial, motions: readonly Motion[]): Axial[] =>
  motions.map((motion) => moveHex(motion, hex)).filter((at) => lacksNumber(draft, at));

/** The scenario with only the first of each set of copies that lack a number. */
export function onePart(draft: MapDraft, motions: readonly Motion[]): Scenario {
  const { scenario } = draft.state;
  const isLater = (hex: Hex): boolean =>
    lacksNumber(draft, hex) &&
    bareCopies(draft, hex, motions).some((copy) => inReadingOrder(copy, hex) < 0);
  return {
    ...scenario,
    board: { ...scenario.board, hexes: scenario.board.hexes.filter((hex) => !isLater(hex)) },
  };
}

/** Gives the numbers that `onePart` has gained to the whole map. */
export function copyNumbers(
  draft: MapDraft,
  numbered: readonly Hex[],
  motions: readonly Motion[],
): void {
  for (const hex of numbered) {
    const { numbers } = hex;
    if (!numbers || !draft.isShown(hex) || !lacksNumber(draft, hex)) continue;
    setNumbers(draft, bareCopies(draft, hex, motions), () => numbers);
  }
}

/** Builds about as many harbours as were proposed, in sets of copies that all have room. */
export function copyHarbours(
  draft: MapDraft,
  proposed: readonly Harbour[],
  motions: readonly Motion[],
): void {
  const taken = (draft.parts.harbours ?? [])
    .filter((each) => draft.isShown(each))
    .map(({ at }) => at);
  const enough = taken.length + proposed.length;
  for (const harbour of proposed) {
    if (taken.length >= enough) return;
    const copies = [...new Set(motions.map((motion) => movePlace(motion, harbour.at)))].filter(
      (at) => isCoast(draft, at),
    );
    const hasRoom = (at: string, index: number): boolean =>
      [...taken, ...copies.slice(0, index)].every(
        (other) => distance(placePoint(at), placePoint(other)) >= HARBOUR_SPACING,
      );
    if (!copies.every(hasRoom)) continue;
    for (const at of copies) setHarbour(draft, at, harbour);
    taken.push(...copies);
  }
}
