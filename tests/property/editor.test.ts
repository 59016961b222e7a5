import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findProblems } from '../../analysis/maps/checks/find-problems.ts';
import { bridgeSitesOf } from '../../engine/deal/layout.ts';
import {
  type Axial,
  type Point,
  hexCentre,
  hexId,
  hexesWithin,
} from '../../engine/hex/coordinates.ts';
import {
  type Motion,
  followedBy,
  mirroring,
  moveHex,
  movePlace,
  movePoint,
  turning,
} from '../../engine/hex/motion.ts';
import { cornerId, edgeId, markedCorner, placePoint } from '../../engine/hex/places.ts';
import { SYMMETRIES } from '../../renderer/editor/choices/option-lists.ts';
import { applyEdit } from '../../renderer/editor/edits/apply-edit.ts';
import { copyFragment } from '../../renderer/editor/edits/fragment.ts';
import { moveHexes } from '../../renderer/editor/edits/move.ts';
import { Stamp } from '../../renderer/editor/edits/stamp.ts';
import { HexSet } from '../../renderer/editor/geometry.ts';
import { TOOLS } from '../../renderer/editor/tools/tools.ts';
import { readText } from '../../schema/files/read-text.ts';
import { writeScenario } from '../../schema/files/write-text.ts';
import type { Board } from '../../schema/format/board.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { scenarioOn } from '../support/design-maps.ts';
import { GEYSER, editorOn } from '../support/map-editor.ts';
import { runsOf } from '../support/release.ts';

const seed = 1;
const within = (reach: number) => fc.integer({ min: -reach, max: reach });
const hexWithin = (reach: number) =>
  fc.record({ q: within(reach), r: within(reach) }, { noNullPrototype: true });
const motion = fc.record({ mirrored: fc.boolean(), turns: fc.nat(5), shift: hexWithin(40) });
const point = fc
  .record({ x: within(50), y: within(50) })
  .map(({ x, y }) => ({ x: x / 10, y: y / 10 }));

const gesture = fc.record({
  tool: fc.constantFrom(...Object.keys(TOOLS)),
  path: fc.array(point, { minLength: 1, maxLength: 3 }),
  choice: fc.nat(40),
  symmetry: fc.constantFrom('none', 'none', 'none', ...SYMMETRIES.map(({ value }) => value)),
  keys: fc.constantFrom({}, {}, {}, { shift: true }, { alt: true }),
  end: fc.constantFrom<'up' | 'cancel'>('up', 'up', 'up', 'up', 'cancel'),
  players: fc.constantFrom(3, 4),
  onlyThisCount: fc.constantFrom(false, false, false, true),
  thenTurn: fc.boolean(),
});

type Gesture = typeof gesture extends fc.Arbitrary<infer Value> ? Value : never;

