import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { SEAT_COLOURS } from '../../drawing/art/palette.ts';
import { examplesOf } from '../../engine/game/examples/examples.ts';
import { runExample } from '../../engine/game/examples/run-example.ts';
import { replay, setupOf } from '../../engine/game/playtest/playtest.ts';
import { writeScenario } from '../../schema/files/write-text.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { clickPlace } from '../support/board.ts';
import { type BrowserApp, launchBrowser, savedFile } from '../support/browser.ts';
import { ensureBuilt } from '../support/build.ts';
import { answer, retitle } from '../support/documents.ts';
import { button, pickPaint, pickTool, runCommand, savedScenario } from '../support/editor.ts';
import { opened } from '../support/files.ts';
import { screenshot, temporaryFolder } from '../support/pages.ts';
import { IS_RELEASE } from '../support/release.ts';
import {
  litPlaces,
  logOf,
  movesShown,
  playOneMove,
  promptOf,
  startPlaytest,
} from '../support/sandbox.ts';

let app: BrowserApp;
beforeAll(async () => void (app = await launchBrowser()));
afterEach(() => Promise.all(app.browser.contexts().map((context) => context.close())));
afterAll(() => app.close());

const CALM = { reducedMotion: 'reduce' } as const;
const savedGame = async (page) =>
  opened((await savedFile(page, () => page.keyboard.press('Control+S'))).bytes).value;

test('a person plays a whole game against bots by clicking', async () => {
  const short = writeScenario({ ...findShippedScenario('classic')!, pointsToWin: 6 });
  const file = { name: 'short.scenario.json', content: short };
  const editor = await app.open(IS_RELEASE ? { scenario: 'classic' } : { file }, CALM);
  const page = await startPlaytest(editor, { seed: 4 });
  while (await playOneMove(page));
  const game = await savedGame(page);
  const { outcome, turn, program } = replay(setupOf(game), game.log).playtest.game;
  expect(outcome?.kind).toBe('won');
  await page
    .getByRole('heading', { name: `${SEAT_COLOURS[outcome.winners[0] - 1].name} wins.` })
    .waitFor();
  const own = game.log.filter(({ seat }) => seat === 1);
  // The person rolled and ended a turn in every round, however soon the bots won.
  expect(own.length).toBeGreaterThan((2 * turn) / program.players);
  expect(own.some(({ choose }) => /build|buy/.test(choose))).toBe(true);
});

test('the sandbox follows edits, loses no move to them, and sends examples back', async () => {
  const editor = await app.open({ scenario: 'rivers' }, CALM);
  const page = await startPlaytest(editor);
  await clickPlace(page, '0,-2@12');
  await clickPlace(page, '0,-2@1');
  await logOf(page).getByText('Blue places a road.').nth(1).waitFor();

  await expect.poll(() => movesShown(page)).toBe(14);

  await retitle(editor, 'Renamed');
  await pickTool(editor, 'Brush');
  await pickPaint(editor, 'Sea');
  await clickPlace(editor, '0,-2');
  await page.getByText('The game parts from its log at move 1, in set-up').waitFor();
  await screenshot(page, 'playtest-parted');
  await button(page, 'Dismiss').click();
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await page.getByText('14 more moves are kept').waitFor();
  await editor.keyboard.press('Control+Z');
  await expect.poll(() => movesShown(page)).toBe(14);

  while (!(await promptOf(page).innerText()).includes('end your turn')) await playOneMove(page);
  await button(page, 'Keep as example…').click();
  await page.getByRole('textbox', { name: 'What it shows' }).fill('The first roll');
  await button(page, 'Keep').click();
  await editor.getByText('“The first roll” is now one of the examples.').waitFor();
  const kept = examplesOf(await savedScenario(editor)).filter(
    ({ example }) => example.title === 'The first roll',
  );
  expect(kept.map((staged) => runExample(staged).passed)).toEqual([true]);
  expect(kept[0].example.play[0].dice).toHaveLength(2);

  // An editor that is reloaded finds its sandbox again, but another document is not the game's.
  const moves = await movesShown(page);
  await editor.reload();
  await editor.getByRole('button', { name: /^Classic The/ }).click();
  await button(editor, 'Playtest F5').click();
  await page.getByRole('heading', { name: 'Classic' }).waitFor();
  await button(page, 'Start the game').click();
  await page.getByRole('dialog').waitFor();
  await screenshot(page, 'playtest-question');
  await answer(page, 'Save this game of “Renamed”?', 'Cancel');
  await button(page, 'Back to the game').click();
  expect(await movesShown(page)).toBe(moves);
});

test('a page for testers plays offline, keeps its game, and saves a game for the designer', async () => {
  await ensureBuilt('tester');
  const title = '</script><b>Rivers</b><!--';
  const rules = {
    items: {
      egg: { name: 'egg', tradable: true, look: { colour: '#ffffff', emblem: 'dinosaur-egg' } },
    },
  };
  const content = writeScenario({ ...findShippedScenario('rivers')!, title, rules });
  const editor = await app.open({ file: { name: 'a.scenario.json', content } });
  await button(editor, 'Playtest F5').waitFor();
  const { bytes } = await savedFile(editor, () => runCommand(editor, 'page for testers'));
  expect(bytes.toString()).toContain('"dinosaur-egg":{"body"');

  const folder = temporaryFolder();
  writeFileSync(join(folder, 'a.html'), bytes);
  let page = await (await app.newContext({ ...CALM, offline: true })).newPage();
  await page.goto(pathToFileURL(join(folder, 'a.html')).href);
  await button(page, 'Read the rules').click();
  await page
    .getByRole('dialog', { name: `The rules of ${title}` })
    .getByText(/No road or ship may lie on a bridge site/)
    .waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Start the game').click();
  await page.getByRole('radio', { name: 'Instant' }).click();
  while (!/roll/i.test(await promptOf(page).innerText())) {
    const [place] = await litPlaces(page);
    if (place) await clickPlace(page, place);
  }
  const asked: string[] = [];
  page.on('dialog', (dialog) => void (asked.push(dialog.type()), dialog.accept()));
  await page.reload();
  await page.getByText('Your game is back').waitFor();
  expect(asked).toEqual(['beforeunload']);
  await page.close();
  page = await page.context().newPage();
  await page.goto(pathToFileURL(join(folder, 'a.html')).href);
  await page.getByText('Your game is back').waitFor();
  const game = await savedGame(page);
  rmSync(folder, { recursive: true });
  expect(game.scenario.title).toBe(title);
  expect(replay(setupOf(game), game.log).playtest.game.turn).toBe(1);
});
