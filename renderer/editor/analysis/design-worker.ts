import { type Remote, wrap } from 'comlink';
import type { DESIGN_TASKS } from './design-tasks.ts';

export type Tasks = Remote<typeof DESIGN_TASKS>;

/** A thread for design tasks. It starts when it is first needed, and again after it is stopped. */
export class DesignWorker {
  #running?: { worker: Worker; tasks: Tasks; failed: Promise<never> };

  /** If the worker is stopped meanwhile, this never settles. */
  run<Result>(task: (tasks: Tasks) => Promise<Result>): Promise<Result> {
    const { tasks, failed } = (this.#running ??= this.#start());
    return Promise.race([task(tasks), failed]);
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  #start(): { worker: Worker; tasks: Tasks; failed: Promise<never> } {
    const worker = new Worker(new URL('./design.worker.ts', import.meta.url), { type: 'module' });
    const failed = new Promise<never>((_resolve, reject) => {
      worker.addEventListener('error', () => {
        this.stop();
        reject(new Error('The design tools stopped unexpectedly. Please try again.'));
      });
    });
    return { worker, tasks: wrap(worker), failed };
  }
}
