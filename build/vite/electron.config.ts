import { nodeConfig } from './shared.ts';

export default nodeConfig('dist/electron', { main: 'electron/main.ts' });
