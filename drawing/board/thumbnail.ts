import { OPEN_SEA } from '../art/palette.ts';
import { toSvg } from '../output/svg.ts';
import { centreOf } from '../shapes/box.ts';
import { rectangle } from '../shapes/path.ts';
import { filled } from '../shapes/shape.ts';
import type { Box, Shape } from '../shapes/shape.ts';
import type { BoardArt } from './board-art.ts';

export interface Thumbnail {
  readonly shapes: readonly Shape[];
  readonly view: Box;
}

/** The whole board on open sea, in a frame that is `aspect` times as wide as it is high. */
export function thumbnail(board: BoardArt, aspect: number = 4 / 3): Thumbnail {
  const bounds = board.bounds();
  const height = Math.max(bounds.height, bounds.width / aspect, 3) * 1.04;
  const { x, y } = centreOf(bounds);
  const view = { x: x - (height * aspect) / 2, y: y - height / 2, width: height * aspect, height };
  return { shapes: [filled(rectangle(view), OPEN_SEA), ...board.shapes()], view };
}

export function thumbnailSvg(board: BoardArt, aspect?: number): string {
  const { shapes, view } = thumbnail(board, aspect);
  return toSvg(shapes, view);
}
