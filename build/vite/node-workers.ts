import { basename } from 'node:path';
import type { Plugin } from 'vite';

const SUFFIX = '?node-worker';

/**
 * Makes `import url from './job.ts?node-worker'` give the URL of that file, built as an entry.
 * It relies on all chunks of a Node bundle lying in one folder.
 */
export function nodeWorkers(): Plugin {
  return {
    name: 'hexwright:node-workers',
    enforce: 'pre',
    load: {
      filter: { id: /\?node-worker$/ },
      handler(id) {
        const source = id.slice(0, -SUFFIX.length);
        const fileName = `worker-${basename(source, '.ts')}.js`;
        this.emitFile({ type: 'chunk', id: source, fileName });
        return `export default new URL(${JSON.stringify(fileName)}, import.meta.url);`;
      },
    },
  };
}
