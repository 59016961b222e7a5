import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openedWindow } from '../support/browser.ts';
import { launchDesktop, type DesktopApp } from '../support/desktop.ts';
import {
  answer,
  retitle,
  showsTitle,
  unsavedMark,
  writeScenarioFile,
} from '../support/documents.ts';
import { screenshot, temporaryFolder } from '../support/pages.ts';

// One story, in order: each test starts where the last one ended.
const folder = temporaryFolder();
const profile = join(folder, 'profile');
const north = writeScenarioFile(join(folder, 'Nörth isle.SCENARIO.JSON'), '<b>North & Co');
const south = writeScenarioFile(join(folder, 'south.scenario.json'), 'South');
let app: DesktopApp;
let second: Page;

beforeAll(async () => void (app = await launchDesktop({ profile })));
afterAll(async () => {
  await app.close();
  rmSync(folder, { recursive: true });
});

const windowTitles = () =>
  app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .map((window) => window.title)
      .sort(),
  );

/** Starts the app again, as a double click does, and waits for that process to end. */
function startAgain(...args: string[]) {
  const { program, env } = app.command;
  return promisify(execFile)(program, [...app.command.args, ...args], { env, cwd: folder });
}

async function drop(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 600, y: 30, data: { items: [], files: [path], dragOperationsMask: 1 } };
  await session.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await session.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  await page.getByText('Drop to open').waitFor();
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
}

test('a file that cannot be opened says why, and can be tried again at once', async () => {
  const cut = join(folder, 'cut.scenario.json');
  writeFileSync(cut, '{"formatVersion": 1, "ti');
  await startAgain(cut);
  await answer(app.page, '“cut.scenario.json” cannot be opened', 'OK');
  await startAgain(join(folder, 'gone.hexpack'));
  await app.page
    .getByText('Could not open “gone.hexpack”: it has been moved or deleted.')
    .waitFor();
  expect(await windowTitles()).toEqual(['Hexwright']);
});

test('a dropped file opens in the empty window, which takes its title', async () => {
  await drop(app.page, north);
  await showsTitle(app.page, '<b>North & Co');
  await expect.poll(windowTitles).toEqual([expect.stringContaining('<b>North & Co')]);
});

test('a second start hands its file to this app, which opens it beside unsaved work', async () => {
  await retitle(app.page, 'North');
  second = await openedWindow(app.page, () => startAgain('south.scenario.json'));
  await showsTitle(second, 'South');
  await unsavedMark(app.page).waitFor();
});

test('a file that is open already gets no second window', async () => {
  await startAgain(north);
  await app.clickMenu(app.page, 'File', 'Open recent', 'south.scenario.json');
  expect(await windowTitles()).toHaveLength(2);
});

test('each menu bar acts on its own window', async () => {
  const untouched = readFileSync(south);
  await app.clickMenu(app.page, 'File', 'Save');
  await unsavedMark(app.page).waitFor({ state: 'hidden' });
  expect(readFileSync(north, 'utf8')).toContain('"title": "North"');
  expect(readFileSync(south)).toEqual(untouched);
});

test('About has the credits, and leads to the rest of the manual, offline', async () => {
  const manual = await openedWindow(app.page, () =>
    app.clickMenu(app.page, 'Help', 'About Hexwright'),
  );
  await manual.getByRole('link', { name: 'CC BY 3.0' }).waitFor();
  await screenshot(manual, 'about');
  expect(await manual.evaluate('typeof hexwrightBridge')).toBe('undefined');
  await manual.getByRole('link', { name: 'Licences' }).click();
  await manual.getByRole('heading', { name: /^pdfkit/ }).waitFor();
  await app.page.keyboard.press('F1');
  await manual.getByRole('heading', { name: 'The Hexwright manual' }).waitFor();
  await screenshot(manual, 'manual');
});

test('the next run remembers where the window was, and the recent files', async () => {
  await Promise.all([second.waitForEvent('close'), app.closeWindow(second)]);
  const place = { x: 120, y: 80, width: 1100, height: 700 };
  const bounds = async () =>
    (await app.electron.browserWindow(app.page)).evaluate((window) => window.getBounds());
  await (
    await app.electron.browserWindow(app.page)
  ).evaluate((window, to) => window.setBounds(to), place);
  await expect.poll(bounds).toEqual(place);
  await app.electron.evaluate(({ app }) => void setImmediate(() => app.quit()));
  expect(await app.exited).toEqual([0, null]);
  await app.close();

  app = await launchDesktop({ profile });
  await expect.poll(bounds).toEqual(place);
  await app.page.getByRole('button', { name: 'South south.scenario.json' }).click();
  await showsTitle(app.page, 'South');
});
