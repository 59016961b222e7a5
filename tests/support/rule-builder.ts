import type { Locator, Page } from 'playwright';

export async function openRulesTab(page: Page) {
  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByRole('button', { name: 'Module library' }).waitFor();
}

export const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Chooses from the picker that is open. Only names and numbers are ever typed. */
export async function pick(page: Page, label: string | RegExp, typed?: string) {
  if (typed !== undefined) await page.getByRole('combobox', { name: 'Search' }).fill(typed);
  const has = page.getByText(label, { exact: true });
  await page.getByRole('option').filter({ has }).first().click();
}

/** Clicks a chip, and chooses what it becomes. */
export async function change(chip: Locator, label: string | RegExp, typed?: string) {
  await chip.click();
  await pick(chip.page(), label, typed);
}

export async function select(within: Locator, field: string, option: string) {
  await within.getByRole('combobox', { name: field, exact: true }).click();
  await within.page().getByRole('option', { name: option, exact: true }).click();
}

/** Answers the dialog that asks for a name, and gives the card of what was made. */
export async function nameIt(page: Page, name: string) {
  const dialog = page.getByRole('dialog').filter({ has: button(page, 'Add') });
  await dialog.getByRole('textbox').fill(name);
  await button(dialog, 'Add').click();
  await dialog.waitFor({ state: 'hidden' });
  return card(page, name.charAt(0).toUpperCase() + name.slice(1));
}

export async function addNew(page: Page, kind: string, name: string) {
  await change(button(page, 'New'), kind);
  const made = await nameIt(page, name);
  await made.waitFor();
  return made;
}

export async function openCard(page: Page, name: string) {
  const closed = card(page, name).getByRole('button', { name, exact: true, expanded: false });
  await card(page, name).waitFor();
  if (await closed.isVisible()) await closed.click();
  return card(page, name);
}

export const step = (within: Locator, title: string) =>
  within.getByRole('listitem', { name: title, exact: true });

export const prose = (within: Locator) =>
  within.getByRole('region', { name: 'In the rulebook' }).locator('.prose').innerText();
