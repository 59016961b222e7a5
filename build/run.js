// Runs a TypeScript file on any Node that we support: node build/run.js FILE.ts [ARGUMENTS]
// It is bundled as the product is, so shipped data loads and benchmarks measure the real thing.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';

const [script, ...rest] = process.argv.slice(2);
if (!script) {
  console.error('Usage: node build/run.js FILE.ts [ARGUMENTS]');
  process.exit(2);
}

const root = resolve(import.meta.dirname, '..');
mkdirSync(join(root, '.cache'), { recursive: true });
const outDir = mkdtempSync(join(root, '.cache/script-'));
// Ctrl+C reaches the script too; outlive it, to clear up.
process.on('SIGINT', () => {});
try {
  await build({
    configFile: join(root, 'build/vite/script.config.ts'),
    build: { outDir, rolldownOptions: { input: { script: resolve(script) } } },
  });
  const flags = ['--enable-source-maps', '--expose-gc', ...process.execArgv];
  const { status } = spawnSync(process.execPath, [...flags, join(outDir, 'script.js'), ...rest], {
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
} finally {
  rmSync(outDir, { recursive: true, force: true });
}
