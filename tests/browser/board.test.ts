import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectBoardDrawnRightly } from '../support/board-picture.ts';
import { boardOf, boardSettled } from '../support/board.ts';
import { type BrowserApp, launchBrowser } from '../support/browser.ts';

let app: BrowserApp;
beforeAll(async () => void (app = await launchBrowser({ webgl: true })));
afterAll(() => app.close());

test('on WebGL the board shows its shapes through an edit, a zoom and a pan, and then rests', async () => {
  const page = await (await app.newContext()).newPage();
  await page.goto(`${app.url}editor.html?renderer=webgl#scenario=portals`);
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
