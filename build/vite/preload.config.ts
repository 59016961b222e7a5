import { mergeConfig } from 'vite';
import { nodeConfig } from './shared.ts';

// A sandboxed preload script must be one CommonJS file.
export default mergeConfig(nodeConfig('dist/preload', { preload: 'electron/preload.ts' }), {
  build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
});
