// Builds the named targets into dist/, or all of them: node build/build.js [TARGET...]
import { join } from 'node:path';
import { build } from 'vite';

const TARGETS = ['renderer', 'tester', 'electron', 'preload', 'cli'];

const named = process.argv.slice(2);
const unknown = named.find((target) => !TARGETS.includes(target));
if (unknown) {
  console.error(`There is no target "${unknown}". Choose from: ${TARGETS.join(', ')}.`);
  process.exit(2);
}

// Under a test runner this would otherwise be "test", and libraries would build for debugging.
process.env.NODE_ENV = 'production';
for (const target of named.length > 0 ? named : TARGETS) {
  await build({ configFile: join(import.meta.dirname, `vite/${target}.config.ts`) });
}
