/** Tables of formatted figures, for both the tab and the report. */
import { capitalised, counted, figure } from '../../../common/english.ts';
import { estimateText, intervalText, valueText } from '../format.ts';
import { LUCK_MEASURED } from '../experiments/effects.ts';
import type { MechanicReport } from '../experiments/report.ts';
import { type Change, changeText } from '../versions/comparison.ts';
import type { RuleFigures } from './digest.ts';
import type { Results, VersionResults } from './results.ts';

export interface TableRow {
  label: string;
  detail?: string;
  /** The rule that it is about. */
  rule?: string;
  cells: string[];
  /** The cell that the evidence singles out. */
  marked?: number;
}

export interface Table {
  title: string;
  note: string;
  /** The first is that of the labels. */
  headings: string[];
  rows: TableRow[];
}

export const NOTHING = '–';

export function ruleTables({ rules, findings }: VersionResults): Table[] {
  const shareText = (share: RuleFigures['used']): string =>
    share.value > 0 ? estimateText(share) : `Never (${intervalText(share, 'share')}%)`;
  const rowOf = ({
    id,
    title,
    moduleTitle,
    kind,
    possible,
    used,
    uses,
  }: RuleFigures): TableRow => ({
    label: title,
    detail: moduleTitle,
    rule: id,
    cells: [
      kind === 'action' ? shareText(possible) : NOTHING,
      shareText(used),
      valueText(uses.value, 'number'),
    ],
    marked: findings.some((finding) => finding.id === `unused:${id}`) ? 1 : undefined,
  });
  const tableOf = (title: string, isAdded: boolean): Table => ({
    title,
    note: 'By all players together.',
    headings: ['Rule', 'Games it is on offer in', 'Games it is used in', 'Uses per game'],
    rows: rules.filter(({ added }) => added === isAdded).map(rowOf),
  });
  return [tableOf('What this scenario adds', true), tableOf('The base game', false)].filter(
    ({ rows }) => rows.length > 0,
  );
}

const changeRow = ({ name, unit, pairs, before, after, difference, shown }: Change): TableRow => ({
  label: name,
  cells:
    pairs > 0
      ? [estimateText(before, unit), estimateText(after, unit), changeText(difference, unit)]
      : [NOTHING, NOTHING, NOTHING],
  marked: shown ? 2 : undefined,
});

export function changeTable(
  { plan, versions }: Results,
  { changes, version }: NonNullable<Results['differences']>,
): Table {
  const names = [versions[0], versions[version]].map(({ name }) => name);
  return {
    title: plan.swept ? `${plan.swept}: ${names[0]} against ${names[1]}` : 'Side by side',
    note: 'A marked change is more than luck would explain. Rules are in uses a game.',
    headings: ['Figure', ...names, 'Change'],
    rows: changes.map(changeRow),
  };
}

/** The experiments behind one mechanic's verdict. */
export function mechanicTables({ verdict, matches, effects, pairs }: MechanicReport): Table[] {
  if (verdict === 'inert') return [];
  const tables: Table[] = [
    {
      title: 'What it is worth to a player',
      note: 'One player differs from the others, and takes each seat in turn.',
      headings: ['Player', 'Games', 'Wins'],
      rows: matches.map(({ who, games, wins }) => ({
        label: who,
        cells: [figure(games), estimateText(wins)],
      })),
    },
    {
      title: 'What it does to a game',
      note: `From ${counted(pairs, 'pair')} of games on the same deals and dice. A marked change is beyond chance. ${LUCK_MEASURED}`,
      headings: ['Figure', 'Without it', 'With it', 'Change'],
      rows: effects.map(changeRow),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function versionTable({ plan, versions }: Results): Table {
  const lengths = versions.some(({ subject }) => subject.hasExtraTurns)
    ? (['turns', 'rounds'] as const)
    : (['turns'] as const);
  return {
    title: 'Is each one fair?',
    note: 'Whoever is furthest from fair may be there by luck. The verdict allows for that.',
    headings: [
      plan.swept ?? 'Version',
      'Verdict',
      'Furthest from fair',
      ...lengths.map(capitalised),
    ],
    rows: versions.map(({ name, fairness, gap, length }) => ({
      label: name,
      cells: [
        fairness.answer,
        gap ? `${gap.name}: ${estimateText(gap.estimate)}` : NOTHING,
        ...lengths.map((unit) => (length ? estimateText(length[unit], 'number') : NOTHING)),
      ],
    })),
  };
}

/** What was played, in a line. */
export function runSummary({
  plan: { settings, bots, seeds },
  versions,
  games,
  experiments,
}: Results): string {
  const planned = games < seeds.count ? ` (of ${figure(seeds.count)})` : '';
  return [
    `${counted(games, 'game')}${planned}${versions.length > 1 ? ' each' : ''}`,
    ...(experiments?.games ? [`${figure(experiments.games)} more in experiments`] : []),
    counted(settings.players, bots[0] === 'random' ? 'random bot' : bots[0]),
    ...(settings.trades ? [] : ['no trades']),
    ...(versions.some(({ study }) => study?.games) ? ['after practice'] : []),
    `from seed ${seeds.first}`,
  ].join(' · ');
}
