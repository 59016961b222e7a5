import { rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectBoardDrawnRightly, writeFixedMap } from '../support/board-picture.ts';
import { boardOf, boardSettled } from '../support/board.ts';
import { type BrowserApp, chooseFile, launchBrowser } from '../support/browser.ts';
import { button } from '../support/editor.ts';
import { temporaryFolder } from '../support/pages.ts';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

let app: BrowserApp;
beforeAll(async () => void (app = await launchBrowser({ webgl: true })));
afterAll(() => app.close());

test('on WebGL the board shows its shapes through an edit, a zoom and a pan, and then rests', async () => {
  const page = await (await app.newContext()).newPage();
  await page.goto(`${app.url}editor.html?renderer=webgl`);
  await chooseFile(page, writeFixedMap(folder), () => button(page, /^Open/).first().click());
  await expectBoardDrawnRightly(page, 'webgl');
  await page.context().close();
});

test('the canvas is preferred to WebGL in software, and has a pixel for each of the screen’s', async () => {
  const page = await app.open({ blank: true }, { deviceScaleFactor: 2 });
  await boardSettled(page);
  const canvas = boardOf(page).locator('canvas');
  expect(await canvas.getAttribute('data-renderer')).toBe('canvas');
  expect(
    await canvas.evaluate((element: HTMLCanvasElement) => element.width / element.clientWidth),
  ).toBeCloseTo(2);
});
