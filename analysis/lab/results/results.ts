/** What a run of the lab is asked to do, and what it gives. All of it is plain data. */
import type { BotName } from '../../../engine/bots.ts';
import type { GameSettings } from '../../../engine/game.ts';
import type { GameRecord } from '../../simulation/record.ts';
import type { SeedRange } from '../../simulation/simulate.ts';
import type { StudyReport } from '../../simulation/study/lessons.ts';
import type { Study } from '../../simulation/study/study.ts';
import { totalUses } from '../counts.ts';
import type { Assessment } from '../findings/assess.ts';
import type { Experiments } from '../experiments/report.ts';
import type { Subject } from '../subject.ts';
import type { Differences } from '../versions/comparison.ts';
import type { Version } from '../versions/variants.ts';
import type { Digest } from './digest.ts';

export type TableSettings = Required<Pick<GameSettings, 'players' | 'trades' | 'turnLimit'>>;

export interface Plan {
  /** A test by planners goes on to experiment on the scenario's mechanics. */
  kind: 'test' | 'compare' | 'sweep';
  title: string;
  /** The title of the setting that a sweep changes. */
  swept?: string;
  /** Where there are several, each of the others is compared with the first. */
  versions: Version[];
  settings: TableSettings;
  bots: BotName[];
  /** Whether planners study each version before they play it. */
  study: boolean;
  seeds: SeedRange;
}

export type ReportedStudy = Study & StudyReport;

export interface VersionResults extends Omit<Version, 'scenario'>, Digest, Assessment {
  rows: readonly GameRow[];
  study?: ReportedStudy;
}

export interface Results {
  plan: Plan;
  /** Of each version. */
  games: number;
  versions: VersionResults[];
  /** Between the first version and the one that differs from it most plainly. */
  differences?: Differences & { version: number };
  experiments?: Experiments;
}

/** The little that is kept of every game: enough for a spreadsheet, and for finding it again. */
export interface GameRow extends Pick<
  GameRecord,
  'seed' | 'outcome' | 'winners' | 'turns' | 'extraTurns' | 'rounds' | 'earlyLeader'
> {
  /** By seat. */
  points: number[];
  /** In the order of the subject's rules. */
  uses: number[];
}

export function rowOf(record: GameRecord, { rules }: Subject): GameRow {
  const { seed, outcome, winners, turns, extraTurns, rounds, earlyLeader, seats } = record;
  const points = seats.map((seat) => seat.points);
  const uses = rules.map(({ id }) => totalUses(record, id));
  return { seed, outcome, winners, turns, extraTurns, rounds, earlyLeader, points, uses };
}
