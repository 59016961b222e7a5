import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:bot-code';
/** With the rules and the settings, the code in these decides a study. */
const FOLDERS = ['common', 'schema', 'engine', 'analysis/simulation'];

/** Provides a hash of that code, the same in every bundle, so that no study outlives its bot. */
export function botCode(root: string): Plugin {
  return {
    name: 'hexwright:bot-code',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const hash = createHash('sha256');
      for (const folder of FOLDERS.map((name) => join(root, name))) {
        const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
        for (const name of names.filter((each) => /\.(ts|json)$/.test(each)).sort())
          hash.update(readFileSync(join(folder, name)));
      }
      return `export default '${hash.digest('hex')}';`;
    },
  };
}
