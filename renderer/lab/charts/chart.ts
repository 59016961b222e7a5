/** What the lab's charts share, in the tab and the report alike. Their colours are the page's tokens. */
import * as Plot from '@observablehq/plot';
import { seatColour } from '../../../drawing/board.ts';

export interface ChartSpec {
  id: string;
  title: string;
  note: string;
  draw: (width: number) => Element;
}

export const FONT_SIZE = 11;
export const AXIS = { tickSize: 0, label: null, color: 'var(--text-faint)' };
export const EVEN = { stroke: 'var(--text-soft)', strokeDasharray: '3 3' };
export const OUTLINE = { stroke: 'var(--text)', strokeOpacity: 0.35 };

export const colourOf = ({ seat, colour }: { seat?: number; colour?: string }): string =>
  seat ? seatColour(seat - 1) : (colour ?? 'var(--accent)');

/** One picture with one description, as its parts mean nothing when read aloud. */
export function picture(description: string, options: Plot.PlotOptions): Element {
  const style = { font: `${FONT_SIZE}px var(--font)`, overflow: 'visible', display: 'block' };
  const svg = Plot.plot({ ...options, style, color: { type: 'identity' } });
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', description);
  return svg;
}

export type Child = Node | string | undefined;

/** `what` is a tag and its classes, such as `p.lab-note`. */
export function element(what: string, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = what.split('.');
  const made = document.createElement(tag);
  if (classes.length > 0) made.classList.add(...classes);
  made.append(...children.filter((child) => child !== undefined));
  return made;
}
