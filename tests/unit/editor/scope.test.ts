import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../analysis/maps/balance/limits.ts';
import { findProblems, reviewDesign } from '../../../analysis/maps/checks/find-problems.ts';
import { generateScenario } from '../../../analysis/maps/generate/generate.ts';
import { placeHarbours } from '../../../analysis/maps/generate/harbours.ts';
import { hexId, hexesWithin } from '../../../engine/hex/coordinates.ts';
import { ORIGIN, shifting, turning } from '../../../engine/hex/motion.ts';
import { eraseWhole } from '../../../renderer/editor/edits/erase.ts';
import { copyFragment } from '../../../renderer/editor/edits/fragment.ts';
import { changeContents } from '../../../renderer/editor/edits/pools.ts';
import { changeRegion, markWithCopies } from '../../../renderer/editor/edits/regions.ts';
import { DEALS, setDeal, setPresence } from '../../../renderer/editor/edits/set-up.ts';
import { Stamp } from '../../../renderer/editor/edits/stamp.ts';
import { withGenerated } from '../../../renderer/editor/edits/whole-map.ts';
import { HexSet } from '../../../renderer/editor/geometry.ts';
import { facesOf } from '../../../renderer/editor/pools/sample.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { gameFor, layoutOf } from '../../support/boards.ts';
import {
  balanceBoard,
  changed,
  island,
  islandWith,
  scenarioOn,
} from '../../support/design-maps.ts';
import { editorOn } from '../../support/map-editor.ts';

const classic = findShippedScenario('classic')!;
const codes = (scenario) => findProblems(scenario).map(({ code }) => code);
const east = () => shifting(ORIGIN, { q: 10, r: 0 });

function onlyFor(players, scenario) {
  const session = editorOn(scenario);
  session.editor.showPlayers(players);
  session.editor.onlyThisCount = true;
  return session;
}

/** The island with a cape, a harbour and a piece for 4 only, and another middle for 3. */
const caped = scenarioOn({
  hexes: [
    ...islandWith({ '0,0': { terrain: 'desert', players: [4] } }),
    { q: 0, r: 0, terrain: 'sea', players: [3] },
    { q: 3, r: 0, terrain: 'hills', numbers: [3], players: [4] },
    { q: 4, r: 0, terrain: 'desert', players: [4] },
  ],
  harbours: [{ at: '4,0@3', trade: 'ore', players: [4] }],
  pieces: [{ kind: 'robber', at: '4,0', players: [4] }],
});

describe('an island that has parts for another number of players', () => {
  function selected() {
    const session = editorOn(caped);
    session.editor.showPlayers(3);
    session.editor.selection.chooseHexes(island());
    return session;
  }
  /** A second island keeps the first from being the whole map. */
  function beside() {
    const session = selected();
    session.paint('desert', '-8,0');
    return session;
  }
  const places = (scenario, players) => {
    const { hexes, harbours, pieces } = layoutOf(scenario, players);
    return [...hexes.map(hexId), ...[...harbours, ...pieces].map(({ at }) => at)];
  };

  test('moves and turns with them', () => {
    const { editor, doc } = beside();
    editor.selection.move('Move', east);
    expect(places(doc.scenario, 4)).toEqual(
      expect.arrayContaining(['13,0', '14,0', '14,0@3', '-8,0']),
    );
    editor.selection.move('Turn', (pivot) => turning(pivot, 3));
    expect(layoutOf(doc.scenario, 4).pieces).toEqual([{ kind: 'robber', at: '6,0' }]);
    expect(places(doc.scenario, 3)).toHaveLength(20);
  });

  test('is deleted with them', () => {
    const { editor, board } = beside();
    editor.edit('Erase', (draft) => eraseWhole(draft, editor.selection.hexes));
    expect(board()).toEqual({ hexes: [{ q: -8, r: 0, terrain: 'desert' }] });
  });

  test('is copied with them, and a larger table gets the nearest board', () => {
    const source = beside().editor;
    const { editor, doc, drag } = editorOn(
      scenarioOn({ hexes: [] }, [], { players: { min: 3, max: 5 } }),
    );
    editor.tools.paste.stamp = new Stamp(copyFragment(source.map, source.selection.hexes));
    drag('paste', ['0,0']);
    expect([3, 4, 5].map((players) => places(doc.scenario, players).length)).toEqual([19, 23, 23]);
  });

  test('leaves them when it is moved for one number only, even after a move for all', () => {
    const { editor, doc } = selected();
    editor.selection.move('Move', east);
    const four = gameFor(doc.scenario, 4);
    editor.onlyThisCount = true;
    editor.selection.move('Move', east);
    expect(gameFor(doc.scenario, 4)).toEqual(four);
    expect(places(doc.scenario, 3)).toContain('20,0');
  });

  test('keeps on the other board what stands on a hex that is erased from this one', () => {
    const pieces = [{ kind: 'robber', at: '0,0' }];
    const { editor, doc, drag } = editorOn({ ...caped, board: { ...caped.board, pieces } });
    editor.showPlayers(3);
    drag('eraser', [{ x: 0.5, y: -0.5 }]);
    expect(doc.scenario.board.pieces).toEqual([{ ...pieces[0], players: [4] }]);
  });

  test('keeps a harbour or piece that is dragged to its own number', () => {
    const { drag, board } = editorOn(caped);
    drag('select', ['4,0@3', '2,-2@1']);
    drag('select', [{ x: 6.5, y: 0 }, '1,1']);
    expect([...board().harbours, ...board().pieces].map(({ players }) => players)).toEqual([
      [4],
      [4],
    ]);
  });

  test('is balanced for the board on show alone, and gets harbours on each coast', () => {
    const { board, counts } = balanceBoard(caped, { limits: DEFAULT_LIMITS, seed: 1, players: 3 });
    expect(counts).toEqual([3]);
    expect(gameFor({ ...caped, board }, 4)).toEqual(gameFor(caped, 4));
    expect(layoutOf({ ...caped, board }, 3)).not.toEqual(layoutOf(caped, 3));
    const harboured = { ...caped, board: placeHarbours(caped, 1) };
    expect(codes(harboured).filter((code) => code.includes('harbour'))).toEqual([]);
    expect(layoutOf(harboured, 3).harbours.length).toBeGreaterThan(6);
  });
});

