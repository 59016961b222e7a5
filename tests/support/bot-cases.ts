/** Rules whose worth is delayed, far off, hidden in a later cost or set by odds, to try bots on. */
import { hexId, hexesWithin } from '../../engine/hex/coordinates.ts';
import { withModule } from '../../engine/rules/modules.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { LOOK, classicWith } from './own-rules.ts';

type Rules = NonNullable<Scenario['rules']>;
type Action = NonNullable<Rules['actions']>[string];

const classic = findShippedScenario('classic')!;

const caseOf = (id: string, title: string, rules: Rules, more: Partial<Scenario> = {}) =>
  classicWith(rules, { id, title, ...more });

const token = (name: string) => ({ name, form: 'token', look: LOOK }) as const;

const recipe = (title: string, cost: Action['cost'], product: string): Action => ({
  title,
  during: ['main'],
  cost,
  do: [{ give: product }],
});

/** Two wool and a grain become 2 points, in four steps. */
const chain = caseOf('chain', 'From fleece to flag', {
  items: {
    yarn: token('yarn'),
    cloth: token('cloth'),
    sail: token('sail'),
    flag: { ...token('flag'), points: 2 },
  },
  actions: {
    spin: recipe('Spin', { wool: 1 }, 'yarn'),
    weave: recipe('Weave', { yarn: 2 }, 'cloth'),
    sew: recipe('Sew', { cloth: 1, grain: 1 }, 'sail'),
    hoist: recipe('Hoist', { sail: 1 }, 'flag'),
  },
});

const STAGE_COSTS: Action['cost'][] = [
  { lumber: 1, resource: 1 },
  { wool: 1, resource: 1 },
  { grain: 1, resource: 1 },
  { resource: 3 },
];

/** Nine cards, paid in four stages, win the game. */
const wonder = caseOf('wonder', 'A wonder for nine cards', {
  counters: { stages: { name: 'stage', per: 'player' } },
  actions: Object.fromEntries(
    STAGE_COSTS.map((cost, built): [string, Action] => [
      `stage-${built + 1}`,
      {
        title: `Build stage ${built + 1}`,
        during: ['main'],
        cost,
        if: { eq: [{ counter: 'stages' }, built] },
        do: [{ increase: 'stages' }],
      },
    ]),
  ),
  endings: {
    wonder: {
      title: 'The wonder stands',
      if: { gte: [{ counter: 'stages' }, STAGE_COSTS.length] },
      winner: 'player',
    },
  },
});

/** Four free steps a turn, and a point for each load that is taken from north to south. */
const wagon = caseOf(
  'wagon',
  'From depot to depot',
  {
    tags: {
      north: { name: 'north depot', on: 'corner', look: LOOK },
      south: { name: 'south depot', on: 'corner', look: LOOK },
    },
    counters: {
      at: { name: 'wagon corner', per: 'player', holds: 'corner' },
      loaded: { name: 'is loaded', per: 'player', holds: 'truth' },
      delivered: { name: 'delivery', plural: 'deliveries', per: 'player' },
    },
    events: { arrived: { title: 'a load arrives', params: { player: 'player' } } },
    triggers: {
      harness: {
        title: 'Wagons start in the middle',
        on: 'setup-end',
        do: [
          {
            forEach: { all: 'players' },
            as: 'player',
            do: [{ set: 'at', to: { corner: 1, on: { nth: 10, of: { all: 'hexes' } } } }],
          },
        ],
      },
      deliver: {
        title: 'Deliver',
        on: 'arrived',
        do: [{ increase: 'delivered' }, { set: 'loaded', to: false }],
      },
    },
    actions: {
      drive: {
        title: 'Drive',
        during: ['main'],
        limit: 4,
        choices: { next: { from: { cornersBy: { counter: 'at' } }, prompt: 'Where to?' } },
        do: [
          { set: 'at', to: '$next' },
          { if: { tagged: '$next', tag: 'north' }, then: [{ set: 'loaded', to: true }] },
          {
            if: { and: [{ tagged: '$next', tag: 'south' }, { counter: 'loaded' }] },
            then: [{ emit: 'arrived' }],
          },
        ],
      },
    },
    scores: { deliveries: { title: 'Deliveries', points: { counter: 'delivered' } } },
  },
  {
    board: {
      ...classic.board,
      regions: {
        north: { name: 'North', tag: 'north', places: ['1,-2@6'] },
        south: { name: 'South', tag: 'south', places: ['-1,2@12'] },
      },
    },
  },
);

