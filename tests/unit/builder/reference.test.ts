import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { REFERENCE_PAGE, rulesReference } from '../../../build/reference/rules-reference.ts';
import { EXPRESSIONS, STEPS } from '../../../schema/language/constructs.ts';

it('is up to date: if not, run "npm run docs:reference"', () => {
  expect(readFileSync(REFERENCE_PAGE, 'utf8').replaceAll('\r\n', '\n')).toBe(rulesReference());
});

it('has every construct', () => {
  const page = rulesReference();
  const missing = Object.keys({ ...EXPRESSIONS, ...STEPS }).filter(
    (name) => !page.includes(`### \`${name}\`: `),
  );
  expect(missing).toEqual([]);
  expect(page).not.toContain('undefined');
});
