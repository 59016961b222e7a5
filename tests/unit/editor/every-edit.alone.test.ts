/** Takes its commands, tools and fixes from the editor's own lists, so a new one is covered too. */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { findProblems, reviewDesign } from '../../../analysis/maps/checks/find-problems.ts';
import { hexesWithin } from '../../../engine/hex/coordinates.ts';
import { isEnabled } from '../../../renderer/commands/command.ts';
import { MapJobs } from '../../../renderer/editor/analysis/map-jobs.svelte.ts';
import { editorCommands } from '../../../renderer/editor/commands/map-commands.ts';
import { TOOLS } from '../../../renderer/editor/tools/tools.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { validate } from '../../../schema/validation/validate.ts';
import { gameFor } from '../../support/boards.ts';
import { changed } from '../../support/design-maps.ts';
import { editorOn } from '../../support/map-editor.ts';

vi.mock('../../../renderer/host/current.ts', () => {
  let text = '';
  const clipboard = { write: async (copied) => void (text = copied), read: async () => text };
  return { host: { clipboard, files: { open: async () => undefined } } };
});

vi.mock('../../../renderer/editor/analysis/design-worker.ts', async () => {
  const { DESIGN_TASKS } = await import('../../../renderer/editor/analysis/design-tasks.ts');
  class DesignWorker {
    run = async (task) => structuredClone(await task(DESIGN_TASKS));
    stop() {}
  }
  return { DesignWorker };
});

/** Fixed, short of a number and of harbours, and with one of everything else. */
const busy = changed(
  { '1,0': { terrain: 'forest' }, '3,0': { terrain: 'hills', players: [4] } },
  ['rivers'],
  {
    harbours: [{ at: '0,-2@1', trade: 'ore' }],
    markers: [{ at: '-1,1@6', numbers: [5], stock: { ore: 2 } }],
    rivers: [{ path: ['0,1', '0,2', '0,3'] }],
    bridgeSites: ['0,0@3'],
    regions: { west: { name: 'West', places: ['-1,0', '0,0'] } },
    pieces: [
      { kind: 'robber', at: '0,0' },
      { kind: 'settlement', at: '1,0@12', seat: 1 },
    ],
    labels: [{ text: 'Here', x: 0, y: 0.5 }],
    arrows: [{ from: { x: 0, y: -1 }, to: { x: 1, y: -1 } }],
  },
);
const mirrored = { ...busy, board: { ...busy.board, symmetry: { kind: 'left-right' } } };
const STARTS = [busy, mirrored, ...['rivers', 'seafaring'].map((id) => findShippedScenario(id))];

function forThreeOnly(scenario) {
  const session = editorOn(scenario);
  const { editor, input, doc } = session;
  editor.showPlayers(3);
  editor.onlyThisCount = true;
  const rules = doc.ruleset;
  const four = gameFor(doc.scenario, 4, rules);
  const jobs = new MapJobs(editor);
  /** Does something, and says whether it changed the scenario. */
  async function attempt(name, act) {
    const before = doc.scenario;
    await act();
    input.cancel();
    if (doc.scenario === before) return false;
    expect(gameFor(doc.scenario, 4, rules), name).toEqual(four);
    return true;
  }
  const commands = editorCommands({ editor, input, jobs, showPlaces() {} });
  return { ...session, commands, attempt };
}

test('no command changes the board for 4 while edits are for 3 only', async () => {
  const edited = new Set();
  for (const scenario of STARTS) {
    const { editor, doc, input, commands, attempt } = forThreeOnly(scenario);
    for (const command of commands) {
      // With a few hexes selected, and with none.
      for (const hexes of [hexesWithin({ q: 0, r: 1 }, 1), []]) {
        editor.useTool(editor.tools.brush);
        editor.selection.chooseHexes(hexes);
        input.putCursor({ hex: { q: 1, r: 0 }, hour: 0 });
        if (!isEnabled(command)) continue;
        if (await attempt(command.id, command.run)) edited.add(command.id);
        if (editor.tools.paste.stamp && (await attempt(command.id, () => input.click())))
          edited.add(command.id);
        doc.goTo(0);
      }
    }
  }
  expect([...edited]).toEqual(
    expect.arrayContaining([
      ...['map.balance', 'map.harbours', 'map.number', 'map.surround', 'map.shuffle'],
      ...['map.fix-deal', 'edit.cut', 'edit.paste', 'arrange.turn', 'arrange.left', 'type.8'],
    ]),
  );
});

test('nor does any run of tools, commands and the fixes that they call for', async () => {
  const coordinate = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
  const step = fc.record({
    tool: fc.constantFrom(...Object.keys(TOOLS)),
    path: fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1, maxLength: 3 }),
    choice: fc.noBias(fc.nat(9999)),
    alt: fc.constantFrom(false, false, false, true),
  });
  const mended = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...STARTS),
      fc.array(step, { minLength: 8, maxLength: 8 }),
      async (scenario, steps) => {
        const { editor, doc, drag, commands, attempt } = forThreeOnly(scenario);
        for (const { tool, path, choice, alt } of steps) {
          const pick = (all) => all[choice % all.length];
          editor.swatchKey = pick(editor.swatches).key;
          editor.tools.piece.kindKey = pick(editor.tools.piece.kinds).key;
          await attempt(tool, () => drag(tool, path, { alt }));
          const command = pick(commands.filter(isEnabled));
          await attempt(command.id, command.run);
        }
        expect(validate('scenario', doc.scenario)).toEqual([]);
        const unsound = findProblems(doc.scenario).filter(({ code }) =>
          /pool-too|repeated-hex|unknown/.test(code),
        );
        expect(unsound).toEqual([]);
        const { position } = doc;
        for (const { code, fix } of reviewDesign(doc.scenario, 3).problems) {
          if (fix && (await attempt(code, () => editor.applyFix(fix)))) mended.add(code);
          doc.goTo(position);
        }
      },
    ),
    { seed: 1, numRuns: 20 * Number(process.env.HEXWRIGHT_ROUNDS ?? 1) },
  );
  expect(mended.size).toBeGreaterThan(5);
});
