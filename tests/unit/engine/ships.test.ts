import { describe, expect, test } from 'vitest';
import { ROAD, SETTLEMENT, SHIP, type Setting, sides, table } from '../../support/table.ts';

const home = 'settlement 0,0@12 1';
/** Islets all round the middle, so that each of its sides is coast. */
const atSea = (pieces: string, setting: Setting = {}) =>
  table({
    modules: ['pirate'],
    fill: 'sea',
    hexes: { '1,-1': 'desert', '1,0': 'desert', '-1,1': 'desert' },
    pieces: `${home}; ${pieces}`,
    ...setting,
  });
const fleet = (places: string, others = '', setting: Setting = {}) =>
  atSea(`ship ${places} 1; ${others}`, setting);

describe('building a ship', () => {
  const hands = { 1: { ...ROAD, ...SHIP } };

  test('needs my building or my ship at one end, and a road will not do', () => {
    const game = atSea('road 0,0@1 1; ship 0,0@11 1', { hands });
    expect(game.allows('build-ship | 0,-1@3')).toBe(true);
    expect(game.allows('build-ship | 0,0@9')).toBe(true);
    expect(game.allows('build-ship | 0,0@3')).toBe(false);
  });

  test('a coastal edge takes a road or a ship, never both', () => {
    expect(atSea('', { hands }).allows('build-ship | 0,0@1')).toBe(true);
    expect(atSea('', { hands }).allows('build-road | 0,0@1')).toBe(true);
    expect(atSea('road 0,0@1 1', { hands }).allows('build-ship | 0,0@1')).toBe(false);
    expect(atSea('ship 0,0@1 1', { hands }).allows('build-road | 0,0@1')).toBe(false);
  });
});

describe('which ships may move', () => {
  const line = sides(1, 3, 5);
  const ring = sides(1, 3, 5, 7, 9, 11);

  test.each([
    ['the tip of an open route', line, '', '0,0@5'],
    ['either tip of a fork', `${sides(1, 3)} 1,0@11`, '', '0,0@3 1,0@11'],
    ['none between two of my buildings', line, 'settlement 0,0@6 1', ''],
    ['none when a rival settles on that route', `${line} 0,0@7`, 'city 0,0@8 1; city 0,0@4 2', ''],
    ['the tip of a route that ends at a rival', line, 'settlement 0,0@6 2', '0,0@5'],
    ['both ends of a loop from one settlement', ring, '', '0,0@1 0,0@11'],
  ])('%s', (_, ships, others, movable) => {
    expect(fleet(ships, others).movable(ships)).toBe(movable);
  });

  test('any ship of a ring on a stalk, but not the stalk', () => {
    const pieces = `settlement 0,-1@2 1; ship ${ring} 0,-1@3 1`;
    expect(atSea('', { pieces }).movable(`${ring} 0,-1@3`)).toBe(ring);
  });

  test('none once a new ship, a move or a settlement closes the route', () => {
    const far = 'settlement 0,0@6 1';
    const built = fleet(sides(1, 3), far, { hands: { 1: SHIP } });
    expect(built.movable(line)).toBe('0,0@3');
    expect(built.play('build-ship | 0,0@5').goRound().movable(line)).toBe('');
    const moved = fleet(sides(1, 3, 11), far).play('move-ship | ship 0,0@11 | 0,0@5');
    expect(moved.goRound().movable(line)).toBe('');
    const settled = fleet(line, '', { hands: { 1: SETTLEMENT } });
    expect(settled.play('build-settlement | 0,0@6').movable(line)).toBe('');
  });

  test('a rival on a closed route still cuts its length', () => {
    expect(fleet(`${line} 0,0@7`, 'city 0,0@8 1; city 0,0@4 2').route).toBe(2);
  });
});

describe('moving a ship', () => {
  test('is allowed once in a turn', () => {
    const game = fleet(sides(1, 11)).play('move-ship | ship 0,0@1 | 0,-1@3');
    expect(game.allows('move-ship')).toBe(false);
    expect(game.goRound().allows('move-ship')).toBe(true);
  });

  test('is not allowed in the turn in which it was built', () => {
    const game = fleet('0,0@11', '', { hands: { 1: SHIP } }).play('build-ship | 0,0@1');
    expect(game.movable(sides(1, 11))).toBe('0,0@11');
  });

  test('is not allowed before the roll, or in a special building phase', () => {
    expect(fleet('0,0@1', '', { from: 'before-roll' }).allows('move-ship')).toBe(false);
    const game = atSea('settlement 0,0@6 2; ship 0,0@5 2', {
      modules: ['ships', 'special-building'],
      hands: { 2: SHIP },
    });
    expect(game.play('done').asking).toBe('2 building');
    expect(game.allows('move-ship')).toBe(false);
  });

  test('cannot leave it in place, or carry it on from its own tip', () => {
    const game = fleet(sides(1, 3));
    const to = (edge: string) => game.allows(`move-ship | ship 0,0@3 | ${edge}`);
    expect(['0,0@3', '0,0@5', '0,0@11'].map(to)).toEqual([false, false, true]);
  });
});

describe('a side of the pirate’s hex', () => {
  test('takes no ship, built or moved, and holds fast the one that is there', () => {
    const game = fleet('0,0@1 0,-1@3', 'pirate 0,0', { hands: { 1: SHIP } });
    expect(game.allows('build-ship | 0,0@11')).toBe(false);
    expect(game.allows('build-ship | 0,-1@1')).toBe(true);
    expect(game.movable('0,0@1')).toBe('');
    const free = fleet('0,-1@3 0,-1@1', 'pirate 0,0');
    expect(free.allows('move-ship | ship 0,-1@1 | 0,0@11')).toBe(false);
    expect(free.allows('move-ship | ship 0,-1@1 | 1,-1@11')).toBe(true);
  });

  test('takes roads and buildings as usual', () => {
    const hands = { 1: { ...SETTLEMENT, lumber: 2, brick: 2 } };
    const game = atSea('road 0,0@1 1; pirate 0,0', { hands });
    expect(game.play('build-road | 0,0@3', 'build-settlement | 0,0@4').points[0]).toBe(2);
  });
});
