import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { ensureBuilt } from './build.ts';
import { ROOT } from './programs.ts';

let built: Promise<unknown> | undefined;

/** Runs the built command, with more variables in its environment. */
export async function hexwrightWith(env: Record<string, string>, ...args: string[]) {
  await (built ??= ensureBuilt('cli'));
  const command = [join(ROOT, 'dist/cli/main.js'), ...args];
  const options = { env: { ...process.env, ...env }, maxBuffer: 64 * 2 ** 20, timeout: 55_000 };
  const result = await new Promise<{ code: unknown; stdout: string; stderr: string }>((done) => {
    execFile(process.execPath, command, options, (error, stdout, stderr) =>
      done({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  const printsJson = args.includes('--json') && result.stdout !== '';
  return { ...result, json: printsJson ? JSON.parse(result.stdout) : undefined };
}

export const hexwright = (...args: string[]) => hexwrightWith({}, ...args);

/** A folder, with a space and an accent in its name, that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hexwright café '));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
