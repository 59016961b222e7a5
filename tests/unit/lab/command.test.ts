import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeScenario } from '../../../schema/files/write-text.ts';
import { SPRINT } from '../../support/bot-cases.ts';
import { hexwright, scratchFolder } from '../../support/cli.ts';
import { PLACEBO, lopsided } from '../../support/lab.ts';

const folder = scratchFolder();
const QUICK = ['--no-study', '--no-trades', '--workers', '1'];
const ESTIMATE = { value: expect.any(Number), low: expect.any(Number), high: expect.any(Number) };

function fileOf(name: string, scenario) {
  const file = join(folder, `${name}.scenario.json`);
  writeFileSync(file, writeScenario(scenario));
  return file;
}

/** A game of some twenty turns. */
const short = fileOf('short', { ...SPRINT, pointsToWin: 4, rules: PLACEBO.rules });

test('simulate reports findings, the same for any number of workers', async () => {
  const call = [
    'simulate',
    fileOf('lopsided', { ...lopsided(), pointsToWin: 8 }),
    '--no-study',
    '--games',
    '24',
  ];
  const { json } = await hexwright(...call, '--workers', '2', '--json');
  const { stdout } = await hexwright(...call, '--workers', '1');
  const { text, seed } = json.findings.find(({ id }) => id === 'seat:3');
  expect(json.verdicts[0].answer).toBe('No');
  expect(json.games).toBe(24);
  expect(stdout).toContain(`- ${text} See seed ${seed}.`);
  expect(stdout).toMatch(/It is the place[^]*Bots are not people/);
});

test('assess gives each mechanic its rules and a verdict', async () => {
  const { json } = await hexwright('assess', short, ...QUICK, '--games', '24', '--json');
  expect(json.mechanics).toMatchObject([
    {
      id: 'scenario/fanfare',
      rules: ['scenario/fanfare'],
      verdict: 'inert',
      text: expect.stringMatching(/changes nothing/),
    },
  ]);
  expect(json.verdicts.map(({ id }) => id)).toEqual(['matters', 'abuse', 'change', 'fairness']);
});

test('compare and sweep say how versions differ', async () => {
  const compared = await hexwright(
    'compare',
    short,
    '--without',
    'fanfare',
    ...QUICK,
    '--games',
    '5',
  );
  expect(compared.stdout).toContain('Does the change matter? Not to these bots.');
  const { json } = await hexwright(
    'sweep',
    short,
    '--from',
    '3',
    '--to',
    '4',
    ...QUICK,
    '--games',
    '24',
    '--json',
  );
  expect(json.versions).toMatchObject([
    { name: '3', turns: ESTIMATE },
    { name: '4', seats: Array(3).fill(ESTIMATE) },
  ]);
  expect(json.changes.find(({ id }) => id === 'turns')).toMatchObject({
    difference: ESTIMATE,
    shown: true,
  });
});

test('tune writes the scenario with its first change', async () => {
  const out = join(folder, 'tuned.scenario.json');
  const { json } = await hexwright(
    'tune',
    short,
    '--turns',
    '28-60',
    '--out',
    out,
    ...QUICK,
    '--games',
    '40',
    '--json',
  );
  const [{ title, before, after }] = json.offers[0].changes;
  expect([json.met, title, before, json.files]).toEqual([true, 'Points to win', '4', [out]]);
  expect(JSON.parse(readFileSync(out, 'utf8')).pointsToWin).toBe(Number(after));
});

test.each([
  [
    ['tune', '--sound', 'fanfare', '--out', join(folder, 'never.json')],
    /“fanfare” is no mechanic whose worth/,
  ],
  [['tune', '--turns', '60-50'], /the lower first/],
  [['tune', '--fair', '--out', join(folder, 'lopsided.scenario.json')], /already exists/],
  [['tune', '--sound', 'all'], /no mechanic of its own/],
  [['tune', '--vary', 'tokens'], /no two number tokens/],
  [['sweep', '--setting', 'targit'], /no setting called “targit”.*target/],
  [['compare'], /Name either a second scenario/],
])('%j is refused before any game is played', async ([command, ...flags], message) => {
  fileOf('lopsided', lopsided());
  const { code, stderr } = await hexwright(command, short, ...flags);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(existsSync(join(folder, 'never.json'))).toBe(false);
});
