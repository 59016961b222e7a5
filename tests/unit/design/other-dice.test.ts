import { describe, expect, test } from 'vitest';
import { measureBalance } from '../../../analysis/maps/balance/balance.ts';
import { DEFAULT_LIMITS } from '../../../analysis/maps/balance/limits.ts';
import { numberMap } from '../../../analysis/maps/balance/number-map.ts';
import { findProblems } from '../../../analysis/maps/checks/find-problems.ts';
import { cornerProduction } from '../../../analysis/maps/figures/production.ts';
import { applyFix } from '../../../analysis/maps/fix.ts';
import { numberTokenArt } from '../../../drawing/board.ts';
import { dealBoard } from '../../../engine/deal.ts';
import { TWO_DICE_DOTS, dotsOf } from '../../../engine/game.ts';
import { linkRules } from '../../../engine/rules.ts';
import { classicWith } from '../../support/own-rules.ts';

const withDice = (roll, more = {}) =>
  classicWith({
    procedures: {
      roll: { title: 'Own', replaces: true, do: [{ roll, as: 'total' }, { produce: '$total' }] },
    },
    ...more,
  });
const dealt = (scenario) => dealBoard(scenario.board, linkRules(scenario), 4, 1).hexes;
/** The board of seed 1, hex by hex. */
const fixed = (scenario, change = (hex) => hex) => ({
  ...scenario,
  board: {
    hexes: dealt(scenario).map(({ q, r, terrain, numbers }) => change({ q, r, terrain, numbers })),
  },
});
const problems = (scenario, code) => findProblems(scenario).filter((it) => it.code === code);
const NEVER = 'number-never-comes';

describe('a map under other dice', () => {
  test.each([
    [1, [6, 6, 6, 6, 6, 0, 0, 0, 0, 0, 0], []],
    [2, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], [6, 7, 8]],
    [3, [0, 1, 1, 1, 2, 3, 4, 4, 5, 5, 4], [10, 11]],
  ])('has the dots and red numbers of %i', (dice, wanted, reds) => {
    const dots = dotsOf(linkRules(withDice(dice)));
    expect([dots.byNumber.slice(2), dots.reds]).toEqual([wanted, reds]);
    expect(numberTokenArt(8, dots).key === numberTokenArt(8, TWO_DICE_DOTS).key).toBe(dice === 2);
  });

  test('is dealt as under two', () => {
    expect(dealt(withDice(1))).toEqual(dealt(classicWith({})));
  });

  test('is told of a pool’s numbers that never come, and can be mended', () => {
    const [problem, ...others] = problems(withDice(1), NEVER);
    expect([problem.message, problem.places.length, others]).toEqual([
      'Under these rules 8, 9, 10, 11 and 12 never come up. 9 of the 18 numbers in the pool “Island” will leave a hex that produces nothing.',
      19,
      [],
    ]);
    expect(problems(applyFix(withDice(1), problem.fix!), NEVER)).toEqual([]);
  });

  test('is told which of its hexes never produce', () => {
    const scenario = fixed(withDice(3));
    const [problem] = problems(scenario, NEVER);
    const { q, r } = scenario.board.hexes.find(({ numbers }) => numbers[0] === 2);
    expect(problem.message).toMatch(`2 never comes up, so the `);
    expect(problem.places).toEqual([`${q},${r}`]);
    expect(problems(applyFix(scenario, problem.fix!), NEVER)).toEqual([]);
  });

  test('is told nothing of a number that an action brings, or of a 7 that produces', () => {
    const rain = { title: 'Rain', during: ['main'], limit: 1, do: [{ produce: 2 }] };
    expect(problems(withDice(3, { actions: { rain } }), NEVER)).toEqual([]);
    const sevens = (hex) => (hex.numbers[0] === 2 ? { ...hex, numbers: [7] } : hex);
    expect(problems(fixed(withDice(2), sevens), 'number-seven')).toEqual([]);
    expect(problems(fixed(classicWith({}), sevens), 'number-seven')).toHaveLength(1);
  });

  test('can have its pool keep the likeliest numbers apart', () => {
    const [problem] = problems(withDice(3), 'red-numbers-touch');
    expect(problem.fix!.label).toBe('Shuffle, with 10s and 11s apart');
    const mended = applyFix(withDice(3), problem.fix!);
    expect(mended.board.pools!.island).toMatchObject({ order: 'apart', redNumbers: [10, 11] });
    expect(problems(mended, 'red-numbers-touch')).toEqual([]);
    expect(measureBalance(fixed(mended), DEFAULT_LIMITS)[0]).toMatchObject({
      title: 'No 10s or 11s touching',
      met: true,
    });
  });

  test('is numbered, and its corners are rated, by what comes', () => {
    const bare = fixed(withDice(1), (hex) => ({ ...hex, numbers: [] }));
    const { board } = numberMap(bare, { seed: 1 });
    expect(new Set(board.hexes.flatMap(({ numbers }) => numbers))).toEqual(
      new Set([2, 3, 4, 5, 6]),
    );
    const rated = cornerProduction({ ...bare, board }, 4).map(({ pips }) => pips);
    expect(new Set(rated)).toEqual(new Set([0, 6, 12, 18].filter((pips) => rated.includes(pips))));
    expect(rated).toContain(18);
  });
});
