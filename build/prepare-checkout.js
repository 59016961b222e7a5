// Shared by `npm start` and `npm test`, which must work before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

/** Runs a script under this Node, and ends this process if it fails. */
export function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Installs the packages, unless those that the lock file names are all there. */
export function installIfNeeded() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const upToDate = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (upToDate) return;
  console.log('Installing packages; this happens once, and can take a few minutes.');
  // No package needs its install script, and Electron fetches its program on first use.
  const command = 'npm ci --include=dev --ignore-scripts --loglevel=error';
  const { status } = spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
