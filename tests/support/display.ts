import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onPath } from './programs.ts';

/** A screen of the test's own where Xvfb is installed; elsewhere the real one. */
export async function openDisplay() {
  const xvfb = process.platform === 'linux' ? onPath('Xvfb') : undefined;
  if (!xvfb) return { env: {}, close() {} };
  const args = ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn(xvfb, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const stop = () => void server.kill();
  process.once('exit', stop);
  const [number] = await once(server.stdout, 'data');
  return {
    env: { DISPLAY: `:${String(number).trim()}`, XDG_SESSION_TYPE: 'x11', WAYLAND_DISPLAY: '' },
    close() {
      process.off('exit', stop);
      stop();
    },
  };
}
