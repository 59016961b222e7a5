/** What a designer writes over the map: labels, arrows and regions. */
import { defineArt } from '../shapes/art.ts';
import type { Art } from '../shapes/art.ts';
import { centredBox } from '../shapes/box.ts';
import { brightness, darker, faded } from '../shapes/colour.ts';
import { circle, path, polar, polyline, rounded } from '../shapes/path.ts';
import { centredText, filled, stroked } from '../shapes/shape.ts';
import type { Colour } from '../shapes/shape.ts';
import { CREAM, INK, seatColour } from './palette.ts';
import { HEX_BOUNDS } from './terrain.ts';

const REGION_COLOURS = ['#e0338c', '#7a4fe0', '#f07c12', '#0fa37f', '#d9b300', '#d43a2f'];

/** The colour of the region at this place in the board's list, or of the one seat that it is for. */
export function regionColour(index: number, seats: readonly number[] = []): Colour {
  return seats.length === 1
    ? seatColour(seats[0] - 1)
    : REGION_COLOURS[index % REGION_COLOURS.length];
}

function haloFor(colour: Colour): Colour {
  return brightness(colour) > 0.6 ? darker(colour, 0.75) : CREAM;
}

export function labelArt(words: string, size: number = 0.4, colour: Colour = INK): Art {
  // Fonts are not at hand here, so the bounds allow for wide letters throughout.
  const width = [...words].reduce(
    (sum, letter) => sum + (/[ a-ln-vx-z]/.test(letter) ? 0.62 : 1.05),
    0.4,
  );
  return defineArt(`label ${size} ${colour} ${words}`, centredBox(width * size, size * 1.6), () => [
    centredText(words, 0, 0, {
      face: 'serif-bold',
      size,
      colour,
      halo: { colour: haloFor(colour), width: size * 0.22 },
    }),
  ]);
}

/** An arrow from the origin along the x axis. */
export function arrowArt(length: number, colour: Colour = INK): Art {
  const bounds = { x: -0.1, y: -0.24, width: length + 0.2, height: 0.48 };
  return defineArt(`arrow ${rounded(length)} ${colour}`, bounds, () => {
    const neck = Math.max(0, length - 0.28);
    const barb = Math.max(0, neck - 0.06);
    const outline = path`M0 -.025L${neck} -.05L${barb} -.17L${length} 0L${barb} .17L${neck} .05L0 .025Z`;
    return [stroked(outline, haloFor(colour), 0.06), filled(outline, colour)];
  });
}

/** A hex of a region. `openSides` are the bearings of its sides that are the region's border. */
export function regionHexArt(colour: Colour, openSides: readonly number[]): Art {
  return defineArt(
    `region hex ${colour} ${openSides.join()}`,
    centredBox(HEX_BOUNDS.width + 0.1, 2.14),
    () => {
      const border = openSides
        .map((side) => polyline([polar(1, side - 30), polar(1, side + 30)]))
        .join('');
      const outline = [
        stroked(border, faded(brightness(colour) > 0.85 ? INK : CREAM, 0.9), 0.085),
        stroked(border, colour, 0.05, { dash: [0.1, 0.1] }),
      ];
      return border ? outline : [];
    },
  );
}

export function regionCornerArt(colour: Colour): Art {
  return defineArt(`region corner ${colour}`, centredBox(0.3), () => [
    filled(circle(0, 0, 0.11), colour, { colour: CREAM, width: 0.035 }),
  ]);
}

/** Along the x axis. */
export function regionEdgeArt(colour: Colour): Art {
  return defineArt(`region edge ${colour}`, centredBox(0.8, 0.18), () => [
    stroked('M-.3 0H.3', CREAM, 0.15),
    stroked('M-.3 0H.3', colour, 0.095),
  ]);
}

/** A bowed, dashed line from the origin along the x axis, as between two linked portals. */
export function linkArt(length: number, colour: Colour): Art {
  const bow = Math.min(1.2, length * 0.16);
  const bounds = { x: -0.1, y: -bow - 0.1, width: length + 0.2, height: bow + 0.2 };
  return defineArt(`link ${rounded(length)} ${colour}`, bounds, () => {
    const arc = path`M0 0Q${length / 2} ${-2 * bow} ${length} 0`;
    return [
      stroked(arc, faded(CREAM, 0.85), 0.11),
      stroked(arc, colour, 0.055, { dash: [0.12, 0.12] }),
    ];
  });
}
