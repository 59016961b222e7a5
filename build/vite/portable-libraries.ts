import { join } from 'node:path';
import type { Plugin } from 'vite';

const BUILDS = new Map([
  ['fontkit', 'fontkit/dist/browser/index.js'],
  ['pdfkit', 'pdfkit/js/pdfkit.browser.mjs'],
  ['#binary-trie', 'unicode-properties/binaryTrie.browser.js'],
]);

/**
 * Uses these libraries' browser builds everywhere. Their Node builds read data from files beside
 * them, which a bundle lacks, and one build makes the app and the command write the same PDF.
 */
export function portableLibraries(nodeModules: string): Plugin {
  return {
    name: 'hexwright:portable-libraries',
    enforce: 'pre',
    resolveId(id) {
      const build = BUILDS.get(id);
      return build && join(nodeModules, build);
    },
  };
}
