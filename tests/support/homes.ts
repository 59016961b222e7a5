/** A fixed map with an island for each of three seats, of which the second has all the best numbers. */
import { hexId, hexesWithin } from '../../engine/hex.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';

const TERRAINS = ['forest', 'hills', 'pasture', 'fields', 'mountains', 'forest', 'fields'];
const HOMES = [
  { name: 'Westmarch', q: 0, r: 0, numbers: [3, 4, 11, 10, 5, 2, 9] },
  { name: 'Goldvale', q: 4, r: 0, numbers: [6, 9, 8, 5, 6, 8, 5] },
  { name: 'Southfen', q: 0, r: 4, numbers: [11, 10, 3, 4, 9, 12, 4] },
];

const hexesOf = ({ q, r, numbers }: (typeof HOMES)[number]) =>
  hexesWithin({ q, r }, 1).map((hex, at) => ({
    ...hex,
    terrain: TERRAINS[at],
    numbers: [numbers[at]],
  }));

export const RICH_HOME: Scenario = {
  ...findShippedScenario('classic')!,
  id: 'rich-home',
  title: 'Three homes',
  players: { min: 3, max: 3 },
  board: {
    hexes: HOMES.flatMap(hexesOf),
    regions: Object.fromEntries(
      HOMES.map((home, at) => [
        home.name.toLowerCase(),
        { name: home.name, tag: 'start', seats: [at + 1], places: hexesOf(home).map(hexId) },
      ]),
    ),
  },
};
