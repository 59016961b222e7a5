import { describe, expect, it } from 'vitest';
import { Random } from '../../../common/random.ts';
import { bankOf } from '../../../engine/bots/evaluation/bank.ts';
import { Planner } from '../../../engine/bots/planner.ts';
import { readRules } from '../../../engine/bots/rule-analysis.ts';
import { hexId, hexesWithin } from '../../../engine/hex/coordinates.ts';
import { stateOf } from '../../../engine/game/trial.ts';
import { HOMES, LAND, plannerChoice, playTurn } from '../../support/planners.ts';
import { CITY, table, zigzag } from '../../support/table.ts';

const SILENCE = {
  silence: { title: 'No offers', modify: 'can-act', for: ['player-trade/offer'], effect: 'forbid' },
};
const PRIZE = { prize: { name: 'prize', points: 1 } };
const WIN = [{ give: 'prize' }];
const action = (more) => ({ title: 'Act', during: ['main'], do: WIN, ...more });

/** A table with no offers between players, and with a prize to be had. */
const alone = ({ rules = {}, ...setting }) =>
  table({
    ...LAND,
    pieces: HOMES,
    ...setting,
    rules: {
      ...rules,
      items: { ...PRIZE, ...rules.items },
      modifiers: { ...SILENCE, ...rules.modifiers },
    },
  });

describe('a planner’s turn', () => {
  it('makes two trades for a city, and does not first spend its cards on less', () => {
    const game = alone({ hands: { 1: { ore: 2, grain: 1, wool: 5, brick: 4 } } });
    expect(playTurn(game).slice(0, 3)).toEqual([
      'base/trade-with-bank',
      'base/trade-with-bank',
      'base/build-city',
    ]);
  });

  it('keeps a building’s cards while it lays the road to its site', () => {
    const game = alone({
      pieces: `${HOMES}; road 0,0@3 1`,
      hands: { 1: { lumber: 2, brick: 2, wool: 1, grain: 1, ore: 1 } },
    });
    expect(playTurn(game).slice(0, 2)).toEqual(['base/build-road', 'base/build-settlement']);
  });

  it('makes no trade that buys nothing', () => {
    expect(playTurn(alone({ hands: { 1: { wool: 4 } } }))).toEqual(['done']);
  });

  it.each([
    [7, 'done'],
    [8, 'scenario/waste'],
    [12, 'done'],
  ])('throws one of %i cards away only to get under the hand limit', (gems, choice) => {
    const rules = {
      items: { gem: { name: 'gem', groups: ['card'] } },
      actions: { waste: action({ cost: { wool: 1 }, limit: 1, do: [] }) },
    };
    const hands = { 1: { wool: 2, gem: gems - 2 } };
    expect(plannerChoice(alone({ rules, hands }))).toBe(choice);
  });

  it('finds a win by trades and three roads, though it could build a city', () => {
    const { edges, corner } = zigzag(2);
    const game = alone({
      pieces: `settlement ${corner(0)} 1; road ${edges(2)} 1`,
      hands: { 1: { lumber: 3, brick: 1, ore: 4, grain: 4 } },
      target: 3,
    });
    playTurn(game);
    expect(game.game.outcome).toMatchObject({ kind: 'won', winners: [1] });
  });

  it('takes an action that ends its turn last', () => {
    const actions = { retire: action({ ends: true, do: [...WIN, ...WIN, ...WIN, ...WIN] }) };
    const game = alone({ rules: { actions }, hands: { 1: CITY }, target: 30 });
    expect(playTurn(game)).toEqual(['base/build-city', 'scenario/retire']);
  });

  it.each([
    ['ends', 'city 0,0@4 1; settlement -2,0@12 2', 'scenario/close'],
    ['does not end', 'settlement 0,0@4 1; city -2,0@12 2', 'done'],
  ])('%s a game that goes to whoever has most points', (_, pieces, choice) => {
    const rules = {
      counters: { closed: { name: 'closing', per: 'game' } },
      actions: { close: action({ do: [{ increase: 'closed' }, { give: 'ore', amount: 2 }] }) },
      endings: {
        closed: { title: 'Closed', if: { gt: [{ counter: 'closed' }, 0] }, winner: 'most-points' },
      },
    };
    expect(plannerChoice(alone({ rules, pieces }))).toBe(choice);
  });
});

