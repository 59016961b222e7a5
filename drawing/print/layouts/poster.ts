/** The whole board at true size, on one sheet or over many. */
import { HEX_WIDTH, hexCentre } from '../../../engine/hex/coordinates.ts';
import { TOKEN_RADIUS } from '../../art/tokens.ts';
import { HEX_LAYERS } from '../../board/board-art.ts';
import type { BoardArt } from '../../board/board-art.ts';
import { flatten, placedBounds } from '../../shapes/art.ts';
import { grown } from '../../shapes/box.ts';
import { BLACK, faded } from '../../shapes/colour.ts';
import { hexagon, rectangle } from '../../shapes/path.ts';
import { clipped, group, stroked } from '../../shapes/shape.ts';
import type { Box, Shape } from '../../shapes/shape.ts';
import { assemblyPlan, joinMarks } from './poster-assembly.ts';
import type { Panel, PosterGrid } from './poster-assembly.ts';
import type { Press } from '../press.ts';
import { PAPER_RANGE, paperChoices, PrintRefusal } from '../settings.ts';
import type { Sheet, Stationery } from '../stationery.ts';
import { millimetres } from '../words.ts';

/** The board in millimetres. */
interface Mat {
  readonly board: BoardArt;
  /** Millimetres to a board unit. */
  readonly scale: number;
  /** Boxes that between them hold everything drawn. */
  readonly inked: readonly Box[];
  readonly bounds: Box;
}

function scaled({ x, y, width, height }: Box, by: number): Box {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}

function matOf(press: Press): Mat {
  const { hexEdge, clearance, tokenSize } = press.settings;
  const scale = hexEdge + (2 * clearance) / HEX_WIDTH;
  // Pieces move, so they are not printed on the mat that they move over.
  const board = press.art(
    { ...(press.settings.dealt ? press.deal() : press.design), pieces: [] },
    tokenSize / 2 / TOKEN_RADIUS / scale,
  );
  const hexes = board.scene.hexes.map((hex) => board.extentOf(hex));
  const others = board.overHexes().map(placedBounds);
  const inked = [...hexes, ...others].map((box) => scaled(box, scale));
  return { board, scale, inked, bounds: grown(scaled(board.bounds(), scale), 0.5) };
}

/** The part of the mat in `window`, drawn with that window's corner at the corner of `area`. */
function matShapes({ board, scale }: Mat, window: Box, area: Box): Shape {
  const part = scaled(window, 1 / scale);
  const hexes = board.hexesIn(part);
  const layers = board.hexLayers(hexes);
  const outlines = hexes.map((hex) =>
    stroked(hexagon(1, hexCentre(hex)), faded(BLACK, 0.5), 0.15 / scale),
  );
  const shapes = [
    ...HEX_LAYERS.flatMap((name) => [
      ...flatten(layers[name]),
      ...(name === 'terrain' ? outlines : []),
    ]),
    ...flatten(board.overHexes(part)),
  ];
  const placement = { x: area.x - window.x, y: area.y - window.y, scale };
  return clipped(rectangle({ ...window, x: area.x, y: area.y }), [group(shapes, placement)]);
}

/** Spreadsheet letters: A to Z, then AA. */
function rowName(row: number): string {
  return (
    (row >= 26 ? rowName(Math.floor(row / 26) - 1) : '') + String.fromCharCode(65 + (row % 26))
  );
}

/** Where a row or column of pages lies along the board. */
interface Run {
  readonly start: number;
  readonly step: number;
  readonly count: number;
}

/** The fewest pages that span a length: centred on it, and flush with either end. */
function runsOver(from: number, length: number, page: number, overlap: number): Run[] {
  const step = page - overlap;
  const count = Math.max(1, Math.ceil((length - overlap) / step));
  const spare = count * step + overlap - length;
  return [0.5, 0, 1].map((share) => ({ start: from - spare * share, step, count }));
}

/** The pages of a grid on which something falls. */
function panelsOf({ inked }: Mat, across: Run, down: Run, overlap: number): Panel[] {
  // Each page answers for its own step, from the middle of one overlap to the middle of the next.
  const indexOf = (at: number, { start, step, count }: Run): number =>
    Math.min(count - 1, Math.max(0, Math.floor((at - start - overlap / 2) / step)));
  const needed = new Set<number>();
  for (const { x, y, width, height } of inked) {
    for (let row = indexOf(y, down); row <= indexOf(y + height, down); row++) {
      for (let column = indexOf(x, across); column <= indexOf(x + width, across); column++) {
        needed.add(row * across.count + column);
      }
    }
  }
  return [...needed]
    .sort((a, b) => a - b)
    .map((index) => {
      const [row, column] = [Math.floor(index / across.count), index % across.count];
      const [x, y] = [across.start + column * across.step, down.start + row * down.step];
      const window = { x, y, width: across.step + overlap, height: down.step + overlap };
      return { row, column, window, name: `${rowName(row)}${column + 1}` };
    });
}

function gridsOver(mat: Mat, stationery: Stationery, overlap: number): PosterGrid[] {
  const { x, y, width, height } = mat.bounds;
  return runsOver(x, width, stationery.area.width, overlap).flatMap((across) =>
    runsOver(y, height, stationery.area.height, overlap).map((down) => ({
      stationery,
      overlap,
      panels: panelsOf(mat, across, down, overlap),
    })),
  );
}

function oneSheet(press: Press, mat: Mat): Sheet {
  const { margin } = press.settings;
  const width = Math.ceil(Math.max(mat.bounds.width, PAPER_RANGE.min) + 2 * margin);
  const trial = press.stationery({ width, height: PAPER_RANGE.max }, { trueSize: true });
  const height = Math.ceil(mat.bounds.height + PAPER_RANGE.max - trial.area.height);
  if (Math.max(width, height) > PAPER_RANGE.max) {
    throw new PrintRefusal(
      `One sheet would be ${width} × ${millimetres(height)}, and a page can be ${millimetres(PAPER_RANGE.max)} at most. Print the poster over several pages, or with smaller hexes.`,
    );
  }
  const stationery = press.stationery({ width, height }, { trueSize: true });
  return { stationery, label: 'Poster', body: () => [matShapes(mat, mat.bounds, stationery.area)] };
}

export function posterSheets(press: Press): Sheet[] {
  const { settings } = press;
  if (press.design.hexes.length === 0)
    throw new PrintRefusal('The map has no hexes yet. Paint some to make a poster.');
  const mat = matOf(press);
  if (settings.oneSheet) return [oneSheet(press, mat)];
  const grid = paperChoices(settings)
    .flatMap((size) => gridsOver(mat, press.stationery(size, { trueSize: true }), settings.overlap))
    .reduce((best, each) => (each.panels.length < best.panels.length ? each : best));
  const { stationery, panels } = grid;
  return [
    assemblyPlan(press, grid, mat.board, mat.scale),
    ...panels.map((panel) => ({
      stationery,
      label: `Poster ${panel.name}`,
      body: () => [matShapes(mat, panel.window, stationery.area), ...joinMarks(grid, panel)],
    })),
  ];
}
