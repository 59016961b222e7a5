/** The planner finds by experiment what places are worth, and builds its way there. */
import { describe, expect, it } from 'vitest';
import { createBot } from '../../../engine/bots/bot.ts';
import { NO_LANDMARKS } from '../../../engine/bots/landmarks.ts';
import { analysisOf } from '../../../engine/bots/study/study.ts';
import { canonicalPlace } from '../../../engine/hex/places.ts';
import { stateOf } from '../../../engine/game/trial.ts';
import {
  DESERT_TRACKS,
  beacon,
  crypt,
  gate,
  haunt,
  highway,
  market,
  province,
  ruin,
  shrine,
  well,
} from '../../support/landmarks.ts';
import { plannerChoice } from '../../support/planners.ts';
import { ROAD, SHIP, type Setting, type Table, table, zigzag } from '../../support/table.ts';

const { corner, edge } = zigzag(0);
/** The good land lies west of the first player's home, and nothing but pasture lies east. */
const LAND: Setting = {
  fill: 'pasture 2',
  hexes: { '-3,0': 'mountains 6', '-3,1': 'fields 8', '-2,1': 'forest 5', '-3,2': 'hills 9' },
  pieces: `settlement ${corner(4)} 1; settlement -1,3@6 2; settlement 1,-3@12 3`,
};

/** Has the first player lay pieces, with the cards for one at a time, and gives their places. */
function lay(game: Table, count: number, price: object = ROAD, habits = {}) {
  const bot = createBot('planner', 1, 1, habits);
  return Array.from({ length: count }, () => {
    for (const [item, amount] of Object.entries(price))
      game.play({ transfer: { item, amount, from: 'bank', to: 'seat-1' } });
    for (;;) {
      // Nobody else has a card, so its offers come to nothing.
      const move = game.game.seat === 1 ? bot.choose(game.game) : game.game.moveCount - 1;
      const { choose, with: places } = game.game.choiceAt(move);
      expect(game.asking === '1 main' && choose).not.toBe('done');
      game.game.playMove(move);
      if (choose.includes('build')) return places![0];
    }
  });
}

const east = (count: number) =>
  Array.from({ length: count }, (_, index) => canonicalPlace(edge(4 + index)));

describe('a route', () => {
  it('heads for the good land where nothing else pays, and makes no experiments', () => {
    const game = table(LAND);
    expect(lay(game, 1)).not.toEqual(east(1));
    expect(analysisOf(stateOf(game.game).program).landmarks).toEqual(NO_LANDMARKS);
  });

  it.each([
    ['a score for reaching it', shrine(corner(7))],
    ['a token for reaching it', crypt(corner(7))],
    ['an ending for reaching it', gate(corner(10))],
    ['a card in each turn', market(corner(6))],
    ['a marker that pays a building on its number', well(corner(7))],
    ['a region that scores', province('2,-1')],
    ['the only site for another kind of building', beacon(corner(7))],
  ])('heads for %s', (_, landmark) => {
    expect(lay(table({ ...LAND, ...landmark }), 2)).toEqual(east(2));
  });

  it('heads for a marker that pays on any one face of the second of two eight-sided dice', () => {
    const { board, rules } = well(corner(7));
    const faces = [2, 8, 3, 4, 5, 6, 9, 10].map((shows) => ({ shows, name: `${shows}` }));
    const dice = { octagon: { name: 'eight-sided die', holds: 'number', faces } };
    const steps = [
      { throw: 'octagon', as: 'spare' },
      { throw: 'octagon', as: 'total' },
      { produce: '$total' },
    ];
    const procedures = { roll: { title: 'The second die counts', replaces: true, do: steps } };
    expect(lay(table({ ...LAND, board, rules: { ...rules, dice, procedures } }), 2)).toEqual(
      east(2),
    );
  });

  it('heads for a terrain that roads score beside, and follows it', () => {
    const game = table({ ...LAND, ...DESERT_TRACKS, hexes: { ...LAND.hexes, '1,-1': 'desert' } });
    lay(game, 4);
    expect(game.points[0]).toBe(1 + 3);
  });

  it('goes all the way to a place that only allows an action', () => {
    expect(lay(table({ ...LAND, ...ruin(corner(8)) }), 4)).toEqual(east(4));
  });

  it('joins two homes, where that scores', () => {
    const game = table({
      ...LAND,
      ...highway(3),
      pieces: `${LAND.pieces}; settlement ${corner(9)} 1`,
    });
    lay(game, 5);
    // The settlements, the highway and the longest road.
    expect(game.points[0]).toBe(2 + 3 + 2);
  });
});

describe('ships', () => {
  const sea = ['0,0', '1,0', '2,0', '3,0', '1,-1', '2,-1', '0,1', '1,1', '2,1', '2,-2', '3,-2'];
  const ISLAND: Setting = {
    ...LAND,
    modules: ['ships', 'islands'],
    options: { islands: { points: 6 } },
    hexes: { ...LAND.hexes, ...Object.fromEntries(sea.map((hex) => [hex, 'sea'])) },
  };

  it('sail five edges for an island that scores', () => {
    expect(lay(table(ISLAND), 4, SHIP)).toEqual(east(4));
  });

  it('are no hope for a planner that is barred from them', () => {
    expect(lay(table(ISLAND), 1, ROAD, { barred: ['build-ship'] })).not.toEqual(east(1));
  });
});

describe('an opening building', () => {
  const opening = (more: Partial<Setting>) =>
    plannerChoice(table({ ...LAND, from: 'setup', ...more }));

  it('keeps off the best corner if it costs cards in each turn', () => {
    const best = opening({});
    expect(opening(haunt(best))).not.toBe(best);
  });

  it('stays within reach of its first, where joining them scores', () => {
    const second = (rules?: Setting['rules']) => {
      const hexes = { ...LAND.hexes, '3,-1': 'forest 5' };
      const game = table({ ...LAND, hexes, rules, players: 3, from: 'setup' });
      const open = (site: string) => {
        game.play(canonicalPlace(site));
        game.play(game.answers[0]);
      };
      ['-2,-1@12', '-3,1@4', '-3,0@4', '-3,2@4', '-2,1@2'].forEach(open);
      const { graph } = stateOf(game.game);
      return graph.hexesBy[graph.find(plannerChoice(game))].map((hex) => graph.places.ids[hex]);
    };
    expect(second()).toContain('3,-1');
    expect(second(highway(7).rules)).not.toContain('3,-1');
  });

  it('takes a poor corner with a marker that pays well', () => {
    const rich = well(corner(7));
    rich.board!.markers![0].numbers = [5, 6, 8, 9];
    expect(opening(rich)).toBe(canonicalPlace(corner(7)));
  });
});
