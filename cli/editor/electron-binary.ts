import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const DOWNLOAD_TIMEOUT_MS = 10 * 60 * 1000;

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function packageFolder(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/**
 * Electron's program, if it is on this computer. Importing the `electron` package would say the
 * same, but where the download fails it does so with a page of stack traces.
 */
export function findElectron(root: string): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const folder = packageFolder(root);
  let path: string | undefined;
  if (override) {
    path = join(override, EXECUTABLES[process.platform] ?? 'electron');
  } else if (folder && existsSync(join(folder, 'path.txt'))) {
    path = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  }
  return path && existsSync(path) ? path : undefined;
}

/** Runs Electron's own installer, which fetches the program on first use. */
export function downloadElectron(root: string): string | undefined {
  const folder = packageFolder(root);
  if (!folder || process.env.ELECTRON_OVERRIDE_DIST_PATH) return undefined;
  console.error('Fetching Electron; this happens once.');
  spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  return findElectron(root);
}

/** Chromium refuses to start its sandbox as root. */
export function rootSwitches(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}
