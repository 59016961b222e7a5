import { describe, expect, test } from 'vitest';
import { compileGame } from '../../../engine/compile/compile.ts';
import { dealBoard } from '../../../engine/deal/deal.ts';
import { hasRed } from '../../../engine/deal/red-numbers.ts';
import { Game } from '../../../engine/game/game.ts';
import { viewGame } from '../../../engine/game/view.ts';
import { hexDistance, hexId } from '../../../engine/hex/coordinates.ts';
import { linkRules } from '../../../engine/rules/link.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

function dealer(id: string, players = 4) {
  const scenario = findShippedScenario(id)!;
  const ruleset = linkRules(scenario);
  return (seed: number) => dealBoard(scenario.board, ruleset, players, seed);
}

const counts = (ids: string[]) =>
  Object.fromEntries(ids.map((id) => [id, ids.filter((other) => other === id).length]));
const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b);

describe('the classic island', () => {
  const deal = dealer('classic');

  test('is the same for one seed, in the editor and in a game, and differs for the next', () => {
    const program = compileGame(findShippedScenario('classic')!, { players: 4 });
    expect(deal(7)).toEqual(dealer('classic')(7));
    expect(viewGame(Game.start(program, 7)).board).toEqual(deal(7));
    expect(new Set(SEEDS.map((seed) => JSON.stringify(deal(seed)))).size).toBe(SEEDS.length);
  });

  test('uses each tile and harbour of the box', () => {
    for (const { hexes, harbours } of SEEDS.map(deal)) {
      expect(counts(hexes.map(({ terrain }) => terrain))).toEqual({
        ...{ forest: 4, pasture: 4, fields: 4 },
        ...{ hills: 3, mountains: 3, desert: 1 },
      });
      expect(counts(harbours.map(({ rate, trade }) => `${rate} ${trade}`))).toEqual({
        ...{ '3 any': 4, '2 lumber': 1, '2 wool': 1 },
        ...{ '2 grain': 1, '2 brick': 1, '2 ore': 1 },
      });
    }
  });

  test('has its tokens in a spiral from the rim, which steps over the desert', () => {
    const rim = '0,-2 -1,-1 -2,0 -2,1 -2,2 -1,2 0,2 1,1 2,0 2,-1 2,-2 1,-2';
    const spiral = `${rim} 0,-1 -1,0 -1,1 0,1 1,0 1,-1 0,0`.split(' ');
    for (const { hexes } of SEEDS.map(deal)) {
      const path = spiral.map((id) => hexes.find((hex) => hexId(hex) === id)!);
      expect(path.flatMap(({ numbers }) => numbers).join(' ')).toBe(
        '5 2 6 3 8 10 9 12 11 4 8 10 9 4 5 6 3 11',
      );
      expect(path.find(({ terrain }) => terrain === 'desert')!.numbers).toEqual([]);
    }
  });
});

test('the large island has its 30 tiles and 28 tokens', () => {
  const { hexes, harbours } = dealer('classic-large', 6)(1);
  expect(ascending(Object.values(counts(hexes.map(({ terrain }) => terrain))))).toEqual([
    2, 5, 5, 6, 6, 6,
  ]);
  expect(ascending(hexes.flatMap(({ numbers }) => numbers)).join(' ')).toBe(
    '2 2 3 3 3 4 4 4 5 5 5 6 6 6 8 8 8 9 9 9 10 10 10 11 11 11 12 12',
  );
  expect(counts(harbours.map(({ trade }) => trade))).toMatchObject({ any: 5, wool: 2, ore: 1 });
});

test('the rivers have 7 bridge sites, bare marshes, and the 2 with the 12', () => {
  for (const { hexes, bridgeSites } of SEEDS.map(dealer('rivers'))) {
    expect(bridgeSites).toHaveLength(7);
    const bare = hexes.filter(({ numbers }) => numbers.length === 0);
    expect(bare.map(({ terrain }) => terrain)).toEqual(['marsh', 'marsh']);
    expect(hexes.map(({ numbers }) => numbers).filter(({ length }) => length > 1)).toEqual([
      [2, 12],
    ]);
  }
});

test('a spread pool keeps its tokens, and no 6 or 8 touches another', () => {
  const { numbers: tokens } = findShippedScenario('volcano-1997')!.board.pools!.island;
  for (const { hexes } of SEEDS.map(dealer('volcano-1997'))) {
    expect(ascending(hexes.flatMap(({ numbers }) => numbers))).toEqual(ascending(tokens!.flat()));
    const red = hexes.filter(({ numbers }) => hasRed(numbers, [6, 8]));
    expect(red.filter((a) => red.some((b) => hexDistance(a, b) === 1))).toEqual([]);
  }
});

describe('markers and piles', () => {
  const classic = findShippedScenario('classic')!;
  const ruleset = linkRules(classic);

  test('markers keep their own numbers, draw from a pool, and leave the hexes as they were', () => {
    const board = {
      ...classic.board,
      pools: { ...classic.board.pools, villages: { numbers: [4, [5, 9]] } },
      markers: [
        { at: '0,0@2', numbers: [11], pool: 'villages' },
        { at: '0,0@9', pool: 'villages' },
        { at: '0,0', numbers: [6], pool: 'villages', stock: { ore: 3 } },
        { at: '1,0@12', pool: 'villages', players: [3] },
        { at: '2,0@12', pool: 'villages' },
      ],
    };
    const seen = new Set<string>();
    for (const seed of SEEDS) {
      const { hexes, markers } = dealBoard(board, ruleset, 4, seed);
      expect(hexes).toEqual(dealBoard(classic.board, ruleset, 4, seed).hexes);
      expect(markers.map(({ at }) => at)).toEqual(['1,-1@6', '-1,0@3', '0,0', '2,0@12']);
      seen.add(markers.map(({ numbers }) => numbers.join('+')).join(' '));
    }
    expect([...seen].sort()).toEqual(['11 4  5+9', '11 5+9  4']);
  });

  test('a terrain’s own pile may give one hex several numbers', () => {
    const pool = { terrains: { hills: 1 }, numbersFor: { hills: [[2, 3, 11, 12]] } };
    const board = { hexes: [{ q: 0, r: 0, pool: 'lake' }], pools: { lake: pool } };
    expect(dealBoard(board, ruleset, 4, 1).hexes[0].numbers).toEqual([2, 3, 11, 12]);
  });
});
