/** Markers, corner harbours, a pool's conditions and the start screen's groups, by pointer and keys. */
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { writeScenario } from '../../schema/files/write-text.ts';
import { SCENARIO_GROUPS, findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { seriousFaults } from '../support/accessibility.ts';
import { boardSettled, clickPlace, dragThrough, hoverPlace } from '../support/board.ts';
import {
  button,
  choose,
  pickTool,
  pressKeys,
  problemsBar,
  savedScenario,
} from '../support/editor.ts';
import { screenshot } from '../support/pages.ts';
import { type SharedBrowser, sharedBrowser } from '../support/shared-browser.ts';

let app: SharedBrowser;
beforeAll(async () => void (app = await sharedBrowser()));
afterEach(() => app.closeWindows());
afterAll(() => app.close());

test('markers and a corner harbour are laid, and a pool gets its conditions', async () => {
  const look = { colour: '#b5533c', emblem: 'wood-pile' };
  const rules = { tags: { shrine: { name: 'shrine', on: 'corner' as const, look } } };
  const content = writeScenario({ ...findShippedScenario('classic')!, rules });
  const page = await app.open({ file: { name: 'shrines.scenario.json', content } });
  await boardSettled(page);
  const arrow = (await button(page, 'Arrow').boundingBox())!;
  expect(arrow.y + arrow.height).toBeLessThanOrEqual(
    (await (await problemsBar(page)).boundingBox())!.y,
  );

  await pickTool(page, 'Marker');
  await choose(page, 'Kind of marker', 'Shrine');
  await clickPlace(page, '0,0@12');
  await pressKeys(page, '1', '1');
  await choose(page, 'Add to its stock', 'Ore');
  await choose(page, 'How its number is dealt', 'Shuffled: a new pool');
  await clickPlace(page, '1,0@6');
  await dragThrough(page, ['1,0@6', '0,1@6', '-1,1@6']);
  await hoverPlace(page, '1,0@4');
  await (await problemsBar(page)).getByText('2 shrines have numbers, but no rule').waitFor();
  await screenshot(page, 'markers');
  expect(await seriousFaults(page)).toEqual([]);

  await pickTool(page, 'Harbour');
  await page.getByRole('radio', { name: 'On a corner' }).click();
  await clickPlace(page, '0,2@8');
  await screenshot(page, 'corner-harbour');

  await page.getByRole('tab', { name: 'Set-up' }).click();
  await button(page, /^Shrine numbers/).click();
  await page.getByText('2 in the pool, 2 needed').waitFor();
  await screenshot(page, 'marker-pool');
  await button(page, 'Done').click();
  await button(page, /^Island/).click();
  await page.getByRole('checkbox', { name: 'No like terrains touch' }).click();
  await page.getByRole('checkbox', { name: 'No equal numbers touch' }).click();
  await choose(page, 'Keep a terrain inland', 'Desert');
  await choose(page, 'Keep a terrain on the coast', 'Forest');
  await screenshot(page, 'pool-conditions');
  await button(page, 'Let Forest lie anywhere').click();
  await button(page, 'Done').click();

  const { markers, harbours, pools } = (await savedScenario(page)).board;
  const shrine = { tag: 'shrine', pool: 'shrine-numbers', stock: { ore: 1 } };
  expect(markers).toEqual(['0,0@12', '-1,1@6'].map((at) => ({ at, ...shrine })));
  expect(harbours!.at(-1)).toEqual({ at: '-1,3@12', trade: 'any' });
  expect([pools!['shrine-numbers'].numbers, pools!.island.conditions]).toEqual([
    [11, 5],
    { terrainsApart: true, numbersApart: true, keep: { desert: 'inland' } },
  ]);
});

test('the start screen shows one group, and a search looks through all', async () => {
  const page = await app.open();
  const headings = page.getByRole('main').getByRole('heading', { level: 3 });
  await expect.poll(() => headings.allInnerTexts()).toEqual(SCENARIO_GROUPS.map((it) => it.title));
  await page.locator('canvas.painted').nth(2).waitFor();
  await screenshot(page, 'start-groups');
  await page.getByText('The Wizard’s Castle').scrollIntoViewIfNeeded();
  await screenshot(page, 'start-scrolled');
  await button(page, /^Volcanoes \d+$/).click();
  expect(await headings.allInnerTexts()).toEqual(['Volcanoes']);
  await page.getByRole('textbox', { name: 'Search scenarios' }).fill('tunnels');
  await expect.poll(() => headings.allInnerTexts()).toEqual(['Far shores']);
  await screenshot(page, 'start-search');
});
