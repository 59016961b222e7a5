import type { BoardArt } from '../board/board-art.ts';
import { thumbnail } from '../board/thumbnail.ts';
import { RULE_INK } from '../page/type-styles.ts';
import { fitInto } from '../shapes/box.ts';
import { rectangle } from '../shapes/path.ts';
import { clipped, group, stroked } from '../shapes/shape.ts';
import type { Box, Shape } from '../shapes/shape.ts';

/** The whole board, as large as it fits in a frame. */
export function framedMap(board: BoardArt, frame: Box): Shape[] {
  const { shapes, view } = thumbnail(board, frame.width / frame.height);
  const outline = rectangle(frame, 2.5);
  return [clipped(outline, [group(shapes, fitInto(view, frame))]), stroked(outline, RULE_INK, 0.2)];
}
