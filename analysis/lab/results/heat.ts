/** Figures by place, for laying over the board. */

import { estimateText } from '../format.ts';
import { type Estimate, shareOf } from '../statistics.ts';
import type { Digest } from './digest.ts';

export const HEAT_MAPS = {
  built: { title: 'Where players settle', note: 'Games in which a place had a player’s piece.' },
  opened: { title: 'Where players start', note: 'Games in which a corner had an opening.' },
  winners: { title: 'Where winners start', note: 'Games whose winner opened on a corner.' },
  unused: { title: 'Never used', note: 'Corners on land where nobody built in any game.' },
} as const;

export type HeatKind = keyof typeof HEAT_MAPS;

export const HEAT_KINDS = Object.keys(HEAT_MAPS) as HeatKind[];

export function heatOf(
  { places, games, decided, subject }: Digest,
  kind: HeatKind,
): Map<string, Estimate> {
  if (kind === 'unused') {
    const unused = games > 0 ? subject.sites.filter((site) => !places.built[site]) : [];
    return new Map(unused.map((site) => [site, shareOf(0, games)]));
  }
  const trials = kind === 'winners' ? decided : games;
  return new Map(
    Object.entries(places[kind]).map(([place, count]) => [place, shareOf(count, trials)]),
  );
}

/** All that is known of one place, a line for each figure. */
export function placeFigures({ places, games, decided }: Digest, place: string): string[] {
  const { built, opened, winners } = places;
  const share = (counts: Record<string, number>, trials: number): string =>
    estimateText(shareOf(counts[place] ?? 0, trials));
  const lines = [`Built on in ${share(built, games)} of games`];
  if (!opened[place]) return lines;
  return [
    ...lines,
    `An opening in ${share(opened, games)}`,
    `The winner’s opening in ${share(winners, decided)}`,
  ];
}
