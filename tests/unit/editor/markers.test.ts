import { expect, test } from 'vitest';
import { findProblems } from '../../../analysis/maps/checks/find-problems.ts';
import { dealBoard } from '../../../engine/deal/deal.ts';
import { layoutFor } from '../../../engine/deal/layout.ts';
import { shifting } from '../../../engine/hex/motion.ts';
import { cursorCommands } from '../../../renderer/editor/commands/cursor-commands.ts';
import { eraseWhole } from '../../../renderer/editor/edits/erase.ts';
import { copyFragment } from '../../../renderer/editor/edits/fragment.ts';
import { fixDeal } from '../../../renderer/editor/edits/hexes.ts';
import { changeMarkers } from '../../../renderer/editor/edits/markers.ts';
import { DEALS, setMarkerDeal, setPresence } from '../../../renderer/editor/edits/set-up.ts';
import { Stamp } from '../../../renderer/editor/edits/stamp.ts';
import { HexSet } from '../../../renderer/editor/geometry.ts';
import { facesOf } from '../../../renderer/editor/pools/sample.ts';
import { HarbourTool } from '../../../renderer/editor/tools/harbour/harbour.svelte.ts';
import { MarkerTool } from '../../../renderer/editor/tools/marker/marker.svelte.ts';
import { PasteTool } from '../../../renderer/editor/tools/paste/paste.svelte.ts';
import { PieceTool } from '../../../renderer/editor/tools/piece/piece.svelte.ts';
import { islandWith, scenarioOn } from '../../support/design-maps.ts';
import { editorOn } from '../../support/map-editor.ts';

const rules = {
  tags: { shrine: { name: 'shrine', on: 'corner' as const, look: { colour: '#aa5533' } } },
  items: { incense: { name: 'incense', look: { colour: '#aa5533' } } },
};

function session(board = {}) {
  const opened = editorOn(scenarioOn(board, [], { rules }));
  const { editor, input, send } = opened;
  const commands = cursorCommands({ editor, input });
  editor.toolOf(MarkerTool).chooseTag('scenario/shrine');
  return {
    ...opened,
    markers: () => opened.board().markers,
    onShow: () => editor.sample.board.markers!.map(({ at, numbers }) => `${at} ${numbers}`),
    type(at: string, digits: string) {
      send('move', at);
      for (const digit of digits) commands.find(({ id }) => id === `type.${digit}`)!.run();
    },
  };
}

const POOLED = {
  markers: [
    { at: '2,0@12', tag: 'shrine', pool: 'shrines', stock: { incense: 5 } },
    { at: '0,0@12', tag: 'shrine', pool: 'shrines' },
  ],
  pools: { shrines: { numbers: [4, 9] } },
};

test('a marker is placed, numbered, stocked, moved and erased, in one undo step each', () => {
  const { editor, doc, drag, type, markers, hex } = session();
  const start = doc.position;
  drag('marker', ['0,0@12']);
  type('0,0@12', '11');
  editor.edit('Stock', (draft) => changeMarkers(draft, '0,0@12', { stock: { incense: 5 } }));
  drag('select', ['0,0@12', '1,0@12', '1,0@6']);
  const first = { at: '1,0@6', tag: 'shrine', numbers: [11], stock: { incense: 5 } };
  expect([markers(), editor.selection.current]).toEqual([[first], { kind: 'marker', at: '1,0@6' }]);

  drag('marker', ['-1,0@12']);
  drag('numbers', ['-1,0@12']);
  expect(markers()![1]).toEqual({ ...first, at: '-1,0@12', numbers: [6] });
  drag('marker', ['-1,0@12', '1,0@6']);
  expect(markers()).toHaveLength(2);
  drag('eraser', ['1,0@6']);
  drag('marker', ['-1,0@12'], { alt: true });
  expect([markers(), hex('1,0')!.numbers, doc.position - start]).toEqual([undefined, [3], 8]);
});

