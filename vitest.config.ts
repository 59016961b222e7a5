import { svelte } from '@sveltejs/vite-plugin-svelte';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { ROOT, sharedConfig, sourcePlugins } from './build/vite/shared.ts';
import { lacks } from './tests/support/programs.ts';

const REACTIVE_ENVIRONMENT = resolve(ROOT, 'tests/support/reactive-environment.ts');

function group(name: string, seconds: number, skipped = false): TestProjectInlineConfiguration {
  return {
    ...sharedConfig,
    plugins: [sourcePlugins(), svelte()],
    resolve: { alias: { 'vitest-environment-reactive': REACTIVE_ENVIRONMENT } },
    test: {
      name,
      include: skipped ? [] : [`tests/${name}/**/*.test.ts`],
      testTimeout: seconds * 1000,
      hookTimeout: seconds * 1000,
      expect: { poll: { timeout: 30_000 } },
    },
  };
}

export default defineConfig({
  cacheDir: sharedConfig.cacheDir,
  test: {
    // Vitest would leave a core free, which on two halves the pace.
    maxWorkers: Math.min(availableParallelism(), 4),
    globalSetup: 'tests/support/report-skipped.ts',
    projects: [
      group('unit', 60),
      group('property', 120),
      group('browser', 180, lacks('chromium')),
      group('desktop', 180, lacks('electron', 'display')),
      // It rebuilds dist/ and needs the registry, so it runs alone: npm run test:install.
      group('install', 600, !process.argv.includes('--project=install')),
    ],
  },
});