describe('what a planner saves for', () => {
  const TRADE = 'base/trade-with-bank';

  it('trades for a purchase that ends the game in its favour', () => {
    const rules = {
      counters: { built: { name: 'tower', per: 'player' } },
      actions: { tower: action({ cost: { brick: 2 }, do: [{ increase: 'built' }] }) },
      endings: {
        topped: { title: 'Tower', if: { gt: [{ counter: 'built' }, 0] }, winner: 'player' },
      },
    };
    const game = alone({ rules, hands: { 1: { brick: 1, wool: 4 } } });
    expect(playTurn(game)).toEqual([TRADE, 'scenario/tower']);
  });

  it('trades for a price in other cards that the bank deals in', () => {
    const rules = { actions: { print: action({ cost: { paper: 2 } }) } };
    const game = alone({ modules: ['commodities'], rules, hands: { 1: { paper: 1, coinage: 4 } } });
    const { program } = stateOf(game.game);
    expect(bankOf(program).goods.map((item) => program.things.items.ids[item])).toContain('paper');
    expect(playTurn(game).slice(0, 2)).toEqual([TRADE, 'scenario/print']);
  });

  it('follows a price that rises with each purchase', () => {
    const rules = {
      counters: { bought: { name: 'purchase', per: 'player' } },
      actions: {
        buy: action({
          cost: { brick: { plus: [1, { counter: 'bought' }] } },
          do: [...WIN, { increase: 'bought' }],
        }),
      },
    };
    const game = alone({ rules, hands: { 1: { brick: 2, wool: 4 } } });
    expect(playTurn(game).slice(0, 3).sort()).toEqual([TRADE, 'scenario/buy', 'scenario/buy']);
  });

  /** What each of these hands is worth to a planner that has set its goals with the first. */
  function worthsOf(rules, ...hands) {
    const states = hands.map((hand) => stateOf(alone({ rules, hands: { 1: hand } }).game));
    const planner = new Planner(readRules(states[0].program), 1, new Random(1, 'test'));
    planner.consider(states[0]);
    return states.map((state) => planner.evaluator.hand.worth(state));
  }
  const BIG_WIN = [...WIN, ...WIN, ...WIN, ...WIN];

  it('prizes the token that completes a price, and not one more', () => {
    const items = { yarn: { name: 'yarn' } };
    const actions = { weave: action({ cost: { yarn: 2 }, do: BIG_WIN }) };
    const [one, two, three] = worthsOf({ items, actions }, { yarn: 1 }, { yarn: 2 }, { yarn: 3 });
    expect(two - one).toBeGreaterThan(10 * (three - two));
  });

  it('counts any mix towards a price in any resources', () => {
    const actions = { feast: action({ cost: { resource: 3 }, do: BIG_WIN }) };
    const [two, ...threes] = worthsOf(
      { actions },
      { wool: 2 },
      { wool: 3 },
      { wool: 2, brick: 1 },
      { lumber: 3 },
    );
    for (const three of threes) expect(three - two).toBeGreaterThan(8);
  });

  it('values each card of a cheap purchase that repeats and returns more than a city', () => {
    const actions = { spin: action({ cost: { wool: 1 } }) };
    const extra = (rules) => {
      const [five, six] = worthsOf(rules, { wool: 5 }, { wool: 6 });
      return six - five;
    };
    expect(extra({ actions })).toBeGreaterThan(extra({}) + 1);
  });
});

