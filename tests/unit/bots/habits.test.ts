import { expect, test } from 'vitest';
import { recordGame } from '../../../analysis/simulation/record.ts';

import { compileGame } from '../../../engine/compile/compile.ts';
import { dealBoard } from '../../../engine/deal.ts';
import { cornersOfHex } from '../../../engine/hex.ts';
import { botChoices } from '../../support/bot-choices.ts';
import { classicWith } from '../../support/own-rules.ts';

const WASTE = 'scenario/waste';
const scenario = classicWith({
  actions: { waste: { title: 'Waste', during: ['main'], limit: 1, cost: { resource: 1 } } },
});
const program = compileGame(scenario, { players: 3, turnLimit: 30 });
const seatsWith = (habits) => [{ bot: 'planner', habits }, 'planner', 'planner'] as const;
const play = (habits) => recordGame(program, 1, seatsWith(habits));

test('a planner takes a useless action only out of habit: once, or at every chance', () => {
  const uses = (habits) => play(habits).uses[WASTE]?.[0] ?? 0;
  expect([uses({}), uses({ once: [WASTE] })]).toEqual([0, 1]);
  expect(uses({ always: [WASTE] })).toBeGreaterThan(4);
});

test('it opens on given corners, or beside a given terrain', () => {
  const desert = dealBoard(scenario.board, program.ruleset, 3, 1).hexes.find(
    ({ terrain }) => terrain === 'desert',
  )!;
  const [corner] = cornersOfHex({ q: 2, r: -2 });
  expect(play({ opens: [corner] }).seats[0].openings[0]).toBe(corner);
  expect(cornersOfHex(desert)).toEqual(
    expect.arrayContaining(play({ opens: ['desert'] }).seats[0].openings),
  );
});

test('it slips only if it has that habit', () => {
  const choices = (habits) => botChoices(program, 1, seatsWith(habits));
  expect(choices({ slips: 0 })).toEqual(choices({}));
  expect(choices({ slips: 0.5 })).not.toEqual(choices({}));
});
