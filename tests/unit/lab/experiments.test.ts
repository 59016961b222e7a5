/** Experiments with real bots, on games that are cut short. `npm run bench -- assess` plays whole ones. */
import { describe, expect, test } from 'vitest';
import { answersOf } from '../../../analysis/lab/results/answers.ts';
import { figuresCsv } from '../../../analysis/lab/results/csv.ts';
import { readKept, writeKept } from '../../../analysis/lab/run/kept.ts';
import { orderFor } from '../../../analysis/lab/run/lab-run.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { Game } from '../../../engine/game/game.ts';
import { rulesHash } from '../../../schema/shipped.ts';
import { BOT_CASES, SPRINT } from '../../support/bot-cases.ts';
import { RICH_HOME } from '../../support/homes.ts';
import { BROKEN, PLACEBO, named, planOf, runLab } from '../../support/lab.ts';

test('a rule that only announces something is inert, however much its users win', async () => {
  const { results } = await runLab(
    planOf([named('a', { ...SPRINT, pointsToWin: 4, rules: PLACEBO.rules })], 48, { players: 3 }),
  );
  expect(results.experiments!.mechanics).toMatchObject([
    { verdict: 'inert', rules: [{ id: 'scenario/fanfare' }] },
  ]);
  expect(answersOf(results).matters.answer).toBe('No');
  expect(results.versions[0].findings.filter(({ rule }) => rule === 'scenario/fanfare')).toEqual(
    [],
  );
});

test('an award that decides the game is dominant, and a gift to all is not', async () => {
  const verdictOn = async (rules) => {
    const { results } = await runLab(
      planOf([named('a', { ...SPRINT, pointsToWin: 7, rules })], 240, { players: 3 }),
    );
    return results.experiments!.mechanics[0];
  };
  const award = {
    title: 'Ore baron',
    measure: { amount: 'ore' },
    atLeast: 2,
    ties: 'holder',
    points: 5,
  };
  expect(await verdictOn({ awards: { award } })).toMatchObject({
    verdict: 'dominant',
    text: expect.stringMatching(/^It decides the game/),
  });
  expect((await verdictOn({ scores: { gift: { title: 'Gift', points: 4 } } })).verdict).toBe(
    'strong',
  );
});

test('a rule that fails only for a player with a habit is reported', async () => {
  const { do: steps } = BROKEN.rules!.triggers!.spin;
  const spin = {
    title: 'Spin',
    during: ['main'],
    do: [{ increase: 'spins' }, { if: { gt: [{ counter: 'spins' }, 5] }, then: steps }],
  };
  const rules = {
    counters: { spins: { name: 'spin', per: 'player' } },
    actions: { spin: { ...spin, cost: { resource: 1 } } },
  };
  const { results } = await runLab(
    planOf([named('a', { ...SPRINT, pointsToWin: 4, rules })], 12, { players: 3 }),
  );
  expect(results.versions[0].findings[0]).toMatchObject({
    tone: 'error',
    rule: 'scenario/spin',
    text: expect.stringMatching(/in an experiment/),
  });
  expect(answersOf(results).change.answer).toBe('Mend the rule that fails');
});

describe('a cheap wonder', async () => {
  const { results, simulator } = await runLab(planOf([named('a', BOT_CASES.wonder)], 160));
  const [mechanic] = results.experiments!.mechanics;

  test('is dominant, and shortens the game', () => {
    expect(mechanic.verdict).toBe('dominant');
    expect(mechanic.effects.find(({ id }) => id === 'turns')).toMatchObject({ shown: true });
    expect(figuresCsv(results)).toMatch(/"Wins: The wonder stands","Barred from it",0,0,0\.\d+\r/);
  });

  test('has a game in which the abuser wins by it, and builds nothing', async () => {
    const [{ game: example }] = mechanic.exploits;
    const { scenario, ...order } = orderFor(results, 0, example);
    const { log } = await simulator.first.ask('example', scenario, order);
    const game = Game.start(compileGame(scenario, results.plan.settings), example.seed);
    const own = log.filter((choice) => {
      const { seat } = game;
      return game.apply(choice).ok && seat === example.seats![0];
    });
    expect(game.outcome).toMatchObject({ winners: example.seats, rule: 'scenario/wonder' });
    expect(own.filter(({ choose }) => choose.startsWith('base/build'))).toEqual([]);
  });

  test('is kept as text, and read back whole', () => {
    const text = writeKept({ kind: 'run', results });
    const read = readKept(text);
    expect(read).toMatchObject({ kind: 'run', hasSameBots: true });
    expect({ ...read.results, plan: results.plan }).toEqual(results);
    expect(rulesHash(read.results.plan.versions[0].scenario)).toBe(rulesHash(BOT_CASES.wonder));
    expect(readKept(text.replace('"botCode":"', '"botCode":"0')).hasSameBots).toBe(false);
    for (const spoilt of ['', text.slice(0, -9), text.replace('"version":1', '"version":2')])
      expect(() => readKept(spoilt)).toThrow('That run cannot be read');
  });
});

test('one run tells a rich home from the seat that it is kept for', async () => {
  const plan = planOf([named('a', { ...RICH_HOME, pointsToWin: 6 })], 60, { players: 3 });
  const { results, simulator } = await runLab(plan);
  const [{ findings, fairness, figures }] = results.versions;
  expect(fairness.text).toMatch(
    /^Seat 2, who starts on “Goldvale”, wins .* It is the place: in any seat, a player who starts on “Goldvale” wins/,
  );
  expect(findings.filter(({ id }) => id.startsWith('order:'))).toEqual([]);
  const order = figures.find(({ id }) => id === 'order')!.rows.map(({ value }) => value);
  expect(Math.max(...order)).toBeLessThan(0.5);

  const { game } = findings.find(({ id }) => id === 'start:2')!;
  const { scenario, ...rest } = orderFor(results, 0, game);
  const { winners } = await simulator.first.ask('record', scenario, rest);
  expect(scenario.board.regions!.goldvale.seats).toEqual(winners);
});
