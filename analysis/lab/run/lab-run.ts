/** One run of the lab: one or more versions of a scenario, each played on the same seeds. */
import { counted, figure, quoted } from '../../../common/english.ts';
import { lowest, upTo } from '../../../common/lists.ts';
import type { Scenario } from '../../../schema/format.ts';
import { type Player, withHabits } from '../../simulation/play.ts';
import type { GameRecord } from '../../simulation/record.ts';
import { type SeedRange, seedsOf } from '../../simulation/simulate.ts';
import { progressText } from '../../simulation/study/lessons.ts';
import type { StudyProgress } from '../../simulation/study/study.ts';
import { Evidence } from '../evidence.ts';
import { type ExperimentProgress, GAMES_KEPT, runExperiments } from '../experiments/experiments.ts';
import type { Experiments } from '../experiments/report.ts';
import { assess } from '../findings/assess.ts';
import { EXPERIMENTS_SHARE, type GameToWatch, riskAfter } from '../findings/hypotheses.ts';
import { shiftFor, withHomesShifted } from '../homes.ts';
import { digestOf } from '../results/digest.ts';
import {
  type GameRow,
  type Plan,
  type ReportedStudy,
  type Results,
  rowOf,
} from '../results/results.ts';
import { type Subject, areAllPlanners } from '../subject.ts';
import { Comparison, type Differences } from '../versions/comparison.ts';
import type { Order, Simulator } from '../workers/simulator.ts';

/** What a run is doing. */
export type Stage =
  | { kind: 'learning' }
  | ({ kind: 'practising'; version: number } & StudyProgress)
  /** In `rotating`, the homes go round the table. */
  | { kind: 'playing' | 'rotating'; played: number; total: number }
  | ({ kind: 'experimenting' } & ExperimentProgress);

export function stageText(stage: Stage): string {
  if (stage.kind === 'learning') return 'Learning the rules';
  if (stage.kind === 'practising') return progressText(stage);
  if (stage.kind === 'experimenting')
    return `Testing ${stage.name ? quoted(stage.name) : 'openings'}`;
  const count = `${figure(stage.played)} of ${counted(stage.total, 'game')}`;
  return stage.kind === 'playing' ? count : `Moving the homes round: ${count}`;
}

interface Played {
  evidence: Evidence;
  rows: GameRow[];
  study?: ReportedStudy;
}

