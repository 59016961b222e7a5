import { describe, expect, test } from 'vitest';
import { grouped } from '../../../common/lists.ts';
import { type Point, hexId, hexesWithin } from '../../../engine/hex/coordinates.ts';
import { ORIGIN, moveHex, movePlace, movePoint, turning } from '../../../engine/hex/motion.ts';
import { copiesOfPlace, motionsOf } from '../../../engine/hex/symmetry.ts';
import { SYMMETRIES } from '../../../renderer/editor/choices/option-lists.ts';
import { copyFragment } from '../../../renderer/editor/edits/fragment.ts';
import { Stamp } from '../../../renderer/editor/edits/stamp.ts';
import { HexSet } from '../../../renderer/editor/geometry.ts';
import type { Board, Symmetry } from '../../../schema/format/board.ts';
import { scenarioOn } from '../../support/design-maps.ts';
import { editorOn } from '../../support/map-editor.ts';

const KINDS = SYMMETRIES.flatMap(({ value }) => (value === 'none' ? [] : [value]));
const HOME = [
  { q: 5, r: -2 },
  { q: 6, r: -2 },
  { q: 6, r: -3 },
];

/** A home island and its copies, each with a river, a harbour and a settlement. */
function homes(kind: Symmetry['kind'], players = 6) {
  const sea = hexesWithin(ORIGIN, 9).map((hex) => ({ ...hex, terrain: 'sea' }));
  const board = { hexes: sea, symmetry: { kind, centre: '0,0' } };
  const session = editorOn(scenarioOn(board, [], { players: { min: players, max: players } }));
  session.paint('mixed land', ...HOME.map(hexId));
  session.drag('river', ['5,-2', '6,-2', '7,-2']);
  session.drag('harbour', ['6,-3@1']);
  session.editor.tools.piece.kindKey = 'base/settlement';
  session.drag('piece', ['6,-2@12']);
  return session;
}

/** All that is on the board, as a motion would leave it. */
function contents(
  { hexes, rivers = [], harbours = [], pieces = [] }: Board,
  motion = turning(ORIGIN, 0),
) {
  return [
    ...hexes.map((hex) => `${hexId(moveHex(motion, hex))} ${hex.terrain}`),
    ...rivers.map(({ path }) => path.map((hex) => movePlace(motion, hex)).join(' ')),
    ...[...harbours, ...pieces].map(({ at }) => movePlace(motion, at)),
  ].sort();
}

function expectSymmetric(board: Board) {
  for (const motion of motionsOf(board.symmetry)) {
    expect(contents(board, motion)).toEqual(contents(board));
  }
}

const owners = ({ pieces = [], symmetry }: Board, place: string) =>
  copiesOfPlace(place, motionsOf(symmetry)).map((at) => pieces.find((it) => it.at === at)?.seat);

test.each(KINDS)('under %s symmetry, islands, rivers and pieces move with their copies', (kind) => {
  const { editor, doc, drag, board } = homes(kind);
  const moves = [
    () => drag('river', ['6,-2', '6,-3']),
    () => drag('select', ['6,-2@12', '5,-2@12']),
    () => (editor.selection.chooseHexes(HOME), drag('select', ['6,-2', '7,-3'])),
    () => editor.selection.move('Turn', (pivot) => turning(pivot, 1)),
  ];
  for (const move of moves) {
    const before = doc.position;
    move();
    expect(doc.position).toBe(before + 1);
    expectSymmetric(board());
  }
  expect(board().pieces).toHaveLength(motionsOf({ kind }).length);
});

describe('moving hexes', () => {
  test('onto the place that a copy leaves loses nothing', () => {
    const { editor, board } = homes('six-fold');
    const before = contents(board());
    editor.selection.chooseHexes(HOME);
    editor.selection.move('Turn', () => turning(ORIGIN, 1));
    expect(contents(board())).toEqual(before);
  });

  test('until copies meet leaves one hex in each place, and the map symmetric', () => {
    const { editor, drag, board } = homes('left-right');
    const { length } = board().hexes;
    editor.selection.chooseHexes(HOME);
    drag('select', ['6,-2', '2,-2']);
    expect(board().hexes).toHaveLength(length);
    expectSymmetric({ hexes: board().hexes, symmetry: board().symmetry });
  });

  test('takes the centre along with the whole map', () => {
    const { editor, drag, board } = homes('three-fold');
    editor.selection.chooseHexes(board().hexes);
    drag('select', ['0,0', '2,1']);
    expect(board().symmetry!.centre).toBe('2,1');
    expectSymmetric(board());
  });
});

