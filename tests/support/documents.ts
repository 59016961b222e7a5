/** The smallest way to make an edit and to see which document a window holds. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { ROOT } from './programs.ts';

const CLASSIC = JSON.parse(
  readFileSync(join(ROOT, 'scenario-packs/scenarios/classic.scenario.json'), 'utf8'),
);

export const scenarioText = (title: string) => JSON.stringify({ ...CLASSIC, title });

export function writeScenarioFile(path: string, title: string) {
  writeFileSync(path, scenarioText(title));
  return path;
}

export const titleInFile = (path: string) => JSON.parse(readFileSync(path, 'utf8')).title;

export const titleField = (page: Page) => page.getByRole('textbox', { name: 'Title', exact: true });

export const showsTitle = (page: Page, name: string) =>
  page.getByRole('heading', { level: 1, name, exact: true }).waitFor();

export const unsavedMark = (page: Page) => page.getByRole('img', { name: 'Not saved' });

export async function retitle(page: Page, title: string) {
  await titleField(page).fill(title);
  await titleField(page).blur();
  await showsTitle(page, title);
}

/** Answers the question that the window is asking, or is about to. */
export async function answer(page: Page, question: string | RegExp, label: string) {
  const dialog = page.getByRole('dialog', { name: question });
  await dialog.getByRole('button', { name: label, exact: true }).click();
}
