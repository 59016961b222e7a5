/** Small mechanics whose payoff is delayed, many steps away or across the board. */
import { LOOK, classicWith } from './own-rules.ts';

const token = (name: string, more = {}) => ({ name, form: 'token', look: LOOK, ...more });
const tally = (name: string, more = {}) => ({ name, per: 'player', ...more });
const flag = (name: string) => tally(name, { holds: 'truth' });
const action = (title: string, more: object) => ({ title, during: ['main'], ...more });
const eachTurn = (title: string, condition: object, steps: object[]) => ({
  title,
  on: 'turn-start',
  if: condition,
  do: steps,
});
const score = (points: object) => ({ score: { title: 'Score', points } });
const of = (counter: string) => ({ counter });
const buy = (title: string, cost: object, counter: string) =>
  action(title, { cost, if: { not: of(counter) }, do: [{ set: counter, to: true }] });

const RULES = {
  /** Three cards become 2 points after four turns. Neither the flag nor the timer does anything alone. */
  bond: {
    items: { crown: token('crown', { points: 2 }) },
    counters: { bought: flag('has a bond'), wait: tally('turn to wait') },
    actions: {
      invest: action('Invest', {
        cost: { resource: 3 },
        if: { not: of('bought') },
        do: [
          { set: 'bought', to: true },
          { set: 'wait', to: 4 },
        ],
      }),
    },
    triggers: {
      ripen: eachTurn('Ripen', of('bought'), [
        { increase: 'wait', by: -1 },
        { if: { eq: [of('wait'), 0] }, then: [{ give: 'crown' }, { set: 'bought', to: false }] },
      ]),
    },
  },
  mill: {
    counters: { mill: flag('has a mill') },
    actions: { build: buy('Build a mill', { lumber: 1, wool: 1 }, 'mill') },
    triggers: { grind: eachTurn('Grind', of('mill'), [{ give: 'grain' }]) },
  },
  /** A point now costs three on the third turn. */
  idol: {
    items: { idol: token('idol', { points: 1 }) },
    counters: { doom: tally('omen'), sin: tally('sin') },
    actions: {
      loot: action('Loot', { if: { eq: [{ amount: 'idol' }, 0] }, do: [{ give: 'idol' }] }),
    },
    triggers: {
      haunt: eachTurn('Haunt', { gt: [{ amount: 'idol' }, 0] }, [
        { increase: 'doom' },
        { if: { eq: [of('doom'), 3] }, then: [{ increase: 'sin', by: 3 }] },
      ]),
    },
    scores: score({ minus: [0, of('sin')] }),
  },
  /** The flood comes in round 6. */
  dyke: {
    counters: { dyke: flag('has a dyke'), loss: tally('loss') },
    actions: { build: buy('Build a dyke', { lumber: 1, wool: 1 }, 'dyke') },
    triggers: {
      flood: eachTurn('Flood', { and: [{ eq: [{ game: 'round' }, 6] }, { not: of('dyke') }] }, [
        { increase: 'loss', by: 2 },
      ]),
    },
    scores: score({ minus: [0, of('loss')] }),
  },
  /** A tree can be felled for a point from its third year. */
  orchard: {
    pieces: { tree: { name: 'tree', on: 'hex', stock: 2, perPlace: 4 } },
    counters: { age: { name: 'year', per: 'piece' }, timber: tally('trunk') },
    actions: {
      plant: action('Plant', { cost: { grain: 1 }, builds: 'tree' }),
      fell: action('Fell', {
        choices: {
          tree: {
            from: { pieces: 'tree', of: '$player' },
            where: { gte: [{ counter: 'age', on: '$tree' }, 3] },
            prompt: 'Which?',
          },
        },
        do: [{ remove: '$tree' }, { increase: 'timber' }],
      }),
    },
    triggers: {
      grow: eachTurn('Grow', { any: { pieces: 'tree', of: '$player' } }, [
        {
          forEach: { pieces: 'tree', of: '$player' },
          as: 'tree',
          do: [{ increase: 'age', on: '$tree' }],
        },
      ]),
    },
    scores: score(of('timber')),
  },
  /** Only one of each scores. */
  relics: {
    items: { cup: token('cup'), ring: token('ring'), sword: token('sword') },
    actions: {
      cup: action('Buy a cup', { cost: { wool: 1 }, do: [{ give: 'cup' }] }),
      ring: action('Buy a ring', { cost: { brick: 1 }, do: [{ give: 'ring' }] }),
      sword: action('Buy a sword', { cost: { ore: 1 }, do: [{ give: 'sword' }] }),
    },
    scores: score({
      times: [2, { min: [{ amount: 'cup' }, { amount: 'ring' }, { amount: 'sword' }] }],
    }),
  },
  /** It takes both tracks, and can be done once. */
  voyage: {
    counters: { sails: tally('sail'), hulls: tally('plank'), launched: flag('has launched') },
    actions: {
      sew: action('Sew', { cost: { wool: 1 }, limit: 1, do: [{ increase: 'sails' }] }),
      saw: action('Saw', { cost: { lumber: 1 }, limit: 1, do: [{ increase: 'hulls' }] }),
      launch: action('Launch', {
        if: {
          and: [{ gte: [of('sails'), 3] }, { gte: [of('hulls'), 2] }, { not: of('launched') }],
        },
        do: [{ set: 'launched', to: true }],
      }),
    },
    scores: score({ if: of('launched'), then: 4, else: 0 }),
  },
  /** Three gems make a crown, once. */
  crown: {
    items: { gem: token('gem') },
    counters: { crowned: flag('is crowned') },
    actions: {
      cut: action('Cut a gem', { cost: { resource: 1 }, do: [{ give: 'gem' }] }),
      crown: buy('Make the crown', { gem: 3 }, 'crowned'),
    },
    scores: score({ if: of('crowned'), then: 2, else: 0 }),
  },
  /** Whoever digs down to 0 wins. */
  tunnel: {
    counters: { depth: tally('yard', { start: 5 }) },
    actions: {
      dig: action('Dig', {
        cost: { resource: 2 },
        if: { gt: [of('depth'), 0] },
        do: [{ increase: 'depth', by: -1 }],
      }),
    },
    endings: { through: { title: 'Through', if: { eq: [of('depth'), 0] }, winner: 'player' } },
  },
  stall: {
    counters: { stall: flag('has a stall') },
    actions: { build: buy('Open a stall', { lumber: 1, wool: 1 }, 'stall') },
    modifiers: {
      rate: { title: 'Rate', modify: 'trade-rate', if: of('stall'), effect: 'at-most', value: 2 },
    },
  },
  /** A pilgrim walks, and earns a point by praying at each of three shrines. */
  pilgrim: {
    tags: { shrine: { name: 'shrine', on: 'corner' } },
    pieces: { pilgrim: { name: 'pilgrim', on: 'corner', shares: true, perPlace: 8 } },
    counters: { prayed: { ...flag('has prayed'), per: 'player-and-place' }, merit: tally('merit') },
    actions: {
      walk: action('Walk', {
        limit: 2,
        do: [
          { let: { first: { pieces: 'pilgrim', of: '$player' } }, as: 'pilgrim' },
          { choose: { cornersBy: '$pilgrim' }, as: 'corner', prompt: 'Where?' },
          { move: '$pilgrim', to: '$corner' },
        ],
      }),
      pray: action('Pray', {
        cost: { wool: 1 },
        choices: {
          pilgrim: {
            from: { pieces: 'pilgrim', of: '$player' },
            where: {
              and: [
                { tagged: '$pilgrim', tag: 'shrine' },
                { not: { counter: 'prayed', at: '$pilgrim' } },
              ],
            },
            prompt: 'Who?',
          },
        },
        do: [{ set: 'prayed', at: '$pilgrim', to: true }, { increase: 'merit' }],
      }),
    },
    triggers: {
      start: {
        title: 'Set out',
        on: 'setup-end',
        do: [
          {
            forEach: { all: 'players' },
            as: 'player',
            do: [{ place: 'pilgrim', at: { first: { pieces: 'settlement', of: '$player' } } }],
          },
        ],
      },
    },
    scores: score(of('merit')),
  },
};

const SHRINES = ['0,-2@12', '-2,2@6', '2,0@4'].map((at) => ({ at, tag: 'shrine' }));

export type Payoff = keyof typeof RULES;

export function payoff(name: Payoff) {
  const scenario = classicWith(RULES[name] as never);
  return name === 'pilgrim'
    ? { ...scenario, board: { ...scenario.board, markers: SHRINES } }
    : scenario;
}
