import Hash from '@lucide/svelte/icons/hash';
import { type Art, numberTokenArt } from '../../../../drawing/board.ts';
import {
  copiesOfHex,
  hexAt,
  hexCentre,
  hexId,
  numbersFor,
  placePoint,
} from '../../../../engine/hex.ts';
import type { Mark } from '../../../board/marks.ts';
import { canBeNumbered, numbersToOffer, setNumbersWithCopies } from '../../edits/hexes.ts';
import { markerToNumber } from '../../edits/map-objects.ts';
import { copiesOfMarker, markerAt, numberMarkers, numbersOf } from '../../edits/markers.ts';
import { type Aim, type Gesture, type Pointer, Tool, following } from '../../state/tool.ts';
import { sweeping } from '../shared/gestures.ts';
import { hexOutlines, removalGhost } from '../shared/ghosts.ts';
import NumbersOptions from './NumbersOptions.svelte';

export class NumbersTool extends Tool {
  readonly label = 'Numbers';
  override readonly key = 'N';
  override readonly icon = Hash;
  readonly hint =
    'Click a hex or a marker to number it. Shift adds a second number and Alt clears. With any tool, you can type a number over one.';
  override readonly Options = NumbersOptions;

  number = $state(6);

  get numbers(): number[] {
    return numbersToOffer(this.editor.doc.ruleset);
  }

  tokenArt(number: number): Art {
    return numberTokenArt(number, this.editor.doc.looks.dots());
  }

  override aim(): Aim {
    return 'anywhere';
  }

  override cycle(step: number): void {
    this.number = following(this.numbers, this.number, step);
  }

  ghost({ point, alt }: Pointer): Mark[] {
    const { map } = this.editor;
    const tokenOn = (copy: { opposite: boolean }): Art =>
      this.tokenArt(numbersFor(copy, [this.number])[0]);
    const marked = markerToNumber(map, point);
    if (marked !== undefined) {
      const twins = copiesOfMarker(map, marked).filter(({ at }) => markerAt(map, at));
      if (alt) return removalGhost(twins.map(({ at }) => at));
      return twins.map((twin) => ({
        art: tokenOn(twin),
        ...placePoint(twin.at),
        scale: 0.7,
        opacity: 0.85,
      }));
    }
    const hexes = copiesOfHex(hexAt(point), this.editor.symmetry).filter((hex) =>
      canBeNumbered(map, hex),
    );
    if (alt) return removalGhost(hexes.map(hexId));
    return [
      ...hexOutlines(hexes),
      ...hexes.map((hex) => ({ art: tokenOn(hex), ...hexCentre(hex), opacity: 0.85 })),
    ];
  }

  press(pointer: Pointer): Gesture | undefined {
    const { editor, number } = this;
    const renumber = (old: readonly number[]): number[] =>
      pointer.alt ? [] : [...new Set([...(pointer.shift ? old : []), number])];
    const label = pointer.alt ? 'Clear numbers' : `Number ${number}`;
    const marked = markerToNumber(editor.map, pointer.point);
    const marker = marked === undefined ? undefined : markerAt(editor.map, marked);
    if (marker) {
      const numbers = renumber(numbersOf(editor.map, marker));
      editor.edit(label, (draft) => numberMarkers(draft, marker.at, numbers));
      return undefined;
    }
    return sweeping(
      editor.begin(label),
      pointer,
      (hex) => [hex],
      (swept) => (draft) => setNumbersWithCopies(draft, swept, renumber),
    );
  }
}
