import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { openedWindow, savedFile } from '../support/browser.ts';
import { answer, retitle, scenarioText, showsTitle, unsavedMark } from '../support/documents.ts';
import { type SharedBrowser, sharedBrowser } from '../support/shared-browser.ts';

let app: SharedBrowser;
beforeAll(async () => void (app = await sharedBrowser()));
afterEach(() => app.closeWindows());
afterAll(() => app.close());

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

function draftsKept(page: Page) {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'hexwright-drafts')) return 0;
    const database = await result(indexedDB.open('hexwright-drafts'));
    return result(database.transaction('drafts').objectStore('drafts').count());
  });
}

test('leaving asks first, and the work is offered back until it is discarded', async () => {
  const page = await app.open({ scenario: 'classic' });
  await retitle(page, 'Left behind');
  await expect.poll(() => draftsKept(page)).toBe(1);
  await page.mouse.click(640, 5);
  const asked: string[] = [];
  page.on('dialog', (dialog) => void (asked.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
  await button(page, 'Recover').click();
  await showsTitle(page, 'Left behind');

  // While its page lives, a draft is not lost.
  const other = await page.context().newPage();
  await other.goto(app.url);
  await other.getByText('will be listed here').waitFor();
  expect(await button(other, 'Recover').count()).toBe(0);

  await page.close();
  await other.reload();
  await button(other, 'Discard…').click();
  await answer(other, /Left behind/, 'Discard');
  await button(other, 'Recover').waitFor({ state: 'hidden' });
});

test('without file access, Save downloads, and the recent list opens what was saved', async () => {
  const page = await app.open({
    file: { name: 'isle.scenario.json', content: scenarioText('Isle') },
  });
  await retitle(page, 'Isle II');
  const { name, bytes } = await savedFile(page, () => page.keyboard.press('Control+S'));
  expect([name, JSON.parse(String(bytes)).title]).toEqual(['isle.scenario.json', 'Isle II']);
  await unsavedMark(page).waitFor({ state: 'hidden' });
  await button(page, 'Back to the start screen').click();
  await button(page, /^Isle II isle/).click();
  await showsTitle(page, 'Isle II');
});

test("with file access, Save writes in place and respects another program's change", async () => {
  const page = await app.open();
  // A real file handle, from the one folder that a page may use without a dialog.
  const disk = await page.evaluateHandle(async () => {
    const file = await (
      await navigator.storage.getDirectory()
    ).getFileHandle('a.json', { create: true });
    window.showOpenFilePicker = async () => [file];
    return file;
  });
  const write = (title: string) =>
    disk.evaluate(async (file, text) => {
      await new Blob([text]).stream().pipeTo(await file.createWritable());
    }, scenarioText(title));
  const titleOnDisk = () =>
    disk.evaluate(async (file) => JSON.parse(await (await file.getFile()).text()).title);

  await write('First');
  await button(page, 'Open…').click();
  await showsTitle(page, 'First');
  await write('Theirs');
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await showsTitle(page, 'Theirs');

  await retitle(page, 'Mine');
  await write('Theirs again');
  await page.keyboard.press('Control+S');
  await answer(page, 'Replace the changed file?', 'Replace');
  await expect.poll(titleOnDisk).toBe('Mine');

  const manual = await openedWindow(page, () => page.keyboard.press('F1'));
  await showsTitle(manual, 'The Hexwright manual');
});
