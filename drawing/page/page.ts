import type { Shape } from '../shapes/shape.ts';

/** In millimetres, as is everything on a page. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Page extends Size {
  /** What is on it, for the preview and the PDF's bookmarks. */
  readonly label: string;
  /** Draws the page. Pages can be counted without drawing any. */
  readonly shapes: () => readonly Shape[];
}

export const MM_PER_INCH = 25.4;
export const MM_PER_POINT = MM_PER_INCH / 72;
