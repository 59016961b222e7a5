import type { Colour } from './shape.ts';

export const WHITE = '#ffffff';
export const BLACK = '#000000';

function channels(colour: Colour): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function byte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => value + (target[index] - value) * share);
  return `#${mixed.map(byte).join('')}`;
}

/** Towards warm sunlight, which keeps a colour livelier than white does. */
export function lighter(colour: Colour, share: number): Colour {
  return mix(colour, '#fffbe6', share);
}

/** Deepens the weaker channels faster, so that a shadow keeps its hue and does not turn muddy. */
export function darker(colour: Colour, share: number): Colour {
  const values = channels(colour);
  const strongest = Math.max(...values, 1);
  const deepened = values.map((value) => value * (1 - share) ** (1.7 - 0.9 * (value / strongest)));
  return `#${deepened.map(byte).join('')}`;
}

export function faded(colour: Colour, opacity: number): Colour {
  return opaque(colour) + byte(opacity * 255);
}

export function opaque(colour: Colour): Colour {
  return colour.slice(0, 7);
}

export function opacityOf(colour: Colour): number {
  return colour.length > 7 ? Math.round(parseInt(colour.slice(7), 16) / 2.55) / 100 : 1;
}

/** How light a colour looks, from 0 to 1. */
export function brightness(colour: Colour): number {
  const [red, green, blue] = channels(colour);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** A dark or a light shade of the colour, whichever shows on it. */
export function legibleOn(colour: Colour): Colour {
  return brightness(colour) > 0.6 ? darker(colour, 0.75) : lighter(colour, 0.94);
}

export function toUnitRgb(colour: Colour): number[] {
  return channels(colour).map((value) => value / 255);
}
