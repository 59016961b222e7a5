import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hexwrightWith } from '../support/cli.ts';
import { launchDesktop } from '../support/desktop.ts';
import { lacks, ROOT } from '../support/programs.ts';

describe.skipIf(lacks('electron', 'display'))('the workers of the desktop app', () => {
  it('play in the lab, save the same PDF as the command line, save numbered PNGs, and print', async () => {
    const rivers = join(ROOT, 'scenario-packs/scenarios/rivers.scenario.json');
    const app = await launchDesktop({ args: [rivers] });
    try {
      const { page, folder } = app;
      const [saved, printed] = ['app.pdf', 'command.pdf'].map((name) => join(folder, name));
      await page.getByRole('tab', { name: 'Balance' }).click();
      await page.getByRole('spinbutton', { name: 'Games', exact: true }).fill('1');
      await page.getByRole('switch', { name: 'Practise first' }).click();
      await page.getByRole('button', { name: 'Find out' }).click();
      await page.getByRole('button', { name: /^Test, 1 game/ }).waitFor();
      expect(readdirSync(join(folder, 'profile/lab'))).toHaveLength(2);

      await page.getByRole('tab', { name: 'Print' }).click();
      await page.getByRole('radio', { name: 'Kit', exact: true }).click();
      await app.answerDialogs(saved, join(folder, 'rules.png'));
      await page.getByRole('button', { name: 'Save PDF…' }).click();
      await page.getByText('Saved app.pdf.').waitFor();
      await hexwrightWith({}, 'print', rivers, '--layout', 'kit', '--out', printed);
      expect(Buffer.compare(readFileSync(saved), readFileSync(printed))).toBe(0);

      await page.getByRole('radio', { name: 'Rulebook', exact: true }).click();
      await page.getByRole('radio', { name: 'PNG' }).click();
      await page.getByRole('spinbutton', { name: 'Resolution' }).fill('30');
      await page.getByRole('button', { name: 'Save PNG…' }).click();
      await page.getByText(/^Saved \d files, from rules-1.png/).waitFor();
      expect(existsSync(join(folder, 'rules-2.png'))).toBe(true);

      await app.electron.evaluate(({ app: program }) => {
        program.once('browser-window-created', (_, { webContents }) => {
          webContents.print = (options, answer) => {
            Object.assign(globalThis, { printed: options });
            answer!(true, '');
          };
        });
      });
      await page.getByRole('button', { name: 'Print…' }).click();
      await expect
        .poll(() => app.electron.evaluate(() => Reflect.get(globalThis, 'printed')))
        .toMatchObject({ scaleFactor: 100, pageSize: { width: 210_000, height: 297_000 } });
      // Electron logs these from the frames of Chromium's own PDF viewer.
      expect(app.takeErrors().filter((error) => !error.includes('sandbox_bundle'))).toEqual([]);
    } finally {
      await app.close();
    }
  });
});
