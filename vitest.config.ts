import { svelte } from '@sveltejs/vite-plugin-svelte';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import type { ProjectConfig } from 'vitest/node';
import { ROOT, sharedConfig, sourcePlugins } from './build/vite/shared.ts';
import { bindImports } from './tests/support/bind-imports.ts';
import { cacheKeys, leaveToNode, MODULE_CACHE } from './tests/support/module-cache.ts';
import { lacks } from './tests/support/programs.ts';

/** Only a browser shows components and icons, and they load slowly. */
const NO_COMPONENT = resolve(ROOT, 'tests/support/no-component.ts');

const NO_WORKER = resolve(ROOT, 'tests/support/no-worker.ts');

/** Runes work as they do in a window. Compiled for a server, a derived value is never kept. */
const svelteAsInWindow = () => svelte({ dynamicCompileOptions: () => ({ generate: 'client' }) });
const svelteFile = (path: string) => resolve(ROOT, 'node_modules/svelte/src', path);

/** Files share their loaded modules: loading costs more than most tests. These need them fresh. */
const ALONE = 'tests/unit/**/*.alone.test.ts';

function group(
  name: string,
  seconds: number,
  settings: ProjectConfig = {},
): TestProjectInlineConfiguration {
  return {
    ...sharedConfig,
    // Vitest takes these out of the object that it is given, so each group needs its own.
    define: { ...sharedConfig.define },
    plugins: [sourcePlugins(), svelteAsInWindow(), bindImports, cacheKeys, leaveToNode],
    resolve: {
      alias: [
        { find: /^svelte$/, replacement: svelteFile('index-client.js') },
        { find: /^svelte\/reactivity$/, replacement: svelteFile('reactivity/index-client.js') },
        { find: /^(\..*\.svelte|@lucide\/svelte\/icons\/.*)$/, replacement: NO_COMPONENT },
        { find: /^.*\?node-worker$/, replacement: NO_WORKER },
      ],
    },
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      exclude: [ALONE],
      // Tests keep out of the user's own cache of studies.
      env: { HEXWRIGHT_CACHE: resolve(ROOT, '.cache/test-cache') },
      isolate: false,
      experimental: MODULE_CACHE,
      // With room for short-lived objects, a worker collects them far less often.
      execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=64'],
      setupFiles: 'tests/support/freeze-shipped.ts',
      testTimeout: seconds * 1000,
      hookTimeout: seconds * 1000,
      expect: { poll: { timeout: 30_000 } },
      ...settings,
    },
  };
}

const skippedIf = (skipped: boolean): ProjectConfig => (skipped ? { include: [] } : {});

export default defineConfig({
  cacheDir: sharedConfig.cacheDir,
  test: {
    // Vitest would leave a core free, which on two halves the pace.
    maxWorkers: Math.min(availableParallelism(), 4),
    experimental: MODULE_CACHE,
    globalSetup: 'tests/support/report-skipped.ts',
    projects: [
      // One group, since a worker serves only one, and each must load and warm up the whole program.
      group('unit', 120, { include: ['tests/{unit,property}/**/*.test.ts'] }),
      // Groups run in the order of their names, so the quickest files come last and fill both cores.
      group('alone', 60, { include: [ALONE], exclude: [], isolate: true, setupFiles: [] }),
      group('browser', 180, skippedIf(lacks('chromium'))),
      group('desktop', 180, skippedIf(lacks('electron', 'display'))),
      // It rebuilds dist/ and needs the registry, so it runs apart: npm run test:install.
      group('install', 600, skippedIf(!process.argv.includes('--project=install'))),
    ],
  },
});
