/** A worker thread. It answers each range of seeds with its tally, and starts with an empty one. */
import { parentPort, workerData } from 'node:worker_threads';
import { compileGame } from '../../engine/compile/compile.ts';
import { type SeedRange, simulate } from '../../engine/simulation/simulate.ts';
import { emptyTally } from '../../engine/simulation/tally.ts';
import type { Table } from './table.ts';

const { scenario, settings, bots } = workerData as Table;
const program = compileGame(scenario, settings);

parentPort?.on('message', (seeds: SeedRange) =>
  parentPort?.postMessage(simulate(program, bots, seeds)),
);
parentPort?.postMessage(emptyTally(program));
