/** A view of a board must cost what it shows, and a PDF must hold each picture once. */
import { BoardArt } from '../../drawing/board/board-art.ts';
import { looksOf } from '../../drawing/board/board-looks.ts';
import { linkRules } from '../../engine/rules/link.ts';
import { field, onBoard, pdfOf, shipped } from '../support/printing.ts';
import { medianTime, report } from './measure.ts';

const looks = looksOf(linkRules(shipped('seafaring')));
const view = { x: 3, y: 3, width: 20, height: 12 };

function timeOfView(side: number) {
  const board = new BoardArt({ hexes: field(side, side) }, looks);
  return medianTime(() => {
    for (let repeat = 0; repeat < 50; repeat++) board.hexLayers(board.hexesIn(view));
  }, 9);
}

// The first run pays for compiling the code.
await timeOfView(20);
const [small, vast] = [await timeOfView(20), await timeOfView(100)];
report('The art of one view: 10,000 hexes against 400', vast / small, '×', { atMost: 2 });

const bytesOfOverview = async (side: number) =>
  (await pdfOf(onBoard({ hexes: field(side, side) }), {})).length;
report(
  'An overview’s bytes: 900 hexes against 9',
  (await bytesOfOverview(30)) / (await bytesOfOverview(3)),
  '×',
  { atMost: 2 },
);
