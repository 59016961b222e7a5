import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../common/random.ts';
import { hasRed, neighbourIndices, separateRedNumbers } from '../../engine/deal/red-numbers.ts';
import { hexesWithin } from '../../engine/hex/coordinates.ts';

/** What `spread` means, and so what every saved seed deals. It searches the board for each move. */
function separatePlainly(numbers, swappable, around, random) {
  const isRed = (at) => hasRed(numbers[at], [6, 8]);
  for (const crowded of swappable) {
    if (!isRed(crowded) || !around[crowded].some(isRed)) continue;
    const quiet = swappable.filter(
      (at) => !isRed(at) && around[at].every((other) => other === crowded || !isRed(other)),
    );
    if (quiet.length === 0) continue;
    const target = random.pick(quiet);
    [numbers[crowded], numbers[target]] = [numbers[target], numbers[crowded]];
  }
}

it('spreads 6s and 8s exactly as a plain search does, however crowded the board', () => {
  const percent = fc.constantFrom(10, 20, 30, 50, 80, 100);
  const radius = fc.integer({ min: 0, max: 7 });
  let moved = 0;
  fc.assert(
    fc.property(radius, percent, percent, fc.nat(), (radius, reds, free, seed) => {
      const random = new Random(seed, 'board');
      const hexes = random.shuffled(hexesWithin({ q: 0, r: 0 }, radius));
      const around = neighbourIndices(hexes.filter(() => random.below(10) > 0));
      const numbers = around.map(() =>
        random.pick(random.below(100) < reds ? [[6], [8], [2, 8]] : [[], [3], [5], [9], [2, 12]]),
      );
      const swappable = [...around.keys()].filter(() => random.below(100) < free);
      const [fast, plain] = [separateRedNumbers, separatePlainly].map((separate) => {
        const [laid, stream] = [[...numbers], new Random(seed, 'deal')];
        separate(laid, swappable, around, stream, [6, 8]);
        return { laid, next: stream.fraction() };
      });
      expect(fast).toEqual(plain);
      moved += fast.laid.filter((token, at) => token !== numbers[at]).length;
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(moved).toBeGreaterThan(1000);
});