export class LabRun {
  readonly plan: Plan;
  #versions: Played[] = [];
  #comparisons: Comparison[] = [];
  #experiments: Experiments | undefined;
  /** Every game that will be tested for fairness has been played. */
  #isComplete = false;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Rejects, with a sentence, if a version cannot be played. */
  async run(simulator: Simulator, onStage: (stage: Stage) => void = () => {}): Promise<void> {
    const { versions, bots, seeds } = this.plan;
    onStage({ kind: 'learning' });
    const subjects = await this.#subjects(simulator);
    const studies: ReportedStudy[] = [];
    for (const [version, { scenario }] of this.plan.study ? versions.entries() : [])
      studies.push(
        await simulator.study(scenario, (at) => onStage({ kind: 'practising', version, ...at })),
      );
    this.#versions = subjects.map((subject, index) => ({
      evidence: new Evidence(subject),
      rows: [],
      study: studies.at(index),
    }));
    this.#comparisons = subjects.slice(1).map((subject) => new Comparison(subjects[0], subject));
    const players = versions.map((_, index) => withHabits(bots, studies.at(index)?.habits));
    const kept = await this.#play(simulator, players, onStage);
    for (const [index, { evidence }] of this.#versions.entries())
      await playRotated(
        simulator,
        versions[index].scenario,
        players[index],
        seeds,
        evidence,
        onStage,
      );
    this.#isComplete = true;
    if (!this.#hasExperiments) return;
    this.#experiments = { mechanics: [], waiting: [], games: 0 };
    await runExperiments(
      { simulator, scenario: versions[0].scenario, habits: studies.at(0)?.habits ?? {}, seeds },
      this.#versions[0].evidence,
      kept,
      this.#experiments,
      (progress) => onStage({ kind: 'experimenting', ...progress }),
    );
  }

  /** As they stand. Comparisons or experiments get their share of the risk, and the versions split the rest. */
  results(): Results | undefined {
    const { plan } = this;
    const [comparisons, experiments] = [this.#comparisons, this.#experiments];
    const games = this.#versions.at(-1)?.evidence.games;
    if (!games) return undefined;
    const looks = plan.seeds.count * (1 + this.#versions.filter(hasHomes).length);
    const share = comparisons.length > 0 ? 0.5 : this.#hasExperiments ? 1 - EXPERIMENTS_SHARE : 1;
    const risk = share * riskAfter(this.#isComplete ? looks : 0, looks);
    const versions = this.#versions.map(({ evidence, rows, study }, index) => {
      const { name, phrase } = plan.versions[index];
      const assessment = assess(evidence, risk / plan.versions.length);
      const failure = evidence.failed.first ? undefined : experiments?.failure;
      if (failure) assessment.findings.unshift(failure);
      return { name, phrase, ...digestOf(evidence), ...assessment, rows, study };
    });
    const all = comparisons.map((comparison, index) => {
      const names = { before: versions[0].phrase, after: versions[index + 1].phrase };
      return { ...comparison.differences(names, risk / comparisons.length), version: index + 1 };
    });
    return {
      plan,
      games,
      versions,
      differences: lowest(all.reverse(), (each) => -changeCount(each)),
      experiments: experiments && { ...experiments, mechanics: [...experiments.mechanics] },
    };
  }

  get #hasExperiments(): boolean {
    return this.plan.kind === 'test' && areAllPlanners(this.plan.bots);
  }

  async #subjects({ first }: Simulator): Promise<Subject[]> {
    const { versions, bots } = this.plan;
    const subjects: Subject[] = [];
    for (const { scenario, phrase } of versions) {
      const reason = await first.ask('refusal', scenario);
      if (reason) throw new Error(versions.length > 1 ? `With ${phrase}: ${reason}` : reason);
      subjects.push(await first.ask('subject', scenario, bots));
    }
    return subjects;
  }

  /** Gives the first games of the first version. */
  async #play(
    simulator: Simulator,
    players: Player[][],
    onStage: (stage: Stage) => void,
  ): Promise<GameRecord[]> {
    const { versions, seeds } = this.plan;
    const total = seeds.count * versions.length;
    function* orders(): Generator<Order> {
      for (const seed of seedsOf(seeds))
        yield* versions.map(({ scenario }, index) => ({ scenario, seed, players: players[index] }));
    }
    const kept: GameRecord[] = [];
    let round: GameRecord[] = [];
    await simulator.play(orders(), total, (record) => {
      if (round.push(record) < versions.length) return;
      this.#add(round);
      if (kept.length < GAMES_KEPT) kept.push(round[0]);
      round = [];
      onStage({ kind: 'playing', played: this.#versions[0].rows.length * versions.length, total });
    });
    return kept;
  }

  #add(round: GameRecord[]): void {
    this.#versions.forEach(({ evidence, rows }, index) => {
      evidence.add(round[index]);
      rows.push(rowOf(round[index], evidence.subject));
    });
    this.#comparisons.forEach((comparison, index) => comparison.add(round[0], round[index + 1]));
  }
}

const changeCount = ({ changes, identical }: Differences): number =>
  identical ? -1 : changes.filter(({ shown }) => shown).length;

const hasHomes = ({ evidence: { subject } }: Pick<Played, 'evidence'>): boolean =>
  subject.allPlanners && subject.homes.length > 0;

/** If the map keeps homes for seats, plays each seed again with those moved round the table. */
export async function playRotated(
  simulator: Simulator,
  scenario: Scenario,
  players: readonly Player[],
  seeds: SeedRange,
  evidence: Evidence,
  onStage: (stage: Stage) => void,
): Promise<void> {
  if (!hasHomes({ evidence })) return;
  const { length } = players;
  const shifts = upTo(length).map((shift) => withHomesShifted(scenario, shift, length));
  function* orders(): Generator<Order> {
    for (const seed of seedsOf(seeds))
      yield { scenario: shifts[shiftFor(seed, length)], seed, players };
  }
  let played = 0;
  await simulator.play(orders(), seeds.count, (record) => {
    evidence.addRotated(record);
    onStage({ kind: 'rotating', played: ++played, total: seeds.count });
  });
}

/** What it takes to play one of a run's games again. */
export function orderFor({ plan, versions }: Results, version: number, game: GameToWatch): Order {
  const {
    seed,
    isRotated,
    players = withHabits(plan.bots, versions[version].study?.habits),
  } = game;
  const { length } = plan.bots;
  const shift = isRotated ? shiftFor(seed, length) : 0;
  return {
    scenario: withHomesShifted(plan.versions[version].scenario, shift, length),
    seed,
    players,
  };
}
