import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type BrowserContextOptions, type Page } from 'playwright';
import { serveApp } from '../../cli/editor/app-server.ts';
import { ensureBuilt } from './build.ts';
import { failOnErrors, SHORT_LIVED, watchErrors } from './pages.ts';
import { PROGRAMS, ROOT } from './programs.ts';
import { IS_RELEASE } from './release.ts';

const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const NO_WEBGL = ['--disable-gpu', '--disable-3d-apis', '--in-process-gpu'];

export const launchChromium = ({ webgl = false, oneProcess = false } = {}) =>
  chromium.launch({
    executablePath: PROGRAMS.chromium.path,
    args: [
      '--disable-quic',
      SHORT_LIVED,
      ...(webgl ? SOFTWARE_WEBGL : NO_WEBGL),
      ...(oneProcess ? ['--process-per-site'] : []),
    ],
  });

export type BrowserApp = Awaited<ReturnType<typeof launchBrowser>>;

/** A shipped scenario, a file or a blank map. With none of them, the editor shows its start screen. */
export interface Opening {
  scenario?: string;
  file?: { name: string; content: Uint8Array | string };
  blank?: boolean;
}

/** The built app in headless Chromium, on the browser host. Share one across a file's tests. */
export async function launchBrowser(settings: Parameters<typeof launchChromium>[0] = {}) {
  await ensureBuilt('renderer');
  const server = await serveApp(join(ROOT, 'dist/renderer'));
  const browser = await launchChromium(settings);
  const logs: string[][] = [];

  async function newContext(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      // Every click would wait for an animation. The desktop tests always have them.
      reducedMotion: IS_RELEASE ? 'no-preference' : 'reduce',
      ...options,
    });
    logs.push(watchErrors(context));
    // Playwright can answer a file input and catch a download, but not these dialogs.
    await context.addInitScript(
      'window.showOpenFilePicker = window.showSaveFilePicker = undefined',
    );
    return context;
  }

  const newPage = async (options?: BrowserContextOptions) => (await newContext(options)).newPage();

  function addressOf(what: Opening) {
    const fields = new URLSearchParams();
    if (what.blank) fields.set('blank', '');
    if (what.scenario) fields.set('scenario', what.scenario);
    if (what.file) {
      fields.set('launch', server.share(Buffer.from(what.file.content)));
      fields.set('name', what.file.name);
    }
    return `${server.url}editor.html#${fields}`;
  }

  /** Gives the errors that pages have logged, and forgets them. */
  const takeErrors = () => logs.flatMap((log) => log.splice(0));

  return {
    url: server.url,
    browser,
    newContext,
    newPage,
    addressOf,
    takeErrors,

    /** An editor with a clean profile. */
    async open(what: Opening = {}, options: BrowserContextOptions = {}) {
      const page = await newPage(options);
      await page.goto(addressOf(what));
      return page;
    },

    /** Fails if any page logged an error. */
    async close() {
      await browser.close();
      await server.close();
      failOnErrors(takeErrors());
    },
  };
}

/** Answers the Open dialog that `action` brings up. */
export async function chooseFile(page: Page, path: string, action: () => Promise<unknown>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
  await chooser.setFiles(path);
}

/** Catches the file that `action` saves or exports. */
export async function savedFile(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Gives the window that `action` opens, such as the sandbox on F5. It serves Electron's too. */
export async function openedWindow(page: Page, action: () => Promise<unknown>) {
  const [opened] = await Promise.all([page.context().waitForEvent('page'), action()]);
  await opened.waitForURL(/\.html/);
  return opened;
}
