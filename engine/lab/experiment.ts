/** One run of the lab: one or more versions of a scenario, each played on the same seeds. */
import type { BotName } from '../bots/bot.ts';
import type { GameSettings } from '../compile/compile.ts';
import type { GameRecord } from '../simulation/record.ts';
import type { SeedRange } from '../simulation/simulate.ts';
import { Evidence } from './evidence.ts';
import { type Assessment, assess } from './findings/assess.ts';
import { riskAfter } from './findings/claims.ts';
import type { Subject } from './subject.ts';
import { type GameRow, rowOf } from './tables/game-rows.ts';
import { Comparison, type Differences } from './versions/comparison.ts';
import type { Version } from './versions/variants.ts';

export interface Plan {
  kind: 'test' | 'compare' | 'sweep';
  title: string;
  /** The title of the setting that a sweep changes. */
  swept?: string;
  /** Where there are several, the last is compared with the first. */
  versions: Version[];
  settings: Required<GameSettings>;
  bots: BotName[];
  seeds: SeedRange;
}

export interface VersionResults extends Version, Assessment {
  evidence: Evidence;
  rows: readonly GameRow[];
}

export interface Results {
  plan: Plan;
  /** Of each version. */
  games: number;
  versions: VersionResults[];
  differences?: Differences;
}

export class Experiment {
  readonly plan: Plan;
  private readonly evidence: Evidence[];
  private readonly rows: GameRow[][];
  private readonly comparison?: Comparison;

  /** `subjects` has one for each version. */
  constructor(plan: Plan, subjects: readonly Subject[]) {
    this.plan = plan;
    this.evidence = subjects.map((subject) => new Evidence(subject));
    this.rows = subjects.map(() => []);
    if (subjects.length > 1)
      this.comparison = new Comparison(subjects[0], subjects[subjects.length - 1]);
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
    this.comparison?.add(round[0], round[round.length - 1]);
  }

  /** Half of the risk goes to the comparison, if there is one, and the versions share the rest. */
  results(): Results {
    const { plan, games, comparison } = this;
    const risk = riskAfter(games, plan.seeds.count) / (comparison ? 2 : 1);
    const versions = plan.versions.map((version, index) => ({
      ...version,
      ...assess(this.evidence[index], risk / plan.versions.length),
      evidence: this.evidence[index],
      rows: this.rows[index],
    }));
    const names = { before: versions[0].phrase, after: versions[versions.length - 1].phrase };
    return { plan, games, versions, differences: comparison?.differences(names, risk) };
  }
}
