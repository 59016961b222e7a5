/** Long work that can be watched and cancelled: it yields how far it is, from 0 to 1. */
export type Steps<Result> = Generator<number, Result, void>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs `steps` as the stretch of a larger job that lies between `from` and `to`. */
export function* stretch<Result>(steps: Steps<Result>, from: number, to: number): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

export interface Watcher {
  onProgress?: (fraction: number) => void;
  cancelled?: () => boolean;
  /** Awaited between steps, so that the caller's event loop can deliver a request to cancel. */
  pause: () => Promise<void>;
}

/** The result, or undefined if it was cancelled. */
export async function runInSlices<Result>(
  steps: Steps<Result>,
  { onProgress, cancelled, pause }: Watcher,
): Promise<Result | undefined> {
  while (!cancelled?.()) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    await pause();
  }
  return undefined;
}
