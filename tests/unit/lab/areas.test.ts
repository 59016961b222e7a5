import { expect, test } from 'vitest';
import { areasOf } from '../../../analysis/lab/areas.ts';
import { homesOf } from '../../../analysis/lab/homes.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { changed } from '../../support/design-maps.ts';

test('each network of portals is a place of its own to reach', () => {
  const [portal, cavern] = [{ terrain: 'portal' }, { terrain: 'cavern' }];
  const hexes = { '2,0': portal, '-2,0': portal, '0,0': portal, '0,2': cavern, '0,-2': cavern };
  const { destinations } = areasOf(compileGame(changed(hexes, ['portals', 'caverns']), 4));
  expect(Object.fromEntries(destinations.map(({ name, places }) => [name, places.length]))).toEqual(
    { 'the portals': 18, 'the caverns': 12 },
  );
});

test('start regions that are kept for seats are homes, and none that players choose among', () => {
  const program = compileGame(findShippedScenario('crown-of-mists')!, { players: 6 });
  expect(areasOf(program).starts).toEqual([]);
  expect(homesOf(program).map(({ seats }) => seats)).toEqual([[1], [2], [3], [4], [5], [6]]);
});
