import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:shipped-emblems';

function namesUsedIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => [
      ...readFileSync(join(folder, file), 'utf8').matchAll(/"emblem":\s*"([^"]+)"/g),
    ])
    .map(([, name]) => name);
}

/** Provides the few emblems that the files in `folder` name, out of a set of 6 MB. */
export function shippedEmblems(folder: string): Plugin {
  return {
    name: 'hexwright:shipped-emblems',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const set = createRequire(join(folder, '..', 'package.json')).resolve(
        '@iconify-json/game-icons/icons.json',
      );
      const { icons } = JSON.parse(readFileSync(set, 'utf8')) as { icons: object };
      const used = new Set(namesUsedIn(folder));
      const shipped = Object.entries(icons).filter(([name]) => used.has(name));
      return `export default ${JSON.stringify(Object.fromEntries(shipped))};`;
    },
  };
}
