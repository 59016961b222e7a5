import { expect, test } from 'vitest';
import { compileGame } from '../../../engine/compile/compile.ts';
import { areasOf } from '../../../engine/lab/areas.ts';
import { changed } from '../../support/design-maps.ts';

test('each network of portals is a place of its own to reach', () => {
  const [portal, cavern] = [{ terrain: 'portal' }, { terrain: 'cavern' }];
  const hexes = { '2,0': portal, '-2,0': portal, '0,0': portal, '0,2': cavern, '0,-2': cavern };
  const { destinations } = areasOf(compileGame(changed(hexes, ['portals', 'caverns']), 4));
  expect(Object.fromEntries(destinations.map(({ name, places }) => [name, places.length]))).toEqual(
    { 'the portals': 18, 'the caverns': 12 },
  );
});
