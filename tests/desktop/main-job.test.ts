import { describe, test } from 'vitest';
import { launchDesktop } from '../support/desktop.ts';
import { doTheMainJob } from '../support/main-job.ts';
import { lacks } from '../support/programs.ts';

describe.skipIf(lacks('poppler'))('in real Electron', () => {
  test('a designer goes from a blank map to a game, a pack and a PDF', async () => {
    const app = await launchDesktop();
    try {
      await doTheMainJob(app);
    } finally {
      await app.close();
    }
  }, 360_000);
});
