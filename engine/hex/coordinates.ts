/** Pointy-top hexes on axial coordinates. In the plane, an edge is 1 long and y grows southward. */

export interface Axial {
  q: number;
  r: number;
}

export interface Point {
  x: number;
  y: number;
}

export const HEX_WIDTH = Math.sqrt(3);

/** The step across each side, clockwise from the north-east one. */
export const DIRECTIONS: readonly Axial[] = [
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
];

export const SIX = [0, 1, 2, 3, 4, 5] as const;

export const wrapSix = (index: number): number => ((index % 6) + 6) % 6;

export const hexId = ({ q, r }: Axial): string => `${q},${r}`;

export function neighbour(hex: Axial, side: number): Axial {
  const step = DIRECTIONS[wrapSix(side)];
  return { q: hex.q + step.q, r: hex.r + step.r };
}

export const neighbours = (hex: Axial): Axial[] => SIX.map((side) => neighbour(hex, side));

/** The side of `from` that `to` lies across, or -1 if they do not touch. */
export function sideTowards(from: Axial, to: Axial): number {
  return DIRECTIONS.findIndex(({ q, r }) => from.q + q === to.q && from.r + r === to.r);
}

export function hexDistance(a: Axial, b: Axial): number {
  const [q, r] = [a.q - b.q, a.r - b.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Every hex at most `radius` steps from `centre`, row by row. */
export function hexesWithin(centre: Axial, radius: number): Axial[] {
  const hexes: Axial[] = [];
  for (let r = -radius; r <= radius; r++) {
    const last = Math.min(radius, radius - r);
    for (let q = Math.max(-radius, -radius - r); q <= last; q++) {
      hexes.push({ q: centre.q + q, r: centre.r + r });
    }
  }
  return hexes;
}

export const inReadingOrder = (a: Axial, b: Axial): number => a.r - b.r || a.q - b.q;

export const hexCentre = ({ q, r }: Axial): Point => ({ x: HEX_WIDTH * (q + r / 2), y: 1.5 * r });

/** The hex nearest to fractional coordinates. */
export function roundHex({ q, r }: Axial): Axial {
  const s = -q - r;
  const [wholeQ, wholeR, wholeS] = [Math.round(q), Math.round(r), Math.round(s)];
  const [offQ, offR, offS] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(wholeS - s)];
  // Adding 0 turns -0 into 0, which would otherwise compare as different.
  if (offQ > offR && offQ > offS) return { q: -wholeR - wholeS + 0, r: wholeR + 0 };
  if (offR > offS) return { q: wholeQ + 0, r: -wholeQ - wholeS + 0 };
  return { q: wholeQ + 0, r: wholeR + 0 };
}

export function hexAt({ x, y }: Point): Axial {
  const r = y / 1.5;
  return roundHex({ q: x / HEX_WIDTH - r / 2, r });
}
