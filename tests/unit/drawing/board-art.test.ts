import { Resvg } from '@resvg/resvg-wasm';
import { beforeAll, describe, expect, it } from 'vitest';
import { cardArt } from '../../../drawing/art/cards.ts';
import { dieArt } from '../../../drawing/art/dice.ts';
import { cornerHarbourArt, harbourArt } from '../../../drawing/art/harbour.ts';
import { markerArt, villageArt } from '../../../drawing/art/markers.ts';
import { numberedMarksArt } from '../../../drawing/art/marks.ts';
import { seatColour } from '../../../drawing/art/palette.ts';
import { attachmentScale, pieceArt } from '../../../drawing/art/pieces.ts';
import { segmentArt } from '../../../drawing/art/river.ts';
import { terrainArt } from '../../../drawing/art/terrain.ts';
import { numberTokenArt } from '../../../drawing/art/tokens.ts';
import { TWO_DICE_DOTS } from '../../../engine/game.ts';
import { BoardArt, HEX_LAYERS } from '../../../drawing/board/board-art.ts';
import { looksOf } from '../../../drawing/board/board-looks.ts';
import { hexArt } from '../../../drawing/board/hex-face.ts';
import { pieceLayer } from '../../../drawing/board/piece-layer.ts';
import { toPng } from '../../../drawing/output/png.ts';
import { toSvg } from '../../../drawing/output/svg.ts';
import { type Art, placedBounds } from '../../../drawing/shapes/art.ts';
import { centredBox, grown, overlaps } from '../../../drawing/shapes/box.ts';
import { distance } from '../../../drawing/shapes/path.ts';
import { type Box, type Shape, leaves } from '../../../drawing/shapes/shape.ts';
import { dealBoard } from '../../../engine/deal/deal.ts';
import { hexesWithin } from '../../../engine/hex/coordinates.ts';
import {
  cornerId,
  edgesAtCorner,
  markedCorner,
  nearestPlace,
  placePoint,
} from '../../../engine/hex/places.ts';
import { linkRules } from '../../../engine/rules/link.ts';
import { MOTIFS, PIECE_SHAPES } from '../../../schema/format/looks.ts';
import { SHIPPED_SCENARIOS, findShippedScenario } from '../../../schema/shipped/catalogue.ts';

const looks = looksOf(linkRules(findShippedScenario('seafaring')!));

/** Whether each point of a view is painted, at 100 pixels a unit. */
function coverage(shapes: readonly Shape[], view: Box) {
  const { pixels, width } = new Resvg(toSvg(shapes, view), {
    fitTo: { mode: 'zoom', value: 100 },
  }).render();
  const points = [];
  for (let at = 0; at < pixels.length / 4; at++) {
    if (pixels[at * 4 + 3] > 40)
      points.push({
        x: view.x + ((at % width) + 0.5) / 100,
        y: view.y + (Math.floor(at / width) + 0.5) / 100,
      });
  }
  return points;
}

const textsOf = (art: Art) => [...leaves(art.shapes())].filter((shape) => shape.kind === 'text');

beforeAll(() => toPng([], centredBox(1), 1));