test('a tag of a shipped module brings the module in, and one undo takes back both', () => {
  const { editor, doc, drag, markers } = session();
  const tag = editor.placeables.tags.find(({ module }) => module)!;
  const before = doc.scenario;
  editor.toolOf(MarkerTool).chooseTag(tag.key);
  drag('marker', ['1,0']);
  expect([markers()![0].tag, doc.ruleset.tags.has(tag.id)]).toEqual([tag.id, true]);
  doc.undo();
  expect(doc.scenario).toEqual(before);
});

test('one on a hex takes no number: typing there numbers the hex', () => {
  const { editor, drag, type, markers, hex } = session();
  editor.toolOf(MarkerTool).on = 'hex';
  drag('marker', ['1,0']);
  type('1,0', '9');
  expect([markers(), hex('1,0')!.numbers]).toEqual([[{ at: '1,0', tag: 'shrine' }], [9]]);
});

test('copies under a symmetry come, change, move and go together', () => {
  const { drag, type, markers, onShow } = session({
    symmetry: { kind: 'left-right', oppositeNumbers: true },
  });
  drag('marker', ['1,0@12']);
  type('1,0@12', '5');
  expect(onShow()).toEqual(['1,0@12 5', '-1,0@12 9']);
  drag('marker', ['1,0@12', '2,0@6']);
  expect(onShow()).toEqual(['2,0@6 5', '-2,0@6 9']);
  drag('eraser', ['-2,0@6']);
  expect(markers()).toBeUndefined();
});

test('a pool of markers shows the seed’s deal, and keeps a number for each of them', () => {
  const { editor, doc, drag, type, board, onShow } = session(POOLED);
  const pool = () => board().pools?.shrines;
  const dealt = dealBoard(board(), doc.ruleset, 4, 1).markers.map(({ numbers }) => numbers);
  expect(onShow()).toEqual([`2,0@12 ${dealt[0]}`, `0,0@12 ${dealt[1]}`]);
  expect(editor.swatches.filter(({ paint }) => paint.kind === 'slot')).toHaveLength(1);

  drag('marker', ['2,0@12', '2,0@6']);
  expect([onShow(), pool()]).toEqual([
    [`0,0@12 ${dealt[1]}`, `2,0@6 ${dealt[0]}`],
    POOLED.pools.shrines,
  ]);
  drag('marker', ['-1,0@12']);
  expect(pool()).toEqual({ numbers: [4, 9, 5] });
  type('-1,0@12', '3');
  expect(pool()).toEqual({ numbers: [4, 9] });
  editor.edit('Deal', (draft) => setMarkerDeal(draft, '-1,0@12', DEALS.newPool));
  expect(board().pools!['shrine-numbers']).toEqual({ name: 'Shrine numbers', numbers: [3] });
  editor.edit('Erase', (draft) =>
    eraseWhole(
      draft,
      new HexSet([
        { q: 2, r: 0 },
        { q: 1, r: 1 },
      ]),
    ),
  );
  expect(pool()).toEqual({ numbers: dealt[1] });

  const shown = onShow();
  editor.edit('Fix', fixDeal);
  expect([onShow(), board().pools]).toEqual([shown, undefined]);
});

test('markers go with their hexes, and a paste brings their tag, item and share of the pool', () => {
  const { editor, board, markers, onShow } = session(POOLED);
  const [number] = editor.sample.board.markers![0].numbers!;
  const east = new HexSet([
    { q: 2, r: 0 },
    { q: 2, r: -1 },
  ]);
  const stamp = new Stamp(copyFragment(editor.map, east), facesOf(board(), editor.state.dealt));
  editor.selection.chooseHexes(east);
  editor.selection.move('Move', () => shifting({ q: 0, r: 0 }, { q: 3, r: 0 }));
  expect(markers()!.map(({ at }) => at)).toEqual(['5,0@12', '0,0@12']);
  expect(onShow()[0]).toBe(`5,0@12 ${number}`);

  const other = editorOn(scenarioOn());
  other.editor.toolOf(PasteTool).hold(stamp);
  other.drag('paste', ['6,0']);
  expect(other.board().markers).toEqual([{ ...POOLED.markers[0], at: expect.any(String) }]);
  expect([other.board().pools, other.doc.scenario.rules]).toEqual([
    { shrines: { numbers: [number] } },
    rules,
  ]);
});

