/** Verdicts on mechanics whose true worth is known, because their games are drawn by lot. */
import { describe, expect, test } from 'vitest';
import { Bench } from '../../../analysis/lab/experiments/bench.ts';
import { type MechanicReport, ODDS } from '../../../analysis/lab/experiments/report.ts';
import { MechanicTrial, SERIES_FOR_A_MECHANIC } from '../../../analysis/lab/experiments/verdict.ts';
import {
  EXPERIMENTS_SHARE,
  FALSE_FINDING_RISK,
} from '../../../analysis/lab/findings/hypotheses.ts';
import { answersOf } from '../../../analysis/lab/results/answers.ts';
import { upTo } from '../../../common/lists.ts';
import { named, planOf, runLab, simulatorOf } from '../../support/lab.ts';
import { BUY, MadeUpRunner, SHOP, type World } from '../../support/made-up-games.ts';
import { runsOf } from '../../support/release.ts';

async function assessed(world: World, games = 1000) {
  const runner = new MadeUpRunner(() => world);
  const { results } = await runLab(planOf([named('Shop', SHOP)], games), runner);
  return { ...results.experiments!.mechanics[0], answers: answersOf(results), games: runner.games };
}

describe('a mechanic', () => {
  test.each<[string, World, string]>([
    ['that nobody can do without', { worth: 30 }, 'dominant'],
    ['that planners overlook, though it crushes them', { used: 0, always: 10 }, 'dominant'],
    ['that is a fair way to win by itself', { worth: 0.8, narrow: 1.6 }, 'minor'],
    ['that planners take to their cost', { worth: 0.2 }, 'trap'],
    ['that ruins whoever takes it, and drags the game out', { worth: 0.02, turns: 1000 }, 'trap'],
    ['that beats all the rest of the game by itself', { worth: 3, narrow: 1.2 }, 'dominant'],
    ['that triples the odds', { worth: 3 }, 'strong'],
    ['that is worth nothing to one player, but halves the game', { turns: 35 }, 'strong'],
    ['that planners overlook, though it pays', { used: 0, always: 2 }, 'strong'],
    ['that is worth little', { worth: 1.1 }, 'minor'],
    [
      'that planners take for nothing, and is ruinous as a habit',
      { worth: 0.85, always: 0.1 },
      'trap',
    ],
    ['that is seldom affordable, and is taken when it is', { offered: 0.2, always: 0.1 }, 'minor'],
    ['that is harmful only when overdone', { worth: 1.2, always: 0.1 }, 'minor'],
    ['that is seldom affordable', { offered: 0.05, always: 0.3 }, 'minor'],
    ['that is never affordable', { offered: 0 }, 'inert'],
    ['that is legal and never worth it', { used: 0, always: 0.2, once: 0.8 }, 'trap'],
    [
      'that ruins anyone who takes it before the end',
      { worth: 1.1, once: 0.05, always: 0.05 },
      'trap',
    ],
    ['that is ruinous early and good late', { worth: 1.9, once: 0.05, always: 0.05 }, 'strong'],
    ['that planners pass by, though it does no harm', { used: 0 }, 'unknown'],
  ])('%s: %j is %s', async (_, world, verdict) => {
    const found = await assessed(world);
    expect(found.verdict, found.text).toBe(verdict);
    expect(found.games).toBeLessThan(4500);
  });

  test.each<[World, string, RegExp]>([
    [{ offered: 0.05 }, 'seldom-possible', /seldom affordable.*on offer in only \d% /],
    [{ used: 0, always: 0.2, once: 0.8 }, 'trap', /at every chance wins \d+% /],
    [{ used: 0 }, 'overlooked', /bots may have missed its use/],
  ])('that goes unused is told apart by why: %j', async (world, reason, text) => {
    expect((await assessed(world)).neglects).toEqual([
      { actions: [BUY], reason, text: expect.stringMatching(text) },
    ]);
  });

  test.each([
    [40, 'unknown'],
    [300, 'trap'],
  ])('that ruins its user is never strong: after %i games it is %s', async (games, verdict) => {
    const found = await assessed({ worth: 0.001, turns: 140 }, games);
    expect(found.verdict, found.text).toBe(verdict);
  });

  test('that is abused gives the habit in a sentence, a game that shows it, and advice', async () => {
    const { answers } = await assessed({ used: 0, always: 27 });
    const [{ text, game }] = answers.exploits;
    expect(text).toMatch(/^A player who .*“Buy a medal”.* wins 9 games in 10 against bots/);
    expect(game.players![game.seats![0] - 1]).toMatchObject({ habits: { always: [BUY] } });
    expect([answers.matters, answers.abuse, answers.change].map(({ answer }) => answer)).toEqual([
      'Too much',
      'Yes',
      'Weaken “Buy a medal”',
    ]);
  });
});

describe('where a claim is only just false', () => {
  const promised = EXPERIMENTS_SHARE * FALSE_FINDING_RISK;
  const RUNS = runsOf(160);

  /** The share of runs whose report is false, if each series has this risk. */
  async function falseRate(
    world: World,
    isFalse: (report: MechanicReport) => boolean,
    risk: number,
  ) {
    const simulator = simulatorOf({ players: 4 }, new MadeUpRunner(() => world));
    const [mechanic] = await simulator.first.ask('mechanics', SHOP);
    const subject = await simulator.first.ask('subject', SHOP, Array(4).fill('planner'));
    let count = 0;
    for (const run of upTo(RUNS)) {
      const seeds = { first: 1000 * run, count: 256 };
      const bench = new Bench({
        simulator,
        scenario: SHOP,
        subject,
        habits: {},
        seeds,
        turns: 70,
        risk,
      });
      await bench.ordinary.growTo(64);
      count += Number(
        isFalse(await new MechanicTrial({ ...mechanic, off: undefined }, bench).run()),
      );
    }
    return count / RUNS;
  }

  test.each<[string, World, (report: MechanicReport) => boolean]>([
    ['strong', { worth: ODDS.marked, always: 0.5 }, ({ verdict }) => verdict === 'strong'],
    ['minor', { worth: ODDS.modest }, ({ verdict }) => verdict === 'minor'],
    ['a trap', { used: 0 }, ({ verdict }) => verdict === 'trap'],
    ['a waste', { worth: ODDS.marked, always: 0.1 }, ({ verdict }) => verdict === 'trap'],
    ['dominant', { worth: ODDS.essential }, ({ verdict }) => verdict === 'dominant'],
    [
      'abused',
      { worth: 1.5, always: ODDS.marked, narrow: 1 },
      ({ exploits }) => exploits.length > 0,
    ],
  ])('hardly a run calls it %s, though loose bounds often would', async (_, world, isFalse) => {
    const risk = promised / (SERIES_FOR_A_MECHANIC + 2);
    expect(await falseRate(world, isFalse, risk)).toBeLessThanOrEqual(promised);
    expect(await falseRate(world, isFalse, 3)).toBeGreaterThan(2 * promised);
  });
});