describe('with edits for 3 only', () => {
  test('a pool’s order, the points and a generated map are for 3 alone', () => {
    const { editor, doc } = onlyFor(3, classic);
    editor.edit('Order', (draft) => changeContents(draft, 'island', { order: 'shuffled' }));
    editor.edit('Points', (draft) => draft.setDetails({ pointsToWin: 8 }));
    expect(layoutOf(doc.scenario, 3).pools[0][1].order).toBe('shuffled');
    const made = generateScenario({ land: 12, islands: 1, seed: 1 });
    editor.edit('Generate', (draft) => draft.adopt(withGenerated(doc.scenario, made)));
    expect(gameFor(doc.scenario, 3)).toMatchObject({ points: 8, layout: layoutOf(made, 3) });
    expect(gameFor(doc.scenario, 4)).toEqual(gameFor(classic, 4));
  });

  test('a region that is changed stays selected, and stays as it was for 4', () => {
    const regions = { west: { name: 'West', places: ['-1,0'] } };
    const { editor, board } = onlyFor(3, scenarioOn({ regions }));
    editor.selection.choose({ kind: 'region', id: 'west' });
    for (const name of ['Far', 'Far west']) {
      editor.edit('Name', (draft) => changeRegion(draft, editor.selection.current.id, { name }));
    }
    expect(Object.values(board().regions)).toEqual([
      { ...regions.west, players: [4] },
      { name: 'Far west', places: ['-1,0'], players: [3] },
    ]);
  });

  test('a hex that is painted back is shared again', () => {
    const { paint, board } = onlyFor(3, scenarioOn());
    paint('sea', '0,0');
    paint('desert', '0,0');
    expect(board().hexes).toEqual(island());
  });

  test('a fault of the other board has no fix', () => {
    const faulty = changed({ '3,0': { terrain: 'hills', players: [4] } });
    expect(reviewDesign(faulty, 4).problems[0].fix).toBeDefined();
    expect(reviewDesign(faulty, 3).problems).toEqual([
      expect.not.objectContaining({ fix: expect.anything() }),
    ]);
  });
});

test('the fix for a fault of one board leaves the other alone, even while edits are for all', () => {
  const harbours = [{ at: '2,0@3', trade: 'ore' }];
  const faulty = changed({ '3,0': { terrain: 'desert', players: [3] } }, [], { harbours });
  const { editor, doc } = editorOn(faulty);
  editor.applyFix(findProblems(faulty)[0].fix);
  expect(codes(doc.scenario)).toEqual([]);
  expect(gameFor(doc.scenario, 4)).toEqual(gameFor(faulty, 4));
});

