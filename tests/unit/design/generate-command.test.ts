import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hexwright, scratchFolder } from '../../support/cli.ts';

const folder = scratchFolder();
const generate = (name: string, ...args: string[]) =>
  hexwright('generate', ...args, '--out', join(folder, name));

test('generate writes a scenario with no problems, the same for the same seed', async () => {
  const args = ['--land', '40', '--islands', '3', '--seed'];
  await Promise.all([
    generate('a.json', ...args, '5'),
    generate('b.json', ...args, '5'),
    generate('c.json', ...args, '6'),
  ]);
  const [a, b, c] = ['a.json', 'b.json', 'c.json'].map((name) =>
    readFileSync(join(folder, name), 'utf8'),
  );
  expect(a).toBe(b);
  expect(JSON.parse(a).board).not.toEqual(JSON.parse(c).board);
  expect((await hexwright('validate', join(folder, 'a.json'), '--json')).json).toMatchObject({
    ok: true,
    problems: [],
  });
});

test('more islands than land is a wrong call, and writes nothing', async () => {
  const { code, stderr } = await generate('none.json', '--land', '10', '--islands', '11');
  expect([code, existsSync(join(folder, 'none.json'))]).toEqual([2, false]);
  expect(stderr).toContain('The number of islands must be a whole number from 1 to 10.');
});
