import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { sharedConfig, sourcePlugins } from './build/vite/shared.ts';

function group(name: string, seconds: number): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      testTimeout: seconds * 1000,
      hookTimeout: seconds * 1000,
      expect: { poll: { timeout: 30_000 } },
    },
  };
}

export default defineConfig({
  ...sharedConfig,
  plugins: [sourcePlugins(), svelte()],
  test: {
    projects: [
      group('unit', 60),
      group('property', 120),
      group('browser', 180),
      group('desktop', 180),
    ],
  },
});