describe('changing the range of players', () => {
  function edited() {
    const session = onlyFor(3, classic);
    for (const place of ['2,0', '0,0']) session.paint('sea', place);
    session.drag('harbour', [classic.board.harbours[0].at], { alt: true });
    return session;
  }

  test('gives a new number the whole board of the nearest', () => {
    const { editor, doc } = edited();
    editor.setPlayers({ min: 2, max: 6 });
    expect(gameFor(doc.scenario, 2)).toEqual(gameFor(doc.scenario, 3));
    for (const players of [4, 5, 6]) {
      expect(gameFor(doc.scenario, players)).toEqual(gameFor(classic, 4));
    }
  });

  test('keeps a board that is left out, through other edits, unless it is a mere copy', () => {
    const { editor, doc, paint } = edited();
    const before = doc.scenario;
    editor.setPlayers({ min: 3, max: 5 });
    editor.edit('Title', (draft) => draft.setDetails({ title: 'Five' }));
    editor.setPlayers({ min: 3, max: 4 });
    expect(doc.scenario.board).toEqual(before.board);
    editor.setPlayers({ min: 3, max: 3 });
    paint('desert', '0,0');
    editor.setPlayers({ min: 3, max: 4 });
    expect(gameFor(doc.scenario, 4)).toEqual(gameFor(classic, 4));
  });

  test('in the file itself is warned of, and mended', () => {
    const session = edited();
    session.editor.edit('Rate', (draft) =>
      draft.setParts({ harbours: draft.parts.harbours.map((each) => ({ ...each, rate: 4 })) }),
    );
    const { editor, doc } = editorOn({ ...session.doc.scenario, players: { min: 3, max: 5 } });
    const found = findProblems(doc.scenario).filter(({ code }) => code.startsWith('board-'));
    expect(found.map(({ message }) => message)).toEqual([
      'With 5 players, the board lacks 2 hexes, around 0, 0.',
      'With 5 players, the board lacks 9 harbours that 4 players have.',
    ]);
    editor.applyFix(found[0].fix);
    expect(gameFor(doc.scenario, 5)).toEqual(gameFor(classic, 4));
  });
});