describe('art', () => {
  it('stays within its bounds, which is all that a texture holds', () => {
    const marker = { dots: TWO_DICE_DOTS, numbers: [4, 10], stock: [{ count: 12 }, { count: 1 }] };
    const pictures = [
      ...PIECE_SHAPES.map((shape) => pieceArt({ shape, emblem: 'sheep' }, '#d93a30')),
      ...(['knight', 'road', 'house'] as const).flatMap((shape) =>
        [false, true].map((on) => pieceArt({ shape, level: 3, state: { on } }, '#d93a30')),
      ),
      markerArt(marker),
      villageArt(marker, 0),
      cornerHarbourArt({ rate: 3 }, 60),
      ...[30, 90, 210].map((bearing) => harbourArt({ rate: 3 }, bearing)),
      ...[undefined, 90, 150, 210].map((exit) => segmentArt([30, exit], 'bank')),
      terrainArt({ colour: '#3f8a46', motif: 'trees' }, 'land'),
      numberTokenArt(6, TWO_DICE_DOTS),
      dieArt(5),
      cardArt({ colour: '#336699' }),
    ];
    for (const art of pictures) {
      const { x, y, width, height } = grown(art.bounds, 0.012);
      const points = coverage(art.shapes(), grown(art.bounds, 0.3));
      const outside = points.filter(
        (point) => point.x < x || point.y < y || point.x > x + width || point.y > y + height,
      );
      expect({ key: art.key, painted: points.length > 100, outside: outside.length }).toEqual({
        key: art.key,
        painted: true,
        outside: 0,
      });
    }
  });

  it('draws each motif differently, and the same way each time', () => {
    const draw = () =>
      MOTIFS.map((motif) =>
        JSON.stringify(terrainArt({ colour: '#808080', motif }, 'land', 1).shapes()),
      );
    expect(new Set(draw()).size).toBe(MOTIFS.length);
    expect(draw()).toEqual(draw());
  });

  it('sets 6 and 8 in red, with a dot for each way to throw a number', () => {
    const numbers = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
    const inks = numbers.map((number) => textsOf(numberTokenArt(number, TWO_DICE_DOTS))[0].colour);
    expect(numbers.filter((_, index) => inks[index] !== inks[0])).toEqual([6, 8]);
    const dots = numbers.map(
      (number) =>
        JSON.stringify(numberTokenArt(number, TWO_DICE_DOTS).shapes().at(-1)).match(/Z/g)!.length,
    );
    expect(dots).toEqual([1, 2, 3, 4, 5, 5, 4, 3, 2, 1]);
  });

  it.each([{}, { rotation: 2 }, { rotation: 5, mirrored: true }])(
    'numbers the corners that the rules do, turned %o',
    (turned) => {
      const origin = { q: 0, r: 0 };
      for (const mark of textsOf(numberedMarksArt('corners', turned, '#5d4a48'))) {
        expect(nearestPlace(mark, 'corner')).toBe(
          cornerId(origin, markedCorner(turned, Number(mark.text))),
        );
      }
    },
  );

  it('brings every reach of a river to its edge at one place and width', () => {
    const spans = [undefined, 150, 210, 270, 330].map((other) => {
      const strip = { x: 0.85, y: -0.5, width: 0.01, height: 1 };
      const ys = coverage(segmentArt([90, other], 'water').shapes(), strip).map(({ y }) => y);
      return [Math.min(...ys), Math.max(...ys)];
    });
    for (const [top, bottom] of spans) {
      expect(Math.abs(top + 0.06)).toBeLessThan(0.015);
      expect(Math.abs(bottom - 0.06)).toBeLessThan(0.015);
    }
  });

  it('gives a whole hex a key of its own', () => {
    const forest = looks.terrains.get('forest')!;
    expect(hexArt(forest, looks).key).not.toBe(terrainArt(forest.look, 'land').key);
  });
});

