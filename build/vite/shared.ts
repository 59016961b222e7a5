import { resolve } from 'node:path';
import type { PluginOption, UserConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { botCode } from './bot-code.ts';
import { nodeWorkers } from './node-workers.ts';
import { portableLibraries } from './portable-libraries.ts';
import { shippedEmblems } from './shipped-emblems.ts';
import { shippedFiles } from './shipped-files.ts';
import { validators } from './validators.ts';

export const ROOT = resolve(import.meta.dirname, '../..');

/** Vite turns top-level `const` into `var`, which makes the engine about a quarter slower. */
export const KEEP_CONSTANTS = { topLevelVar: false };

/**
 * Names stay, for stack traces. Indentation goes: it is half of the code that a window must read
 * before it shows anything, since the validator nests very deeply.
 */
export const COMPACT = {
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
  comments: { legal: true, jsdoc: false, annotation: false },
};

/** On a busy computer the bundler would greet `npm start` with a table of its own timings. */
const noTimingReports: PluginOption = {
  name: 'hexwright:no-timing-reports',
  options: (options) => ({ ...options, checks: { ...options.checks, bundlerTimings: false } }),
};

/** The plugins that our source needs wherever it runs: windows, workers, Node and tests. */
export function sourcePlugins(): PluginOption[] {
  return [
    noTimingReports,
    botCode(ROOT),
    portableLibraries(resolve(ROOT, 'node_modules')),
    shippedEmblems(resolve(ROOT, 'scenario-packs')),
    shippedFiles(),
    validators(resolve(ROOT, '.cache')),
  ];
}

export const sharedConfig = {
  cacheDir: resolve(ROOT, '.cache/vite'),
  publicDir: false,
  logLevel: 'warn',
  // As text for JSON.parse, data is read several times quicker than as code.
  json: { stringify: true, namedExports: false },
  define: { __APP_VERSION__: JSON.stringify(manifest.version) },
} satisfies UserConfig;

/** A bundle for Node that holds its libraries and assets, so that it needs no node_modules. */
export function nodeConfig(folder: string, entries: Record<string, string>): UserConfig {
  return {
    ...sharedConfig,
    root: ROOT,
    plugins: [sourcePlugins(), nodeWorkers()],
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: true,
      target: 'node20',
      outDir: folder,
      emptyOutDir: true,
      // Fonts and WebAssembly arrive as data URLs, which read the same in Node and in a window.
      assetsInlineLimit: Number.MAX_SAFE_INTEGER,
      reportCompressedSize: false,
      rolldownOptions: {
        input: entries,
        output: { chunkFileNames: '[name]-[hash].js', ...KEEP_CONSTANTS },
      },
    },
  };
}
