import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ROOT } from './programs.ts';

const SOURCES = {
  renderer: ['schema', 'engine', 'drawing', 'renderer', 'scenario-packs', 'docs'],
  tester: ['schema', 'engine', 'drawing', 'renderer', 'scenario-packs'],
  electron: ['schema', 'electron'],
  preload: ['electron'],
  cli: ['schema', 'engine', 'drawing', 'cli', 'scenario-packs'],
};
type Target = keyof typeof SOURCES;

const LOCK = join(ROOT, '.cache/build.lock');

function sourceStamp(target: Target) {
  const hash = createHash('sha1').update(readFileSync(join(ROOT, 'package-lock.json')));
  for (const folder of [...SOURCES[target], 'build'].map((name) => join(ROOT, name))) {
    if (!existsSync(folder)) continue;
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      hash.update(`${name} ${statSync(join(folder, name)).mtimeMs}`);
    }
  }
  // A build made by hand, or a deleted one, changes the stamp too.
  const built = statSync(join(ROOT, 'dist', target), { throwIfNoEntry: false });
  return hash.update(String(built?.mtimeMs)).digest('hex');
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Test files run in separate processes, and must not build over each other. */
async function takeLock() {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch {
      await pause(100);
      try {
        if (!isAlive(Number(readFileSync(LOCK, 'utf8')))) rmSync(LOCK);
      } catch {
        // It was released meanwhile.
      }
    }
  }
}

/** Builds these targets into dist/, unless their sources are as they were at the last build. */
export async function ensureBuilt(...targets: Target[]) {
  await takeLock();
  try {
    for (const target of targets) {
      const stampFile = join(ROOT, `.cache/${target}.stamp`);
      if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === sourceStamp(target))
        continue;
      await promisify(execFile)(process.execPath, ['build/build.js', target], { cwd: ROOT });
      writeFileSync(stampFile, sourceStamp(target));
    }
  } finally {
    rmSync(LOCK, { force: true });
  }
}