const GOLD = [
  { q: 6, r: 0, terrain: 'gold', numbers: [6] },
  { q: 7, r: -1, terrain: 'gold', numbers: [9] },
  { q: 7, r: 0, terrain: 'gold', numbers: [5] },
  { q: 6, r: 1, terrain: 'gold', numbers: [10] },
];
const land = new Set([...classic.board.hexes, ...GOLD].map(hexId));
const sea = hexesWithin({ q: 0, r: 0 }, 9)
  .filter(({ q, r }) => Math.abs(r) <= 3 && q + r / 2 >= -3 && q + r / 2 <= 8)
  .filter((hex) => !land.has(hexId(hex)))
  .map((hex) => ({ ...hex, terrain: 'sea' }));

/** Six ships lead to an island where a first settlement earns 9 of the 13 points. */
const farIsland = caseOf(
  'far-island',
  'Gold over the horizon',
  {},
  {
    pointsToWin: 13,
    modules: [
      ...withModule({ modules: withModule(classic, 'ships') }, 'gold'),
      { ...withModule(classic, 'islands').at(-1)!, options: { points: 8 } },
    ],
    board: {
      ...classic.board,
      hexes: [...classic.board.hexes, ...GOLD, ...sea],
      regions: { home: { name: 'Home', tag: 'start', places: classic.board.hexes.map(hexId) } },
    },
  },
);

/** Two cards now cost two in every later turn. */
const loan = caseOf('loan', 'A loan that is never paid off', {
  counters: { debt: { name: 'debt', per: 'player' } },
  actions: {
    loan: {
      title: 'Borrow',
      during: ['main'],
      if: { eq: [{ counter: 'debt' }, 0] },
      do: [{ increase: 'debt' }, { pick: 2, of: 'resource', prompt: 'Which two will you borrow?' }],
    },
  },
  triggers: {
    interest: {
      title: 'The lender collects',
      on: 'turn-start',
      if: { gt: [{ counter: 'debt' }, 0] },
      do: [{ draw: 2, of: 'resource', from: '$player', to: 'bank' }],
    },
  },
});

/** A wool buys a throw of two dice, which may win 2 points. */
const gamble = (id: string, title: string, wins: Action['if']) =>
  caseOf(id, title, {
    items: { prize: { name: 'prize', look: LOOK, points: 2 } },
    actions: {
      gamble: {
        title: 'Gamble',
        during: ['main'],
        cost: { wool: 1 },
        limit: 1,
        do: [
          { roll: 2, as: 'total' },
          { if: wins!, then: [{ give: 'prize' }] },
        ],
      },
    },
  });

/** Numbers over 6 never come. */
const oneDie = caseOf('one-die', 'A single die', {
  procedures: {
    roll: {
      title: 'Throw one die',
      replaces: true,
      do: [{ roll: 1, as: 'total' }, { produce: '$total' }],
    },
  },
});

/** The usual trade between players, but not as its action's first step. */
const announcedTrade = caseOf('announced-trade', 'The market bell', {
  disables: ['player-trade/offer'],
  actions: {
    haggle: {
      title: 'Haggle',
      during: ['main'],
      do: [{ say: 'The market bell rings.' }, { negotiate: '$player' }],
    },
  },
});

export const BOT_CASES = {
  chain,
  wonder,
  wagon,
  'far-island': farIsland,
  loan,
  doubles: gamble('doubles', 'A bet on doubles', { eq: [{ die: 1 }, { die: 2 }] }),
  seven: gamble('seven', 'A bet on a 7', { eq: ['$total', 7] }),
  'one-die': oneDie,
  'announced-trade': announcedTrade,
} satisfies Record<string, Scenario>;

/** A game of a few turns, so that a whole study is quick. The one charter only forbids others to build. */
export const SPRINT = caseOf(
  'sprint',
  'A race to the third point',
  {
    counters: { charter: { name: 'charter', per: 'player' } },
    actions: {
      charter: {
        title: 'Buy the charter',
        during: ['main'],
        cost: { resource: 1 },
        if: { eq: [{ highest: { all: 'players' }, as: 'player', of: { counter: 'charter' } }, 0] },
        do: [{ increase: 'charter' }],
      },
    },
    modifiers: {
      chartered: {
        title: 'Once the charter is sold, only its holder builds',
        modify: 'can-act',
        for: ['base/build-settlement', 'base/build-city'],
        if: {
          lt: [
            { counter: 'charter' },
            { highest: { all: 'players' }, as: 'player', of: { counter: 'charter' } },
          ],
        },
        effect: 'forbid',
      },
    },
  },
  {
    players: { min: 3, max: 3 },
    pointsToWin: 3,
    modules: classic.modules.filter(({ id }) => id === 'base'),
  },
);
