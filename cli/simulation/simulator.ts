/** Studies and plays one scenario on worker threads. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  Evidence,
  type Player,
  type SeedRange,
  type Tally,
  addTally,
  areAllPlanners,
  emptyTally,
  subjectOf,
} from '../../analysis/lab.ts';
import {
  BLOCKS_IN_A_ROUND,
  type Study,
  type StudyProgress,
  type StudyStore,
  findStudy,
  isTooLargeToStudy,
  keepStudy,
  runStudy,
  studyKey,
} from '../../analysis/study.ts';
import { runOnPool } from '../../common/worker-pool.ts';
import { type CompiledScenario, compileGame } from '../../engine/game.ts';
import type { Services, SimulationJob } from './simulation.worker.ts';
import workerUrl from './simulation.worker.ts?node-worker';

const LARGEST_BATCH = 50;
/** Games make only short-lived garbage, so a larger young generation would just waste memory. */
const YOUNG_GENERATION_MB = 12;

export interface StudyRun extends Study {
  /** The wall time that it took in this run. */
  seconds: number;
  /** It was done earlier. */
  cached: boolean;
}

export interface SimulationRun {
  tally: Tally;
  /** The wall time of play, from when all workers were ready. */
  seconds: number;
  /** There is none unless planners fill every seat: other games are not worth recording. */
  evidence?: Evidence;
}

export class Simulator {
  readonly program: CompiledScenario;
  readonly #job: SimulationJob;
  readonly #threads: number;
  readonly #workers: Worker[] = [];

  private constructor(job: SimulationJob, threads: number) {
    this.program = compileGame(job.scenario, job.settings);
    this.#job = job;
    this.#threads = threads;
  }

  /** Ends the threads when the task is done. */
  static async run<Result>(
    job: SimulationJob,
    threads: number,
    task: (simulator: Simulator) => Promise<Result>,
  ): Promise<Result> {
    const simulator = new Simulator(job, threads);
    try {
      return await task(simulator);
    } finally {
      await Promise.all(simulator.#workers.map((worker) => worker.terminate()));
    }
  }

  async study(store: StudyStore, onProgress?: (at: StudyProgress) => void): Promise<StudyRun> {
    const key = studyKey(this.#job.scenario, this.#job.settings);
    const known = await findStudy(store, key);
    if (known) return { ...known, seconds: 0, cached: true };
    const workers = await this.#ready(isTooLargeToStudy(this.program) ? 1 : BLOCKS_IN_A_ROUND);
    const start = performance.now();
    // Each must experiment on the rules before it plays, so all do that at once.
    const [subject] = await Promise.all(workers.map((worker) => ask(worker, 'subject')));
    const study = await runStudy(
      subject,
      { workers, play: (worker, block) => ask(worker, 'practise', block) },
      { onProgress },
    );
    const seconds = (performance.now() - start) / 1000;
    await keepStudy(store, key, study);
    return { ...study, seconds, cached: false };
  }

  async play(
    players: Player[],
    seeds: SeedRange,
    onProgress?: (games: number) => void,
  ): Promise<SimulationRun> {
    const bots = players.map((player) => (typeof player === 'string' ? player : player.bot));
    const recording = areAllPlanners(bots);
    const evidence = recording ? new Evidence(subjectOf(this.program, bots)) : undefined;
    const tally = emptyTally(this.program);
    const workers = await this.#ready(seeds.count);
    const start = performance.now();
    await runOnPool(
      workers,
      batchesOf(seeds, workers.length),
      (worker, batch) => ask(worker, 'play', { seeds: batch, players, recording }),
      (batch) => {
        addTally(tally, batch.tally);
        for (const record of batch.records) evidence?.add(record);
        onProgress?.(tally.games);
      },
    );
    return { tally, seconds: (performance.now() - start) / 1000, evidence };
  }

  /** Starts no more threads than can be of use. */
  async #ready(useful: number): Promise<Worker[]> {
    const options = {
      workerData: this.#job,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    };
    const length = Math.min(this.#threads, useful) - this.#workers.length;
    const added = Array.from({ length }, () => new Worker(workerUrl, options));
    this.#workers.push(...added);
    await Promise.all(added.map((worker) => once(worker, 'message')));
    return this.#workers;
  }
}

/** Batches shrink towards the end, so that all workers finish together. */
function* batchesOf(seeds: SeedRange, workers: number): Generator<SeedRange> {
  for (let done = 0; done < seeds.count;) {
    const count = Math.min(LARGEST_BATCH, Math.ceil((seeds.count - done) / (4 * workers)));
    yield { first: seeds.first + done, count };
    done += count;
  }
}

/** Rejects if the worker fails instead. */
async function ask<Name extends keyof Services>(
  worker: Worker,
  name: Name,
  ...request: Parameters<Services[Name]>
): Promise<ReturnType<Services[Name]>> {
  worker.postMessage([name, ...request]);
  return (await once(worker, 'message'))[0] as ReturnType<Services[Name]>;
}
