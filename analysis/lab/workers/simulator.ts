/** Shares out studies and games among a host's worker threads. Results never depend on their number. */
import { memoized } from '../../../common/records.ts';
import { runOnPool } from '../../../common/worker-pool.ts';
import type { GameSettings } from '../../../engine/game.ts';
import type { Scenario } from '../../../schema/format.ts';
import type { Player } from '../../simulation/play.ts';
import type { GameRecord } from '../../simulation/record.ts';
import type { SeedRange, Tally } from '../../simulation/simulate.ts';
import type { Block, BlockResult } from '../../simulation/study/block.ts';
import { type StudyStore, findStudy, keepStudy, studyKey } from '../../simulation/study/cache.ts';
import type { StudyReport } from '../../simulation/study/lessons.ts';
import {
  BLOCKS_IN_A_ROUND,
  type Study,
  type StudyProgress,
  runStudy,
} from '../../simulation/study/study.ts';
import type { GameOrder, Runner } from './runner.ts';

export type RemoteRunner = {
  [Name in keyof Runner]: (...args: Parameters<Runner[Name]>) => Promise<ReturnType<Runner[Name]>>;
};

/** What a host provides. It also ends the threads. */
export interface Threads {
  most: number;
  start(): RemoteRunner;
}

export interface Order extends GameOrder {
  scenario: Scenario;
}

type Question = Exclude<keyof Runner, 'load' | 'unload' | 'recordSaved'>;
type After<List> = List extends [number, ...infer Rest] ? Rest : never;

/** A worker analyses the rules before it plays, which is not worth it for fewer games. */
const GAMES_FOR_A_WORKER = 10;
const LARGEST_BATCH = 50;
/** Enough for the versions of a sweep, or the shifts of the homes. */
const MOST_LOADED = 12;

let lastKey = 0;
const keyOf = memoized<Scenario, number>(() => ++lastKey);

class Worker {
  readonly runner: RemoteRunner;
  readonly #settings: GameSettings;
  /** The least recently used comes first. */
  readonly #loaded = new Set<number>();

  constructor(runner: RemoteRunner, settings: GameSettings) {
    this.runner = runner;
    this.#settings = settings;
  }

  /** A thread takes its messages in order, so none of them need wait for the last. */
  async ask<Name extends Question>(
    name: Name,
    scenario: Scenario,
    ...args: After<Parameters<Runner[Name]>>
  ): Promise<ReturnType<Runner[Name]>> {
    const [runner, loaded, key] = [this.runner, this.#loaded, keyOf(scenario)];
    if (!loaded.delete(key)) void runner.load(key, scenario, this.#settings);
    const [oldest] = loaded.add(key);
    if (loaded.size > MOST_LOADED && loaded.delete(oldest)) void runner.unload(oldest);
    const method = runner[name] as (...all: unknown[]) => Promise<ReturnType<Runner[Name]>>;
    return method(key, ...args);
  }
}

export class Simulator {
  readonly settings: GameSettings;
  readonly #threads: Threads;
  readonly #store: StudyStore;
  readonly #workers: Worker[] = [];

  constructor(threads: Threads, settings: GameSettings, store: StudyStore) {
    this.settings = settings;
    this.#threads = threads;
    this.#store = store;
  }

  /** For work that is not shared out. */
  get first(): Worker {
    return this.#queues(1)[0];
  }

  /** Finds a study in the store, or else does it and keeps it there. */
  async study(
    scenario: Scenario,
    onProgress?: (progress: StudyProgress) => void,
  ): Promise<Study & StudyReport & { cached: boolean }> {
    const key = studyKey(scenario, this.settings);
    const known = await findStudy(this.#store, key);
    const study = known ?? (await this.#practise(scenario, onProgress));
    if (!known) await keepStudy(this.#store, key, study);
    const report = await this.first.ask('report', scenario, study);
    return { ...study, ...report, cached: known !== undefined };
  }

  /** Reports the games in the order given, since the first to end are the short ones. */
  play(
    orders: Iterable<Order>,
    games: number,
    onGame: (record: GameRecord) => void,
  ): Promise<void> {
    return runOnPool(
      this.#queues(Math.ceil(games / GAMES_FOR_A_WORKER)),
      orders,
      (worker, { scenario, ...order }) => worker.ask('record', scenario, order),
      onGame,
    );
  }

  /** Plays games without recording them. */
  tally(
    scenario: Scenario,
    players: readonly Player[],
    seeds: SeedRange,
    onBatch: (tally: Tally) => void,
  ): Promise<void> {
    const queues = this.#queues(Math.ceil(seeds.count / GAMES_FOR_A_WORKER));
    return runOnPool(
      queues,
      batchesOf(seeds, queues.length),
      (worker, batch) => worker.ask('tally', scenario, players, batch),
      onBatch,
    );
  }

  async #practise(scenario: Scenario, onProgress?: (at: StudyProgress) => void): Promise<Study> {
    const subject = await this.first.ask('studySubject', scenario);
    const workers = this.#queues(subject.features.length > 0 ? BLOCKS_IN_A_ROUND : 1);
    const play = (worker: Worker, block: Block): Promise<BlockResult> =>
      worker.ask('practise', scenario, block);
    return runStudy(subject, { workers, play }, { onProgress });
  }

  /** Lists each worker twice: with a second task queued, it never waits for this thread. */
  #queues(useful: number): Worker[] {
    const [threads, workers] = [this.#threads, this.#workers];
    while (workers.length < Math.min(threads.most, Math.max(1, useful)))
      workers.push(new Worker(threads.start(), this.settings));
    const used = workers.slice(0, Math.max(1, useful));
    return [...used, ...used];
  }
}

/** Batches shrink towards the end, so that all workers finish together. */
function* batchesOf(seeds: SeedRange, queues: number): Generator<SeedRange> {
  for (let done = 0; done < seeds.count;) {
    const count = Math.min(LARGEST_BATCH, Math.ceil((seeds.count - done) / (2 * queues)));
    yield { first: seeds.first + done, count };
    done += count;
  }
}
