/** How figures move from one version to the next in a sweep. */
import { commonSeating, contenderKind, evenShare, namedContenders } from '../contenders.ts';

import { type Estimate, shareOf } from '../statistics.ts';
import { type Figure, earlyLeaderNote } from './figures.ts';
import type { VersionResults } from './results.ts';

export interface Series {
  label: string;
  seat?: number;
  /** By version; undefined where it has no such figure. */
  points: (Estimate | undefined)[];
}

export interface Trend extends Omit<Figure, 'rows'> {
  /** The names of the versions. */
  steps: string[];
  series: Series[];
}

const MOST_RULES = 6;

export function trendsOf(versions: readonly VersionResults[]): Trend[] {
  const steps = versions.map(({ name }) => name);
  const subjects = versions.map(({ subject }) => subject);
  const seating = commonSeating(subjects);
  const shares = new Set(subjects.map(evenShare));
  const even = shares.size === 1 ? evenShare(seating) : undefined;
  const line = (label: string, of: (version: VersionResults) => Estimate | undefined): Series => ({
    label,
    points: versions.map(of),
  });
  const added = versions.flatMap(({ rules }) =>
    rules.filter(({ added, uses }) => added && uses.value > 0),
  );
  const rules = [...new Map(added.map(({ id, title }) => [id, title]))].slice(0, MOST_RULES);
  const sources = versions[0].points.filter(({ added }) => added).slice(0, MOST_RULES);
  const trends: Omit<Trend, 'steps'>[] = [
    {
      id: 'seats',
      title: `Wins by ${contenderKind(seating)}`,
      note: 'Of the games that had a winner.',
      unit: 'share',
      even,
      series: namedContenders(seating).map(({ name }, index) => ({
        ...line(name, ({ seats }) => seats.at(index)),
        seat: index + 1,
      })),
    },
    {
      id: 'turns',
      title: 'Game length',
      note: 'Turns in a game that finished.',
      unit: 'number',
      series: [line('Turns', ({ length }) => length?.turns)],
    },
    ...(subjects.some(({ hasExtraTurns }) => hasExtraTurns)
      ? [
          {
            id: 'rounds',
            title: 'Rounds',
            note: 'In a game that finished. Extra turns count towards none.',
            unit: 'number' as const,
            series: [line('Rounds', ({ length }) => length?.rounds)],
          },
        ]
      : []),
    {
      id: 'leader',
      title: 'The early leader wins',
      note: earlyLeaderNote(seating),
      unit: 'share',
      even,
      series: [line('Wins', ({ figures }) => figures.find(({ id }) => id === 'leader')?.rows[0])],
    },
    {
      id: 'unfinished',
      title: 'Stalls and failures',
      note: 'Of all the games played.',
      unit: 'share',
      series: [line('Unfinished', ({ finished, games }) => shareOf(games - finished, games))],
    },
    ...sources.map(({ id, name }) => ({
      id: `points:${id}`,
      title: name,
      note: 'Points from this as a game ends, for all players together.',
      unit: 'number' as const,
      series: [line('Points', ({ points }) => points.find((other) => other.id === id)?.total)],
    })),
    ...rules.map(([id, title]) => ({
      id: `rule:${id}`,
      title,
      note: 'Uses in a game.',
      unit: 'number' as const,
      series: [line('Uses', ({ rules }) => rules.find((rule) => rule.id === id)?.uses)],
    })),
  ];
  return trends.map((trend) => ({ ...trend, steps }));
}
