// `npm run bench [-- WORD...]`: runs each tests/bench/*.bench.ts whose name has one of the words,
// in a process of its own. It fails if a benchmark misses its target.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { installIfNeeded, ROOT } from './prepare-checkout.js';

const words = process.argv.slice(2);
const names = readdirSync(join(ROOT, 'tests/bench'))
  .filter((name) => name.endsWith('.bench.ts'))
  .filter((name) => words.length === 0 || words.some((word) => name.includes(word)));
if (names.length === 0) {
  console.error(`No benchmark in tests/bench matches "${words.join(' ')}".`);
  process.exit(2);
}

installIfNeeded();
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
const failed = names.filter((name) => {
  console.log(`\n${name.replace('.bench.ts', '')}`);
  const args = ['build/run.js', `tests/bench/${name}`];
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) {
  console.error(`\nFailed, or missed a target: ${failed.join(', ')}`);
  process.exitCode = 1;
}
