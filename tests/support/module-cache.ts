/** The test groups share what has been transformed, with each other and with later runs. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vitest/config';
import { replaceFile } from '../../platform/disk.ts';
import { isBindable } from './bind-imports.ts';
import { ROOT } from './programs.ts';

export const MODULE_CACHE = {
  fsModuleCache: true,
  fsModuleCachePath: join(ROOT, '.cache/modules'),
};

const GENERATED = /virtual:|\?/;
const LARGE = 100_000;

/** The cache knows a module by its own text, so it must leave out those made from other files. */
function keyOf({ id, sourceCode }: { id: string; sourceCode: string }) {
  if (GENERATED.test(id) || sourceCode.includes('import.meta.glob')) return false;
  return String(isBindable(id));
}

export const cacheKeys: Plugin = {
  name: 'hexwright:cache-keys',
  configureVitest: ({ experimental_defineCacheKeyGenerator: defineKey }) => defineKey(keyOf),
};

/**
 * The validators, fonts and WebAssembly import nothing, and would take each group seconds to transform.
 * So they are written out as `.mjs` files, which Vitest leaves to Node.
 */
export const leaveToNode: Plugin = {
  name: 'hexwright:leave-to-node',
  enforce: 'post',
  async transform(source, id) {
    // Vite has a short cut for JSON, which takes nothing but `export default`.
    if (!GENERATED.test(id) || id.includes('.json') || source.length < LARGE) return undefined;
    const folder = join(ROOT, '.cache/generated');
    const file = join(folder, `${createHash('sha1').update(source).digest('hex')}.mjs`);
    mkdirSync(folder, { recursive: true });
    if (!existsSync(file)) await replaceFile(file, source);
    const path = JSON.stringify(file);
    return {
      code: `export * from ${path}; export { default } from ${path};`,
      map: { mappings: '' },
    };
  },
};
