import { describe, expect, test } from 'vitest';
import { describeDecision } from '../../../engine/game/describe-decision.ts';
import { hexesWithin } from '../../../engine/hex/coordinates.ts';
import type { RuleSections } from '../../../schema/format/rule-module.ts';
import type { Expression, Step } from '../../../schema/language/grammar.ts';
import { ROAD, table } from '../../support/table.ts';

const doing = (...steps: Step[]): RuleSections => ({
  actions: { go: { title: 'Go', during: ['main'], do: steps } },
});
const outcomeOf = (rules: RuleSections) => table({ rules }).play('go').game.outcome;
const TOO_LONG = {
  kind: 'failed',
  message: '“Go” takes more steps than a game allows between two decisions.',
  rules: ['scenario/go'],
};

const thousand = { range: [1, 1000] };
const ENDLESS = { sum: thousand, of: { sum: thousand, of: { sum: thousand, of: 1 } } };

/** Formulas `f-0` to `f-N`, each worked out from the one before. */
function formulaChain(
  length: number,
  type: 'number' | 'edge[]',
  start: Expression,
  next: (before: Expression) => Expression,
) {
  const formulas = Array.from({ length: length + 1 }, (_, n) => [
    `f-${n}`,
    { title: `step ${n}`, type, value: n ? next({ formula: `f-${n - 1}` }) : start },
  ]);
  return Object.fromEntries(formulas.toReversed());
}

describe('a rule that would never finish ends the game, and is named', () => {
  const relay = (title: string, on: string, emit: string) => ({ title, on, do: [{ emit }] });
  const events = { ping: { title: 'ping' }, pong: { title: 'pong' } };

  test('two triggers that set each other off, but not the action that started them', () => {
    const triggers = { a: relay('Ping', 'ping', 'pong'), b: relay('Pong', 'pong', 'ping') };
    expect(outcomeOf({ ...doing({ emit: 'ping' }), events, triggers })).toEqual({
      kind: 'failed',
      message: '“Ping” and “Pong” set each other off for ever.',
      rules: ['scenario/a', 'scenario/b'],
    });
  });

  test('a trigger that sets itself off through the board', () => {
    const again = { transform: { first: { all: 'hexes' } }, into: 'sea' };
    const triggers = { tide: { title: 'Tide', on: 'transformed', do: [again] } };
    expect(outcomeOf({ ...doing(again), triggers })).toMatchObject({
      message: '“Tide” sets itself off for ever.',
    });
  });

  test('loops within loops, as steps or as an expression', () => {
    const loop = (...steps: Step[]) => ({ repeat: 1_000_000, do: steps });
    expect(outcomeOf(doing(loop(loop(loop()))))).toEqual(TOO_LONG);
    expect(outcomeOf(doing({ let: ENDLESS, as: 'total' }))).toEqual(TOO_LONG);
  });

  test('a list that would fill the memory', () => {
    const formulas = formulaChain(5, 'edge[]', { all: 'edges' }, (list) => Array(12).fill(list));
    const rules = { ...doing({ let: { count: { formula: 'f-5' } }, as: 'size' }), formulas };
    expect(outcomeOf(rules)).toEqual(TOO_LONG);
  });

  test('a loop that searches a large board each time round', () => {
    const hexes = hexesWithin({ q: 0, r: 0 }, 15).map((hex) => ({ ...hex, terrain: 'desert' }));
    const search = { let: { count: { numbered: 6 } }, as: 'sixes' };
    const rules = doing({ repeat: 300_000, do: [search] });
    expect(table({ rules, board: { hexes } }).play('go').game.outcome).toEqual(TOO_LONG);
  });
});

describe('a game can still be shown', () => {
  test('when its score runs away', () => {
    const game = table({ rules: { scores: { slow: { title: 'Slow', points: ENDLESS } } } });
    expect(game.view.outcome).toMatchObject({ kind: 'failed' });
    expect(game.points).toEqual([0, 0, 0]);
  });

  test('when only the explaining of a refusal runs away', () => {
    const cost = { ore: 1, wool: ENDLESS };
    const slow = {
      and: [{ not: { any: { pieces: 'building', beside: '$place' } } }, { gt: [ENDLESS, 0] }],
    };
    const game = table({
      pieces: 'settlement 0,0@12 1',
      hands: { 1: ROAD },
      rules: {
        actions: { dear: { title: 'Dear', during: ['main'], cost } },
        modifiers: { far: { title: 'Far', modify: 'can-place', if: slow, effect: 'forbid' } },
      },
    });
    expect(describeDecision(game.game)).toMatchObject({ phase: 'main' });
    expect(['dear', 'build-road | 2,0@1'].map((text) => game.allows(text))).toEqual([false, false]);
    expect(game.play('build-road | 0,0@1').asking).toBe('1 main');
  });
});

describe('a vast rule does not overflow the stack', () => {
  test('a sum of 50,000 terms', () => {
    const amount = { minus: [{ plus: Array(50_000).fill({ game: 'players' }) }, 149_998] };
    expect(table({ rules: doing({ give: 'ore', amount }) }).play('go').hands[0]).toEqual({
      ore: 2,
    });
  });

  const nested = (inner: Expression) =>
    Array.from({ length: 90 }).reduce<Expression>((of) => ({ sum: 1, of }), inner);

  test('the longest chain of formulas that is allowed, each nested as deeply as a file can', () => {
    const rules = {
      ...doing({ give: 'ore', amount: { formula: 'f-9' } }),
      formulas: formulaChain(9, 'number', 2, nested),
    };
    expect(table({ rules }).play('go').hands[0]).toEqual({ ore: 2 });
  });

  test.each([10, 20_000])('a chain of %i more formulas is refused, once', (length) => {
    const formulas = formulaChain(length, 'number', 2, (before) => before);
    expect(() => table({ rules: { formulas } })).toThrow(
      /^In “step 10”, formulas rely on one another more than 10 deep\.$/,
    );
  });

  test('a chain of 10,000 procedures runs', () => {
    const procedures = Array.from({ length: 10_000 }, (_, n) => [
      `p-${n}`,
      { title: 'Step', do: [n < 9_999 ? { call: `p-${n + 1}` } : { give: 'ore' }] },
    ]);
    const rules = { ...doing({ call: 'p-0' }), procedures: Object.fromEntries(procedures) };
    expect(table({ rules }).play('go').hands[0]).toEqual({ ore: 1 });
  });
});
