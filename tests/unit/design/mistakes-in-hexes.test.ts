import type { Board, Pool } from '../../../schema/format/board.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { changed, home, island, scenarioOn } from '../../support/design-maps.ts';
import { testMistakes } from '../../support/design-mistakes.ts';

const classic = findShippedScenario('classic')!;
const pooled = (change: Partial<Pool>): Scenario => ({
  ...classic,
  board: { ...classic.board, pools: { island: { ...classic.board.pools!.island, ...change } } },
});
const { terrains, numbers } = classic.board.pools!.island;
const pieces = (...list: NonNullable<Board['pieces']>) => scenarioOn({ pieces: list }, ['pirate']);

testMistakes([
  [
    'player-range',
    'error',
    scenarioOn({}, [], { players: { min: 4, max: 3 } }),
    'The fewest players, 4, is more than the most, 3.',
  ],
  [
    'unused-variant',
    'warning',
    scenarioOn({}, [], { pointsByPlayers: { 6: 12 } }),
    'A points target is given for 6 players, which the scenario does not allow.',
  ],
  [
    'never-present',
    'warning',
    changed({ '3,0': { terrain: 'sea', players: [6] } }),
    '1 part of the map is only for numbers of players that the scenario does not allow.',
  ],
  [
    'missing-module',
    'error',
    scenarioOn({}, [], { modules: [...classic.modules, { id: 'pirate', version: 1 }] }),
    '“Pirate” needs “Ships” to be switched on too.',
  ],
  [
    'unknown-terrain',
    'error',
    changed({
      '2,-2': { terrain: 'forrest', numbers: [9] },
      '1,0': { terrain: 'forrest', numbers: [3] },
    }),
    'There is no terrain called “forrest”. Did you mean “forest”?',
  ],
  [
    'unknown-terrain',
    'error',
    changed({ '0,0': { terrain: 'gold', numbers: [2] } }),
    'The terrain “gold” comes with “Gold fields”, which is not switched on.',
  ],
  [
    'unknown-terrain',
    'error',
    pooled({ terrains: { forest: 4, pasture: 4, feilds: 4, hills: 3, mountains: 3, desert: 1 } }),
    'There is no terrain called “feilds”. Did you mean “fields”?',
  ],
  [
    'unknown-item',
    'error',
    scenarioOn({ harbours: [{ at: '2,0@3', trade: 'wol' }] }),
    'There is no item called “wol”. Did you mean “wool”?',
  ],
  [
    'unknown-tag',
    'error',
    scenarioOn({ regions: { home: { ...home.home, tag: 'strat' } } }),
    'There is no tag called “strat”. Did you mean “start”?',
  ],
  [
    'unknown-piece',
    'error',
    pieces({ kind: 'robbr', at: '0,0' }),
    'There is no piece called “robbr”. Did you mean “robber”?',
  ],
  [
    'unknown-pool',
    'error',
    {
      ...classic,
      board: {
        ...classic.board,
        hexes: classic.board.hexes.with(0, { q: 0, r: -2, pool: 'iland' }),
      },
    },
    'There is no pool called “iland”. Did you mean “island”?',
  ],
  [
    'unknown-picture',
    'error',
    scenarioOn({ underlay: { picture: 'skech', x: 0, y: 0, width: 5, opacity: 1 } }, [], {
      pictures: {
        sketch: {
          type: 'png',
          data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
        },
      },
    }),
    'There is no picture called “skech”. Did you mean “sketch”?',
  ],
  [
    'repeated-hex',
    'error',
    scenarioOn({ hexes: [...island(), { q: 0, r: 0, terrain: 'sea' }] }),
    'There is more than one hex at 0, 0.',
  ],
  [
    'blank-hex',
    'error',
    changed({ '3,0': {} }),
    'The hex at 3, 0 needs a terrain, or a pool to draw one from.',
  ],
  [
    'lone-portal',
    'error',
    changed({ '2,-2': { terrain: 'portal' } }, ['portals']),
    'The portal at 2, -2 has no partner.',
  ],
  [
    'missing-number',
    'warning',
    changed({ '2,-2': { terrain: 'forest' } }),
    'The forest at 2, -2 needs a number.',
  ],
  [
    'missing-number',
    'error',
    scenarioOn({ hexes: island().map(({ numbers: _, ...hex }) => hex) }),
    '18 hexes need a number, so nothing can be produced yet.',
  ],
  [
    'needless-number',
    'warning',
    changed({ '0,0': { terrain: 'desert', numbers: [6] } }),
    'The desert at 0, 0 does not take a number.',
  ],
  [
    'number-seven',
    'warning',
    changed({ '0,0': { terrain: 'hills', numbers: [7] } }),
    'The hills hex at 0, 0 has a 7, on which nothing is produced.',
  ],
  [
    'red-numbers-touch',
    'warning',
    changed({ '0,0': { terrain: 'hills', numbers: [6] } }),
    'The 6 at 0, -1 touches the 6 at 0, 0.',
  ],
  [
    'equal-numbers-touch',
    'warning',
    changed({ '0,0': { terrain: 'hills', numbers: [11] } }),
    'The 11 at -1, 0 touches the 11 at 0, 0.',
  ],
  [
    'pool-too-small',
    'error',
    pooled({ terrains: { ...terrains, forest: 3 } }),
    'The pool “Island” has 18 hexes, but needs 19.',
  ],
  [
    'pool-too-small',
    'error',
    pooled({ numbers: numbers!.slice(2) }),
    'The pool “Island” has 16 numbers, but needs 18.',
  ],
  [
    'pool-too-small',
    'error',
    pooled({ harbours: { any: 8 } }),
    'The pool “Island” has 8 harbours, but needs 9.',
  ],
  [
    'pool-too-small',
    'error',
    pooled({ byPlayers: { 3: { numbers: [5] } } }),
    'With 3 players, the pool “Island” has 1 number, but needs 18.',
  ],
  [
    'pool-too-small',
    'error',
    pooled({ numbers: numbers!.slice(3), numbersFor: { hills: [6] } }),
    'The pool “Island” has 1 hills hex number, but needs 3.',
  ],
  [
    'pool-too-large',
    'warning',
    pooled({ numbers: [...numbers!, 4] }),
    'The pool “Island” has 19 numbers, but uses only 18.',
  ],
  [
    'unused-pool',
    'warning',
    scenarioOn({ pools: { constructor: {} } }),
    'Nothing on the map draws from the pool “constructor”.',
  ],
  [
    'fog-without-pool',
    'error',
    changed({ '3,0': { terrain: 'fog' } }, ['fog']),
    'The fog hex at 3, 0 has no pool to be discovered from.',
  ],
]);
