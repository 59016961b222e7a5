/** Games that people have played, beside the bots' figures. */
import { capitalised, counted, figure } from '../../../common/english.ts';
import { sum } from '../../../common/lists.ts';
import type { GameRecord } from '../../simulation/record.ts';
import { seatsText } from '../contenders.ts';
import { Evidence } from '../evidence.ts';
import { type Unit, estimateText, valueText } from '../format.ts';
import type { Estimate } from '../statistics.ts';
import { type Digest, digestOf } from './digest.ts';
import { NOTHING, type Table, type TableRow } from './tables.ts';

export interface PeoplesGame {
  /** Of its file. */
  name: string;
  /** A hash of how it began, by which the same game is known when it is added again. */
  id: string;
  /** Of the rules and board that it was played by. */
  rulesHash: string;
  record: GameRecord;
}

/** The figures that a few games can say something about. */
const SHOWN = ['feel', 'seats', 'points-winner', 'made'];

/** Why a game is not among the figures, if it is not. */
function whyLeftOut({ record }: PeoplesGame, { subject }: Digest): string | undefined {
  if (record.seats.length !== subject.players)
    return `It had ${counted(record.seats.length, 'player')}, and the bots’ games had ${subject.players}.`;
  return record.outcome.kind === 'won'
    ? undefined
    : `It stops in turn ${figure(record.turns)}, with no winner.`;
}

/** `rulesHash` is of the version that the bots played. */
export function gameNote(game: PeoplesGame, bots: Digest, rulesHash: string): string {
  const { turns, winners } = game.record;
  const reason = whyLeftOut(game, bots);
  if (reason) return `Left out. ${reason}`;
  const rules =
    game.rulesHash === rulesHash
      ? ''
      : ' It was played with other rules, or on another map, than the bots had.';
  return `Won by ${winners.length > 0 ? seatsText(winners) : 'nobody'} in turn ${figure(turns)}.${rules}`;
}

export function peopleTables(games: readonly PeoplesGame[], bots: Digest): Table[] {
  const evidence = new Evidence(bots.subject);
  for (const game of games) if (!whyLeftOut(game, bots)) evidence.add(game.record);
  if (evidence.games === 0) return [];
  const people = digestOf(evidence);
  const row = (label: string, unit: Unit, theirs?: Estimate, ours?: Estimate): TableRow => ({
    label,
    cells: [
      theirs ? valueText(theirs.value, unit) : NOTHING,
      ours ? estimateText(ours, unit) : NOTHING,
    ],
  });
  const table = (title: string, note: string, rows: TableRow[]): Table => ({
    title,
    note,
    headings: [
      'Figure',
      `People, ${counted(people.games, 'game')}`,
      `Bots, ${counted(bots.games, 'game')}`,
    ],
    rows,
  });
  const ofFigures = SHOWN.flatMap((id) => {
    const [theirs, ours] = [people, bots].map(({ figures }) =>
      figures.find((each) => each.id === id),
    );
    const { title, note, unit } = ours ?? theirs ?? {};
    const labels = new Set(
      [ours, theirs].flatMap((of) => of?.rows.map(({ label }) => label) ?? []),
    );
    if (!title || !unit) return [];
    const rows = [...labels].map((label) =>
      row(
        label,
        unit,
        ...[theirs, ours].map((of) => of?.rows.find((each) => each.label === label)),
      ),
    );
    const turns = row('Turns in a game', 'number', people.length?.turns, bots.length?.turns);
    return table(title, note ?? '', id === 'feel' ? [turns, ...rows] : rows);
  });
  const rules = bots.rules
    .map((rule, index) => ({ rule, theirs: people.rules[index].uses }))
    .filter(
      ({ rule, theirs }) =>
        !rule.isBookkeeping && sum([rule.uses, theirs], ({ value }) => value) > 0,
    )
    .sort((a, b) => Number(b.rule.added) - Number(a.rule.added))
    .map(({ rule, theirs }) => ({
      ...row(capitalised(rule.title), 'number', theirs, rule.uses),
      rule: rule.id,
    }));
  return ofFigures.toSpliced(
    1,
    0,
    table('Uses of each rule in a game', 'By all players together.', rules),
  );
}
