/** A worker thread. It says when it is ready, and then answers each request in turn. */
import { parentPort, workerData } from 'node:worker_threads';
import {
  type GameRecord,
  type Player,
  type SeedRange,
  type Tally,
  addGame,
  emptyTally,
  recordGame,
  seedsOf,
  simulate,
} from '../../analysis/lab.ts';
import { type Block, playBlock, studySubjectOf } from '../../analysis/study.ts';
import { type GameSettings, compileGame } from '../../engine/game.ts';
import type { Scenario } from '../../schema/format.ts';

/** What a worker is told when it starts. */
export interface SimulationJob {
  scenario: Scenario;
  settings: GameSettings;
}

interface Order {
  seeds: SeedRange;
  players: Player[];
  /** Whether each game's record is wanted, besides the tally. */
  recording: boolean;
}

const { scenario, settings } = workerData as SimulationJob;
const program = compileGame(scenario, settings);

function play({ seeds, players, recording }: Order): { tally: Tally; records: GameRecord[] } {
  if (!recording) return { tally: simulate(program, players, seeds), records: [] };
  const tally = emptyTally(program);
  const records = [...seedsOf(seeds)].map((seed) => recordGame(program, seed, players));
  for (const record of records) addGame(tally, record);
  return { tally, records };
}

const services = {
  play,
  practise: (block: Block) => playBlock(program, block),
  subject: () => studySubjectOf(program),
};

export type Services = typeof services;

parentPort?.on('message', ([name, request]: [keyof Services, never]) =>
  parentPort?.postMessage(services[name](request)),
);
parentPort?.postMessage('ready');
