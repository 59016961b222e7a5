/** Drives the Map tab as a designer does. */
import type { Page } from 'playwright';
import type { Scenario } from '../../schema/format/scenario.ts';
import { savedFile } from './browser.ts';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });

export const pickTool = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Tools' }).getByRole('button', { name, exact: true }).click();

export const toolPanel = (page: Page) => page.getByRole('complementary', { name: 'Tool' });

export const pickPaint = (page: Page, name: string) =>
  toolPanel(page).getByRole('button', { name, exact: true }).click();

export async function choose(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
  await page.getByRole('listbox').waitFor({ state: 'hidden' });
}

export async function pressKeys(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Runs a command by its name, from the palette. */
export async function runCommand(page: Page, name: string) {
  await page.keyboard.press('Control+K');
  await page.getByRole('dialog').getByRole('combobox').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: /command/i }).waitFor({ state: 'hidden' });
}

/** The problems bar, once the checks have caught up with the map. */
export async function problemsBar(page: Page) {
  await page.locator('[aria-label="Problems"][aria-busy="false"]').waitFor();
  return page.getByRole('region', { name: 'Problems' });
}

/** The scenario as Save writes it. For the browser host. */
export async function savedScenario(page: Page): Promise<Scenario> {
  const { bytes } = await savedFile(page, () => page.keyboard.press('Control+S'));
  return JSON.parse(bytes.toString());
}
