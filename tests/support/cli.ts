import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { ensureBuilt } from './build.ts';
import { ROOT } from './programs.ts';
import { IS_RELEASE } from './release.ts';

let built: Promise<unknown> | undefined;

interface Output {
  code: unknown;
  stdout: string;
  stderr: string;
}

function withJson(args: string[], output: Output) {
  const printsJson = args.includes('--json') && output.stdout !== '';
  return { ...output, json: printsJson ? JSON.parse(output.stdout) : undefined };
}

/** Runs the built command, with more variables in its environment. */
export async function hexwrightWith(env: Record<string, string>, ...args: string[]) {
  await (built ??= ensureBuilt('cli'));
  const command = [join(ROOT, 'dist/cli/main.js'), ...args];
  const options = { env: { ...process.env, ...env }, maxBuffer: 64 * 2 ** 20, timeout: 55_000 };
  const result = await new Promise<Output>((done) => {
    execFile(process.execPath, command, options, (error, stdout, stderr) =>
      done({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  return withJson(args, result);
}

/** Runs the command's source in this process, which spares the half second that a start takes. */
async function runHere(args: string[]) {
  const { run } = await import('../../cli/program.ts');
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => ((output[name] += text), true)),
  );
  try {
    await run(args);
    return withJson(args, { ...output, code: process.exitCode ?? 0 });
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** These start threads or programs that exist only once it is built. */
const NEED_A_BUILD = ['simulate', 'assess', 'tune', 'compare', 'sweep', 'edit'];

let lastRun: Promise<unknown> = Promise.resolve();

/** Runs the command. The release check always runs the built one, as a process of its own. */
export function hexwright(...args: string[]) {
  if (IS_RELEASE || NEED_A_BUILD.includes(args[0])) return hexwrightWith({}, ...args);
  // There is one standard output, so calls take turns.
  const result = lastRun.then(() => runHere(args));
  lastRun = Promise.allSettled([result]);
  return result;
}

/** A folder, with a space and an accent in its name, that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hexwright café '));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
