import { expect, test } from 'vitest';
import { upTo } from '../../../common/lists.ts';
import { dealerFor } from '../../../engine/deal/deal.ts';
import { layoutFor } from '../../../engine/deal/layout.ts';
import { isCrowded, neighbourIndices } from '../../../engine/deal/red-numbers.ts';
import { setNumbersWithCopies } from '../../../renderer/editor/edits/hexes.ts';
import { paint } from '../../../renderer/editor/edits/paint.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { editorOn } from '../../support/map-editor.ts';

const CLASSIC = findShippedScenario('classic')!;

function redsTouch(hexes, numbers) {
  const around = neighbourIndices(hexes);
  return hexes.some((_, at) => isCrowded(numbers, around, at, [6, 8]));
}

const addSlots =
  (...places) =>
  ({ editor }) => {
    for (const [q, r] of places) {
      editor.edit('Paint', (draft) => paint(draft, [{ q, r }], { kind: 'slot', pool: 'island' }));
    }
  };

test.each([
  ['a portal pair', (map) => map.paint('portal', '0,-2', '0,2')],
  ['two more hexes', addSlots([0, -3], [-1, -2])],
  ['a new coast', addSlots([0, -3], [1, -3], [2, -3], [3, -3], [3, -2], [3, -1], [3, 0])],
  ['two hexes fewer', (map) => map.drag('eraser', ['1,-2', '2,-2'])],
  [
    'a 6 of its own',
    ({ editor }) =>
      editor.edit('Number', (draft) => setNumbersWithCopies(draft, [{ q: 1, r: 0 }], () => [6])),
  ],
])('Classic with %s keeps 6s and 8s apart, in every deal and on show', (_, change) => {
  const map = editorOn(CLASSIC);
  change(map);
  const layout = layoutFor(map.board(), 4);
  const deal = dealerFor(layout, map.doc.ruleset);
  expect(layout.pools.island.order).toBe('apart');
  expect(upTo(1000).filter((seed) => redsTouch(layout.hexes, deal(seed).numbers))).toEqual([]);
  const { hexes } = map.editor.sample.board;
  expect(
    redsTouch(
      hexes,
      hexes.map(({ numbers = [] }) => numbers),
    ),
  ).toBe(false);
});

test('a spiral stays where it is still sound, and for other numbers of players', () => {
  const map = editorOn(CLASSIC);
  map.paint('sea', '0,-3');
  expect(map.board().pools).toEqual(CLASSIC.board.pools);
  map.editor.showPlayers(3);
  map.editor.onlyThisCount = true;
  map.paint('portal', '0,-2', '0,2');
  expect([3, 4].map((count) => layoutFor(map.board(), count).pools.island.order)).toEqual([
    'apart',
    'spiral',
  ]);
});
