/** The evidence as labelled estimates, for charts, reports and spreadsheets alike. */
import { capitalised } from '../../../common/english.ts';
import { labelOf } from '../areas.ts';
import { type Seating, contenderKind, evenShare, seatsText } from '../contenders.ts';
import type { Evidence } from '../evidence.ts';
import {
  type Side,
  contenderSides,
  homeSides,
  orderSides,
  startSides,
} from '../findings/fairness.ts';
import type { Unit } from '../format.ts';
import { MINUTES_ASSUMED } from '../measures.ts';
import { type Estimate, shareOf } from '../statistics.ts';

export interface FigureRow extends Estimate {
  label: string;
  seat?: number;
  colour?: string;
}

export interface Figure {
  id: string;
  title: string;
  note: string;
  unit: Unit;
  /** The share of wins that each would have if it made no difference. */
  even?: number;
  /** Its rows count different things, so bars would mislead. */
  isMixed?: boolean;

  rows: FigureRow[];
}

const rowsOf = (sides: Side[]): FigureRow[] =>
  sides
    .filter(({ winRate }) => winRate.games > 0)
    .map(({ name, seat, winRate }) => ({ label: name, seat, ...winRate.estimate }));

const ROTATED = 'In further games, in which the homes go round the table.';

/** Those that have no rows are left out. */
export function figuresOf(evidence: Evidence): Figure[] {
  const figures = [
    ...winFigures(evidence),
    ...courseFigures(evidence),
    ...scoreFigures(evidence),
    ...resourceFigures(evidence),
    ...ruleFigures(evidence),
  ];
  return figures.filter(({ rows }) => rows.length > 0);
}

function winFigures(evidence: Evidence): Figure[] {
  const { subject, destinations } = evidence;
  const even = evenShare(subject);
  const teams = subject.teams.map((seats, index) => `Team ${index + 1} is ${seatsText(seats)}.`);
  return [
    {
      id: 'seats',
      title: `Wins by ${contenderKind(subject)}`,
      note: ['Of the games that had a winner.', ...teams].join(' '),
      unit: 'share',
      even,
      rows: rowsOf(contenderSides(evidence)),
    },
    {
      id: 'starts',
      title: 'Wins by start region',
      note: subject.homes.length > 0 ? ROTATED : 'For each player with an opening there.',
      unit: 'share',
      even,
      rows: rowsOf([...startSides(evidence), ...homeSides(evidence)]),
    },
    {
      id: 'order',
      title: 'Wins by order of play',
      note: ROTATED,
      unit: 'share',
      even,
      rows: rowsOf(orderSides(evidence)),
    },
    {
      id: 'reach',
      title: 'Places reached',
      note: 'Games in which anyone built there.',
      unit: 'share',
      rows: destinations.map(({ area, reached }) => ({
        label: labelOf(area),
        ...reached.estimate,
      })),
    },
  ];
}

export const earlyLeaderNote = ({ teams }: Seating): string =>
  `The first ${teams.length > 0 ? 'team ' : ''}to lead alone with half of the target.`;

function courseFigures({
  subject,
  earlyLeader,
  stalled,
  failed,
  turns,
  games,
  feel,
}: Evidence): Figure[] {
  return [
    {
      id: 'feel',
      title: 'How a game goes',
      note: MINUTES_ASSUMED,
      isMixed: true,
      unit: 'number',
      rows: feel
        .filter(({ mean }) => mean.count > 0)
        .map(({ measure, mean }) => ({ label: measure.name, ...mean.estimate })),
    },
    {
      id: 'leader',
      title: 'The early leader',
      note: earlyLeaderNote(subject),
      unit: 'share',
      even: evenShare(subject),
      rows: earlyLeader.games ? [{ label: 'Goes on to win', ...earlyLeader.estimate }] : [],
    },
    {
      id: 'outcomes',
      title: 'How games end',
      note: 'Of all the games played.',
      unit: 'share',
      rows: [
        { label: 'Finished', ...shareOf(turns.count, games) },
        { label: 'Stalled', ...stalled.share.estimate },
        { label: 'Failed', ...failed.share.estimate },
      ],
    },
  ];
}

function scoreFigures({ points, subject }: Evidence): Figure[] {
  const scoring = points
    .filter(({ winner, others }) => winner.sum !== 0 || others.sum !== 0)
    .sort((a, b) => b.winner.sum - a.winner.sum);
  const titles =
    subject.teams.length > 0
      ? { winner: 'The winning team’s points', others: 'A losing team’s points' }
      : { winner: 'The winner’s points', others: 'Everyone else’s points' };
  return (['winner', 'others'] as const).map((who) => ({
    id: `points-${who}`,
    title: titles[who],
    note: 'By source, on average at the end.',
    unit: 'number',
    rows: scoring.map((source) => ({ label: source.name, ...source[who].estimate })),
  }));
}

function resourceFigures({ items }: Evidence): Figure[] {
  const inPlay = items.filter(({ made, starved }) => made.sum > 0 || starved.hits.games > 0);
  const rows = (of: 'made' | 'starved'): FigureRow[] =>
    inPlay.map((item) => ({
      label: capitalised(item.name),
      colour: item.colour,
      ...item[of].estimate,
    }));
  return [
    {
      id: 'made',
      title: 'Resources made',
      note: 'All that players get in a game, other than from each other.',
      unit: 'number',
      rows: rows('made'),
    },
    {
      id: 'starved',
      title: 'Resources starved',
      note: 'Games in which the bank could not pay.',
      unit: 'share',
      rows: rows('starved'),
    },
  ];
}

function ruleFigures({ rules }: Evidence): Figure[] {
  return [
    {
      id: 'rules-used',
      title: 'Games in which each rule is used',
      note: 'At least once, by anyone.',
      unit: 'share',
      rows: rules.map(({ title, used }) => ({ label: title, ...used.estimate })),
    },
    {
      id: 'rules-uses',
      title: 'Uses of each rule in a game',
      note: 'By all players together.',
      unit: 'number',
      rows: rules.map(({ title, uses }) => ({ label: title, ...uses.estimate })),
    },
  ];
}
