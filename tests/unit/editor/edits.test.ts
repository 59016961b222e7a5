import { describe, expect, test } from 'vitest';
import { findProblems } from '../../../analysis/maps/checks/find-problems.ts';
import { sharing } from '../../../common/records.ts';
import { seatColour } from '../../../drawing/art/palette.ts';
import { bridgeSitesOf } from '../../../engine/deal/layout.ts';
import { hexId, hexesWithin } from '../../../engine/hex/coordinates.ts';
import { withoutModule } from '../../../engine/rules/modules.ts';
import { copyFragment } from '../../../renderer/editor/edits/fragment.ts';
import { surroundWithSea } from '../../../renderer/editor/edits/paint.ts';
import { splitRegion } from '../../../renderer/editor/edits/regions.ts';
import { Stamp } from '../../../renderer/editor/edits/stamp.ts';
import { HexSet, hexRing } from '../../../renderer/editor/geometry.ts';
import { stepped } from '../../../renderer/editor/input/hex-cursor.ts';
import { readText } from '../../../schema/files/read-text.ts';
import { writeScenario } from '../../../schema/files/write-text.ts';
import type { Symmetry } from '../../../schema/format/board.ts';
import { isError } from '../../../schema/format/problem.ts';
import { SHIPPED_MODULES } from '../../../schema/shipped/catalogue.ts';
import { island, islandWith, scenarioOn } from '../../support/design-maps.ts';
import { GEYSER, editorOn } from '../../support/map-editor.ts';

const blank = () => editorOn(scenarioOn({ hexes: [] }));
const centre = { q: 0, r: 0 };

