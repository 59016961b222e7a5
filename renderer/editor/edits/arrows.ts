/** Arrows, which come, move and go with their copies under the map's symmetry. */
import { distance } from '../../../drawing/shapes/path.ts';
import { type Motion, movePoint } from '../../../engine/hex/motion.ts';
import type { Arrow } from '../../../schema/format/board.ts';
import type { MapDraft } from './map-draft.ts';

/** Ends are rounded each time they are turned, so copies agree only this nearly. */
const ROUNDING = 0.04;

export const moveArrow = (motion: Motion, arrow: Arrow): Arrow => ({
  ...arrow,
  from: movePoint(motion, arrow.from),
  to: movePoint(motion, arrow.to),
});

const coincide = (a: Arrow, b: Arrow): boolean =>
  distance(a.from, b.from) < ROUNDING && distance(a.to, b.to) < ROUNDING;

/** An arrow and its copies, each once. */
export const copiesOfArrow = (map: MapDraft, arrow: Arrow): Arrow[] =>
  map.motions
    .map((motion) => moveArrow(motion, arrow))
    .filter((copy, index, all) => all.findIndex((other) => coincide(other, copy)) === index);

export function addArrows(draft: MapDraft, arrow: Arrow): void {
  draft.setParts({ arrows: [...(draft.parts.arrows ?? []), ...copiesOfArrow(draft, arrow)] });
}

/** Replaces an arrow, and its copies likewise. Given nothing, it removes them. */
export function setArrows(draft: MapDraft, index: number, next: Arrow | undefined): void {
  const { arrows = [] } = draft.parts;
  const twins = new Map([[index, next]]);
  for (const motion of draft.motions.slice(1)) {
    const image = moveArrow(motion, arrows[index]);
    const twin = arrows.findIndex((other, at) => !twins.has(at) && coincide(other, image));
    if (twin >= 0) twins.set(twin, next && moveArrow(motion, next));
  }
  draft.setParts({
    arrows: arrows.flatMap((arrow, at) => (twins.has(at) ? (twins.get(at) ?? []) : arrow)),
  });
}
