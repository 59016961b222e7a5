import { numberTokenArt } from '../../../drawing/art/tokens.ts';
import { hexAt, hexCentre, hexId } from '../../../engine/hex/coordinates.ts';
import { canBeNumbered, setNumbers } from '../edits/hexes.ts';
import { sweeping } from './gestures.ts';
import { hexOutlines, removalGhost, withCopies } from './ghosts.ts';
import type { Tool } from './tool.ts';

export const numbers: Tool = {
  label: 'Numbers',
  hint: 'Click a hex to number it. Shift adds a second number and Alt clears. With any tool, you can type a number over a hex.',
  ghost(editor, { point, alt }) {
    const hexes = withCopies(editor, [hexAt(point)]).filter((hex) =>
      canBeNumbered(editor.map, hex),
    );
    if (alt) return removalGhost(hexes.map(hexId));
    const art = numberTokenArt(editor.settings.number);
    return [
      ...hexOutlines(hexes),
      ...hexes.map((hex) => ({ art, ...hexCentre(hex), opacity: 0.85 })),
    ];
  },
  press(editor, pointer) {
    const { number } = editor.settings;
    const renumber = (old: readonly number[]): number[] =>
      pointer.alt ? [] : [...new Set([...(pointer.shift ? old : []), number])];
    return sweeping(
      editor.begin(pointer.alt ? 'Clear numbers' : `Number ${number}`),
      pointer,
      (hex) => withCopies(editor, [hex]),
      (swept) => (draft) => setNumbers(draft, swept, renumber),
    );
  },
};