describe('painting', () => {
  test('the palette has every terrain of every shipped module', () => {
    const offered = blank().editor.swatches.flatMap(({ paint }) =>
      paint.kind === 'terrain' ? [paint.terrain] : [],
    );
    const shipped = SHIPPED_MODULES.flatMap(({ terrains = {} }) => Object.keys(terrains));
    expect(new Set(offered)).toEqual(new Set(shipped));
  });

  test('a special hex brings its module and all that it needs, in the same step', () => {
    const { doc, paint } = blank();
    const before = doc.scenario;
    paint('whirlpool', '0,0', '3,0');
    expect(doc.scenario.modules.slice(before.modules.length).map(({ id }) => id)).toEqual([
      'ships',
      'whirlpools',
    ]);
    expect(withoutModule(doc.scenario, 'ships')).toEqual(before.modules);
    doc.undo();
    expect(doc.scenario).toBe(before);
  });

  test('undoing paint leaves a pair of portals linked', () => {
    const { doc, paint, drag, hex } = editorOn(scenarioOn());
    drag('portal', ['-2,0', '2,0']);
    paint('sea', '2,0');
    doc.undo();
    expect([hex('-2,0')!.terrain, hex('2,0')!.terrain]).toEqual(['portal', 'portal']);
    expect(doc.ruleset.terrains.get('portal')?.portal).toBe('road');
  });

  test('another network is linked within itself, and to no other', () => {
    const { doc, editor, drag, hex } = editorOn(scenarioOn());
    const lonely = () => findProblems(doc.scenario).filter(({ code }) => code === 'lone-portal');
    drag('portal', ['-2,0', '2,0']);
    editor.tools.portal.addNetwork();
    drag('portal', ['0,2']);
    expect(lonely().map(({ places }) => places)).toEqual([['0,2']]);
    drag('portal', ['0,-2']);
    editor.tools.portal.addNetwork();
    expect(editor.tools.portal.swatch()?.name).toBe('ruby portal');
    expect(doc.ruleset.terrains.get(hex('0,2')!.terrain!)).toMatchObject({
      name: 'jade portal',
      portal: 'road',
    });
    expect(findProblems(doc.scenario).filter(isError)).toEqual([]);
    expect(readText(writeScenario(doc.scenario), 'scenario').ok).toBe(true);
  });

  test('the ghost does not hide a hex that the brush would leave as it is', () => {
    const { editor, input, paint, send } = editorOn(scenarioOn());
    const showsPaint = () => input.ghost.some(({ art }) => art === editor.swatch.art);
    paint('volcano', '1,0');
    expect(showsPaint()).toBe(false);
    send('move', '2,0');
    expect(showsPaint()).toBe(true);
  });

  test('a stroke that changes nothing is no step, and an edit shares the hexes that it leaves', () => {
    const { doc, paint, board } = editorOn(scenarioOn());
    const { hexes } = board();
    paint('desert', '0,0');
    expect(doc.history).toEqual([]);
    paint('sea', '0,0');
    expect(board().hexes.filter((hex, index) => hex !== hexes[index])).toEqual([
      { ...centre, terrain: 'sea' },
    ]);
  });

  test('mixed land is even', () => {
    const { editor, drag, board } = blank();
    editor.tools.brush.size = 4;
    drag('brush', ['0,0']);
    const count = (terrain: string) =>
      board().hexes.filter((hex) => hex.terrain === terrain).length;
    const counts = ['forest', 'pasture', 'fields', 'hills', 'mountains'].map(count);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(6);
    expect(counts.reduce((sum, each) => sum + each)).toBe(37);
  });

  test.each<[Symmetry['kind'], string[]]>([
    ['left-right', ['3,1', '0,1']],
    ['top-bottom', ['3,1', '4,-1']],
    ['quarters', ['3,1', '0,1', '1,-1', '4,-1']],
    ['two-fold', ['3,1', '1,-1']],
    ['three-fold', ['3,1', '0,1', '3,-2']],
    ['six-fold', ['3,1', '1,2', '0,1', '1,-1', '3,-2', '4,-1']],
  ])('%s symmetry copies a stroke about its centre', (symmetry, expected) => {
    const { editor, drag, board } = blank();
    editor.setSymmetry(symmetry, { centre: '2,0' });
    drag('brush', ['3,1']);
    expect(board().hexes.map(hexId)).toEqual(expected);
    expect(new Set(board().hexes.map(({ terrain }) => terrain)).size).toBe(1);
  });

  test('copies take opposite numbers where they touch, or where that is asked for', () => {
    const { editor, drag, hex } = editorOn(scenarioOn());
    const numbers = (...ids: string[]) => ids.flatMap((id) => hex(id)!.numbers);
    editor.tools.numbers.number = 5;
    editor.setSymmetry('six-fold');
    drag('numbers', ['1,0', '2,0']);
    expect(numbers('1,0', '0,1', '-1,1', '2,0', '0,2', '-2,2')).toEqual([5, 9, 5, 5, 5, 5]);
    editor.setSymmetry('six-fold', { oppositeNumbers: true });
    drag('numbers', ['2,0']);
    expect(numbers('2,0', '0,2', '-2,2')).toEqual([5, 9, 5]);
  });

  test('harbours and rivers move and go with their copies', () => {
    const { editor, drag, board } = editorOn(scenarioOn());
    const harbours = () =>
      board()
        .harbours?.map(({ at }) => at)
        .sort();
    editor.setSymmetry('two-fold');
    drag('harbour', ['2,0@3']);
    drag('harbour', ['2,0@3', '0,2@5']);
    expect(harbours()).toEqual(['0,-3@5', '0,2@5']);
    drag('eraser', ['0,2@5']);
    expect(harbours()).toBeUndefined();
    drag('river', ['1,0', '2,0']);
    expect(board().rivers).toHaveLength(2);
    drag('river', ['-1,0'], { alt: true });
    expect(board().rivers).toBeUndefined();
  });

  test('the symmetry is saved, and keeps its centre while it is off', () => {
    const { doc, editor } = blank();
    editor.setSymmetry('three-fold', { centre: '2,0' });
    editor.setSymmetry('none');
    expect(doc.scenario.board.symmetry).toBeUndefined();
    editor.setSymmetry('six-fold');
    expect(readText(writeScenario(doc.scenario), 'scenario')).toMatchObject({
      value: { board: { symmetry: { kind: 'six-fold', centre: '2,0' } } },
    });
  });

  test('fill stays inside a ring, and refuses the open sea', () => {
    const ring = hexRing(centre, 2).map((hex) => ({ ...hex, terrain: 'sea' }));
    const { drag, board, doc } = editorOn(scenarioOn({ hexes: ring }));
    drag('fill', ['5,0']);
    expect(doc.history).toEqual([]);
    drag('fill', ['0,0']);
    expect(board().hexes).toHaveLength(19);
  });

  test('surrounding with sea closes the gap between islands', () => {
    const hexes = hexRing(centre, 4)
      .filter(({ q, r }) => q % 2 === 0 && r % 2 === 0)
      .map((hex) => ({ ...hex, terrain: 'hills' }));
    const { editor, hex } = editorOn(scenarioOn({ hexes }));
    editor.edit('Surround', (draft) => surroundWithSea(draft, hexes));
    expect(hexesWithin(centre, 3).filter((at) => hex(hexId(at))?.terrain !== 'sea')).toEqual([]);
    expect(hex('7,0')).toBeUndefined();
  });
});

describe('rivers', () => {
  const path = (drawn: string[]) => {
    const { drag, board } = editorOn(scenarioOn());
    drag('river', drawn);
    return board().rivers?.[0].path;
  };

  test('run on from the coast into the sea, from whichever end they are drawn', () => {
    expect(path(['0,0', '2,0'])).toEqual(['0,0', '1,0', '2,0', '3,0']);
    expect(path(['0,0', '5,0'])).toEqual(['0,0', '1,0', '2,0', '3,0']);
    expect(path(['4,0', '0,0'])).toEqual(['0,0', '1,0', '2,0', '3,0']);
  });

  test('are taken back by dragging back, and need land', () => {
    expect(path(['0,0', '0,1', '0,0', '3,0'])).toEqual(['0,0', '1,0', '2,0', '3,0']);
    expect(path(['4,0', '6,0'])).toBeUndefined();
  });

  test('keep their fords when they bend, and are cut by the eraser', () => {
    const rivers = [{ path: ['-1,0', '0,0', '1,0', '2,0', '3,0'], fords: ['2,0@3'] }];
    const { drag, board } = editorOn(scenarioOn({ rivers }, ['rivers']));
    drag('river', ['0,0', '0,-1']);
    expect(board().rivers![0].path).toContain('0,-1');
    expect(bridgeSitesOf(board())).not.toContain('2,0@3');
    drag('eraser', ['1,0']);
    expect(board().rivers!.map((river) => river.path.at(-1))).toEqual(['1,0', '3,0']);
  });
});

