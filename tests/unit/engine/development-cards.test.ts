import { describe, expect, test } from 'vitest';
import { CARD, SETTLEMENT, table } from '../../support/table.ts';

const buy = (card: string) => [{ draws: [card] }, 'buy-card'];
const home = 'settlement 0,0@12 1';
const NINE_POINTS = 'city -2,0@12 -1,0@12 1,0@12 2,0@12 1; settlement 0,0@12 1';

describe('a development card', () => {
  test('cannot be played in the turn in which it was bought, though an older twin can', () => {
    const fresh = table({ hands: { 1: CARD } }).play(...buy('knight'));
    expect(fresh.allows('play-knight')).toBe(false);
    expect(fresh.goRound().allows('play-knight')).toBe(true);
    const older = table({ hands: { 1: { ...CARD, knight: 1 } } }).play(...buy('knight'));
    expect(older.allows('play-knight')).toBe(true);
  });

  test('may be played before the roll or after it, but only one in a turn', () => {
    const hands = { 1: { knight: 1, monopoly: 1 } };
    const early = table({ hands, from: 'before-roll' }).play('play-monopoly | ore');
    expect(early.allows('play-knight')).toBe(false);
    expect(early.roll(6).allows('play-knight')).toBe(false);
    expect(table({ hands }).play('play-monopoly | ore').allows('play-knight')).toBe(false);
  });

  test('cannot be bought a 26th time', () => {
    const game = table({
      target: 99,
      options: { base: { bank: 26 } },
      hands: { 1: { wool: 26, grain: 26, ore: 26 } },
    });
    for (let bought = 0; bought < 25; bought++) game.play('buy-card');
    expect(game.hands[0]).toMatchObject({ ...CARD, knight: 14, 'victory-point': 5, monopoly: 2 });
    expect(game.allows('buy-card')).toBe(false);
  });
});

describe('Year of Plenty', () => {
  const played = (rival = {}) =>
    table({ hands: { 1: { 'year-of-plenty': 1 }, 2: rival } }).play('play-year-of-plenty');

  test('offers 15 different pairs from a full bank', () => {
    const pairs = played().answers.flatMap((first) => {
      const { answers } = played().play(first);
      return answers.map((second) => [first, second].sort().join());
    });
    expect(new Set(pairs).size).toBe(15);
  });

  test('takes ore when the bank has nothing else', () => {
    const rival = { lumber: 19, wool: 19, grain: 19, brick: 19, ore: 17 };
    expect(played(rival).hands[0]).toEqual({ ore: 2 });
  });
});

test('Monopoly empties every rival’s hand of one resource, and leaves the bank alone', () => {
  const game = table({ hands: { 1: { monopoly: 1 }, 2: { ore: 2, wool: 1 }, 3: { ore: 4 } } });
  expect(game.play('play-monopoly | ore').hands).toEqual([{ ore: 6 }, { wool: 1 }, {}]);
  expect(game.view.bank.ore).toBe(13);
});

describe('Road Building', () => {
  const hands = { 1: { 'road-building': 1, ...SETTLEMENT } };

  test('places the last road in stock, and ends', () => {
    const game = table({ options: { base: { roads: 1 } }, pieces: home, hands });
    expect(game.play('play-road-building', '0,0@1').asking).toBe('1 main');
  });

  test('cannot be played with no road or ship in stock', () => {
    const options = { base: { roads: 0 }, ships: { ships: 0 } };
    const game = table({ modules: ['ships'], options, pieces: home, hands });
    expect(game.allows('play-road-building')).toBe(false);
  });

  test('ends when the first road leaves no place for a second', () => {
    const pieces = `${home}; road 0,0@11 0,-1@3 0,0@3 1,0@11 2`;
    const game = table({ pieces, hands }).play('play-road-building');
    expect(game.at('0,0@1')).toBe('road');
    expect(game.asking).toBe('1 main');
  });

  test('may place a road and a ship, with no settlement between the two', () => {
    const pieces = `${home}; road 0,0@1 1`;
    const game = table({ modules: ['ships'], hexes: { '0,0': 'sea' }, pieces, hands });
    game.play('play-road-building', 'road', '0,0@3');
    expect(game.allows('build-settlement | 0,0@4')).toBe(false);
    expect(game.play('ship').at('0,0@11')).toBe('ship');
    expect(game.allows('build-settlement | 0,0@4')).toBe(true);
  });
});

describe('winning', () => {
  test('a bought point wins at once, even after another card was played', () => {
    const game = table({ pieces: NINE_POINTS, hands: { 1: { ...CARD, monopoly: 1 } } });
    game.play('play-monopoly | ore', ...buy('victory-point'));
    expect(game.game.outcome).toMatchObject({ kind: 'won', winners: [1] });
  });

  /** Seat 3 has the tenth point, from a route, during the turn of seat 1. */
  const waiting = (rivalRoads: string) =>
    table({
      pieces: `city -2,2@12 -1,2@12 0,2@12 1,2@12 3; road 0,0@1 0,0@3 0,0@5 0,0@7 0,0@9 3; ${rivalRoads}`,
      hands: { 2: SETTLEMENT },
    })
      .play('done')
      .roll(12);

  test('ten points reached out of turn win as the player’s own turn starts', () => {
    const game = waiting('');
    expect(game.points[2]).toBe(10);
    expect(game.asking).toBe('2 main');
    expect(game.play('done').game.outcome).toMatchObject({ winners: [3] });
  });

  test('but not if they are lost before then', () => {
    const game = waiting('road 1,0@7 2').play('build-settlement | 0,0@4', 'done');
    expect(game.asking).toBe('3 before-roll');
  });

  test('a knight that makes ten still moves the robber and steals', () => {
    const game = table({
      pieces: `${NINE_POINTS}; settlement 0,2@12 2`,
      knights: { 1: 2 },
      hands: { 1: { knight: 1 }, 2: { ore: 1 } },
    });
    expect(game.play('play-knight').asking).toBe('1 choose');
    expect(game.play('0,2').hands[0]).toEqual({ ore: 1 });
    expect(game.game.outcome).toMatchObject({ winners: [1] });
  });
});