describe('a move of several steps', () => {
  const ask = (answers) => ({ ask: 'Which?', answers });
  const answer = (steps) => ({ label: 'This', do: steps });

  it('is followed through a phase of its own', () => {
    const stage = (level, more = []) =>
      action({
        during: ['shop'],
        if: { eq: [{ counter: 'work' }, level] },
        do: [{ increase: 'work' }, ...more],
      });
    const rules = {
      phases: { shop: { name: 'the workshop', done: 'Leave' } },
      counters: { work: { name: 'work', per: 'player', resets: 'each-turn' } },
      actions: {
        enter: action({ cost: { wool: 1 }, limit: 1, do: [{ phase: 'shop' }] }),
        cut: stage(0),
        polish: stage(1),
        mount: stage(2, WIN),
      },
    };
    expect(playTurn(alone({ rules, hands: { 1: { wool: 1 } } }))).toContain('scenario/mount');
  });

  it('throws again while the pot is small, and banks it once it is large', () => {
    const stop = { change: 'going', to: false };
    const banks = answer([stop, { give: 'prize', amount: '$pot' }]);
    const survives = [{ change: 'pot', to: { plus: ['$pot', 1] } }, ask({ on: answer([]), banks })];
    const throwing = [
      { roll: 1, as: 'face' },
      { if: { eq: ['$face', 1] }, then: [stop], else: survives },
    ];
    const steps = [
      { let: 0, as: 'pot' },
      { let: true, as: 'going' },
      { repeat: 20, while: '$going', do: throwing },
    ];
    const choiceWith = (pot) => {
      const game = alone({ rules: { actions: { dive: action({ do: steps }) } }, target: 50 });
      game.play({ dice: Array(pot).fill(2) }, 'dive', ...Array(pot - 1).fill('on'));
      return plannerChoice(game);
    };
    expect([1, 4, 6].map(choiceWith)).toEqual(['on', 'on', 'banks']);
  });

  it('calls the likeliest number before the roll, though a 7 has the robber come first', () => {
    const call = { choose: { range: [2, 12] }, as: 'n', prompt: 'Call.' };
    const rules = {
      counters: { call: { name: 'call', per: 'player' } },
      triggers: {
        ask: { title: 'Call', on: 'about-to-roll', do: [call, { set: 'call', to: '$n' }] },
        hit: {
          title: 'Hit',
          on: 'roll-resolved',
          if: { eq: ['$total', { counter: 'call' }] },
          do: [{ pick: 3, of: 'resource', prompt: 'Take.' }, ...WIN],
        },
      },
    };
    expect(plannerChoice(alone({ rules, from: 'before-roll' }).play('done'))).toBe('7');
  });
});

describe('what a planner will risk', () => {
  it.each([
    ['does not stake a point on a long shot at a win when it leads', 0, 'done'],
    ['stakes it when its rivals are about to win', 8, 'scenario/dare'],
  ])('%s', (_, prizes, choice) => {
    const wins = [{ give: 'prize', amount: 3 }];
    const loses = [{ give: 'prize', from: '$player', to: 'bank' }];
    const steps = [
      { roll: 1, as: 'face' },
      { if: { eq: ['$face', 6] }, then: wins, else: loses },
    ];
    const rules = { actions: { dare: action({ limit: 1, do: steps }) } };
    const hands = { 1: { prize: 6 }, 2: { prize: prizes }, 3: { prize: prizes } };
    expect(plannerChoice(alone({ rules, hands }))).toBe(choice);
  });

  it.each([
    ['takes two cards for a hex’s yield in this turn', { resets: 'each-turn' }, 'scenario/strip'],
    ['does not take them for its yield for good', {}, 'done'],
  ])('%s', (_, lasting, choice) => {
    const spent = { counter: 'spent' };
    const rules = {
      counters: { spent: { name: 'spent', per: 'player', holds: 'truth', ...lasting } },
      actions: {
        strip: action({
          do: [
            { give: 'ore', amount: 2 },
            { set: 'spent', to: true },
          ],
          limit: 1,
        }),
      },
      modifiers: {
        barren: {
          title: 'Barren',
          modify: 'yield',
          if: { and: [spent, { is: '$hex', in: { hexesOf: 'forest' } }] },
          effect: 'forbid',
        },
      },
    };
    expect(plannerChoice(alone({ rules, hands: { 1: { ore: 1, grain: 1 } } }))).toBe(choice);
  });
});

describe('a long choice', () => {
  function plannerAt(game) {
    const state = stateOf(game.game);
    return { state, planner: new Planner(readRules(state.program), 1, new Random(1, 'test')) };
  }
  const dig = (from) =>
    action({
      limit: 1,
      do: [
        { choose: from, as: 'spot', prompt: 'Where?' },
        { if: { is: '$spot', in: { hexesOf: 'hills' } }, then: WIN },
      ],
    });

  it('is searched whole for its one good answer', () => {
    const game = alone({ rules: { actions: { dig: dig({ all: 'hexes' }) } } });
    expect(playTurn(game).slice(0, 2)).toEqual(['scenario/dig', '-1,0']);
  });

  it('takes a bounded number of trials on a vast map, with the places by pieces first', () => {
    const hexes = hexesWithin({ q: 0, r: 0 }, 12).map((hex) => ({
      ...hex,
      terrain: hexId(hex) === '0,0' ? 'hills' : 'desert',
    }));
    const game = alone({ board: { hexes }, rules: { actions: { dig: dig({ all: 'hexes' }) } } });
    const { state, planner } = plannerAt(game.play('dig'));
    expect(game.game.choiceAt(planner.choose(state)).choose).toBe('0,0');
    expect(planner.search.trialCount).toBeLessThan(hexes.length / 3);
  });
});
