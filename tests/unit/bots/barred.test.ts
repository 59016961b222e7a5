import { describe, expect, it } from 'vitest';
import { barredBy } from '../../../engine/bots/barred.ts';
import { createBot } from '../../../engine/bots/bot.ts';
import { stateOf } from '../../../engine/game/trial.ts';
import { HOMES, LAND } from '../../support/planners.ts';
import { CITY, table } from '../../support/table.ts';

const NO_OFFERS = {
  modifiers: {
    silence: {
      title: 'No offers',
      modify: 'can-act',
      for: ['player-trade/offer'],
      effect: 'forbid',
    },
  },
};

describe('a planner that is barred from an action', () => {
  const choice = (hand, barred) => {
    const { game } = table({ ...LAND, pieces: HOMES, hands: { 1: hand }, rules: NO_OFFERS });
    const bot = createBot('planner', 1, 1, { barred });
    return game.choiceAt(bot.choose(game)).choose;
  };

  it('does not take it', () => {
    expect(choice(CITY, [])).toBe('base/build-city');
    expect(choice(CITY, ['base/build-city'])).not.toBe('base/build-city');
  });

  it('does not trade for it', () => {
    const hand = { ore: 3, grain: 1, brick: 4 };
    const others = ['base/build-road', 'development/buy-card'];
    expect(choice(hand, others)).toBe('base/trade-with-bank');
    expect(choice({ ore: 2, grain: 1, brick: 4 }, [...others, 'base/build-city'])).not.toBe(
      'base/trade-with-bank',
    );
  });

  it('knows which kinds it will never build', () => {
    const { program } = stateOf(table({ ...LAND, modules: ['ships'] }).game);
    const { kinds } = barredBy({ barred: ['ships/build-ship'] }, program);
    expect(program.things.kinds.ids.filter((_, kind) => kinds[kind])).toEqual(['ship']);
  });
});
