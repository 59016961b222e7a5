import { hexesWithin } from '../../../engine/hex/coordinates.ts';
import type { Board } from '../../../schema/format/board.ts';
import { changed, home, island, scenarioOn } from '../../support/design-maps.ts';
import { testMistakes } from '../../support/design-mistakes.ts';

const overseas = { '3,0': { terrain: 'sea' }, '4,0': { terrain: 'forest', numbers: [5] } };
const river = (...path: string[]) => scenarioOn({ rivers: [{ path }] }, ['rivers']);
const harbours = (...edges: string[]) =>
  scenarioOn({ harbours: edges.map((at) => ({ at, trade: 'any' })) });
const pieces = (...list: NonNullable<Board['pieces']>) => scenarioOn({ pieces: list }, ['pirate']);

testMistakes([
  [
    'no-sea-between',
    'warning',
    changed({ ...overseas, '3,0': { terrain: 'whirlpool' }, '-3,0': { terrain: 'whirlpool' } }, [
      'whirlpools',
    ]),
    'Ships cannot sail between the islands: the dark water is off the board.',
  ],
  [
    'unreachable-land',
    'warning',
    changed({ '5,0': overseas['4,0'] }, ['ships'], { regions: home }),
    'No player can reach the forest at 5, 0.',
  ],
  [
    'harbour-without-land',
    'warning',
    harbours('3,0@3'),
    'The harbour on the east side of 3, 0 faces no land.',
  ],
  [
    'harbour-inland',
    'warning',
    harbours('1,0@3'),
    'The harbour on the east side of 1, 0 is inland, with no water beside it.',
  ],
  [
    'harbours-share-corner',
    'warning',
    harbours('-2,0@9', '-2,0@7'),
    'The harbour on the south-west side of -2, 0 shares a corner with the one on the west side of -2, 0.',
  ],
  [
    'harbours-share-corner',
    'warning',
    harbours('2,0@3', '3,0@9'),
    'The harbour on the east side of 2, 0 stands on top of another.',
  ],
  [
    'broken-river',
    'error',
    river('0,0', '2,0', '3,0'),
    'The river breaks off between 0, 0 and 2, 0.',
  ],
  [
    'broken-river',
    'error',
    river('1,0', '1,1', '0,1', '1,0', '2,0', '3,0'),
    'The river from 1, 0 runs through 1, 0 twice.',
  ],
  [
    'broken-river',
    'error',
    river('0,0'),
    'The river at 0, 0 is too short: it needs a spring and a place to flow to.',
  ],
  [
    'river-misses-coast',
    'warning',
    river('-1,0', '0,0'),
    'The river from -1, 0 stops at 0, 0, short of the coast.',
  ],
  [
    'river-off-land',
    'warning',
    river('2,0', '3,0', '4,0'),
    'The river from 2, 0 leaves the land at 3, 0, but flows on.',
  ],
  [
    'river-without-rules',
    'warning',
    scenarioOn({ rivers: [{ path: ['2,0', '3,0'] }] }),
    'No rule in play takes notice of rivers, so they are only scenery.',
  ],
  [
    'stray-ford',
    'warning',
    scenarioOn({ rivers: [{ path: ['2,0', '3,0'], fords: ['0,0@3'] }] }, ['rivers']),
    'The ford on the east side of 0, 0 is not on its river.',
  ],
  [
    'stray-bridge-site',
    'warning',
    scenarioOn({ bridgeSites: ['5,0@3'] }, ['rivers']),
    'The bridge site on the east side of 5, 0 touches no land.',
  ],
  [
    'piece-off-ground',
    'error',
    pieces({ kind: 'pirate', at: '0,0' }),
    'The pirate on 0, 0 must be on water.',
  ],
  [
    'piece-misplaced',
    'error',
    pieces({ kind: 'robber', at: '9,9' }),
    'The robber on 9, 9 is off the board.',
  ],
  [
    'piece-misplaced',
    'error',
    pieces({ kind: 'road', at: '0,0', seat: 1 }),
    'The road on 0, 0 belongs on an edge.',
  ],
  [
    'piece-without-owner',
    'error',
    pieces({ kind: 'road', at: '0,0@3' }),
    'The road on the east side of 0, 0 needs an owner.',
  ],
  [
    'piece-for-no-seat',
    'warning',
    pieces({ kind: 'road', at: '0,0@3', seat: 5 }),
    'The road on the east side of 0, 0 is for seat 5, but there are only 4.',
  ],
  [
    'pieces-overlap',
    'error',
    pieces({ kind: 'road', at: '0,0@3', seat: 1 }, { kind: 'road', at: '1,0@9', seat: 2 }),
    'The road on the west side of 1, 0 stands on top of another piece.',
  ],
  [
    'buildings-too-close',
    'warning',
    pieces({ kind: 'city', at: '0,0@12', seat: 1 }, { kind: 'city', at: '0,0@2', seat: 2 }),
    'The city on the upper right corner of 0, 0 is only one edge from another building.',
  ],
  [
    'piece-over-stock',
    'error',
    pieces({ kind: 'robber', at: '0,0' }, { kind: 'robber', at: '1,0' }),
    'The robber on 1, 0 is one too many: the game has 1 robber.',
  ],
  [
    'empty-region',
    'warning',
    scenarioOn({ regions: { a: { name: 'Far', places: ['9,9'] } } }),
    'The region “Far” covers nothing on the board.',
  ],
  [
    'region-off-board',
    'warning',
    scenarioOn({ regions: { a: { name: 'Far', places: ['0,0', '9,9@12'] } } }),
    'The region “Far” has 1 place off the board.',
  ],
  [
    'too-few-starts',
    'warning',
    scenarioOn({
      regions: {
        a: {
          name: 'Middle',
          tag: 'start',
          places: hexesWithin({ q: 0, r: 0 }, 1).map(({ q, r }) => `${q},${r}`),
        },
      },
    }),
    'The start is cramped: 4 players need 8 opening sites out of 24 corners, so early choices could leave somebody none.',
  ],
  [
    'unreachable-land',
    'warning',
    changed(overseas, [], { regions: home }),
    'No player can reach the forest at 4, 0.',
  ],
  [
    'missing-resource',
    'warning',
    scenarioOn({
      hexes: island().map((hex) => (hex.terrain === 'hills' ? { ...hex, terrain: 'forest' } : hex)),
    }),
    'Brick is needed for “Build a road”, but nothing within reach yields it.',
  ],
  [
    'too-few-points',
    'error',
    scenarioOn({}, [], { pointsToWin: 23 }),
    'Winning takes 23 points, but pieces, cards and awards give a player at most 22.',
  ],
  [
    'too-few-points',
    'warning',
    scenarioOn({}, ['islands'], { pointsToWin: 30 }),
    'Winning takes 30 points, but pieces, cards and awards give a player at most 22, so the rest must come from “New islands”.',
  ],
  [
    'too-few-points',
    'warning',
    scenarioOn({}, [], { pointsToWin: 18 }),
    'With 4 players, an even share of the land and cards, and every award, come to 17 of the 18 points needed to win.',
  ],
]);