/** Gives the scenario after each undo step. */
function perform(session: ReturnType<typeof editorOn>, gestures: Gesture[]) {
  const { doc, editor, input, drag, send } = session;
  const steps = [doc.scenario];
  const oneStepAtMost = (act: () => void) => {
    act();
    expect(doc.editing).toBe(false);
    if (doc.scenario !== steps.at(-1)) steps.push(doc.scenario);
    expect(doc.position).toBe(steps.length - 1);
  };
  for (const {
    tool,
    path,
    choice,
    symmetry,
    keys,
    end,
    players,
    onlyThisCount,
    thenTurn,
  } of gestures) {
    const pick = (all: { key: string }[]) => all[choice % all.length].key;
    // Changes of symmetry that follow each other are one step.
    if (doc.history.at(-1) !== 'Change symmetry') oneStepAtMost(() => editor.setSymmetry(symmetry));
    editor.tools.brush.size = 1 + (choice % 2);
    editor.swatchKey = pick(editor.swatches);
    editor.tools.piece.kindKey = pick(editor.tools.piece.kinds);
    editor.showPlayers(players);
    editor.onlyThisCount = onlyThisCount;
    editor.useTool(editor.tools[tool]);
    if (tool === 'paste')
      editor.tools.paste.stamp = new Stamp(
        copyFragment(editor.map, new HexSet(hexesWithin({ q: 1, r: 0 }, 1))),
      );
    send('move', path[0]);
    expect(input.ghost.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
    oneStepAtMost(() => drag(tool, path, keys, end));
    if (thenTurn && editor.selection.hexes.size > 0) {
      oneStepAtMost(() => editor.selection.move('Turn', (pivot) => turning(pivot, 1)));
    }
  }
  return steps;
}

describe('any run of edits', () => {
  const start = fc.constantFrom('classic', 'seafaring', 'rivers');
  const run = fc.array(gesture, { minLength: 1, maxLength: 16, size: 'max' });

  test('undoes to the start and redoes to the end, a gesture at a time', () => {
    let stepsTaken = 0;
    fc.assert(
      fc.property(start, run, (id, gestures) => {
        const scenario = findShippedScenario(id)!;
        const session = editorOn(scenario);
        const steps = perform(session, gestures);
        stepsTaken += steps.length - 1;
        for (const step of steps.toReversed()) {
          expect(session.doc.scenario).toBe(step);
          session.doc.undo();
        }
        expect(session.doc.scenario).toEqual(scenario);
        for (const _ of steps) session.doc.redo();
        expect(session.doc.scenario).toBe(steps.at(-1));
      }),
      { seed, numRuns: 25 },
    );
    expect(stepsTaken).toBeGreaterThan(80);
  });

  test('leaves a file that opens again, whose pools fit, with no hex twice and no unknown name', () => {
    fc.assert(
      fc.property(start, run, (id, gestures) => {
        const edited = perform(editorOn(findShippedScenario(id)!), gestures).at(-1)!;
        expect(readText(writeScenario(edited), 'scenario')).toMatchObject({
          ok: true,
          value: { board: edited.board },
        });
        const faults = findProblems(edited).filter(({ code }) =>
          /pool|repeated-hex|unknown/.test(code),
        );
        expect(faults.map(({ message }) => message)).toEqual([]);
      }),
      { seed, numRuns: runsOf(40) },
    );
  });
});

/** An island of any shape, with one of everything on it. */
const island = fc
  .record({
    at: hexWithin(30),
    others: fc.subarray(
      hexesWithin({ q: 0, r: 0 }, 2).filter(({ q, r }) => r !== 0 || Math.abs(q) === 2),
    ),
    rotation: fc.nat(5),
    mirrored: fc.boolean(),
    side: fc.nat(5),
  })
  .map(({ at, others, rotation, mirrored, side }): Scenario => {
    const hex = ({ q, r }: Axial) => ({ q: q + at.q, r: r + at.r });
    const [west, east] = [hex({ q: -1, r: 0 }), hex({ q: 1, r: 0 })];
    const geyser = {
      ...at,
      terrain: 'geyser',
      ...(rotation && { rotation }),
      ...(mirrored && { mirrored }),
    };
    const board: Board = {
      hexes: [
        geyser,
        { ...west, terrain: 'portal' },
        { ...east, terrain: 'hills', numbers: [5, 9] },
        ...others.map((each) => ({ ...hex(each), terrain: 'forest' })),
      ],
      harbours: [{ at: edgeId(east, side), trade: 'ore' }],
      rivers: [{ path: [at, east, hex({ q: 2, r: 0 })].map(hexId), fords: [edgeId(at, 1)] }],
      bridgeSites: [edgeId(west, side)],
      regions: { home: { name: 'Home', places: [hexId(at), cornerId(west, side)] } },
      pieces: [{ kind: 'settlement', at: cornerId(at, side), seat: 1 }],
    };
    return scenarioOn(board, ['rivers', 'portals'], { rules: GEYSER });
  });

/** Where each part of a board lies, in the plane. */
function landmarks(board: Board): Point[] {
  const [geyser] = board.hexes;
  return [
    ...board.hexes.map(hexId),
    ...[1, 2].map((mark) => cornerId(geyser, markedCorner(geyser, mark))),
    ...bridgeSitesOf(board),
    ...board.rivers!.flatMap(({ path, fords }) => [...path, ...fords!]),
    ...board.regions!.home.places,
    ...[...board.harbours!, ...board.pieces!].map(({ at }) => at),
  ].map(placePoint);
}

function expectSamePoints(actual: Point[], expected: Point[]) {
  expect(actual).toHaveLength(expected.length);
  actual.forEach(({ x, y }, index) =>
    expect(Math.hypot(x - expected[index].x, y - expected[index].y)).toBeLessThan(0.02),
  );
}

/** Selects afresh for each move, so that nothing is restored from memory. */
function moved(scenario: Scenario, by: Motion) {
  const hexes = new HexSet(scenario.board.hexes);
  return applyEdit(editorOn(scenario).editor.state, (draft) => moveHexes(draft, hexes, by));
}

describe('a selection', () => {
  test('is restored by six turns, and by no fewer', () => {
    fc.assert(
      fc.property(island, hexWithin(30), (scenario, pivot) => {
        let turned = scenario;
        for (let turn = 1; turn <= 6; turn++) {
          turned = moved(turned, turning(pivot, 1));
          if (turn < 6) expect(turned.board).not.toEqual(scenario.board);
        }
        expect(turned.board).toEqual(scenario.board);
      }),
      { seed, numRuns: 20 },
    );
  });

  test('is restored by two mirrors', () => {
    const flip = fc.constantFrom('left-right' as const, 'top-bottom' as const);
    fc.assert(
      fc.property(island, hexWithin(30), flip, (scenario, pivot, way) => {
        const once = moved(scenario, mirroring(pivot, way));
        const { x, y } = hexCentre(pivot);
        const reflect = (at: Point) =>
          way === 'left-right' ? { ...at, x: 2 * x - at.x } : { ...at, y: 2 * y - at.y };
        expectSamePoints(landmarks(once.board), landmarks(scenario.board).map(reflect));
        expect(moved(once, mirroring(pivot, way)).board).toEqual(scenario.board);
      }),
      { seed, numRuns: 30 },
    );
  });

  test('gives back what it covered on its way round', () => {
    const seafaring = findShippedScenario('seafaring')!;
    fc.assert(
      fc.property(fc.subarray(seafaring.board.hexes, { minLength: 1, maxLength: 9 }), (hexes) => {
        const { editor, board } = editorOn(seafaring);
        editor.selection.chooseHexes(hexes);
        for (let turn = 0; turn < 6; turn++) editor.selection.move('Turn', (at) => turning(at, 1));
        expect(board()).toEqual(seafaring.board);
      }),
      { seed, numRuns: 15 },
    );
  });

  test('keeps its shape wherever it is pasted, from odd and even rows and either side of zero', () => {
    fc.assert(
      fc.property(island, hexWithin(900), fc.nat(5), (scenario, target, turns) => {
        const text = writeScenario(
          copyFragment(editorOn(scenario).editor.map, new HexSet(scenario.board.hexes)),
        );
        const copied = readText(text, 'scenario');
        const { editor, drag, board } = editorOn(scenarioOn({ hexes: [] }));
        editor.tools.paste.stamp = copied.ok
          ? new Stamp(copied.value).moved((at) => turning(at, turns))
          : undefined;
        drag('paste', [hexId(target)]);

        const [cos, sin] = [Math.cos((turns * Math.PI) / 3), Math.sin((turns * Math.PI) / 3)];
        const fromFirst = (points: Point[]) =>
          points.map(({ x, y }) => ({ x: x - points[0].x, y: y - points[0].y }));
        const expected = fromFirst(landmarks(scenario.board)).map(({ x, y }) => ({
          x: x * cos - y * sin,
          y: x * sin + y * cos,
        }));
        expectSamePoints(fromFirst(landmarks(board())), expected);
        expect(board().hexes.map(({ terrain }) => terrain)).toEqual(
          scenario.board.hexes.map(({ terrain }) => terrain),
        );
      }),
      { seed, numRuns: 30 },
    );
  });
});

test('motions combine, and move hexes, places and points alike', () => {
  fc.assert(
    fc.property(
      motion,
      motion,
      hexWithin(50),
      fc.integer({ min: 1, max: 12 }),
      (first, second, hex, hour) => {
        const both = followedBy(first, second);
        expect(moveHex(both, hex)).toEqual(moveHex(second, moveHex(first, hex)));
        const place = `${hexId(hex)}@${hour}`;
        expectSamePoints(
          [placePoint(movePlace(both, place))],
          [movePoint(both, placePoint(place))],
        );
      },
    ),
    { seed },
  );
});
