/** Runs the lab on worker threads. */
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { Worker } from 'node:worker_threads';
import { type Runner, Simulator } from '../../analysis/lab.ts';
import type { StudyStore } from '../../analysis/study.ts';
import type { GameSettings } from '../../engine/game.ts';
import { STUDY_CACHE } from '../../platform/disk.ts';
import workerUrl from './simulation.worker.ts?node-worker';

/** Games make only short-lived garbage, so a larger young generation would just waste memory. */
const YOUNG_GENERATION_MB = 12;

/** Ends the threads when the task is done, and rejects if one of them fails. */
export async function withSimulator<Result>(
  settings: GameSettings,
  most: number,
  task: (simulator: Simulator) => Promise<Result>,
  store: StudyStore = STUDY_CACHE,
): Promise<Result> {
  const workers: Worker[] = [];
  try {
    return await new Promise<Result>((resolve, reject) => {
      const start = (): ReturnType<typeof wrap<Runner>> => {
        const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
        const worker = new Worker(workerUrl, { resourceLimits }).on('error', reject);
        workers.push(worker);
        return wrap<Runner>(nodeEndpoint(worker));
      };
      task(new Simulator({ most, start }, settings, store)).then(resolve, reject);
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
