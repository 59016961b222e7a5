import { hexAt } from '../../../engine/hex/coordinates.ts';
import { ghost } from '../../board/marks.ts';
import { pasteFragment, readyFor } from '../edits/fragment.ts';
import { moveHex } from '../../../engine/hex/motion.ts';
import type { Tool } from './tool.ts';

export const paste: Tool = {
  label: 'Paste',
  hint: 'Click to put it down, or Shift-click to put down one copy after another. You can turn and mirror it first.',
  ghost: ({ stamp }, { point }) => (stamp ? ghost(stamp.artAt(hexAt(point))) : []),
  press(editor, { point, shift }) {
    const { stamp } = editor;
    if (!stamp) return undefined;
    const motion = stamp.motionTo(hexAt(point));
    const { board } = stamp.fragment;
    editor.edit('Paste', (draft) => pasteFragment(draft, board, motion), {
      from: readyFor(editor.state, stamp.fragment),
    });
    if (shift) return undefined;
    editor.useTool('select');
    editor.selection.chooseHexes(board.hexes.map((hex) => moveHex(motion, hex)));
    return undefined;
  },
};
