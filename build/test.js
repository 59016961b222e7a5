// `npm test [-- VITEST ARGUMENTS]`: installs what it can, and runs the tests.
import { spawnSync } from 'node:child_process';
import { installIfNeeded, ROOT, runNode } from './prepare-checkout.js';

installIfNeeded();
if (!process.env.ELECTRON_OVERRIDE_DIST_PATH) {
  // This ends at once if Electron is there. If it fails, the run says what it skipped.
  const options = { cwd: ROOT, stdio: 'ignore', timeout: 10 * 60 * 1000 };
  spawnSync(process.execPath, ['node_modules/electron/install.js'], options);
}
runNode('node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
