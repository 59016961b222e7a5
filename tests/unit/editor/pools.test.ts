import { expect, test } from 'vitest';
import { findProblems } from '../../../analysis/maps/checks/find-problems.ts';
import { DealConditions } from '../../../engine/deal/conditions.ts';
import { dealBoard } from '../../../engine/deal/deal.ts';
import { poolFor } from '../../../engine/deal/layout.ts';
import { hexId } from '../../../engine/hex/coordinates.ts';
import { shifting } from '../../../engine/hex/motion.ts';
import { copyFragment } from '../../../renderer/editor/edits/fragment.ts';
import { fixDeal } from '../../../renderer/editor/edits/hexes.ts';
import { paint } from '../../../renderer/editor/edits/paint.ts';
import {
  changeContents,
  fittedTo,
  parseTokens,
  withHexes,
} from '../../../renderer/editor/edits/pools.ts';
import { HexSet } from '../../../renderer/editor/geometry.ts';
import type { Board } from '../../../schema/format/board.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { scenarioOn } from '../../support/design-maps.ts';
import { GEYSER, editorOn } from '../../support/map-editor.ts';

const classic = findShippedScenario('classic')!;
const faces = ({ hexes }: Board) =>
  hexes.map(({ terrain, numbers = [] }) => `${terrain} ${numbers}`);
const total = (counts = {}) => Object.values<number>(counts).reduce((sum, count) => sum + count, 0);

test('a shuffled map is shown as the true deal of its seed', () => {
  const { editor, doc } = editorOn(classic);
  for (const seed of [1, 2]) {
    editor.seed = seed;
    const dealt = dealBoard(classic.board, doc.ruleset, 4, seed);
    expect(faces(editor.sample.board)).toEqual(faces(dealt));
    expect(editor.sample.board.harbours!.map(({ trade }) => trade)).toEqual(
      dealt.harbours.map(({ trade }) => trade),
    );
  }
});

test('painting over a slot takes what was shown there out of the pool, and the rest holds still', () => {
  const { editor, doc, paint, board } = editorOn(classic);
  const before = editor.sample.board;
  const index = before.hexes.findIndex(({ terrain }) => terrain === 'hills');
  const [number] = before.hexes[index].numbers!;
  paint('portal', hexId(before.hexes[index]));

  const { terrains, numbers } = board().pools!.island;
  expect(terrains).toEqual({ ...classic.board.pools!.island.terrains, hills: 2 });
  expect([...numbers!, number].sort()).toEqual(classic.board.pools!.island.numbers!.toSorted());
  expect(faces(editor.sample.board)).toEqual(faces(before).with(index, 'portal '));
  doc.undo();
  expect(faces(editor.sample.board)).toEqual(faces(before));
});

