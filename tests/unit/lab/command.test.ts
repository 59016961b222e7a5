import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeScenario } from '../../../schema/files/write-text.ts';
import { hexwright, scratchFolder } from '../../support/cli.ts';
import { lopsided } from '../../support/lab.ts';

test('simulate reports findings, the same for any number of workers', async () => {
  const file = join(await scratchFolder(), 'lopsided.scenario.json');
  writeFileSync(file, writeScenario(lopsided()));
  const { json } = await hexwright(
    'simulate',
    file,
    '--no-study',
    '--games',
    '30',
    '--workers',
    '2',
    '--json',
  );
  const { stdout } = await hexwright(
    'simulate',
    file,
    '--no-study',
    '--games',
    '30',
    '--workers',
    '1',
  );
  const { text, seed } = json.findings.find(({ id }) => id === 'seat:3');
  expect(json.verdicts[0].answer).toBe('No');
  expect(stdout).toContain(`- ${text} See seed ${seed}.`);
  expect(stdout).toContain('Bots are not people');
});
