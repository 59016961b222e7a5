/** Intervals and exact tests. */
import { betainc } from '@toshiara/special-betainc';
import mathfn from 'mathfn';

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Wilson's interval, which holds for small counts and for shares near 0 or 1. Of nothing, it is 0 to 1. */
export function shareOf(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / trials;
  const centre = (hits + Z ** 2 / 2) / (trials + Z ** 2);
  const reach = (Z * Math.sqrt(hits * (1 - value) + Z ** 2 / 4)) / (trials + Z ** 2);
  return {
    value,
    low: hits === 0 ? 0 : centre - reach,
    high: hits === trials ? 1 : centre + reach,
  };
}

/** The interval of Clopper and Pearson, which misses with a chance of at most `risk`, however small. */
export function boundsOf(hits: number, trials: number, risk: number): Estimate {
  const lowest = (count: number): number =>
    count > 0 ? mathfn.invIncBeta(risk / 2, count, trials - count + 1) : 0;
  return { value: trials && hits / trials, low: lowest(hits), high: 1 - lowest(trials - hits) };
}

/** The reach of an interval, in standard errors: t² / (t² + freedom) has a beta distribution. */
function studentT(freedom: number, risk: number): number {
  const share = mathfn.invIncBeta(1 - risk, 1 / 2, freedom / 2);
  return Math.sqrt((freedom * share) / (1 - share));
}

export class Mean {
  count = 0;
  sum = 0;
  private squares = 0;
  private least = Infinity;
  private most = -Infinity;
  private readonly signed: boolean;

  /** Unless it is `signed`, as a difference is, its interval crosses 0 only where the values do. */
  constructor({ signed = false } = {}) {
    this.signed = signed;
  }

  add(value: number | undefined): void {
    if (value === undefined) return;
    this.count++;
    this.sum += value;
    this.squares += value ** 2;
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
  }

  get estimate(): Estimate {
    return this.bounds(0.05);
  }

  /** Fewer than two values have no spread, and so no interval. */
  bounds(risk: number): Estimate {
    const { count, sum, squares } = this;
    const value = count ? sum / count : 0;
    if (count < 2) return { value, low: value, high: value };
    const variance = Math.max(0, squares - sum * value) / (count - 1);
    const reach = studentT(count - 1, risk) * Math.sqrt(variance / count);
    const floor = this.signed || this.least < 0 ? -Infinity : 0;
    const ceiling = this.signed || this.most > 0 ? Infinity : 0;
    return { value, low: Math.max(floor, value - reach), high: Math.min(ceiling, value + reach) };
  }
}

/** The chance of `hits` or more in `trials`, if each has the chance `rate`. */
export function atLeast(hits: number, trials: number, rate: number): number {
  if (hits <= 0 || rate >= 1) return 1;
  return rate <= 0 ? 0 : betainc(rate, hits, trials - hits + 1);
}

export const atMost = (hits: number, trials: number, rate: number): number =>
  atLeast(trials - hits, trials, 1 - rate);

/** Twice the chance of a count as far out as this one, on its own side. */
export const asExtreme = (hits: number, trials: number, rate: number): number =>
  Math.min(1, 2 * atLeast(hits, trials, rate), 2 * atMost(hits, trials, rate));
