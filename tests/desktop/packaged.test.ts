import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '../support/build.ts';
import { launchDesktop } from '../support/desktop.ts';
import { temporaryFolder } from '../support/pages.ts';
import { showsTitle } from '../support/documents.ts';

describe.runIf(process.platform === 'linux')('the packaged Linux app', () => {
  const output = temporaryFolder();
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const program = join(output, unpacked, 'hexwright');

  beforeAll(async () => {
    await ensureBuilt('renderer', 'electron', 'preload');
    await promisify(execFile)('node_modules/.bin/electron-builder', [
      ...['--config', 'build/electron-builder.js', '--linux', 'dir'],
      `--config.directories.output=${output}`,
    ]);
  });
  afterAll(() => rmSync(output, { recursive: true, force: true }));

  test('has its fuses set', async () => {
    const [OFF, ON] = ['0', '1'].map((state) => state.charCodeAt(0));
    expect(await getCurrentFuseWire(program)).toMatchObject({
      [FuseV1Options.RunAsNode]: OFF,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
      [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
      [FuseV1Options.OnlyLoadAppFromAsar]: ON,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    });
  });

  test('opens a scenario', async () => {
    // Playwright drives the main process through its inspector, so this copy gets that one back.
    await flipFuses(program, {
      version: FuseVersion.V1,
      [FuseV1Options.EnableNodeCliInspectArguments]: true,
    });
    const app = await launchDesktop({ packaged: program, args: ['--scenario=classic'] });
    onTestFinished(app.close);
    expect(await app.electron.evaluate(({ app }) => app.isPackaged)).toBe(true);
    await showsTitle(app.page, 'Classic');
  });
});
