import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { writePack } from '../../schema/files/write-pack.ts';
import { writeScenario } from '../../schema/files/write-text.ts';
import { SHIPPED_SCENARIOS, findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { clickPlace } from '../support/board.ts';
import { savedFile } from '../support/browser.ts';
import { button, pickPaint, pickTool, runCommand } from '../support/editor.ts';
import { fixture, opened } from '../support/files.ts';
import { type SharedBrowser, sharedBrowser } from '../support/shared-browser.ts';

let app: SharedBrowser;
beforeAll(async () => void (app = await sharedBrowser()));
afterEach(() => app.closeWindows());
afterAll(() => app.close());

const [classic, rivers] = ['classic', 'rivers'].map((id) => findShippedScenario(id)!);
const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true });

test('a scenario goes from the gallery through an edit and a save to the recent files', async () => {
  const page = await app.open();
  const cards = page.getByRole('main').getByRole('listitem');
  await expect.poll(() => cards.count()).toBe(SHIPPED_SCENARIOS.length);
  await page.getByRole('textbox', { name: 'Search scenarios' }).fill(rivers.summary!);
  await expect.poll(() => cards.count()).toBe(1);
  await cards.locator('canvas.painted').click();

  await pickTool(page, 'Brush');
  await pickPaint(page, 'Desert');
  await clickPlace(page, '0,0');
  const unsaved = page.getByRole('img', { name: 'Not saved' });
  await unsaved.waitFor();
  await button(page, 'History').click();
  await button(page, 'As opened').click();
  await unsaved.waitFor({ state: 'hidden' });
  await page.keyboard.press('Escape');
  await runCommand(page, 'redo');
  await unsaved.waitFor();

  await button(page, 'Back to the start screen').click();
  const { name, bytes } = await savedFile(page, () => button(page, 'Save').click());
  expect(name).toBe('Rivers.scenario.json');
  expect(opened(bytes).value.board.hexes).toContainEqual(
    expect.objectContaining({ q: 0, r: 0, terrain: 'desert' }),
  );
  await page.getByRole('region', { name: 'Recent' }).getByText(name).click();
  await heading(page, 'Rivers').waitFor();
});

test('a pack of several offers its scenarios, and one of them exports as a pack of its own', async () => {
  const content = writePack([{ scenario: classic }, { scenario: rivers }], 'Two maps');
  const page = await app.open({ file: { name: 'two.hexpack', content } });
  await page
    .getByRole('dialog', { name: 'Two maps' })
    .getByRole('button', { name: /^Rivers/ })
    .click();
  await heading(page, 'Rivers').waitFor();
  const { bytes } = await savedFile(page, () => page.keyboard.press('Control+E'));
  const [only, ...others] = opened(bytes).value.scenarios;
  expect([only.scenario.board, others]).toEqual([rivers.board, []]);
  expect(Buffer.from(only.preview).toString('latin1', 1, 4)).toBe('PNG');
});

test('a faulty file is refused with the cause and the place', async () => {
  const content = writeScenario(classic).replace('"pointsToWin"', '"pointsToWim"');
  const line = content.split('\n').findIndex((text) => text.includes('pointsToWim')) + 1;
  const page = await app.open({ file: { name: '<b>bad.scenario.json', content } });
  const words = await page
    .getByRole('dialog', { name: '“<b>bad.scenario.json” cannot be opened' })
    .innerText();
  expect(words).toMatch(/Did you mean .pointsToWin/);
  expect(words).toContain(`line ${line}, column 3`);
});

test('a save asks before it drops comments', async () => {
  const content = `// Mind the desert.\n${writeScenario(classic)}`;
  const page = await app.open({ file: { name: 'noted.scenario.json', content } });
  await heading(page, 'Classic').waitFor();
  await page.keyboard.press('Control+S');
  const { bytes } = await savedFile(page, () => button(page, 'Drop the comments').click());
  expect(bytes.toString()).toBe(writeScenario(classic));
});

test('an old scenario says what was corrected in it, from a file or from a draft', async () => {
  const content = fixture('isle.scenario.json');
  const page = await app.open({ file: { name: 'isle.scenario.json', content } });
  const bar = page.getByRole('region', { name: 'Corrected rules' });
  await button(page, 'See which').click();
  await page.getByRole('dialog').getByText('collects its corner’s resource').waitFor();
  await button(page, 'OK').click();
  await button(page, 'Dismiss').click();
  await bar.waitFor({ state: 'hidden' });

  const draft = { title: 'Isle', text: `{ "scenario": ${content} }`, file: null, keptAt: 1 };
  await page.evaluate(async (stored) => {
    const opening = indexedDB.open('hexwright-drafts');
    await new Promise((done) => (opening.onsuccess = done));
    const change = opening.result.transaction('drafts', 'readwrite');
    change.objectStore('drafts').put(stored, 'old');
    await new Promise((done) => (change.oncomplete = done));
  }, draft);
  await button(page, 'Back to the start screen').click();
  await button(page, 'Recover').click();
  await bar.waitFor();
});
