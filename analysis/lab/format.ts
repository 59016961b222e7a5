/** Formats the lab's figures, intervals and time left. */
import { counted } from '../../common/english.ts';
import type { Estimate } from './statistics.ts';

export type Unit = 'share' | 'number';

const digits = (value: number, places: number): string =>
  value
    .toLocaleString('en-GB', { maximumFractionDigits: places })
    .replace(/^-0$/, '0')
    .replace('-', '−');

/** A share in hundredths. What is not quite none or all is never rounded to that. */
export function hundredths(share: number): string {
  const size = Math.abs(share) * 100;
  const isNearAnEnd = (size > 0 && size < 1) || (size > 99 && size < 100);
  if (!isNearAnEnd) return digits(share * 100, 0);
  return digits(Math.sign(share) * Math.min(99.9, Math.max(0.1, size)), 1);
}

export const percent = (share: number): string => `${hundredths(share)}%`;

export const pointsText = (share: number): string =>
  `${hundredths(share)} percentage ${hundredths(Math.abs(share)) === '1' ? 'point' : 'points'}`;

export function amount(value: number): string {
  const size = Math.abs(value);
  return digits(value, size >= 100 ? 0 : size >= 1 ? 1 : 2);
}

export const valueText = (value: number, unit: Unit): string =>
  unit === 'share' ? percent(value) : amount(value);

/** Such as "31–37", or "−2 to 5" where a dash would be misread. */
export function intervalText({ low, high }: Estimate, unit: Unit): string {
  return [low, high].map(unit === 'share' ? hundredths : amount).join(low < 0 ? ' to ' : '–');
}

/** Such as "34% (31–37)". A figure with no spread, as that of one game, claims no interval. */
export const estimateText = (estimate: Estimate, unit: Unit = 'share'): string =>
  valueText(estimate.value, unit) +
  (estimate.low === estimate.high ? '' : ` (${intervalText(estimate, unit)})`);

/** How far a run had come, some seconds after it began. */
export interface ProgressSample {
  played: number;
  seconds: number;
}

/** The first games are several times slower than the rest, while the engine warms up. */
const WARM_UP_SECONDS = 10;

/** Goes by the pace of the later half of the run so far. */
export function timeLeft(samples: readonly ProgressSample[], total: number): string | undefined {
  const now = samples.at(-1);
  if (!now || now.seconds < WARM_UP_SECONDS) return undefined;
  const then = samples.findLast(({ seconds }) => seconds <= now.seconds / 2) ?? samples[0];
  if (then.played === now.played) return undefined;
  const left = ((now.seconds - then.seconds) * (total - now.played)) / (now.played - then.played);
  if (left <= 55) return `About ${5 * Math.ceil(left / 5)} seconds left`;
  if (left < 5400) return `About ${counted(Math.round(left / 60), 'minute')} left`;
  return `About ${counted(Math.round(left / 3600), 'hour')} left`;
}

export const BOTS_ARE_NOT_PEOPLE =
  'Bots are not people: they never bluff, bargain or gang up. Take a finding as something to watch for at the table.';

export const RANDOM_BOTS =
  'Random bots are for finding rules that break. They say nothing about balance, so only stalls and failures are reported.';
