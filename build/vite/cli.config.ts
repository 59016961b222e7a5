import { nodeConfig } from './shared.ts';

export default nodeConfig('dist/cli', { main: 'cli/main.ts' });
