import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { hexwright, scratchFolder } from '../../support/cli.ts';

const folder = scratchFolder();
const simulate = (line: string, scenario = 'classic') =>
  hexwright('simulate', scenario, '--no-study', ...line.split(' '));

describe('hexwright simulate', () => {
  it('gives one result on any number of workers', async () => {
    const call = '--games 9 --seed 4 --bots planner,random,random --no-trades --json --workers';
    const [one, three] = await Promise.all([simulate(`${call} 1`), simulate(`${call} 3`)]);
    expect(one.code).toBe(0);
    expect({ ...three.json, seconds: 0 }).toEqual({ ...one.json, seconds: 0 });
    expect(one.json).toMatchObject({
      games: 9,
      finished: 9,
      stalled: 0,
      errors: 0,
      seats: [
        { bot: 'planner', wins: 9 },
        { bot: 'random', wins: 0 },
        { bot: 'random', wins: 0 },
      ],
      rules: { 'player-trade/offer': 0, 'base/target': 9 },
    });
    expect(one.json.seconds).toBeGreaterThan(0);
  });

  it('reports stalls in words, and still succeeds', async () => {
    const { code, stdout } = await simulate('--games 2 --bots random --turn-limit 5');
    expect(code).toBe(0);
    expect(stdout).toContain('0 finished, 2 stalled, 0 failed. A game took 5.0 turns');
    expect(stdout).toContain('Seed 2 stalled in turn 5.');
  });

  it('exits with 1 when rules fail in play, and says which', async () => {
    const file = join(folder, 'echo.scenario.json');
    const triggers = {
      shout: { title: 'Shout', on: 'turn-end', do: [{ emit: 'echo' }] },
      echo: { title: 'Echo', on: 'echo', do: [{ emit: 'echo' }] },
    };
    const rules = { events: { echo: { title: 'an echo' } }, triggers };
    writeFileSync(file, JSON.stringify({ ...findShippedScenario('classic'), rules }));
    const { code, stdout } = await simulate('--games 1 --bots random', file);
    expect(code).toBe(1);
    expect(stdout).toContain('Seed 1 failed in turn 1: “Echo” sets itself off for ever.');
  });

  it.each([
    ['--bots planer', '“planer” is not a bot'],
    ['--bots planner,random --players 4', 'names 2 bots for 4 players'],
    ['--players 7', 'is for 3 to 4 players'],
    ['--games 0', 'whole number from 1'],
  ])('refuses %s', async (line, reason) => {
    const { code, stderr } = await simulate(line);
    expect(code).toBe(2);
    expect(stderr).toContain(reason);
  });
});
