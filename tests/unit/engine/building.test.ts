import { describe, expect, test } from 'vitest';
import { BOT_NAMES, createBot } from '../../../engine/bots/bot.ts';
import { hexesWithin } from '../../../engine/hex/coordinates.ts';
import { CITY, ROAD, SETTLEMENT, sides, table } from '../../support/table.ts';

describe('set-up', () => {
  test('an inland settlement needs no road, and uses up 4 of the 54 sites', () => {
    const hexes = hexesWithin({ q: 0, r: 0 }, 2).map((hex) => ({ ...hex, terrain: 'desert' }));
    const game = table({ from: 'setup', board: { hexes } });
    expect(game.answers).toHaveLength(54);
    expect(game.play('0,0@12', '0,0@1').answers).toHaveLength(50);
  });

  test('runs there and back, and only the last settlement collects, from the bank', () => {
    const game = table({ from: 'setup', players: 4, fill: 'forest 6' });
    const order = ['-2,0', '-1,0', '0,0', '1,0', '-2,2', '-1,2', '0,2', '1,2'].map((hex, index) => {
      const { seat } = game.game;
      game.play(`${hex}@12`, `${hex}@1`);
      expect(game.hands[seat - 1]).toEqual(index < 4 ? {} : { lumber: 3 });
      return seat;
    });
    expect(order).toEqual([1, 2, 3, 4, 4, 3, 2, 1]);
    expect(game.view.bank.lumber).toBe(19 - 12);
    expect(game.asking).toBe('1 before-roll');
  });
});

describe('building', () => {
  const home = 'settlement 0,0@12 1';

  test('a rival’s road leads to no site of mine, and takes up its edge', () => {
    const pieces = `${home}; road 0,0@1 1; road 0,0@3 2`;
    const game = table({ pieces, hands: { 1: SETTLEMENT } });
    expect(game.allows('build-settlement | 0,0@4')).toBe(false);
    expect(game.allows('build-road | 0,0@3')).toBe(false);
    expect(game.allows('build-road | 1,0@11')).toBe(true);
  });

  test('a road may follow the coast, but not go between two sea hexes', () => {
    const game = table({
      hexes: { '0,0': 'sea', '0,-1': 'sea' },
      pieces: home,
      hands: { 1: ROAD },
    });
    expect(game.allows('build-road | 0,0@1')).toBe(true);
    expect(game.allows('build-road | 0,0@11')).toBe(false);
  });

  test('a road may reach a rival’s settlement, but not go on from it', () => {
    const pieces = `${home}; road 0,0@1 1; settlement 0,0@4 2`;
    const game = table({ pieces, hands: { 1: { lumber: 2, brick: 2 } } });
    game.play('build-road | 0,0@3');
    expect(game.allows('build-road | 0,0@5')).toBe(false);
    expect(game.allows('build-road | 0,0@11')).toBe(true);
  });

  test('nor from one that came after the road', () => {
    const pieces = `road 0,0@5 1; road ${sides(1, 3)} 2`;
    const game = table({ pieces, hands: { 1: SETTLEMENT, 2: ROAD } });
    game.play('build-settlement | 0,0@4', 'done').roll(12);
    expect(game.allows('build-road | 1,0@7')).toBe(false);
    expect(game.allows('build-road | 1,0@11')).toBe(true);
  });

  test('a city goes only on my own settlement, which returns to stock', () => {
    const pieces = `${home}; road ${sides(1, 3)} 1; settlement 0,0@8 2; city 2,0@12 1`;
    const game = table({ pieces, hands: { 1: CITY } });
    for (const site of ['0,0@4', '0,0@8', '2,0@12'])
      expect(game.allows(`build-city | ${site}`)).toBe(false);
    expect(game.points[0]).toBe(3);
    expect(game.play('build-city | 0,0@12').points[0]).toBe(4);
    expect(game.view.seats[0].stock).toMatchObject({ settlement: 5, city: 2 });
  });

  test('a designer’s restriction changes the moves that people and bots are offered', () => {
    const step = {
      title: 'The robber moves one hex',
      modify: 'can-move',
      for: ['robber'],
      if: { not: { is: '$place', in: { hexesBy: '$piece' } } },
      effect: 'forbid' as const,
    };
    const game = table({
      rules: { modifiers: { step } },
      pieces: 'robber 0,0',
      from: 'before-roll',
    });
    const around = ['-1,0', '-1,1', '0,-1', '0,1', '1,-1', '1,0'];
    expect(game.roll(7).answers.sort()).toEqual(around);
    for (const name of BOT_NAMES) {
      const move = createBot(name, 1, 1).choose(game.game);
      expect(around).toContain(game.game.choiceAt(move).choose);
    }
    expect(game.game.apply({ choose: '2,0' })).toEqual({
      ok: false,
      reason: 'The robber moves one hex.',
      rule: 'scenario/step',
    });
  });
});
