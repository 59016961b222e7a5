import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchDesktop, type DesktopApp } from '../support/desktop.ts';
import {
  answer,
  retitle,
  showsTitle,
  titleField,
  titleInFile,
  unsavedMark,
  writeScenarioFile,
} from '../support/documents.ts';
import { screenshot, temporaryFolder } from '../support/pages.ts';
import { openRulesTab } from '../support/rule-builder.ts';

// One story, in order: each test starts where the last one ended.
const folder = temporaryFolder();
const profile = join(folder, 'profile');
const maps = join(folder, 'Mes cartes');
const file = join(maps, 'Île.scenario.json');
let app: DesktopApp;

const button = (name: string) => app.page.getByRole('button', { name, exact: true });
const ruleText = () => app.page.getByRole('textbox', { name: 'The rules as text' });
const saved = () => unsavedMark(app.page).waitFor({ state: 'hidden' });

function draftTitles() {
  const drafts = join(profile, 'drafts');
  return (existsSync(drafts) ? readdirSync(drafts) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => titleInFile(join(drafts, name)));
}

beforeAll(async () => {
  mkdirSync(maps);
  app = await launchDesktop({ profile, args: [writeScenarioFile(file, 'First')] });
  await showsTitle(app.page, 'First');
});
afterAll(async () => {
  await app.close();
  rmSync(folder, { recursive: true });
});

test('a file that another program changes is reloaded', async () => {
  writeScenarioFile(file, 'Theirs');
  await showsTitle(app.page, 'Theirs');
  await saved();
});

test('if it is left broken, the window keeps the last good version until it is mended', async () => {
  writeFileSync(file, '{\n  "formatVersion": 1,\n  "title": ');
  await button('Show why').click();
  await app.page.getByText(/line 3/).waitFor();
  await answer(app.page, /cannot be opened/, 'OK');
  await showsTitle(app.page, 'Theirs');

  await app.page.keyboard.press('Control+S');
  await answer(app.page, 'Replace the changed file?', 'Cancel');
  writeScenarioFile(file, 'Mended');
  await showsTitle(app.page, 'Mended');
  await saved();
  await app.page.getByText(/cannot be read/).waitFor({ state: 'hidden' });
});

test('if both changed it asks, and undo brings back what a reload replaced', async () => {
  await retitle(app.page, 'Mine');
  writeScenarioFile(file, 'Theirs again');
  await answer(app.page, /Another program changed/, 'Reload the file');
  await showsTitle(app.page, 'Theirs again');
  await app.clickMenu(app.page, 'Edit', /^Undo/);
  await showsTitle(app.page, 'Mine');
});

test('keeping mine leaves their file alone until Save has asked too', async () => {
  writeScenarioFile(file, 'Theirs once more');
  await answer(app.page, /Another program changed/, 'Keep mine');
  await app.clickMenu(app.page, 'File', 'Save');
  await app.page.getByRole('dialog', { name: 'Replace the changed file?' }).waitFor();
  expect(titleInFile(file)).toBe('Theirs once more');
  await answer(app.page, 'Replace the changed file?', 'Replace');
  await saved();
  expect(titleInFile(file)).toBe('Mine');
  await expect.poll(draftTitles).toEqual([]);
});

test('a save that fails shows why, and the window stays open with the work', async () => {
  rmSync(maps, { recursive: true });
  await unsavedMark(app.page).waitFor();
  await app.closeWindow(app.page);
  await answer(app.page, 'Save “Mine”?', 'Save');
  await app.page
    .getByText('Could not save “Île.scenario.json”: its folder does not exist.')
    .waitFor();
  mkdirSync(maps);
  await app.clickMenu(app.page, 'File', 'Save');
  await saved();
  expect(titleInFile(file)).toBe('Mine');
});

test('closing and quitting ask first, even about words still being typed', async () => {
  await titleField(app.page).fill('Half typed');
  await app.closeWindow(app.page);
  await answer(app.page, 'Save “Half typed”?', 'Cancel');
  await app.electron.evaluate(({ app }) => app.quit());
  await answer(app.page, 'Save “Half typed”?', 'Cancel');
  await button('Back to the start screen').click();
  await answer(app.page, 'Save “Half typed”?', 'Cancel');
  await showsTitle(app.page, 'Half typed');
});

test('when the app is killed, the next start offers the work back, with its file', async () => {
  await openRulesTab(app.page);
  await app.page.keyboard.press('3');
  await ruleText().press('Control+End');
  await app.page.keyboard.type('unfinished');
  await app.page.getByRole('tab', { name: 'Map' }).click();
  await retitle(app.page, 'An evening of work');
  await expect.poll(draftTitles).toEqual(['An evening of work']);
  await app.close();

  app = await launchDesktop({ profile });
  await app.page.getByRole('listitem').filter({ hasText: 'An evening of work' }).waitFor();
  await screenshot(app.page, 'recovery');
  await button('Recover').click();
  await showsTitle(app.page, 'An evening of work');
  expect(titleInFile(file)).toBe('Mine');
  await app.clickMenu(app.page, 'File', 'Save');
  await saved();
  expect(titleInFile(file)).toBe('An evening of work');
  expect(readFileSync(file, 'utf8')).toContain('unfinished"');
  await openRulesTab(app.page);
  await button('Show the text').click();
  await ruleText().getByText('unfinished').waitFor();
  await app.page.getByRole('tab', { name: 'Map' }).click();
});

test('when only the page dies, the window comes back and offers the work', async () => {
  await retitle(app.page, 'Before the crash');
  await expect.poll(draftTitles).toEqual(['Before the crash']);
  const native = await app.electron.browserWindow(app.page);
  await native.evaluate(({ webContents }) => {
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((done) => webContents.once('did-finish-load', () => done(true)));
  });
  // Playwright gives a page up once it has crashed.
  const text = () =>
    native.evaluate(({ webContents }) => webContents.executeJavaScript('document.body.innerText'));
  await expect.poll(text).toMatch(/Before the crash[^]*Recover/);
  await app.close();
});

test('opening the file offers the work too, and a change made since is not written over', async () => {
  writeScenarioFile(file, 'Synced meanwhile');
  app = await launchDesktop({ profile, args: [file] });
  await answer(app.page, 'Recover your changes to “Before the crash”?', 'Recover');
  await showsTitle(app.page, 'Before the crash');
  await app.clickMenu(app.page, 'File', 'Save');
  await answer(app.page, 'Replace the changed file?', 'Cancel');
  await showsTitle(app.page, 'Before the crash');
});

test('quitting without saving ends the app, and leaves no work on offer', async () => {
  const before = readFileSync(file);
  await app.electron.evaluate(({ app }) => app.quit());
  // The window may be gone before the click is reported.
  await answer(app.page, 'Save “Before the crash”?', 'Don’t save').catch(() => {});
  expect(await app.exited).toEqual([0, null]);
  expect(draftTitles()).toEqual([]);
  expect(readFileSync(file)).toEqual(before);
});
