/**
 * One Chromium for all the files that a worker runs. Its windows share a process, in which the app's
 * code is compiled already, so they open a third quicker than those of a new profile.
 */
import type { BrowserContextOptions, Page } from 'playwright';
import { type BrowserApp, type Opening, launchBrowser } from './browser.ts';
import { failOnErrors, PATIENCE_MS } from './pages.ts';
import { IS_RELEASE } from './release.ts';

export type SharedBrowser = Awaited<ReturnType<typeof sharedBrowser>>;

let launched: Promise<BrowserApp> | undefined;

/** A page of the manual, which keeps the process alive between tests. */
let keeper: Page | undefined;

async function newKeeper(app: BrowserApp) {
  const page = await app.newPage();
  await page.goto(`${app.url}manual/about.html`);
  return page;
}

/** Leaves a profile as if it were new. */
async function wipe(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await session.detach();
  await page.context().clearPermissions();
}

/** A test that hangs its window hangs the whole process. */
const answers = (page: Page) =>
  page.waitForFunction(() => true, undefined, { timeout: PATIENCE_MS }).then(Boolean, () => false);

/** Like `launchBrowser`. A test that adds scripts or routes to a context must use `newContext`. */
export async function sharedBrowser() {
  const app = await (launched ??= launchBrowser({ oneProcess: !IS_RELEASE }));

  /** A second window at once, one with settings, and each in a release check, gets a new profile. */
  async function newPage(options: BrowserContextOptions = {}) {
    const { reducedMotion = 'reduce', ...settings } = options;
    const isPlain = reducedMotion === 'reduce' && Object.keys(settings).length === 0;
    if (IS_RELEASE || !isPlain) return app.newPage(options);
    if (!keeper || keeper.isClosed()) keeper = await newKeeper(app);
    if (keeper.context().pages().length > 1) return app.newPage(options);
    await wipe(keeper);
    return keeper.context().newPage();
  }

  async function closeWindows() {
    for (const context of app.browser.contexts()) {
      if (context === keeper?.context()) {
        for (const page of context.pages()) if (page !== keeper) await page.close();
        if (await answers(keeper)) continue;
      }
      await context.close();
    }
  }

  return {
    ...app,
    newPage,
    closeWindows,

    async open(what: Opening = {}, options: BrowserContextOptions = {}) {
      const page = await newPage(options);
      await page.goto(app.addressOf(what));
      return page;
    },

    /** Fails if any page logged an error. The browser itself ends with the worker. */
    async close() {
      await closeWindows();
      failOnErrors(app.takeErrors());
    },
  };
}
