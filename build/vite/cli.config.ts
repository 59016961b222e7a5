import { resolve } from 'node:path';
import { mergeConfig } from 'vite';
import { ROOT, nodeConfig } from './shared.ts';
import { publishSchemas } from './validators.ts';

export default mergeConfig(nodeConfig('dist/cli', { main: 'cli/main.ts' }), {
  plugins: [publishSchemas(resolve(ROOT, 'dist/schemas'))],
});
