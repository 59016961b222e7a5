import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { savedFile } from '../support/browser.ts';
import { opened } from '../support/files.ts';
import { screenshot } from '../support/pages.ts';
import { lacks } from '../support/programs.ts';
import { sharedBrowser } from '../support/shared-browser.ts';

const MAP = `title Small Bay
num-players 2
victory-points 5
resource-count 19
num-roads 15
num-settlements 5
chits 5,9,6,4
map
s,s,s?4,sm4
sw0,t0,p1,s
s,d2,f3,h4,s
s,s,s,s
.
`;

describe.skipIf(lacks('chromium'))('Pioneers maps in the editor', () => {
  let app;
  beforeAll(async () => (app = await sharedBrowser()));
  afterEach(() => app.closeWindows());
  afterAll(() => app.close());

  test('one opens, says what was left out, and saves as a scenario', async () => {
    const page = await app.open({ file: { name: 'bay.game', content: MAP } });
    await page.getByRole('dialog').getByText('A harbour for gold is left out').waitFor();
    await screenshot(page, 'pioneers-import');
    await page.getByRole('button', { name: 'OK', exact: true }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const { name, bytes } = await savedFile(page, () => page.keyboard.press('Control+S'));
    expect(name).toBe('Small Bay.scenario.json');
    expect(opened(bytes).value.board).toEqual(opened(MAP).value.board);
  });

  test('a scenario is exported, with a list of what was left out', async () => {
    const page = await app.open({ scenario: 'portals' });
    await page.getByText('Portals').first().waitFor();
    await page.keyboard.press('Control+K');
    await page.getByRole('dialog').getByRole('combobox').fill('export a pioneers');
    const { name, bytes } = await savedFile(page, () => page.keyboard.press('Enter'));
    expect(name).toBe('Portals.game');
    expect(opened(bytes)).toMatchObject({ kind: 'pioneers', value: { title: 'Portals' } });
    await page.getByRole('dialog').getByText('The terrain “portal”').waitFor();
    await screenshot(page, 'pioneers-export');
  });
});
