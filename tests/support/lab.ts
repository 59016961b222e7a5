/** Scenarios with planted faults, and runs of the lab without workers. */
import { Evidence } from '../../analysis/lab/evidence.ts';
import type { Plan } from '../../analysis/lab/results/results.ts';
import { LabRun } from '../../analysis/lab/run/lab-run.ts';
import type { Subject } from '../../analysis/lab/subject.ts';
import type { Version } from '../../analysis/lab/versions/variants.ts';
import { Runner } from '../../analysis/lab/workers/runner.ts';
import { type RemoteRunner, Simulator } from '../../analysis/lab/workers/simulator.ts';
import type { GameRecord } from '../../analysis/simulation/record.ts';
import { upTo } from '../../common/lists.ts';
import type { GameSettings } from '../../engine/compile/compile.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';

export const CLASSIC = findShippedScenario('classic')!;

/** Seat 3 starts with two cities more, and there is an action that is always possible and never wise. */
export const lopsided = (title = 'Lopsided', alms = 'Give alms'): Scenario => ({
  ...CLASSIC,
  id: 'lopsided',
  title,
  board: {
    ...CLASSIC.board,
    pieces: ['0,0@12', '0,0@6'].map((at) => ({ kind: 'city', at, seat: 3 })),
  },
  rules: {
    counters: { shame: { name: 'shame', per: 'player' } },
    actions: {
      alms: { title: alms, during: ['main'], limit: 1, do: [{ increase: 'shame', by: 1 }] },
    },
    scores: { shame: { title: 'Shame', points: { times: [-1, { counter: 'shame' }] } } },
  },
});

/** Whoever builds most cities hears it most, and wins most. */
export const PLACEBO: Scenario = {
  ...CLASSIC,
  id: 'placebo',
  rules: {
    triggers: {
      fanfare: {
        title: 'A fanfare',
        on: 'replaced',
        for: ['city'],
        do: [{ say: 'A bell rings.' }],
      },
    },
  },
};

/** Its rules run away as soon as anyone builds a city. */
export const BROKEN: Scenario = {
  ...CLASSIC,
  id: 'broken',
  title: 'Broken',
  rules: {
    triggers: {
      spin: {
        title: 'Spin',
        on: 'replaced',
        for: ['city'],
        do: [{ repeat: 9999, do: [{ repeat: 9999, do: [{ let: 1, as: 'one' }] }] }],
      },
    },
  },
};

export const named = (name: string, scenario: Scenario): Version => ({
  name,
  phrase: name,
  scenario,
});

export function planOf(
  versions: Version[],
  games: number,
  { turnLimit = 1000, bot = 'planner', players = 4 } = {},
) {
  return {
    kind: versions.length > 1 ? 'compare' : 'test',
    title: versions[0].scenario.title,
    versions,
    settings: { players, trades: false, turnLimit },
    bots: Array(players).fill(bot),
    study: false,
    seeds: { first: 1, count: games },
  } as Plan;
}

/** A simulator with one worker, which runs in this thread, and keeps its studies in memory. */
export function simulatorOf(settings: GameSettings, runner = new Runner()) {
  const studies = new Map<string, string>();
  const remote = new Proxy(runner, {
    get:
      (target, name) =>
      async (...args) =>
        target[name](...args),
  });
  return new Simulator({ most: 1, start: () => remote as unknown as RemoteRunner }, settings, {
    get: async (key) => studies.get(key),
    set: async (key, text) => void studies.set(key, text),
  });
}

/** `rounds` has each seed's game of each version, and `records` every game that was played. */
export async function runLab(plan: Plan, runner = new Runner()) {
  const records: GameRecord[] = [];
  const record = runner.record.bind(runner);
  runner.record = (...order) => records[records.push(record(...order)) - 1];
  const [run, simulator] = [new LabRun(plan), simulatorOf(plan.settings, runner)];
  await run.run(simulator);
  const { length } = plan.versions;
  const rounds = upTo(plan.seeds.count).map((at) => records.slice(at * length, (at + 1) * length));
  return { results: run.results()!, simulator, rounds, records };
}

export function evidenceOf(subject: Subject, records: GameRecord[]) {
  const evidence = new Evidence(subject);
  for (const record of records) evidence.add(record);
  return evidence;
}
