import { describe, expect, test } from 'vitest';
import { mechanicsOf } from '../../../analysis/lab/mechanics/mechanics.ts';
import { openingsByRules } from '../../../analysis/lab/mechanics/openings.ts';
import { exempting } from '../../../analysis/lab/mechanics/switching.ts';
import { recordGame } from '../../../analysis/simulation/record.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { linkRules } from '../../../engine/rules/link.ts';
import { withModule } from '../../../engine/rules/modules.ts';
import { nearestPlayerCount } from '../../../schema/format/scenario.ts';
import { findShippedModule } from '../../../schema/shipped.ts';
import { SHIPPED_SCENARIOS } from '../../../schema/shipped/catalogue.ts';
import { BOT_CASES } from '../../support/bot-cases.ts';
import { CLASSIC, PLACEBO } from '../../support/lab.ts';
import { LOOK, PEARL, classicWith } from '../../support/own-rules.ts';
import { sampleOf } from '../../support/release.ts';

const programOf = (scenario) => compileGame(scenario, { players: nearestPlayerCount(scenario) });
const found = (scenario) => mechanicsOf(programOf(scenario));
const rulesOf = (scenario) =>
  found(scenario).map(({ rules }) => rules.map(({ id }) => id.split('/')[1]));
const action = (more) => ({ title: 'Act', during: ['main'], ...more });
const eachTurn = (...steps) => ({ title: 'Each turn', on: 'turn-start', do: steps });

describe('rules are grouped', () => {
  test('by the things of the designer’s own that they share, and not by resources', () => {
    const { chain, loan } = BOT_CASES;
    const all = classicWith({
      ...chain.rules,
      counters: loan.rules!.counters,
      actions: { ...chain.rules!.actions, ...loan.rules!.actions },
      triggers: { ...loan.rules!.triggers, ...PLACEBO.rules!.triggers },
    });
    expect(rulesOf(all)).toEqual([
      ['spin', 'weave', 'sew', 'hoist'],
      ['loan', 'interest'],
      ['fanfare'],
    ]);
    expect(found(all).map(({ name }) => name)).toEqual(['Flags', 'Borrow', 'A fanfare']);
    expect(found(CLASSIC)).toEqual([]);
  });

  test('with what waits for them, changes their price, or takes the place of a rule that is off', () => {
    const rules = {
      disables: ['base/build-city', 'largest-army/award'],
      actions: {
        dig: action({ cost: { ore: 1 } }),
        town: action({ builds: 'city', cost: { ore: 4 } }),
      },
      triggers: { after: { title: 'After', on: 'acted', for: ['dig'], do: [{ give: 'wool' }] } },
      modifiers: {
        cheap: { title: 'Cheap', modify: 'price', for: ['dig'], effect: 'set', value: 0 },
      },
    };
    const [dig, town, army] = found(classicWith(rules));
    expect(rulesOf(classicWith(rules))).toEqual([['dig', 'after', 'cheap'], ['town'], []]);
    expect([dig, town].map(({ actions }) => actions.length)).toEqual([1, 0]);
    expect(linkRules(town.off!).actions.has('base/build-city')).toBe(true);
    expect([army.name, linkRules(army.off!).awards.size]).toEqual(['No “Largest Army”', 2]);
  });

  test('by what differs, in a copy of one of the base game’s modules', () => {
    const base = findShippedModule('base')!;
    const dear = { ...base.actions!['build-city'], cost: { ore: 5 } };
    const scenario = {
      ...CLASSIC,
      ownModules: [{ ...base, actions: { ...base.actions, 'build-city': dear } }],
    };
    const [mechanic, ...others] = found(scenario);
    expect([mechanic.rules.map(({ id }) => id), mechanic.actions, others]).toEqual([
      ['base/build-city'],
      [],
      [],
    ]);
    expect(linkRules(mechanic.off!).actions.get('base/build-city')!.cost).toEqual({
      grain: 2,
      ore: 3,
    });
  });

  test('with a card that is added to a deck, which leaves the deck when it is off', () => {
    const card = { name: 'medal', form: 'card', look: LOOK, points: 3, supply: 5 };
    const [deck] = linkRules(CLASSIC).piles.keys();
    const [mechanic] = found(
      classicWith({ items: { medal: { ...card, startsIn: deck } } } as never),
    );
    expect(linkRules(mechanic.off!).piles.get(deck)!.contents!.medal).toBe(0);
  });

  test.each(sampleOf(SHIPPED_SCENARIOS, 6))(
    'so that each in $id can be switched off',
    (scenario) => {
      expect(found(scenario).filter(({ off }) => !off)).toEqual([]);
    },
  );
});

test('mechanics have ids of their own, and list each rule once', () => {
  const disables = ['longest-route/award', 'largest-army/award'];
  expect(found(classicWith({ disables })).map(({ id }) => id)).toEqual(disables);
  const [{ rules }] = found(SHIPPED_SCENARIOS.find(({ id }) => id === 'dragon-awakens'));
  expect(rules.filter(({ id }) => id === 'dragon/nest')).toHaveLength(1);
});

test('a rule that takes the place of the usual ending is never taken from one player, who could then not win', () => {
  const [mechanic] = found({ ...CLASSIC, modules: withModule(CLASSIC, 'win-at-turn-end') });
  expect([mechanic.actions, mechanic.exempting]).toEqual([[], undefined]);
  expect([...linkRules(mechanic.off!).endings.keys()]).toEqual(['base/target']);
});