test('classic with a river and a numbered special hex is still a sound game', () => {
  const { editor, doc, paint, drag, shown, board } = editorOn({ ...classic, rules: GEYSER });
  const at = hexId(editor.sample.board.hexes.find(({ terrain }) => terrain === 'forest')!);
  const { numbers } = shown(at)!;
  paint('geyser', at);
  drag('river', ['0,0', '0,1', '0,2']);
  expect(shown(at)).toMatchObject({ terrain: 'geyser', numbers });
  expect(board().pools!.island.numbers).toEqual(classic.board.pools!.island.numbers);
  expect(doc.history).toEqual(['Paint geyser', 'Draw river']);
  expect(findProblems(doc.scenario).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('moved slots keep the faces that they showed', () => {
  const { editor, board } = editorOn(classic);
  const before = faces(editor.sample.board);
  editor.selection.chooseHexes(classic.board.hexes);
  editor.selection.move('Move', () => shifting({ q: 0, r: 0 }, { q: 1, r: 0 }));
  expect(faces(editor.sample.board)).toEqual(before);
  expect(board().pools).toEqual(classic.board.pools);
});

test('fixing a deal makes it the map, and shuffling the map makes a pool of it', () => {
  const { editor, board } = editorOn(classic);
  const shown = faces(editor.sample.board);
  editor.edit('Fix', fixDeal);
  expect(faces(board())).toEqual(shown);
  expect(JSON.stringify(board())).not.toContain('pool');

  const places = board().hexes.map(({ q, r }) => ({ q, r }));
  editor.edit('Shuffle', (draft) => paint(draft, places, { kind: 'slot' }));
  const { terrains, numbers } = board().pools!.land;
  expect(terrains).toEqual(classic.board.pools!.island.terrains);
  expect(numbers!.toSorted()).toEqual(classic.board.pools!.island.numbers!.toSorted());
});

test('fog stocks its own pile, which goes with the last of the fog', () => {
  const { paint, drag, board, doc } = editorOn(scenarioOn());
  paint('fog', '4,0', '4,1', '4,2');
  expect(doc.scenario.modules.map(({ id }) => id)).toContain('fog');
  expect(Object.values(board().pools!.fog.terrains!)).toEqual([1, 1, 1]);
  expect(new Set(board().pools!.fog.numbers).size).toBe(3);
  drag('eraser', ['4,0']);
  expect(total(board().pools!.fog.terrains)).toBe(2);
  drag('eraser', ['4,1', '4,2']);
  expect(board().pools).toBeUndefined();
});

test('an edit for one number of players leaves the others their hexes and their pool', () => {
  const { editor, paint, shown, board } = editorOn(classic);
  editor.showPlayers(3);
  editor.onlyThisCount = true;
  paint('sea', '2,0');
  expect(board().hexes.filter((hex) => hexId(hex) === '2,0')).toEqual([
    { q: 2, r: 0, pool: 'island', players: [4] },
    { q: 2, r: 0, terrain: 'sea', players: [3] },
  ]);
  const held = (players: number) => {
    const pool = board().pools!.island;
    return total(pool.byPlayers?.[players]?.terrains ?? pool.terrains);
  };
  expect([held(3), held(4)]).toEqual([18, 19]);
  editor.edit('Change', (draft) => changeContents(draft, 'island', { terrains: { forest: 7 } }));
  expect([held(3), held(4)]).toEqual([7, 19]);
  editor.showPlayers(4);
  expect(shown('2,0')!.terrain).not.toBe('sea');
});

test('typed tokens are read, or the wrong one is named', () => {
  expect(parseTokens(' 5, 2 + 12  6;6 ')).toEqual([5, [2, 12], 6, 6]);
  expect(parseTokens('5 13')).toBe('“13” is not a number from 2 to 12.');
});

test('sea put into a pile of fog pushes out ordinary land, with its numbers', () => {
  const { ruleset } = editorOn(scenarioOn({}, ['gold'])).doc;
  const terrains = { forest: 3, pasture: 2, fields: 2, hills: 2, mountains: 2 };
  const pile = { terrains, numbers: [5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5] };
  const fuller = withHexes(withHexes(pile, ruleset, 'sea', 5), ruleset, 'gold', 1);
  expect(fuller.numbers).toHaveLength(12);
  const fitted = fittedTo(fuller, ruleset, 11);
  expect(fitted.terrains).toEqual({
    forest: 1,
    pasture: 1,
    fields: 1,
    hills: 1,
    mountains: 1,
    sea: 5,
    gold: 1,
  });
  expect(fitted.numbers).toHaveLength(6);
  expect(fittedTo(fitted, ruleset, 16).terrains).toMatchObject({ forest: 2, hills: 2, sea: 5 });
});

test('a condition shows at once as the seed’s deal, and holds through edits and copies', () => {
  const { editor, doc, paint, shown, board } = editorOn(classic);
  const [id] = Object.keys(classic.board.pools!);
  const conditions = {
    terrainsApart: true,
    numbersApart: true,
    keep: { desert: 'inland' as const },
  };
  const breaches = () => {
    const { hexes } = editor.sample.board;
    return new DealConditions(board().hexes, board().pools!, doc.ruleset).breaches(
      hexes.map(({ terrain }) => terrain!),
      hexes.map(({ numbers = [] }) => numbers),
    );
  };
  const before = faces(editor.sample.board);
  editor.edit('Change pool', (draft) => changeContents(draft, id, { conditions }));
  expect(faces(editor.sample.board)).toEqual(faces(dealBoard(board(), doc.ruleset, 4, 1)));

  const settled = faces(editor.sample.board);
  paint(shown('2,0')!.terrain!, '3,0');
  expect(breaches()).toEqual([]);
  expect(faces(editor.sample.board).filter((face, at) => face !== settled[at]).length).toBeLessThan(
    8,
  );
  paint('sea', '0,-2');
  expect([breaches(), board().pools![id].conditions]).toEqual([[], conditions]);
  const fragment = copyFragment(editor.map, new HexSet([{ q: 0, r: 0 }]));
  expect(fragment.board.pools![id].conditions).toEqual(conditions);

  for (let step = 0; step < 3; step++) doc.undo();
  expect(faces(editor.sample.board)).toEqual(before);
  editor.onlyThisCount = true;
  editor.edit('Change pool', (draft) => changeContents(draft, id, { conditions }));
  expect([3, 4].map((count) => poolFor(board().pools![id], count).conditions ?? {})).toEqual([
    {},
    conditions,
  ]);
});
