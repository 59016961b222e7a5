import { mergeConfig } from 'vite';
import { nodeConfig } from './shared.ts';

/** These find files beside themselves, so they cannot be bundled. */
const TOOLS = ['vite', 'playwright', 'electron-builder', '@electron/fuses', 'prettier', 'axe-core'];

// build/run.js supplies the entry and the folder.
export default mergeConfig(nodeConfig('.cache/scripts', {}), {
  ssr: { external: TOOLS },
  build: { sourcemap: true },
});
