/** With no hint and no study by play, planners go for what pays later, and keep off what costs later. */
import { describe, expect, it } from 'vitest';
import { playGame } from '../../../analysis/simulation/play.ts';
import { simulate } from '../../../analysis/simulation/simulate.ts';
import { featuresOf } from '../../../engine/bots/study/study.ts';
import { hopesOf } from '../../../engine/bots/valuation/ladder.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { BOT_CASES } from '../../support/bot-cases.ts';
import { payoff } from '../../support/payoffs.ts';

const GAMES = 3;
const PLANNERS = Array(4).fill('planner');
const programOf = (scenario: Scenario) => compileGame(scenario, { players: 4 });

/** How often a game each of the scenario's own rules was used. */
function usesIn(scenario: Scenario, players = PLANNERS) {
  const { rules, finished } = simulate(programOf(scenario), players, { first: 1, count: GAMES });
  expect(finished).toBe(GAMES);
  return (rule: string) => rules[`scenario/${rule}`] / GAMES;
}

describe('planners', () => {
  it.each([
    ['follow a chain of tokens', BOT_CASES.chain, 'hoist', 4],
    ['rush a cheap ending', BOT_CASES.wonder, 'wonder', 1],
    ['count down to an ending', payoff('tunnel'), 'through', 1],
    ['wait for a bond', payoff('bond'), 'invest', 5],
    ['buy an income', payoff('mill'), 'build', 3],
    ['buy a better rate', payoff('stall'), 'build', 3],
    ['let a tree grow, and fell it', payoff('orchard'), 'fell', 5],
    ['climb two tracks for one prize', payoff('voyage'), 'launch', 3],
    ['drive a counter between depots', BOT_CASES.wagon, 'deliver', 6],
    ['walk a piece to where it can act', payoff('pilgrim'), 'pray', 6],
  ])('%s', (_, scenario, rule, least) => {
    expect(usesIn(scenario)(rule)).toBeGreaterThanOrEqual(least);
  });

  it.each([
    ['a loan', BOT_CASES.loan, 'interest', 6],
    ['a point that is cursed', payoff('idol'), 'haunt', 4],
  ])('shun %s until the very end', (_, scenario, rule, most) => {
    expect(usesIn(scenario)(rule)).toBeLessThanOrEqual(most);
  });

  it('collect whole sets', () => {
    const uses = usesIn(payoff('relics'));
    const parts = ['cup', 'ring', 'sword'].map(uses);
    expect(Math.min(...parts)).toBeGreaterThan(Math.max(6, 0.6 * Math.max(...parts)));
  });

  it('stop making what has lost its use', () => {
    const uses = usesIn(payoff('crown'));
    expect(uses('crown')).toBe(4);
    expect(uses('cut')).toBeLessThan(20);
  });

  it('build a dyke before the flood, and none after it', () => {
    const program = programOf(payoff('dyke'));
    const turns: number[] = [];
    for (let seed = 1; seed <= GAMES; seed++) {
      playGame(program, seed, PLANNERS, {
        beforeMove(game, move) {
          if (game.choiceAt(move).choose === 'scenario/build') turns.push(game.turn);
        },
      });
    }
    expect(turns.filter((turn) => turn <= 20).length).toBeGreaterThan(2 * GAMES);
    expect(turns.filter((turn) => turn > 36)).toEqual([]);
  });
});

describe('a habit', () => {
  it('is about what a choice can bring, and not about cards that are dealt or plain points', () => {
    expect(featuresOf(programOf(findShippedScenario('classic')!))).toEqual([]);
    expect(featuresOf(programOf(BOT_CASES.chain))).toEqual([
      'item:yarn',
      'item:cloth',
      'item:sail',
    ]);
  });

  it('can outweigh what the experiments found', () => {
    const players = PLANNERS.map((bot) => ({ bot, habits: { weights: { 'counter:mill': -3 } } }));
    // Three a game are built with no such habit. One may still be, to get under the hand limit.
    expect(usesIn(payoff('mill'), players)('build')).toBeLessThan(1);
  });
});

describe('the hope of a payoff', () => {
  it('is shared among the steps to it by their effort', () => {
    const [start, first, second, top] = hopesOf([0, 0, 0, 100], [1, 3, 6], Infinity);
    expect([start, top]).toEqual([0, 0]);
    expect(first).toBeCloseTo(10 * 0.94 ** 2);
    expect(second).toBeCloseTo(40 * 0.94);
  });

  it.each([
    ['each step pays for itself', [0, 10, 20, 30]],
    ['it is a loss', [0, -30, -30, -30]],
    ['it is less than the cards would bring, from any level', [0, 0, 0, 3]],
  ])('is nothing where %s', (_, payoffs) => {
    expect(hopesOf(payoffs, [2, 2, 2], Infinity)).toEqual([0, 0, 0, 0]);
  });
});
