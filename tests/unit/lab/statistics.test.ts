import { describe, expect, test } from 'vitest';
import { estimateText } from '../../../analysis/lab/format.ts';
import {
  Mean,
  asExtreme,
  atLeast,
  boundsOf,
  atMost,
  shareOf,
} from '../../../analysis/lab/statistics.ts';
import { upTo } from '../../../common/lists.ts';
import { Random } from '../../../common/random.ts';

/** The chance of each count, worked out the long way. */
function binomial(trials: number, rate: number) {
  let chances = [1];
  for (let trial = 0; trial < trials; trial++)
    chances = [...chances, 0].map(
      (chance, hits) => chance * (1 - rate) + (chances[hits - 1] ?? 0) * rate,
    );
  return chances;
}
const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

describe('exact tests', () => {
  test.each([
    [1, 0.5],
    [12, 0.25],
    [100, 0.1],
    [600, 0.625],
  ])('match the sums for %i trials at %f', (trials, rate) => {
    const chances = binomial(trials, rate);
    for (const hits of upTo(trials + 1)) {
      const [above, below] = [total(chances.slice(hits)), total(chances.slice(0, hits + 1))];
      if (above > 1e-200) expect(atLeast(hits, trials, rate) / above).toBeCloseTo(1, 8);
      if (below > 1e-200) expect(atMost(hits, trials, rate) / below).toBeCloseTo(1, 8);
    }
  });

  test('hold for a million games, and find nothing in none', () => {
    expect(asExtreme(250_849, 1e6, 0.25)).toBeCloseTo(0.05, 3);
    expect([asExtreme(0, 0, 0.25), atMost(0, 0, 0.1), atLeast(0, 0, 0.5)]).toEqual([1, 1, 1]);
  });
});

describe('intervals', () => {
  test.each([
    [40, 0.25],
    [200, 0.02],
    [1000, 0.25],
  ])('of a share cover the truth about 95 times in 100 (%i games at %f)', (trials, rate) => {
    const covered = binomial(trials, rate).filter((_, hits) => {
      const { low, high } = shareOf(hits, trials);
      return low <= rate && rate <= high;
    });
    expect(Math.abs(total(covered) - 0.95)).toBeLessThan(0.02);
  });

  test('of a mean do too, in small samples', () => {
    const random = new Random(1, 'means');
    const covered = upTo(4000).filter(() => {
      const mean = new Mean();
      for (let game = 0; game < 6; game++) mean.add(total(upTo(8).map(() => random.below(11))));
      return mean.estimate.low <= 40 && 40 <= mean.estimate.high;
    });
    expect(Math.abs(covered.length / 4000 - 0.95)).toBeLessThan(0.012);
  });

  test.each([
    [1, 12.706205],
    [5, 2.570582],
    [29, 2.04523],
    [99_999, 1.959988],
  ])('of a mean reach as far as Student’s t (%i degrees of freedom)', (freedom, t) => {
    // These values have a mean of 0 and a standard error of 1 / √freedom.
    const mean = new Mean();
    for (const index of upTo(freedom + 1)) mean.add(index % 2 ? 1 : -1);
    expect(mean.estimate.high * Math.sqrt(freedom)).toBeCloseTo(t, 5);
  });

  test('read plainly, and never round to none or all', () => {
    expect(estimateText(shareOf(340, 1000))).toBe('34% (31–37)');
    expect(estimateText(shareOf(1, 5000))).toBe('0.1% (0.1–0.1)');
    expect(estimateText(shareOf(999, 1000))).toBe('99.9% (99.4–99.9)');
    expect(estimateText({ value: -1.26, low: -3, high: 0.5 }, 'number')).toBe('−1.3 (−3 to 0.5)');
  });
});

test('the interval of a count stops at 0, and that of one game is not claimed', () => {
  const told = (values: number[], signed = false) => {
    const mean = new Mean({ signed });
    for (const value of values) mean.add(value);
    return estimateText(mean.estimate, 'number');
  };
  expect([told([11, 49]), told([0, -2]), told([60])]).toEqual([
    '30 (0–271)',
    '−1 (−13.7 to 0)',
    '60',
  ]);
  expect(told([11, 49], true)).toBe('30 (−211 to 271)');
});

test.each([
  [0, 32],
  [1, 32],
  [31, 124],
  [124, 124],
  [360, 1000],
  [12.5, 64],
])('the exact bounds of %d in %d leave out just their risk', (hits, trials) => {
  const { low, high } = boundsOf(hits, trials, 2e-5);
  expect(hits > 0 ? atLeast(hits, trials, low) * 1e5 : low + 1).toBeCloseTo(1, 3);
  expect(hits < trials ? atLeast(trials - hits, trials, 1 - high) * 1e5 : high).toBeCloseTo(1, 3);
});