describe('under a symmetry', () => {
  const HOME = [3, 4, 5].map((q) => ({ q, r: 0 }));
  function twins() {
    const session = editorOn(scenarioOn({ hexes: [], symmetry: { kind: 'two-fold' } }));
    session.paint('forest', ...HOME.map(hexId));
    return session;
  }
  const tip = new HexSet([HOME[2]]);

  test('Deal and With players are set for the copies too', () => {
    const { editor, drag, hex, board } = twins();
    editor.edit('Deal', (draft) => setDeal(draft, tip, DEALS.newPool));
    expect(hex('-5,0')).toEqual({ q: -5, r: 0, pool: 'land' });
    expect(board().pools.land.terrains).toEqual({ forest: 2 });
    drag('harbour', ['4,0@1']);
    editor.tools.piece.kindKey = 'base/settlement';
    drag('piece', ['3,0@6']);
    const things = [
      { kind: 'hexes', hexes: tip },
      { kind: 'harbour', at: '4,0@1' },
      { kind: 'piece', at: board().pieces[0].at, piece: 'settlement' },
    ];
    const sizes = () =>
      ['hexes', 'harbours', 'pieces'].map((it) => layoutOf({ board: board() }, 3)[it].length);
    for (const thing of things) editor.edit('Players', (it) => setPresence(it, thing, 3, false));
    expect(sizes()).toEqual([4, 0, 0]);
    for (const thing of things) editor.edit('Players', (it) => setPresence(it, thing, 3, true));
    expect(sizes()).toEqual([6, 2, 2]);
    expect(JSON.stringify(board())).not.toContain('"players"');
    expect(codes(editor.doc.scenario).filter((code) => code.includes('pool'))).toEqual([]);
  });

  test('an edit that knows nothing of it is copied all the same, but not onto what differs', () => {
    const { editor, hex, board } = twins();
    editor.edit('Plain', (draft) => {
      draft.setHex(HOME[0], { ...HOME[0], terrain: 'hills', numbers: [5] });
      draft.setParts({
        harbours: [{ at: '4,0@1', trade: 'ore' }],
        rivers: [{ path: ['5,0', '6,0'] }],
      });
    });
    expect(hex('-3,0')).toMatchObject({ terrain: 'hills', numbers: [5] });
    expect(board().harbours).toHaveLength(2);
    expect(board().rivers[1]).toEqual({ path: ['-5,0', '-6,0'] });

    editor.setSymmetry('none');
    editor.edit('Differ', (draft) => draft.setHex(HOME[1], { ...HOME[1], terrain: 'desert' }));
    editor.setSymmetry('two-fold');
    editor.edit('Plain', (draft) => draft.setHex(HOME[1], undefined));
    expect(hex('-4,0').terrain).toBe('forest');
  });

  test('a fix is made on every copy', () => {
    const hexes = [5, -5].map((q) => ({ q, r: 0, terrain: 'desert', numbers: [4] }));
    const { editor, doc } = editorOn(scenarioOn({ hexes, symmetry: { kind: 'two-fold' } }));
    editor.applyFix(findProblems(doc.scenario).find(({ code }) => code === 'needless-number').fix);
    expect(codes(doc.scenario)).not.toContain('needless-number');
  });

  test('a fix that moves a shuffled harbour moves its copy, and the pool keeps its kinds', () => {
    const { editor, doc, board } = twins();
    const pools = { docks: { harbours: { ore: 1, wool: 1 } } };
    const harbours = ['4,0@3', '-5,0@3'].map((at) => ({ at, pool: 'docks' }));
    editor.edit('Inland', (draft) => draft.setParts({ pools, harbours }));
    editor.applyFix(findProblems(doc.scenario).find(({ code }) => code === 'harbour-inland').fix);
    expect(codes(doc.scenario)).not.toContain('harbour-inland');
    expect(board().harbours).toHaveLength(2);
    expect(board().pools).toEqual(pools);
  });

  test('a place that joins one player’s home has its copy join the other’s', () => {
    const { editor, board } = twins();
    const regions = { a: { name: 'A', places: ['3,0'] }, b: { name: 'B', places: ['-3,0'] } };
    editor.edit('Homes', (draft) => draft.setParts({ regions }));
    editor.edit('Mark', (draft) => markWithCopies(draft, 'a', ['4,0'], true));
    expect(board().regions.b.places).toEqual(['-3,0', '-4,0']);
    expect(board().regions.a.places).toEqual(['3,0', '4,0']);
  });

  test('the pool that automatic harbours make is no place for land', () => {
    const { editor, doc, paint, board } = editorOn(
      scenarioOn({ hexes: [], symmetry: { kind: 'six-fold' } }),
    );
    paint('mixed land', ...hexesWithin({ q: 6, r: -3 }, 1).map(hexId));
    editor.edit('Harbours', (it) =>
      it.adopt({ ...doc.scenario, board: placeHarbours(doc.scenario, 1) }),
    );
    const { harbours } = board().pools;
    paint('shuffled land', '6,-3');
    expect(board().pools.harbours).toEqual(harbours);
    expect(harbours.harbours).toBeDefined();
    const slots = editor.swatches.filter(({ paint }) => paint.kind === 'slot');
    expect(slots.map(({ name }) => name)).toEqual(['shuffled land']);
  });
});

test.each([
  ['beside it', classic, false],
  ['beside it for 4 only', classic, true],
  ['on a blank map', scenarioOn({ hexes: [] }), false],
])('a shuffled island pasted %s shows what was copied and previewed', (_, target, only) => {
  const source = editorOn(classic).editor;
  source.seed = 5;
  const faces = facesOf(source.state.scenario.board, source.state.dealt);
  const { editor, drag, board } = editorOn(target);
  editor.onlyThisCount = only;
  const fragment = copyFragment(source.map, new HexSet(classic.board.hexes));
  const stamp = new Stamp(fragment, faces).moved((pivot) => turning(pivot, 1));
  editor.tools.paste.stamp = stamp;
  const preview = stamp.facesUnder(stamp.motionTo({ q: 9, r: 0 }), 4);
  expect([...preview.values()]).toEqual([...faces.values()]);
  drag('paste', ['9,0']);
  expect(Object.fromEntries(facesOf(board(), editor.state.dealt))).toMatchObject(
    Object.fromEntries(preview),
  );
});

test('a generated map keeps the players and points', () => {
  const own = {
    ...classic,
    players: { min: 5, max: 6 },
    pointsToWin: 13,
    pointsByPlayers: { 6: 11 },
  };
  const made = generateScenario({ land: 12, islands: 2, seed: 1 });
  expect(withGenerated(own, made)).toEqual({
    ...own,
    board: made.board,
    modules: expect.anything(),
  });
});
