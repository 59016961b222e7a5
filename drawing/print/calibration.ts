/** A page to lay a real tile and token on, since editions differ in size. */
import { HEX_WIDTH } from '../../engine/hex/coordinates.ts';
import { squeezed } from '../page/compositor.ts';
import { TEXT_INK, TYPE } from '../page/type-styles.ts';
import { BLACK } from '../shapes/colour.ts';
import { circle, hexagon, line, times } from '../shapes/path.ts';
import { centredText, stroked, text } from '../shapes/shape.ts';
import type { Point, Shape } from '../shapes/shape.ts';
import type { Press } from './press.ts';
import { paperChoices, PrintRefusal } from './settings.ts';
import type { Sheet } from './stationery.ts';
import { millimetres } from './words.ts';

const WORDS_HEIGHT = 46;
const GAUGE_STEPS = 4;
const FIGURES = { face: 'sans', size: 2.4, colour: TEXT_INK } as const;

/**
 * A stop line on the left, and on the right a stair of ticks. Whichever tick meets the far side of
 * a thing that is pushed against the stop gives its size.
 */
function gauge(
  left: Point,
  size: number,
  step: number,
  widthOf: (size: number) => number,
): Shape[] {
  const rise = Math.min(3.2, widthOf(size) / 16);
  const reach = (GAUGE_STEPS + 1) * Math.max(rise, 2.6);
  const ticks = times(2 * GAUGE_STEPS + 1, (index) => {
    const value = size + (index - GAUGE_STEPS) * step;
    const [x, y] = [left.x + widthOf(value), left.y + (index - GAUGE_STEPS) * Math.max(rise, 2.6)];
    const end = left.x + widthOf(size + GAUGE_STEPS * step) + 4;
    return [
      stroked(line(x, y - 1.3, x, y + 1.3) + line(x, y, end, y), BLACK, 0.12, { flat: true }),
      text(millimetres(value), end + 1, y + 0.85, FIGURES),
    ];
  });
  return [
    stroked(line(left.x, left.y - reach, left.x, left.y + reach), BLACK, 0.12),
    ...ticks.flat(),
  ];
}

export function calibrationSheet(press: Press): Sheet {
  const { compositor, settings } = press;
  const { hexEdge, tokenSize } = settings;
  const stationery = press.stationery(paperChoices(settings)[0], { trueSize: true });
  const { area } = stationery;
  const tokenRoom = Math.max(tokenSize, 28);
  const spare = area.height - WORDS_HEIGHT - 2 * hexEdge - tokenRoom;
  if (spare < 0 || Math.max(hexEdge * HEX_WIDTH, tokenSize) + 44 > area.width) {
    throw new PrintRefusal(
      'The calibration page does not fit this paper. Choose a larger paper, or turn it upright.',
    );
  }
  const steps = [
    'Check that the ruler below measures 100 mm. If not, print again with scaling off.',
    `Lay one of your tiles on the hexagon and a number token on the circle. If they cover the outlines exactly, your settings are right.`,
    'If not, push each against the line on its left. The tick at its right edge gives the figure to enter.',
  ];
  const blocks = [
    compositor.paragraph('Does this match your game?', { style: { ...TYPE.title, size: 6.5 } }),
    ...steps.map((step) => compositor.paragraph(step, { depth: 1, gap: 0.6 })),
  ];
  const x = area.x + area.width / 2;
  const hex = { x, y: area.y + WORDS_HEIGHT + spare / 4 + hexEdge };
  const token = { x, y: hex.y + hexEdge + spare / 3 + tokenRoom / 2 };
  const body = (): Shape[] => [
    squeezed(blocks, { ...area, height: WORDS_HEIGHT - 4 }),
    stroked(hexagon(hexEdge, hex) + circle(token.x, token.y, tokenSize / 2), BLACK, 0.12),
    centredText(`Hex edge ${millimetres(hexEdge)}`, hex.x, hex.y, {
      ...TYPE.entryName,
      size: Math.min(4, hexEdge / 7),
    }),
    centredText(millimetres(tokenSize), token.x, token.y, {
      ...TYPE.entryName,
      size: Math.min(3, tokenSize / 6),
    }),
    ...gauge(
      { x: x - (hexEdge * HEX_WIDTH) / 2, y: hex.y },
      hexEdge,
      0.3,
      (edge) => edge * HEX_WIDTH,
    ),
    ...gauge({ x: x - tokenSize / 2, y: token.y }, tokenSize, 0.5, (size) => size),
  ];
  return { stationery, label: 'Calibration', body };
}
