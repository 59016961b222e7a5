import { describe, expect, test } from 'vitest';
import { ROAD, SETTLEMENT, sides, table, zigzag } from '../../support/table.ts';

const [north, middle, south] = [zigzag(-1), zigzag(0), zigzag(2)];
const RING = sides(1, 3, 5, 7, 9, 11);
const heldBy = (seat: number) => ({ 'longest-route/award': [seat] });

describe('the length of a route', () => {
  test.each([
    ['five in a line', `road ${middle.edges(5)} 1`, 5],
    ['through its owner’s city', `road ${middle.edges(5)} 1; city ${middle.corner(2)} 1`, 5],
    ['a fork with arms of 3, 2 and 1', `road ${sides(1, 3, 5, 11, 9)} 0,-1@3 1`, 5],
    ['a ring', `road ${RING} 1`, 6],
    ['a ring with a tail', `road ${RING} 0,-1@3 1`, 7],
    ['a ring with a rival on it', `road ${RING} 1; settlement 0,0@4 2`, 6],
    ['a ring with rivals on opposite corners', `road ${RING} 1; settlement 0,0@4 0,0@10 2`, 3],
    ['five that end at a rival', `road ${middle.edges(5)} 1; city ${middle.corner(5)} 2`, 5],
    ['two pairs that meet at a rival', `road ${middle.edges(4)} 1; city ${middle.corner(2)} 2`, 2],
  ])('%s', (_, pieces, length) => {
    expect(table({ pieces }).route).toBe(length);
  });
});

describe('Longest Route', () => {
  const hands = { 1: { lumber: 9, brick: 9 } };
  const extend = (n: number) => `build-road | ${middle.edge(n)}`;

  test('goes to nobody at 4, and to the first to reach 5', () => {
    const game = table({ pieces: `road ${middle.edges(4)} 1`, hands });
    expect(game.holders('longest-route')).toEqual([]);
    expect(game.play(extend(4)).points).toEqual([2, 0, 0]);
  });

  test('stays when a rival draws level, and moves when they pass', () => {
    const pieces = `road ${middle.edges(4)} 1; road ${south.edges(5)} 2`;
    const game = table({ pieces, hands, awards: heldBy(2) });
    expect(game.play(extend(4)).points).toEqual([0, 2, 0]);
    expect(game.play(extend(5)).points).toEqual([2, 0, 0]);
  });

  /** Seat 1 settles on the third corner of the holder's route. */
  const cut = (length: number, others = '') =>
    table({
      players: 4,
      pieces: `road ${middle.edges(length)} 2; road -1,0@9 1; ${others}`,
      hands: { 1: { ...SETTLEMENT, lumber: 2, brick: 2 } },
      awards: heldBy(2),
    }).play(`build-settlement | ${middle.corner(2)}`);

  test('stays with a holder who is cut down to a tie', () => {
    expect(cut(7, `road ${south.edges(5)} 3`).holders('longest-route')).toEqual([2]);
  });

  test('is set aside while two others tie, until one of them leads', () => {
    const game = cut(6, `road ${south.edges(6)} 1; road ${north.edges(6)} 3`);
    expect(game.holders('longest-route')).toEqual([]);
    expect(game.play(`build-road | ${south.edge(6)}`).holders('longest-route')).toEqual([1]);
  });

  test('is set aside when the only route of 5 is cut', () => {
    expect(cut(5).holders('longest-route')).toEqual([]);
  });

  test('wins the game in the turn in which it is taken', () => {
    const game = table({ target: 2, pieces: `road ${middle.edges(4)} 1`, hands: { 1: ROAD } });
    expect(game.play(extend(4)).game.outcome).toMatchObject({ winners: [1] });
  });
});

describe('Largest Army', () => {
  const hands = { 1: { knight: 2 } };

  test('needs three knights that have been played', () => {
    const game = table({ knights: { 1: 2 }, hands });
    expect(game.points).toEqual([0, 0, 0]);
    expect(game.play('play-knight', '0,0').points).toEqual([2, 0, 0]);
  });

  test('is worth no more for a fourth', () => {
    expect(table({ knights: { 1: 3 }, hands }).play('play-knight', '0,0').points[0]).toBe(2);
  });

  test('stays when a rival draws level, and moves when they pass', () => {
    const game = table({ knights: { 1: 2, 2: 3 }, hands, awards: { 'largest-army/award': [2] } });
    expect(game.play('play-knight', '0,0').points).toEqual([0, 2, 0]);
    expect(game.goRound().play('play-knight', '1,0').points).toEqual([2, 0, 0]);
  });
});

describe('where roads meet ships', () => {
  const pieces = `road ${sides(7, 9, 11)} 1; ship ${sides(1, 3)} 1,0@7 1`;
  const coast = { modules: ['ships', 'volcano'], hexes: { '0,0': 'sea', '0,-1': 'volcano 6' } };

  test('they join only at a building, and the award follows at once', () => {
    const game = table({
      ...coast,
      pieces: `${pieces}; road ${south.edges(5)} 2`,
      awards: heldBy(2),
      hands: { 1: SETTLEMENT },
    });
    expect(game.route).toBe(3);
    expect(game.play('build-settlement | 0,0@12').route).toBe(6);
    expect(game.holders('longest-route')).toEqual([1]);
  });

  test('they part again when a volcano buries it', () => {
    const game = table({ ...coast, pieces: `${pieces}; settlement 0,0@12 1`, from: 'before-roll' });
    expect(game.route).toBe(6);
    expect(game.roll(6, 3).route).toBe(3);
    expect(game.holders('longest-route')).toEqual([]);
  });
});