describe('copies of a starting piece', () => {
  test.each([
    ['six-fold', 6, [1, 2, 3, 4, 5, 6]],
    ['six-fold', 3, [1, 2, 3, 1, 2, 3]],
    ['six-fold', 4, [1, 2, 3, 4, undefined, undefined]],
    ['quarters', 4, [1, 4, 3, 2]],
  ] as const)('go to the next players clockwise: %s, for %i', (kind, players, seats) => {
    expect(owners(homes(kind, players).board(), '6,-2@12')).toEqual(seats);
  });

  test('go to the players whose homes they are in', () => {
    const { editor, drag, board } = homes('three-fold', 3);
    const regions = editor.map.motions.map((motion, index) => {
      const places = HOME.map((hex) => hexId(moveHex(motion, hex)));
      return [`home-${index}`, { name: 'Home', tag: 'start', seats: [[1, 3, 2][index]], places }];
    });
    editor.edit('Mark', (draft) => draft.setParts({ regions: Object.fromEntries(regions) }));
    drag('piece', ['5,-2@6']);
    expect(owners(board(), '5,-2@6')).toEqual([1, 3, 2]);
  });

  test('go to the other players when it is pasted, too', () => {
    const { editor, drag, board } = homes('two-fold', 2);
    editor.tools.paste.stamp = new Stamp(copyFragment(editor.map, new HexSet(HOME)));
    drag('paste', ['0,5']);
    expect(board().pieces!.map(({ seat }) => seat)).toEqual([1, 2, 1, 2]);
  });

  test('are removed with it, and there is still one robber', () => {
    const { editor, drag, board } = homes('six-fold');
    drag('piece', ['6,-2@12']);
    editor.tools.piece.kindKey = 'robber/robber';
    drag('piece', ['5,-2']);
    expect(board().pieces).toEqual([{ kind: 'robber', at: '5,-2' }]);
  });
});

test.each(KINDS)('under %s, arrows come, move and go with their copies', (kind) => {
  const { board, drag } = editorOn(scenarioOn({ hexes: [], symmetry: { kind } }));
  const motions = motionsOf({ kind });
  const expectHeadsAt = (head: Point) =>
    expect(board().arrows!.map(({ to }) => to)).toEqual(
      motions.map((motion) => movePoint(motion, head)),
    );
  const [tail, head, further] = [4, 6, 8].map((x) => ({ x, y: 1 }));
  drag('arrow', [tail, head]);
  expectHeadsAt(head);
  drag('select', [head, further]);
  expectHeadsAt(further);
  drag('eraser', [movePoint(motions[1], head)]);
  expect(board().arrows).toBeUndefined();
});

test('an island that has just been marked is outlined, and not filled with red', () => {
  const { editor, drag, send, input } = homes('six-fold');
  editor.tools.region.part = 'island';
  drag('region', ['6,-2']);
  send('move', '6,-2');
  const shapes = input.ghost.flatMap(({ art }) => art.shapes());
  expect(shapes).not.toEqual([]);
  expect(shapes.filter((shape) => 'fill' in shape && shape.fill)).toEqual([]);
});

test('mixed land stays even over several strokes under a symmetry', () => {
  const { board, paint } = editorOn(scenarioOn({ hexes: [], symmetry: { kind: 'six-fold' } }));
  paint('mixed land', '4,0', '5,0', '5,-1', '4,-1');
  paint('mixed land', '5,-2', '6,-2', '6,-1', '6,0', '7,0', '7,-1');
  const kinds = [...grouped(board().hexes, ({ terrain }) => terrain).values()];
  expect(kinds.map(({ length }) => length)).toEqual([12, 12, 12, 12, 12]);
});