test('a marker can be for some numbers of players, and its pool follows', () => {
  const { editor, drag, board } = session(POOLED);
  const sizes = () =>
    [3, 4].map((players) => {
      const { markers, pools } = layoutFor(board(), players);
      return [markers.length, pools.shrines.numbers!.length];
    });
  editor.edit('Players', (draft) => setPresence(draft, { kind: 'marker', at: '0,0@12' }, 3, false));
  expect(sizes()).toEqual([
    [1, 1],
    [2, 2],
  ]);
  editor.onlyThisCount = true;
  drag('marker', ['-1,0@12']);
  expect(sizes()).toEqual([
    [1, 1],
    [3, 3],
  ]);
});

test('a harbour on a corner keeps to the corners of the coast', () => {
  const { editor, drag, board } = session();
  editor.toolOf(HarbourTool).on = 'corner';
  drag('harbour', ['0,0@12']);
  drag('harbour', ['0,-2@12']);
  drag('select', ['0,-2@12', '2,-2@12']);
  expect(board().harbours).toEqual([{ at: '2,-2@12', trade: 'any' }]);
  drag('eraser', ['2,-2']);
  expect(board().harbours).toBeUndefined();
});

test('pieces that share a place stand together, up to their number, and raise no problem', () => {
  const look = { shape: 'disc' as const };
  const pieces = {
    mule: { name: 'mule', on: 'edge' as const, shares: true, perPlace: 2, stock: 5, look },
  };
  const { editor, doc, drag, board } = editorOn(scenarioOn({}, [], { rules: { pieces } }));
  const tool = editor.toolOf(PieceTool);
  const place = (id: string, seat: number, keys = {}) => {
    [tool.kindKey, tool.seat] = [tool.kinds.find((kind) => kind.id === id)!.key, seat];
    drag('piece', ['0,0@3'], keys);
    return board().pieces!.map(({ kind, seat }) => `${kind} ${seat}`);
  };
  place('mule', 1);
  place('road', 1);
  expect(place('mule', 1, { shift: true })).toEqual(['mule 1', 'road 1', 'mule 1']);
  expect(place('road', 2)).toEqual(['mule 1', 'mule 1', 'road 2']);
  expect(place('mule', 3)).toEqual(['mule 1', 'road 2', 'mule 3']);
  const faults = (scenario) => findProblems(scenario).map(({ message }) => message);
  expect(faults(doc.scenario)).toEqual([]);
  const crowded = [...board().pieces!, { kind: 'mule', at: '0,0@3', seat: 2 }];
  expect(faults({ ...doc.scenario, board: { ...board(), pieces: crowded } })).toEqual([
    'The mule on the east side of 0, 0 is one too many: a place has room for 2 mules.',
  ]);

  const third = editor.art.standing().find(({ piece }) => piece.seat === 3)!;
  drag('eraser', [third.footprints[0]]);
  expect(board().pieces!.map(({ kind, seat }) => `${kind} ${seat}`)).toEqual(['mule 1', 'road 2']);
});

test('a crossroads takes roads on its paths, and a piece that shares on its centre', () => {
  const terrains = {
    fair: { name: 'fair', ground: 'land', crossroads: [1, 4], look: { colour: '#887766' } },
  };
  const pieces = { cart: { name: 'cart', on: 'corner', shares: true, look: { shape: 'disc' } } };
  const hexes = islandWith({ '0,0': { terrain: 'fair', rotation: 1 } });
  const { editor, doc, drag, board } = editorOn(
    scenarioOn({ hexes }, [], { rules: { terrains, pieces } }),
  );
  const tool = editor.toolOf(PieceTool);
  for (const [id, at] of [
    ['road', '0,0@c2'],
    ['cart', '0,0'],
  ]) {
    tool.kindKey = tool.kinds.find((kind) => kind.id === id)!.key;
    drag('piece', [at]);
  }
  expect(board().pieces!.map(({ at }) => at)).toEqual(['0,0@c2', '0,0@c']);
  expect(findProblems(doc.scenario)).toEqual([]);
});
