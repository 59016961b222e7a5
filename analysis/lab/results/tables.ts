/** Tables of formatted figures, for both the tab and the report. */
import { capitalised, counted, figure } from '../../../common/english.ts';
import { evenShare } from '../contenders.ts';
import type { RuleEvidence } from '../evidence.ts';
import type { Results, VersionResults } from '../experiment.ts';
import { widestGap } from '../findings/fairness.ts';
import { estimateText, intervalText, valueText } from '../format.ts';
import { changeText } from '../versions/comparison.ts';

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

const NOTHING = '–';

export function ruleTables({ evidence, findings }: VersionResults): Table[] {
  const isFound = (id: string): boolean => findings.some((finding) => finding.id === id);
  const rowOf = ({
    id,
    title,
    moduleTitle,
    kind,
    isBookkeeping,
    used,
    uses,
    topUser,
  }: RuleEvidence): TableRow => ({
    label: title,
    detail: moduleTitle,
    rule: id,
    cells: [
      used.hits.games > 0
        ? estimateText(used.estimate)
        : `Never (${intervalText(used.estimate, 'share')}%)`,
      valueText(uses.estimate.value, 'number'),
      topUser.games > 0 && kind !== 'ending' && !isBookkeeping
        ? estimateText(topUser.estimate)
        : NOTHING,
    ],
    marked: isFound(`unused:${id}`) ? 0 : isFound(`influence:${id}`) ? 2 : undefined,
  });
  const headings = ['Rule', 'Games it is used in', 'Uses per game', 'Whoever uses it most wins'];
  const even = valueText(evenShare(evidence.subject), 'share');
  const tables = [
    {
      title: 'What this scenario adds',
      note: `An even share of wins is ${even}. A link is not a cause: to test that, compare with the rule switched off.`,
      headings,
      rows: evidence.rules.filter(({ added }) => added).map(rowOf),
    },
    {
      title: 'The base game',
      note: 'A player who is ahead can afford more of everything, so most of these go with winning.',
      headings,
      rows: evidence.rules.filter(({ added }) => !added).map(rowOf),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function changeTable(
  { plan, versions }: Results,
  { changes, version }: NonNullable<Results['differences']>,
): Table {
  const names = [versions[0], versions[version]].map(({ name }) => name);
  return {
    title: plan.swept ? `${plan.swept}: ${names[0]} against ${names[1]}` : 'Side by side',
    note: 'A change in bold is more than luck would explain. Rules are in uses a game.',
    headings: ['Figure', ...names, 'Change'],
    rows: changes.map(({ name, unit, pairs, before, after, difference, shown }) => ({
      label: name,
      cells:
        pairs > 0
          ? [estimateText(before, unit), estimateText(after, unit), changeText(difference, unit)]
          : [NOTHING, NOTHING, NOTHING],
      marked: shown ? 2 : undefined,
    })),
  };
}

export function versionTable({ plan, versions }: Results): Table {
  const lengths = versions.some(({ evidence }) => evidence.subject.hasExtraTurns)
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
    rows: versions.map(({ name, evidence, fairness }) => {
      const gap = widestGap(evidence);
      return {
        label: name,
        cells: [
          fairness.answer,
          gap ? `${gap.name}: ${estimateText(gap.estimate)}` : NOTHING,
          ...lengths.map((length) =>
            evidence[length].count ? estimateText(evidence[length].estimate, 'number') : NOTHING,
          ),
        ],
      };
    }),
  };
}

/** What was played, in a line. */
export function runSummary({
  plan: { settings, bots, study, seeds, versions },
  games,
}: Results): string {
  const planned = games < seeds.count ? ` (of ${figure(seeds.count)})` : '';
  return [
    `${counted(games, 'game')}${planned}${versions.length > 1 ? ' each' : ''}`,
    counted(settings.players, bots[0] === 'random' ? 'random bot' : bots[0]),
    ...(settings.trades ? [] : ['no trades']),
    ...(study ? ['after practice'] : []),
    `from seed ${seeds.first}`,
  ].join(' · ');
}