test.each([
  [
    'a counter that nothing reads',
    { triggers: { t: eachTurn({ roll: 1, as: 'n' }, { increase: 'count' }) } },
    true,
  ],
  [
    'a token that is good for nothing',
    { actions: { a: action({ cost: { ore: 1 }, do: [{ give: 'pearl' }] }) } },
    true,
  ],
  [
    'an action that makes others pay',
    {
      actions: {
        a: action({
          do: [
            {
              forEach: { others: '$player' },
              do: [{ pay: { ore: 2 }, from: '$it', to: '$player' }],
            },
          ],
        }),
      },
    },
    false,
  ],
  ['a tax', { triggers: { t: eachTurn({ increase: 'count' }, { pay: { ore: 1 } }) } }, false],
  [
    'a counter that scores',
    {
      triggers: { t: eachTurn({ increase: 'count' }) },
      scores: { s: { title: 'S', points: { counter: 'count' } } },
    },
    false,
  ],
  [
    'a modifier',
    {
      modifiers: { m: { title: 'M', modify: 'yield', effect: 'add', value: { counter: 'count' } } },
    },
    false,
  ],
  [
    'an ending',
    { endings: { e: { title: 'E', if: { gte: [{ counter: 'count' }, 1] }, winner: 'player' } } },
    false,
  ],
])('whether %s is a dead end', (_, rules, isDeadEnd) => {
  const things = { items: { pearl: PEARL }, counters: { count: { name: 'count', per: 'player' } } };
  expect(found(classicWith({ ...things, ...rules } as never))).toMatchObject([{ isDeadEnd }]);
});

describe('a seat that is exempt', () => {
  const items = { pearl: { ...PEARL, points: 1 } };
  const everyone = (...steps) => ({
    title: 'All',
    on: 'round-start',
    do: [{ forEach: { all: 'players' }, do: steps }],
  });

  /** The points that each seat has beyond its two settlements, after a round of random play. */
  function extraPoints(rules, exempt) {
    const [mechanic] = found(classicWith(rules));
    const program = compileGame(mechanic.exempting!, { players: 3, turnLimit: 3 });
    const { seats } = recordGame(program, 1, Array(3).fill('random'), {
      prelude: exempting(exempt),
    });
    return seats.map(({ points }) => points - 2);
  }

  test.each([
    ['a score', { scores: { s: { title: 'S', points: 1 } } }],
    [
      'a modifier',
      {
        modifiers: {
          m: {
            title: 'M',
            modify: 'piece-points',
            for: ['road'],
            if: true,
            effect: 'set',
            value: 1,
          },
        },
      },
      2,
    ],
    ['an award', { awards: { a: { title: 'A', measure: 1, ties: 'all', points: 1 } } }],
    ['a trigger of its own turn', { items, triggers: { t: eachTurn({ give: 'pearl' }) } }],
    [
      'a trigger that goes round the table',
      { items, triggers: { t: everyone({ give: 'pearl', to: '$it' }) } },
    ],
    [
      'steps that name their result',
      {
        items,
        triggers: {
          t: eachTurn(
            { pick: 1, of: 'pearl', prompt: 'Take it.', as: 'count' },
            { say: '{count}' },
          ),
        },
      },
    ],
  ])('is passed over by %s, and the others are not', (_, rules, points = 1) => {
    expect(extraPoints(rules, [])).toEqual([points, points, points]);
    expect(extraPoints(rules, [2])).toEqual([points, 0, points]);
  });

  test('can still be robbed by one who is not', () => {
    const start = {
      title: 'Start',
      on: 'game-start',
      do: [{ forEach: { all: 'players' }, do: [{ give: 'pearl', to: '$it' }] }],
    };
    const theft = eachTurn({
      forEach: { others: '$player' },
      do: [{ give: 'pearl', from: '$it' }],
    });
    expect(extraPoints({ items, triggers: { start, theft } }, [2, 3])).toEqual([3, 0, 0]);
  });
});

test('habits rush an ending, hoard a token that scores, and lean on what a rule rewards', () => {
  const words = (scenario) => found(scenario)[0].habits.map((habit) => habit.words);
  const roads = {
    scores: { s: { title: 'Roads', points: { count: { pieces: 'road', of: '$player' } } } },
  };
  expect(words(BOT_CASES.wonder)[0]).toMatch(/^rushes for “The wonder stands” with nothing but/);
  expect(words(BOT_CASES.chain)).toContain('hoards flags');
  expect(
    words(classicWith({ scores: { s: { title: 'Flock', points: { amount: 'wool' } } } })),
  ).toContain('hoards wool');
  expect(found(classicWith(roads))[0].habits[0]).toEqual({
    words: 'spends on nothing but “Build a road”',
    habits: { barred: ['base/build-settlement', 'base/build-city', 'development/buy-card'] },
    isNarrow: true,
  });
  const volcano = SHIPPED_SCENARIOS.find(({ id }) => id === 'volcano-single');
  expect(openingsByRules(programOf(volcano))).toContainEqual(
    expect.objectContaining({ habits: { opens: ['volcano'] } }),
  );
});
