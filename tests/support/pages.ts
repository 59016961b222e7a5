import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Page } from 'playwright';
import { ROOT } from './programs.ts';

export const PATIENCE_MS = 60_000;

/**
 * Tests open many short-lived pages, which would each spend time on growing their heap, and on
 * optimising code that is about to be thrown away.
 */
export const SHORT_LIVED =
  '--js-flags=--min-semi-space-size=32 --single-threaded-gc --no-flush-bytecode --invocation-count-for-turbofan=30000';

/** Collects uncaught errors and `console.error`s from every page, now and later. */
export function watchErrors(context: BrowserContext) {
  const errors: string[] = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  return errors;
}

export function failOnErrors(errors: string[]) {
  if (errors.length > 0) throw new Error(`The app logged errors:\n${errors.splice(0).join('\n')}`);
}

/** Saves test-results/NAME.png, for a person to look at. A plain `npm test` saves none. */
export async function screenshot(page: Page, name: string, { fullPage = false } = {}) {
  if (process.env.HEXWRIGHT_NO_SCREENSHOTS) return;
  mkdirSync(join(ROOT, 'test-results'), { recursive: true });
  const path = join(ROOT, 'test-results', `${name}.png`);
  await page.screenshot({ path, fullPage, animations: 'disabled' });
}

export function temporaryFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'hexwright-')));
}
