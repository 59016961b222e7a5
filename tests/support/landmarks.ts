/** Places that pay in ways that no shipped scenario has, written as a designer would. */
import type { Board } from '../../schema/format/board.ts';
import type { RuleSections } from '../../schema/format/rule-module.ts';

export interface Landmark {
  rules: RuleSections;
  board?: Partial<Board>;
}

const tags = { spot: { name: 'spot', on: 'corner' } } as const;
const SPOTS = { placesTagged: 'spot' };
const onSpot = (at: string, more = {}) => ({ markers: [{ at, tag: 'spot', ...more }] });
const forBuildingsAt = (at: unknown, step: object) => ({
  forEach: { pieces: 'building', at },
  as: 'house',
  do: [step],
});

/** 2 points for a road to the shrine. */
export const shrine = (at: string): Landmark => ({
  board: onSpot(at),
  rules: {
    tags,
    scores: {
      pilgrim: {
        title: 'A road to the shrine',
        points: {
          if: {
            any: SPOTS,
            as: 'spot',
            where: { any: { pieces: 'road', of: '$player', beside: '$spot' } },
          },
          then: 2,
          else: 0,
        },
      },
    },
  },
});

/** The first road to the gate wins the game. */
export const gate = (at: string): Landmark => ({
  board: onSpot(at),
  rules: {
    tags,
    endings: {
      gate: {
        title: 'Through the gate',
        if: {
          any: SPOTS,
          as: 'spot',
          where: { any: { pieces: 'road', of: '$player', beside: '$spot' } },
        },
        winner: 'player',
      },
    },
  },
});

/** A road to the crypt finds a relic, once for each player, and a relic is worth 2 points. */
export const crypt = (at: string): Landmark => ({
  board: onSpot(at),
  rules: {
    tags,
    items: { relic: { name: 'relic', points: 2, look: { colour: '#996633' } } },
    triggers: {
      dig: {
        title: 'A relic is found',
        on: 'placed',
        for: ['road'],
        if: {
          and: [
            { eq: [{ amount: 'relic' }, 0] },
            { any: { cornersBy: '$place' }, where: { tagged: '$it', tag: 'spot' } },
          ],
        },
        do: [{ give: 'relic' }],
      },
    },
  },
});

/** A player with a road to the ruin may dig there once, for a card, and finds 3 points. */
export const ruin = (at: string): Landmark => ({
  board: onSpot(at),
  rules: {
    tags,
    items: { find: { name: 'find', points: 1, look: { colour: '#996633' } } },
    actions: {
      dig: {
        title: 'Dig',
        during: ['main'],
        cost: { resource: 1 },
        if: {
          and: [
            { eq: [{ amount: 'find' }, 0] },
            {
              any: SPOTS,
              as: 'spot',
              where: { any: { pieces: 'road', of: '$player', beside: '$spot' } },
            },
          ],
        },
        do: [{ give: 'find', amount: 3 }],
      },
    },
  },
});

/** Whoever has a road to the market takes an ore as each of their turns starts. */
export const market = (at: string): Landmark => ({
  board: onSpot(at),
  rules: {
    tags,
    triggers: {
      stall: {
        title: 'Market day',
        on: 'turn-start',
        if: {
          any: SPOTS,
          as: 'spot',
          where: { any: { pieces: 'road', of: '$player', beside: '$spot' } },
        },
        do: [{ give: 'ore' }],
      },
    },
  },
});

/** Points for two buildings that are five or more edges apart and joined by one's own roads. */
export const highway = (points: number): Landmark => ({
  rules: {
    scores: {
      highway: {
        title: 'A highway',
        points: {
          if: {
            any: { pieces: 'building', of: '$player' },
            as: 'home',
            where: {
              any: {
                reach: { placeOf: '$home' },
                via: 'edge',
                where: { any: { pieces: 'road', of: '$player', at: '$edge' } },
              },
              as: 'corner',
              where: {
                and: [
                  { any: { pieces: 'building', of: '$player', at: '$corner' } },
                  { not: { is: '$corner', in: { reach: { placeOf: '$home' }, within: 4 } } },
                ],
              },
            },
          },
          then: points,
          else: 0,
        },
      },
    },
  },
});

/** A point for each road beside a desert. */
export const DESERT_TRACKS: Landmark = {
  rules: {
    scores: {
      tracks: {
        title: 'Desert tracks',
        points: {
          count: { pieces: 'road', of: '$player' },
          as: 'road',
          where: { any: { hexesBy: { placeOf: '$road' } }, where: { is: '$it', in: 'desert' } },
        },
      },
    },
  },
};

/** A well has a number, and pays 3 grain to a building on it. */
export const well = (at: string): Landmark => ({
  board: onSpot(at, { numbers: [8] }),
  rules: {
    tags,
    triggers: {
      draw: {
        title: 'The well pays',
        on: 'marker-rolled',
        do: [forBuildingsAt('$place', { give: 'grain', amount: 3, to: { ownerOf: '$house' } })],
      },
    },
  },
});

/** A building on the haunted corner costs a card at the end of each of its owner's turns. */
export const haunt = (at: string): Landmark => ({
  board: onSpot(at),
  rules: {
    tags,
    triggers: {
      ghost: {
        title: 'The ghost',
        on: 'turn-end',
        if: { any: { pieces: 'building', of: '$player', at: SPOTS } },
        do: [{ pick: 2, of: 'resource', from: '$player', to: 'bank', prompt: 'Pay the ghost.' }],
      },
    },
  },
});

/** 3 points for a building in the province. */
export const province = (...places: string[]): Landmark => ({
  board: { regions: { province: { name: 'Province', tag: 'province', places } } },
  rules: {
    tags: { province: { name: 'province' } },
    scores: {
      governor: {
        title: 'Governor',
        points: {
          if: {
            any: { pieces: 'building', of: '$player' },
            as: 'house',
            where: { tagged: { placeOf: '$house' }, tag: 'province' },
          },
          then: 3,
          else: 0,
        },
      },
    },
  },
});

/** A second kind of building, worth 3 points, which may stand only on the peak. */
export const beacon = (at: string): Landmark => ({
  board: onSpot(at),
  rules: {
    tags,
    pieces: {
      beacon: { name: 'beacon', on: 'corner', stock: 1, points: 3, look: { shape: 'tower' } },
    },
    actions: {
      'build-beacon': {
        title: 'Build a beacon',
        during: ['building'],
        builds: 'beacon',
        cost: { lumber: 1, ore: 1 },
      },
    },
    modifiers: {
      peak: {
        title: 'A beacon stands on the peak',
        modify: 'can-place',
        for: ['beacon'],
        if: { not: { tagged: '$place', tag: 'spot' } },
        effect: 'forbid',
      },
      bare: {
        title: 'Nobody lives on the peak',
        modify: 'can-place',
        for: ['settlement'],
        if: { tagged: '$place', tag: 'spot' },
        effect: 'forbid',
      },
    },
  },
});
