/** Where the numbers 1 to 6 lie on a hex whose corners or sides are numbered. */
import { wrapSix } from './coordinates.ts';

export interface Turned {
  rotation?: number;
  mirrored?: boolean;
}

/** The index of the corner that shows `mark`. */
export function markedCorner({ rotation = 0, mirrored }: Turned, mark: number): number {
  return wrapSix(mirrored ? rotation - (mark - 1) : rotation + mark - 1);
}

/** The index of the side that shows `mark`: the one from that corner to the next. */
export function markedSide(hex: Turned, mark: number): number {
  return wrapSix(markedCorner(hex, mark) - (hex.mirrored ? 1 : 0));
}
