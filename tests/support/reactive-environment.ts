import type { Environment } from 'vitest/runtime';

/** Compiles runes as a window gets them. Compiled for a server, a derived value is never kept. */
export default {
  name: 'reactive',
  viteEnvironment: 'client',
  setup: () => ({ teardown() {} }),
} satisfies Environment;