describe('a board', () => {
  it('draws the same picture wherever it uses one key', () => {
    const pictures = new Map<string, string>();
    for (const scenario of SHIPPED_SCENARIOS) {
      const ruleset = linkRules(scenario);
      const placed = new BoardArt(
        dealBoard(scenario.board, ruleset, scenario.players.max, 1),
        looksOf(ruleset),
      ).placed();
      for (const { art } of new Map(placed.map((each) => [each.art.key, each])).values()) {
        const picture = JSON.stringify(art.shapes());
        expect(picture === (pictures.get(art.key) ?? picture), art.key).toBe(true);
        pictures.set(art.key, picture);
      }
    }
  });

  it('gives all the art that shows in an area, from a few hexes and few pictures', () => {
    const hexes = hexesWithin({ q: 0, r: 0 }, 30).map((hex) => ({
      ...hex,
      terrain: (hex.q * 7 + hex.r * hex.r) % 3 ? 'forest' : 'sea',
    }));
    const board = new BoardArt({ hexes }, looks);
    const area = { x: -20.3, y: 7.1, width: 9, height: 6 };
    const showing = (layers: ReturnType<BoardArt['hexLayers']>) =>
      HEX_LAYERS.flatMap((name) => layers[name])
        .filter((placed) => overlaps(placedBounds(placed), area))
        .map(({ art, x, y }) => `${art.key} ${x} ${y}`);
    expect(board.hexesIn(area).length).toBeLessThan(50);
    expect(showing(board.hexLayers(board.hexesIn(area)))).toEqual(showing(board.hexLayers()));
    expect(new Set(board.placed().map(({ art }) => art.key)).size).toBeLessThan(20);
  });

  it.each(['0,0@3', '1,0@9'])('turns a harbour at %s to the water', (at) => {
    const board = new BoardArt({ hexes: [{ q: 0, r: 0, terrain: 'forest' }] }, looks);
    const { x, width } = placedBounds(board.harbour({ at, trade: 'any' }));
    expect(x + width / 2).toBeGreaterThan(1);
  });

  it('keeps a harbour’s sign off a number in the water', () => {
    const hexes = [
      { q: 0, r: 0, terrain: 'forest' },
      { q: 1, r: 0, terrain: 'sea', numbers: [6] },
    ];
    const { x, width } = placedBounds(
      new BoardArt({ hexes }, looks).harbour({ at: '0,0@3', trade: 'any' }),
    );
    expect(x + width).toBeLessThan(Math.sqrt(3) - 0.3);
  });

  it('marks a bridge site at each crossing but a ford', () => {
    const hexes = [0, 1, 2].map((q) => ({ q, r: 0, terrain: 'forest' }));
    const board = new BoardArt(
      { hexes, rivers: [{ path: ['0,0', '1,0', '2,0', '3,0'], fords: ['2,0@9'] }] },
      looks,
    );
    expect(board.fixtures().map(({ x }) => Math.round((x / Math.sqrt(3)) * 2))).toEqual([1, 5]);
    expect(board.hexLayers().rivers.map(({ art }) => art.key)).toEqual([
      'river water 90,',
      'river water 90,270',
      'river water 90,270',
      'river mouth',
    ]);
  });
});

describe('an attached piece', () => {
  const faiths = looksOf(linkRules(findShippedScenario('the-landing')!));
  const churchOn = (at: string, seat: number) =>
    pieceLayer(
      [
        { kind: 'settlement', at, seat: 1 },
        { kind: 'church', at, seat },
      ],
      faiths,
    )[1];

  it.each(['0,0@12', '0,0@6'])('is nearly as wide as a house, and off the roads at %s', (at) => {
    const church = churchOn(at, 1);
    expect(placedBounds(church).width).toBeGreaterThan(0.4);
    const roads = edgesAtCorner(at).map((edge) => distance(placePoint(edge), church));
    expect(Math.min(...roads)).toBeGreaterThan(0.4);
  });

  it.each(['figure', 'city', 'disc'] as const)('is narrower than a house as a %s', (shape) => {
    const house = pieceArt({ shape: 'house' });
    expect(pieceArt({ shape }, undefined, attachmentScale({ shape })).bounds.width).toBeLessThan(
      house.bounds.width,
    );
  });

  it('has its own colour, unless its owner is not its host’s', () => {
    expect(churchOn('0,0@12', 1).art.key).not.toContain(seatColour(0));
    expect(churchOn('0,0@12', 2).art.key).toContain(seatColour(1));
  });
});

it('a wall is of stone, on a footing in its owner’s colour, and wider than the city behind it', () => {
  const fillsOf = (seat: number) =>
    [...leaves(pieceArt({ shape: 'wall' }, seatColour(seat)).shapes())].flatMap((shape) =>
      shape.kind === 'path' && shape.fill ? [shape.fill] : [],
    );
  const [red, blue] = [fillsOf(0), fillsOf(1)];
  expect(red.filter((fill, index) => fill !== blue[index])).toEqual([seatColour(0)]);
  const [wall, city] = (['wall', 'city'] as const).map((shape) => pieceArt({ shape }).bounds.width);
  expect(wall).toBeGreaterThan(city);
});
