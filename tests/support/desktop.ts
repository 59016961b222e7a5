import type { Menu, MenuItem } from 'electron';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright';
import { rootSwitches } from '../../cli/editor/electron-binary.ts';
import { ensureBuilt } from './build.ts';
import { openDisplay } from './display.ts';
import { failOnErrors, PATIENCE_MS, SHORT_LIVED, temporaryFolder, watchErrors } from './pages.ts';
import { PROGRAMS, ROOT } from './programs.ts';
import { IS_RELEASE } from './release.ts';

interface DesktopOptions {
  /** Files to open, or `--scenario=ID`. */
  args?: string[];
  /** A profile folder that outlives this launch. Without one, the profile is clean. */
  profile?: string;
  /** A packaged app to run, in place of the checkout. */
  packaged?: string;
  /** Runs a window manager, without which no window has the focus for `display.xdotool`'s keys. */
  managed?: boolean;
}

/** What the stubbed dialogs will answer, in order, and what they were asked. */
interface DialogScript {
  answers: (string | null)[];
  asked: { defaultPath?: string; message?: string }[];
}
declare global {
  var dialogScript: DialogScript;
}

export type DesktopApp = Awaited<ReturnType<typeof launchDesktop>>;

/** Playwright cannot reach native dialogs. One with no answer waiting is cancelled. */
function stubDialogs(electron: ElectronApplication) {
  return electron.evaluate(({ dialog }) => {
    const script: DialogScript = (globalThis.dialogScript = { answers: [], asked: [] });
    const next = (options: object) => (script.asked.push(options), script.answers.shift() ?? null);
    Object.assign(dialog, {
      async showOpenDialog(_window: unknown, options: object) {
        const path = next(options);
        return { canceled: !path, filePaths: path ? [path] : [] };
      },
      async showSaveDialog(_window: unknown, options: object) {
        const path = next(options);
        return { canceled: !path, filePath: path ?? '' };
      },
      async showMessageBox(_window: unknown, options: { buttons: string[]; cancelId: number }) {
        const button = next(options);
        return { response: button ? options.buttons.indexOf(button) : options.cancelId };
      },
    });
  });
}

/** The real app in real Electron. Share one across a file's tests. */
export async function launchDesktop({
  args = [],
  profile,
  packaged,
  managed,
}: DesktopOptions = {}) {
  if (!packaged) await ensureBuilt('renderer', 'electron', 'preload');
  const folder = temporaryFolder();
  const display = await openDisplay({ managed });
  const command = {
    program: packaged ?? PROGRAMS.electron.path!,
    args: [
      ...(packaged ? [] : ['-r', join(ROOT, 'tests/support/record-menus.cjs'), ROOT]),
      ...rootSwitches(),
      SHORT_LIVED,
      // On a screen with no graphics card, Chromium is slow to find that out.
      ...(IS_RELEASE ? [] : ['--disable-gpu', '--disable-software-rasterizer']),
      `--user-data-dir=${profile ?? join(folder, 'profile')}`,
    ],
    env: { ...process.env, ...display.env } as Record<string, string>,
  };
  const electron = await _electron.launch({
    executablePath: command.program,
    args: [...command.args, ...args],
    env: command.env,
    timeout: PATIENCE_MS,
  });
  const child = electron.process();
  const exited = once(child, 'exit');
  const errors = watchErrors(electron.context());
  await stubDialogs(electron);
  const page = await electron.firstWindow();
  await page.waitForURL(/\.html/);

  /** Ends it as a power cut would: with its helper processes, and with no chance to tidy up. */
  async function kill() {
    if (child.exitCode === null && child.signalCode === null) {
      if (process.platform === 'win32')
        await electron.evaluate(() => process.abort()).catch(() => {});
      else process.kill(-child.pid!, 'SIGKILL');
    }
    await exited;
    display.close();
  }

  return {
    electron,
    /** The first window. */
    page,
    /** An empty folder for the test's files, removed on `close`. */
    folder,
    /** How to start a second instance beside this one. */
    command,
    display,
    exited,
    kill,
    /** Gives the errors that pages have logged, and forgets them. */
    takeErrors: () => errors.splice(0),

    /** Answers the next native dialogs in order: a path, a button's label, or `null` to cancel. */
    answerDialogs: (...answers: (string | null)[]) =>
      electron.evaluate((_, answers) => void dialogScript.answers.push(...answers), answers),
    dialogsAsked: () => electron.evaluate(() => dialogScript.asked),

    /** Chooses from a window's native menu as the keyboard does: `clickMenu(page, 'File', 'Save')`. */
    async clickMenu(window: Page, ...labels: (string | RegExp)[]) {
      const native = await electron.browserWindow(window);
      await electron.evaluate(
        ({ Menu }, { native, labels }) => {
          const bar = Menu.getApplicationMenu() ?? (native as { recordedMenu?: Menu }).recordedMenu;
          let item: MenuItem | undefined;
          for (const label of labels) {
            const { items } = item?.submenu ?? bar!;
            item = items.find((candidate) => {
              const text = candidate.label.replace('&', '');
              return typeof label === 'string' ? text === label : label.test(text);
            });
            if (!item?.enabled)
              throw new Error(`No "${label}" in ${items.map((each) => each.label)}`);
          }
          // As Electron reports Enter on an item. A mouse click alone has the flag off.
          item!.click({ triggeredByAccelerator: true });
        },
        { native, labels },
      );
    },

    /** Presses a window's close button. */
    async closeWindow(window: Page) {
      await (await electron.browserWindow(window)).evaluate((native) => native.close());
    },

    /** Ends the app without asking about unsaved work. Fails if any page logged an error. */
    async close() {
      await kill();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      failOnErrors(errors);
    },
  };
}
