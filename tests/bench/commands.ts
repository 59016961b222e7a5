/** Runs the built command on one thread, with a cache of studies that starts empty. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeScenario } from '../../schema/files.ts';
import type { Scenario } from '../../schema/format.ts';
import { ensureBuilt } from '../support/build.ts';

await ensureBuilt('cli');

const TELL_TIME = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.log(process.cpuUsage().user + process.cpuUsage().system));`;

/** For a scenario, or its file. `spare` is a path that the command may write to. */
export function timedCommand(scenario: Scenario | string) {
  const folder = mkdtempSync(join(tmpdir(), 'hexwright-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const file = typeof scenario === 'string' ? scenario : join(folder, 'a.scenario.json');
  if (typeof scenario !== 'string') writeFileSync(file, writeScenario(scenario));
  const run = (command: string, ...flags: string[]) => {
    const preload = `--import=data:text/javascript,${encodeURIComponent(TELL_TIME)}`;
    const args = [preload, 'dist/cli/main.js', command, file, ...flags, '--workers', '1', '--json'];
    const env = { ...process.env, HEXWRIGHT_CACHE: folder };
    const lines = spawnSync(process.execPath, args, { encoding: 'utf8', env })
      .stdout.trim()
      .split('\n');
    const seconds = Number(lines.pop()) / 1e6;
    return { json: JSON.parse(lines.join('\n')), seconds };
  };
  return Object.assign(run, { spare: join(folder, 'b.scenario.json') });
}