describe('start areas on six islands', () => {
  function marked() {
    const session = editorOn(scenarioOn({ hexes: [] }, [], { players: { min: 6, max: 6 } }));
    const { editor, drag } = session;
    editor.setSymmetry('six-fold');
    drag('brush', ['4,0', '5,0', '5,1']);
    editor.tools.region.part = 'island';
    drag('region', ['5,0']);
    return session;
  }

  test('are marked with one click', () => {
    expect(marked().board().regions!.start.places).toHaveLength(18);
  });

  test('are dealt to the players clockwise, and drawn in their colours', () => {
    const { editor, board } = marked();
    editor.edit('Split', (draft) => splitRegion(draft, 'start', 6));
    const regions = Object.values(board().regions!);
    expect(regions.map(({ seats }) => seats)).toEqual([[1], [2], [3], [4], [5], [6]]);
    expect(regions.map(({ places }) => places.length)).toEqual([3, 3, 3, 3, 3, 3]);
    ['5,-5', '5,0', '0,5'].forEach((id, index) => expect(regions[index].places).toContain(id));
    expect(editor.art.fixtures().at(-1)!.art.key).toContain(seatColour(5));
  });
});

describe('moving and pasting', () => {
  test('a river that is partly selected is cut, and that part goes along with its ford', () => {
    const rivers = [{ path: ['-1,0', '0,0', '1,0', '2,0', '3,0'], fords: ['1,0@3'] }];
    const { editor, drag, board } = editorOn(scenarioOn({ rivers }, ['rivers']));
    editor.selection.chooseHexes([
      { q: 1, r: 0 },
      { q: 2, r: 0 },
    ]);
    drag('select', ['2,0', '2,4']);
    expect(board().rivers).toEqual([
      { path: ['-1,0', '0,0', '1,0'] },
      { path: ['1,4', '2,4', '3,4'], fords: ['1,4@3'] },
    ]);
  });

  const sea = hexesWithin(centre, 5).map((hex) => ({
    ...hex,
    terrain: hex.q === 0 && hex.r === 0 ? 'hills' : 'sea',
  }));

  test('an island that is moved across a sea takes its harbour and leaves sea behind', () => {
    const { drag, hex, board } = editorOn(
      scenarioOn({ hexes: sea, harbours: [{ at: '0,0@3', trade: 'any' }] }),
    );
    drag('select', ['0,0']);
    drag('select', ['0,0', '1,0', '2,1']);
    expect([hex('0,0')!.terrain, hex('1,0')!.terrain, hex('2,1')!.terrain]).toEqual([
      'sea',
      'sea',
      'hills',
    ]);
    expect(board().hexes).toHaveLength(sea.length);
    expect(board().harbours).toEqual([{ at: '2,1@3', trade: 'any' }]);
  });

  test('the selection follows a move back when it is undone', () => {
    const { drag, editor, doc } = editorOn(scenarioOn());
    drag('select', ['0,0']);
    drag('select', ['0,0', '5,0']);
    doc.undo();
    expect([...editor.selection.hexes]).toEqual([centre]);
  });

  test('a paste into another scenario brings the modules and home-made terrains that it needs', () => {
    const hexes = islandWith({ '0,0': { terrain: 'geyser' }, '1,0': { terrain: 'gold' } });
    const source = editorOn(scenarioOn({ hexes }, ['gold', 'portals'], { rules: GEYSER }));
    const { editor, doc, drag } = blank();
    editor.tools.paste.stamp = new Stamp(copyFragment(source.editor.map, new HexSet(island())));
    drag('paste', ['0,0']);
    expect(['geyser', 'gold', 'portal'].map((id) => doc.ruleset.terrains.has(id))).toEqual([
      true,
      true,
      false,
    ]);
    expect(doc.history).toEqual(['Paste']);
  });
});

test('the hex cursor keeps to its column, and up undoes down', () => {
  for (const r of [-3, -2, 0, 1]) {
    const hex = { q: 4, r };
    expect(stepped(stepped(hex, 'down'), 'up')).toEqual(hex);
    expect(stepped(stepped(hex, 'down'), 'down')).toEqual({ q: 3, r: r + 2 });
  }
});

test('a worker’s copy of a board is made to share what did not change', () => {
  const old = { hexes: island() };
  const next = sharing(old, { hexes: islandWith({ '0,0': { terrain: 'sea' } }) });
  expect(next.hexes.filter((hex, index) => hex !== old.hexes[index])).toEqual([
    { ...centre, terrain: 'sea' },
  ]);
  expect(sharing(old, structuredClone(old))).toBe(old);
});
