import { afterAll, beforeAll, test } from 'vitest';
import { expectBoardDrawnRightly } from '../support/board-picture.ts';
import { type DesktopApp, launchDesktop } from '../support/desktop.ts';

let app: DesktopApp;
beforeAll(
  async () => void (app = await launchDesktop({ args: ['--disable-gpu', '--scenario=portals'] })),
);
afterAll(() => app.close());

test('on the canvas the board shows its shapes through an edit, a zoom and a pan, and then rests', async () => {
  await expectBoardDrawnRightly(app.page, 'canvas');
});
