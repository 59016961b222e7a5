/** What the benchmarks share. Each `*.bench.ts` is a plain script that measures and reports. */

const figure = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median time of a task in milliseconds, after one run to warm up. */
export async function medianTime(task: () => unknown, runs = 5) {
  await task();
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await task();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** The bytes of heap and buffers that a task's result holds on to. */
export async function retainedBytes(task: () => unknown) {
  const used = () => {
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const held = [await task()];
  const bytes = used() - before;
  held.pop();
  return bytes;
}

/** Prints a figure. One that misses its target fails the run. */
export function report(
  label: string,
  value: number,
  unit: string,
  { atMost, atLeast }: { atMost?: number; atLeast?: number } = {},
) {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bounds = [
    atLeast === undefined ? '' : `at least ${atLeast}`,
    atMost === undefined ? '' : `at most ${atMost}`,
  ].filter(Boolean);
  const verdict = bounds.length > 0 ? `  (${bounds.join(', ')}: ${met ? 'met' : 'MISSED'})` : '';
  console.log(`  ${label.padEnd(60)} ${figure.format(value).padStart(10)} ${unit}${verdict}`);
  if (!met) process.exitCode = 1;
}
