/** Runs the lab on web workers. */
import { type Remote, wrap } from 'comlink';
import { type Runner, Simulator } from '../../../analysis/lab.ts';
import type { GameSettings } from '../../../engine/game.ts';
import { host } from '../../host/current.ts';

const MOST_WORKERS = 16;

/** Ends the workers when the task is done. An abort ends them at once, whatever they are doing, and gives nothing. */
export async function withSimulator<Result>(
  settings: GameSettings,
  signal: AbortSignal | undefined,
  task: (simulator: Simulator) => Promise<Result>,
): Promise<Result | undefined> {
  const workers: Worker[] = [];
  try {
    return await new Promise<Result | undefined>((resolve, reject) => {
      const start = (): Remote<Runner> => {
        signal?.throwIfAborted();
        const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
        worker.onerror = () =>
          reject(new Error('The bots stopped unexpectedly. Please try again.'));
        workers.push(worker);
        return wrap<Runner>(worker);
      };
      const most = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
      signal?.addEventListener('abort', () => resolve(undefined));
      task(new Simulator({ most, start }, settings, host.studies)).then(resolve, reject);
    });
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
