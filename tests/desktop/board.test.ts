import { rmSync } from 'node:fs';
import { afterAll, beforeAll, test } from 'vitest';
import { expectBoardDrawnRightly, writeFixedMap } from '../support/board-picture.ts';
import { type DesktopApp, launchDesktop } from '../support/desktop.ts';
import { temporaryFolder } from '../support/pages.ts';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

let app: DesktopApp;
beforeAll(
  async () => void (app = await launchDesktop({ args: ['--disable-gpu', writeFixedMap(folder)] })),
);
afterAll(() => app.close());

test('on the canvas the board shows its shapes through an edit, a zoom and a pan, and then rests', async () => {
  await expectBoardDrawnRightly(app.page, 'canvas');
});
