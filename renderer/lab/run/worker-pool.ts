/** The web workers that play one plan. */
import { type Remote, wrap } from 'comlink';
import { type GameRecord, type Plan, type ReportedStudy, seedsOf } from '../../../analysis/lab.ts';
import {
  BLOCKS_IN_A_ROUND,
  type StudyProgress,
  type StudyStore,
  findStudy,
  keepStudy,
  runStudy,
  studyKey,
} from '../../../analysis/study.ts';
import { runOnPool } from '../../../common/worker-pool.ts';
import type { Habits } from '../../../engine/bots.ts';
import type { PlanRunner } from './plan-runner.ts';

const MOST_WORKERS = 16;
/** A worker analyses the rules before it plays, which is not worth it for fewer games. */
const GAMES_FOR_A_WORKER = 10;

export class WorkerPool {
  readonly #plan: Plan;
  readonly #workers: Worker[] = [];
  readonly #runners: Promise<Remote<PlanRunner>>[] = [];
  readonly #ended: Promise<undefined>;
  #end!: (nothing: undefined) => void;
  #fail!: (error: Error) => void;
  #stopped = false;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#ended = new Promise((resolve, reject) => ([this.#end, this.#fail] = [resolve, reject]));
  }

  /** Does the job and ends the workers. Gives nothing if the pool is stopped first. */
  async run<Result>(job: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await Promise.race([job(), this.#ended]);
    } finally {
      this.stop();
    }
  }

  /** Ends the workers at once, whatever they are doing. */
  readonly stop = (): void => {
    this.#stopped = true;
    for (const worker of this.#workers) worker.terminate();
    this.#end(undefined);
  };

  /** For work that is not shared out. */
  async first(): Promise<Remote<PlanRunner>> {
    return (this.#runners[0] ??= this.#addWorker());
  }

  /** Finds a version's study in the store, or else does it and keeps it there. */
  async study(
    version: number,
    store: StudyStore,
    onProgress: (progress: StudyProgress) => void,
  ): Promise<ReportedStudy> {
    const first = await this.first();
    const key = studyKey(this.#plan.versions[version].scenario, this.#plan.settings);
    let study = await findStudy(store, key);
    if (!study) {
      const subject = await first.studySubject(version);
      const workers = await this.#queues(subject.features.length > 0 ? BLOCKS_IN_A_ROUND : 1);
      study = await runStudy(
        subject,
        { workers, play: (runner, block) => runner.practise(version, block) },
        { onProgress: (progress) => void (this.#stopped || onProgress(progress)) },
      );
      await keepStudy(store, key, study);
    }
    return first.report(version, study);
  }

  /** Plays all of the plan's seeds, and reports them in order. `habits` is by version. */
  async playAll(habits: Habits[], onRound: (round: GameRecord[]) => void): Promise<void> {
    const { seeds } = this.#plan;
    await runOnPool(
      await this.#queues(Math.ceil(seeds.count / GAMES_FOR_A_WORKER)),
      seedsOf(seeds),
      (runner, seed) => runner.round(seed, habits),
      (round) => {
        if (!this.#stopped) onRound(round);
      },
    );
  }

  /** Lists each worker twice: with a second task queued, it never waits while the window draws. */
  async #queues(useful: number): Promise<Remote<PlanRunner>[]> {
    const wanted = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, useful);
    while (this.#runners.length < wanted && !this.#stopped) this.#runners.push(this.#addWorker());
    const runners = await Promise.all(this.#runners);
    return [...runners, ...runners];
  }

  #addWorker(): Promise<Remote<PlanRunner>> {
    const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () =>
      this.#fail(new Error('The bots stopped unexpectedly. Please try again.'));
    this.#workers.push(worker);
    return new (wrap<typeof PlanRunner>(worker))(this.#plan);
  }
}
