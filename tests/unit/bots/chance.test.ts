import { describe, expect, it } from 'vitest';
import { Random } from '../../../common/random.ts';
import { Odometer } from '../../../engine/bots/chance.ts';
import { Planner } from '../../../engine/bots/planner.ts';
import { readRules } from '../../../engine/bots/rule-analysis.ts';
import { WEIGHTS } from '../../../engine/bots/evaluation/weights.ts';
import { stateOf } from '../../../engine/game/trial.ts';
import { HOMES, LAND } from '../../support/planners.ts';
import { table } from '../../support/table.ts';

const WIN = [{ give: 'prize' }];
const winIf = (condition) => ({ if: condition, then: WIN });
const same = (a, b) => ({ eq: [{ die: a }, { die: b }] });

/** The points that a planner expects of a free action, with each of several samples. */
function expectedPoints(steps, more = {}, seeds = 1) {
  const rules = {
    ...more,
    items: { prize: { name: 'prize', points: 1 }, blank: { name: 'blank' } },
    actions: { gamble: { title: 'Gamble', during: ['main'], do: steps } },
  };
  const state = stateOf(table({ ...LAND, pieces: HOMES, rules, target: 99 }).game);
  const analysis = readRules(state.program);
  analysis.tokenKept.fill(0);
  const random = new Random(1, 'test');
  const planner = new Planner(analysis, 1, random);
  planner.consider(state);
  const { search, evaluator, guess } = planner;
  const trial = search.newTrial(state.program).copyFrom(guess);
  trial.askOnly(
    state.program.actions.find(({ rule }) => rule.id === 'scenario/gamble')!,
    1,
  );
  let sum = 0;
  for (let seed = 0; seed < seeds; seed++) sum += search.price(trial.state, random.fraction());
  return (sum / seeds - evaluator.worth(guess)) / WEIGHTS.point;
}

describe('what the planner expects of chance', () => {
  const roll = (dice) => ({ roll: dice, as: 'total' });
  const total = (sum) => ({ eq: ['$total', sum] });

  it.each([
    ['doubles', [roll(2), winIf(same(1, 2))], 1 / 6],
    ['a seven', [roll(2), winIf(total(7))], 1 / 6],
    ['a twelve', [roll(2), winIf(total(12))], 1 / 36],
    ['three sixes', [roll(3), winIf(total(18))], 1 / 216],
  ])('is exact for %s', (_, steps, chance) => {
    expect(expectedPoints(steps)).toBeCloseTo(chance, 6);
  });

  it('is exact for a rare card in a large deck', () => {
    const piles = { deck: { name: 'deck', contents: { prize: 1, blank: 499 }, secret: true } };
    expect(expectedPoints([{ draw: 1, from: 'deck' }], { piles })).toBeCloseTo(1 / 500, 6);
  });

  const call = (dice, totals) => [
    { choose: totals, as: 'called', prompt: 'Call it.' },
    roll(dice),
    winIf(total('$called')),
  ];

  it('calls the likeliest number, and does not see the dice first', () => {
    expect(expectedPoints(call(2, [2, 5, 7, 9, 12]))).toBeCloseTo(1 / 6, 6);
  });

  it('gains nothing by choosing among samples', () => {
    const points = expectedPoints(call(4, [12, 13, 14, 15, 16]), {}, 30);
    // These totals come up in 125 to 146 throws of 1,296.
    expect(points * 1296).toBeGreaterThan(120);
    expect(points * 1296).toBeLessThan(146);
  });

  it('goes through a die of the rules’ own', () => {
    const faces = ['crown', 'dust', 'dust', 'dust', 'dust'].map((shows) => ({
      shows,
      name: shows,
    }));
    const dice = { omen: { name: 'omen die', holds: 'word', faces } };
    const steps = [{ throw: 'omen', as: 'face' }, winIf({ eq: ['$face', 'crown'] })];
    expect(expectedPoints(steps, { dice })).toBeCloseTo(1 / 5, 6);
  });

  it('pushes its luck only while that pays', () => {
    const again = (points, more) => ({
      ask: 'Again?',
      answers: {
        stop: { label: 'Stop', do: [{ give: 'prize', amount: points }] },
        go: { label: 'Go on', do: [roll(1), { if: { gt: ['$total', 2] }, then: [more] }] },
      },
    });
    const steps = [again(1, again(3, { give: 'prize', amount: 4 }))];
    expect(expectedPoints(steps)).toBeCloseTo((4 / 6) * 3, 6);
  });

  it('uses a die that is thrown before the choice', () => {
    const [choose, throwing, win] = call(1, [1, 2, 3, 4]);
    expect(expectedPoints([throwing, choose, win])).toBeCloseTo(4 / 6, 6);
  });
});

describe('the odometer', () => {
  function outcomes(play) {
    const odometer = new Odometer();
    const seen = [];
    odometer.start(1, 1000);
    do seen.push([play(odometer.decide), odometer.chance]);
    while (odometer.next());
    return seen;
  }

  it('tries each kind of card once', () => {
    expect(outcomes((decide) => decide(20, [0, 15, 0, 5]))).toEqual([
      [0, 0.75],
      [15, 0.25],
    ]);
  });

  it('ends, with chances that add up to 1, where a die is thrown until it shows a six', () => {
    const seen = outcomes((decide) => {
      while (decide(6) < 5);
    });
    expect(seen.length).toBeLessThanOrEqual(216);
    expect(seen.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 9);
  });
});
