import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { openDisplay } from '../support/display.ts';
import { temporaryFolder } from '../support/pages.ts';
import { lacks, PROGRAMS, ROOT } from '../support/programs.ts';
import { allOrSample } from '../support/release.ts';

const scratch = temporaryFolder();
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** A user's shell: without what npm and Vitest set for this run, but with npm's own settings. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV$|VITEST)/.test(name),
  ),
);

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const SOURCES = {
  async 'the tarball'() {
    await run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
    );
  },
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
};

const CASES = allOrSample(Object.entries(SOURCES), ([name]) => name === 'the tarball');

describe.each(CASES)('installed from %s', (name, source) => {
  const folder = join(scratch, name);
  const program = join(folder, 'node_modules/.bin/hexwright');
  const hexwright = (...args: string[]) => run(folder, program, ...args);
  const file = 'Île.scenario.json';

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', await source());
    await hexwright('new', 'classic', '--out', file);
  });

  function edit(settings: Record<string, string | undefined>) {
    const child = spawn(program, ['edit', file], { cwd: folder, env: { ...env, ...settings } });
    const closed = once(child, 'close');
    onTestFinished(async () => void (child.kill(), await closed));
    return child;
  }

  test('it validates, simulates and prints', async () => {
    expect(JSON.parse(await hexwright('validate', file, '--json')).ok).toBe(true);
    const played = await hexwright(
      'simulate',
      file,
      '--games',
      '4',
      '--workers',
      '2',
      '--no-study',
      '--json',
    );
    expect(JSON.parse(played)).toMatchObject({ games: 4, finished: 4, errors: 0 });
    await hexwright('print', file, '--out', 'map.pdf');
    expect(readFileSync(join(folder, 'map.pdf'), 'latin1')).toMatch(/^%PDF[^]*\/FontFile/);
    await hexwright('print', file, '--out', 'map.png');
    expect(readFileSync(join(folder, 'map.png'), 'latin1')).toMatch(/^.PNG/);
  });

  test.skipIf(lacks('electron', 'display'))('it opens the file in the desktop app', async () => {
    expect(existsSync(join(folder, 'node_modules/electron/package.json'))).toBe(true);
    const display = await openDisplay();
    onTestFinished(display.close);
    const runtime = join(PROGRAMS.electron.path!, '..');
    edit({ ...display.env, XDG_CONFIG_HOME: folder, ELECTRON_OVERRIDE_DIST_PATH: runtime });
    // A file joins this list once a window shows it.
    const recent = join(folder, 'Hexwright/recent-files.json');
    await expect.poll(() => readFileSync(recent, 'utf8'), { timeout: 90_000 }).toContain(file);
  });

  test.skipIf(lacks('chromium'))(
    'without Electron it says so, and opens it in a browser',
    async () => {
      const child = edit({ ELECTRON_OVERRIDE_DIST_PATH: join(folder, 'nowhere') });
      const [line] = await once(createInterface(child.stdout), 'line');
      expect(line).toMatch(/^Electron could not be .* http:\/\/127\.0\.0\.1:\d+\//);
      const browser = await launchChromium();
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      await page.goto(/http\S+/.exec(line)![0]);
      const { title } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
      await expect.poll(() => page.title()).toContain(title);
    },
  );
});
