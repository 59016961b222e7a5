/** One run of the lab: one or more versions of a scenario, each played on the same seeds. */
import { lowest } from '../../common/lists.ts';
import type { BotName } from '../../engine/bots.ts';
import type { GameSettings } from '../../engine/game.ts';
import type { GameRecord } from '../simulation/record.ts';
import type { SeedRange } from '../simulation/simulate.ts';
import type { StudyReport } from '../simulation/study/lessons.ts';
import type { Study } from '../simulation/study/study.ts';
import { totalUses } from './counts.ts';
import { Evidence } from './evidence.ts';
import { type Assessment, assess } from './findings/assess.ts';
import { riskAfter } from './findings/hypotheses.ts';
import type { Subject } from './subject.ts';
import { Comparison, type Differences } from './versions/comparison.ts';
import type { Version } from './versions/variants.ts';

export interface Plan {
  kind: 'test' | 'compare' | 'sweep';
  title: string;
  /** The title of the setting that a sweep changes. */
  swept?: string;
  /** Where there are several, each of the others is compared with the first. */
  versions: Version[];
  settings: Required<Pick<GameSettings, 'players' | 'trades' | 'turnLimit'>>;
  bots: BotName[];
  /** Whether planners study each version before they play it. */
  study: boolean;
  seeds: SeedRange;
}

export type ReportedStudy = Study & StudyReport;

export interface VersionResults extends Version, Assessment {
  evidence: Evidence;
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
}

export class Experiment {
  readonly plan: Plan;
  private readonly studies: readonly ReportedStudy[];
  private readonly evidence: Evidence[];
  private readonly rows: GameRow[][];
  private readonly comparisons: Comparison[];

  /** `subjects` has one for each version, and so has `studies` if there were any. */
  constructor(plan: Plan, subjects: readonly Subject[], studies: readonly ReportedStudy[] = []) {
    this.plan = plan;
    this.studies = studies;
    this.evidence = subjects.map((subject) => new Evidence(subject));
    this.rows = subjects.map(() => []);
    this.comparisons = subjects.slice(1).map((subject) => new Comparison(subjects[0], subject));
  }

  get games(): number {
    return this.evidence[0].games;
  }

  /** Takes one seed's game of each version. Give seeds in order: the first to end are the short ones. */
  add(round: readonly GameRecord[]): void {
    round.forEach((record, index) => {
      this.evidence[index].add(record);
      this.rows[index].push(rowOf(record, this.evidence[index].subject));
    });
    this.comparisons.forEach((comparison, index) => comparison.add(round[0], round[index + 1]));
  }

  /** Half of the risk goes to the comparisons, if there are any, and the versions share the rest. */
  results(): Results {
    const { plan, games, comparisons } = this;
    const risk = riskAfter(games, plan.seeds.count) / (comparisons.length > 0 ? 2 : 1);
    const versions = plan.versions.map((version, index) => ({
      ...version,
      ...assess(this.evidence[index], risk / plan.versions.length),
      evidence: this.evidence[index],
      rows: this.rows[index],
      study: this.studies.at(index),
    }));
    const all = comparisons.map((comparison, index) => {
      const names = { before: versions[0].phrase, after: versions[index + 1].phrase };
      return { ...comparison.differences(names, risk / comparisons.length), version: index + 1 };
    });
    return {
      plan,
      games,
      versions,
      differences: lowest(all.reverse(), (each) => -changeCount(each)),
    };
  }
}

const changeCount = ({ changes, identical }: Differences): number =>
  identical ? -1 : changes.filter(({ shown }) => shown).length;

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
