import { describe, expect, test } from 'vitest';
import { analysisOf } from '../../../engine/bots/study/study.ts';
import { compileGame, numberOdds, numbersThatCome } from '../../../engine/game.ts';
import { withModule } from '../../../engine/rules.ts';
import { findShippedScenario } from '../../../schema/shipped.ts';
import { classicWith } from '../../support/own-rules.ts';

const replacing = (id, ...steps) => ({
  procedures: { [id]: { title: 'Own', replaces: true, do: steps } },
});
const throwing = (dice) => [{ roll: dice, as: 'total' }, { produce: '$total' }];
const programOf = (rules, module?) => {
  const scenario = classicWith(rules);
  const modules = module ? withModule(scenario, module) : scenario.modules;
  return compileGame({ ...scenario, modules }, { players: 4 });
};
/** How often each of 2 to 12 produces in so many turns. */
const timesIn = (turns, program) =>
  numberOdds(program)
    .perTurn.slice(2)
    .map((chance) => Math.round(chance * turns * 1000) / 1000);
const expectNear = (found, wanted, margin = 0.3) =>
  found.forEach((times, at) => {
    expect(Math.abs(times - wanted[at]), `${at + 2} in ${found}`).toBeLessThan(margin);
    expect(times === 0).toBe(wanted[at] === 0);
  });

const TWO_DICE = [1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1];
const WITH_SEVEN = TWO_DICE.with(5, 6);
const ONE_DIE = [6, 6, 6, 6, 6, 0, 0, 0, 0, 0, 0];
const mean = (a, b) => a.map((times, at) => (times + b[at]) / 2);

describe('the odds of numbers', () => {
  test.each([
    ['two dice', {}, 36, TWO_DICE],
    ['one die', replacing('roll', ...throwing(1)), 36, ONE_DIE],
    ['a 7 that produces', replacing('roll', ...throwing(2)), 36, WITH_SEVEN],
    [
      'three dice',
      replacing('roll', ...throwing(3)),
      216,
      [0, 1, 3, 6, 10, 15, 21, 25, 27, 27, 25],
    ],
    ['a turn with its own roll', replacing('turn', ...throwing(1), { phase: 'main' }), 36, ONE_DIE],
    [
      'a die with its own faces',
      {
        dice: {
          odd: { name: 'die', holds: 'number', faces: [3, 3, 9, 12].map((shows) => ({ shows })) },
        },
        ...replacing('roll', { throw: 'odd', as: 'total' }, { produce: '$total' }),
      },
      4,
      [0, 2, 0, 0, 0, 0, 0, 1, 0, 0, 1],
    ],
    [
      'rules that pay hex by hex',
      replacing(
        'roll',
        { roll: 1, as: 'total' },
        { forEach: { numbered: '$total' }, as: 'hex', do: [{ harvest: '$hex' }] },
      ),
      36,
      ONE_DIE,
    ],
  ])('are exact for %s', (_, rules, turns, wanted) => {
    expect(timesIn(turns, programOf(rules))).toEqual(wanted);
  });

  test('are close for a deck, for rerolls and for two rolls in a turn', () => {
    expectNear(timesIn(36, programOf({}, 'dice-deck')), TWO_DICE);
    expectNear(timesIn(34, programOf({}, 'no-2-or-12')), TWO_DICE.with(0, 0).with(10, 0), 0.1);
    const twice = programOf(
      replacing('turn', { call: 'roll' }, { call: 'roll' }, { phase: 'main' }),
    );
    expectNear(timesIn(18, twice), TWO_DICE, 0.1);
    expect(numberOdds(twice).rolls).toBe(2);
  });

  test('are an average where a player chooses the dice, or they change with the rounds', () => {
    const chosen = [{ choose: [1, 2], as: 'dice', prompt: 'How many dice?' }, ...throwing('$dice')];
    const late = throwing({ if: { lte: [{ game: 'round' }, 9] }, then: 1, else: 2 });
    for (const steps of [chosen, late])
      expectNear(timesIn(36, programOf(replacing('roll', ...steps))), mean(ONE_DIE, WITH_SEVEN));
  });

  test.each(['classic-paired', 'the-landing'])(
    'leave out the turns of %s that have no roll',
    (id) => {
      const scenario = findShippedScenario(id)!;
      expectNear(timesIn(36, compileGame(scenario, { players: scenario.players.max })), TWO_DICE);
    },
  );

  test('are those of two dice where the rules run away', () => {
    const endless = { repeat: 999, do: [{ repeat: 999, do: [{ repeat: 999, do: [] }] }] };
    expect(timesIn(36, programOf(replacing('roll', endless)))).toEqual(TWO_DICE);
  });

  test('do not have the last word on a number that only an action brings', () => {
    const rain = { title: 'Rain', during: ['main'], limit: 1, do: [{ produce: 11 }] };
    const program = programOf({ ...replacing('roll', ...throwing(1)), actions: { rain } });
    expect(timesIn(36, program)).toEqual(ONE_DIE);
    expect([...numbersThatCome(program)]).toEqual([2, 3, 4, 5, 6, 11]);
  });

  test('reach the planner', () => {
    const { chances } = analysisOf(programOf(replacing('roll', ...throwing(1))));
    expect([1 << 2, 1 << 8, (1 << 3) | (1 << 4)].map((mask) => chances[mask])).toEqual([
      1 / 6,
      0,
      1 / 3,
    ]);
  });
});
