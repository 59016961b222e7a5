/** Scenarios with planted faults, and runs of the lab without workers. */
import { Experiment, type Plan } from '../../analysis/lab/experiment.ts';
import { subjectOf } from '../../analysis/lab/subject.ts';
import type { Version } from '../../analysis/lab/versions/variants.ts';
import { recordGame } from '../../analysis/simulation/record.ts';
import { seedsOf } from '../../analysis/simulation/simulate.ts';
import { compileGame } from '../../engine/compile/compile.ts';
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
  { turnLimit = 1000, bot = 'planner' } = {},
) {
  return {
    kind: versions.length > 1 ? 'compare' : 'test',
    title: versions[0].scenario.title,
    versions,
    settings: { players: 4, trades: false, turnLimit },
    bots: Array(4).fill(bot),
    study: false,
    seeds: { first: 1, count: games },
  } as Plan;
}

export function runLab(plan: Plan) {
  const programs = plan.versions.map(({ scenario }) => compileGame(scenario, plan.settings));
  const subjects = programs.map((program) => subjectOf(program, plan.bots));
  const rounds = [...seedsOf(plan.seeds)].map((seed) =>
    programs.map((program) => recordGame(program, seed, plan.bots)),
  );
  const experiment = new Experiment(plan, subjects);
  for (const round of rounds) experiment.add(round);
  return { results: experiment.results(), programs, subjects, rounds };
}
