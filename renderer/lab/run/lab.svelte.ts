import {
  Experiment,
  type Finding,
  type Plan,
  type ProgressSample,
  type ReportedStudy,
  type Results,
  timeLeft,
} from '../../../analysis/lab.ts';
import type { StudyProgress } from '../../../analysis/study.ts';
import { counted } from '../../../common/english.ts';
import { FORMAT_VERSION, messageOf } from '../../../schema/format.ts';
import { rulesHash } from '../../../schema/shipped.ts';
import { openGame } from '../../document/playtest.ts';
import type { OtherWork } from '../../document/session.svelte.ts';
import { host } from '../../host/current.ts';
import { ask } from '../../ui/ask.svelte.ts';
import { type ExportName, exportResults } from './exports.ts';
import { WorkerPool } from './worker-pool.ts';

const REDRAW_MS = 400;

interface Run {
  plan: Plan;
  played: number;
  left?: string;
  /** While a version is being studied. */
  studying?: StudyProgress & { version: number };
  stop: () => void;
}

/** The results of the latest run, and the progress of one under way. */
export class Lab implements OtherWork {
  results = $state.raw<Results>();
  running = $state.raw<Run>();
  /** Why the latest run could not go on. */
  refusal = $state<string>();
  /** A game is being played again, for the sandbox. */
  replaying = $state.raw<{ seed: number; stop: () => void }>();
  #exported = $state.raw<Results>();

  /** A run lives only in this window, until something of it is exported. */
  get atRisk(): boolean {
    return this.running !== undefined || this.results !== this.#exported;
  }

  async mayDrop(): Promise<boolean> {
    const { running, results } = this;
    if (running) {
      const answer = await ask({
        title: 'Discard the run in the lab?',
        text: running.studying
          ? 'The bots are still practising, and would have to start again.'
          : `The bots have played ${running.played} of ${counted(running.plan.seeds.count, 'game')}. The results will be lost.`,
        answers: [
          { id: 'discard', label: 'Discard', variant: 'danger' },
          { id: 'cancel', label: 'Cancel', variant: 'primary' },
        ],
      });
      return answer === 'discard';
    }
    if (!results || !this.atRisk) return true;
    const games = results.versions.reduce((sum, { evidence }) => sum + evidence.games, 0);
    const answer = await ask({
      title: 'Export the lab’s last run?',
      text: `The results of ${counted(games, 'game')} will be lost if you do not export them.`,
      answers: [
        { id: 'discard', label: 'Discard', variant: 'danger' },
        { id: 'cancel', label: 'Cancel' },
        { id: 'export', label: 'Export the report…', variant: 'primary' },
      ],
    });
    return answer === 'export' ? this.export('report') : answer === 'discard';
  }

  /** Says whether a file was written. */
  async export(name: ExportName): Promise<boolean> {
    const { results } = this;
    if (!results || !(await exportResults(results, name))) return false;
    this.#exported = results;
    return true;
  }

  async run(plan: Plan): Promise<void> {
    if (this.running) return;
    const pool = new WorkerPool(plan);
    const { stop } = pool;
    let experiment: Experiment | undefined;
    let began = 0;
    const samples: ProgressSample[] = [];
    const show = (): void => {
      if (!experiment || experiment.games === this.running?.played) return;
      this.results = experiment.results();
      const played = experiment.games;
      samples.push({ played, seconds: (performance.now() - began) / 1000 });
      const left = timeLeft(samples, plan.seeds.count);
      this.running = { plan, played, left, stop };
    };
    const timer = setInterval(show, REDRAW_MS);
    this.running = { plan, played: 0, stop };
    this.refusal = undefined;
    try {
      await pool.run(async () => {
        const subjects = await (await pool.first()).subjects();
        const studies: ReportedStudy[] = [];
        for (const version of plan.study ? plan.versions.keys() : []) {
          const study = await pool.study(version, host.studies, (progress) => {
            this.running = { plan, played: 0, studying: { ...progress, version }, stop };
          });
          studies.push(study);
        }
        experiment = new Experiment(plan, subjects, studies);
        began = performance.now();
        await pool.playAll(
          studies.map(({ habits }) => habits),
          (round) => experiment?.add(round),
        );
      });
    } catch (error) {
      this.refusal = messageOf(error);
    } finally {
      clearInterval(timer);
      show();
      this.running = undefined;
    }
  }

  /** Opens one of the latest run's games in the sandbox. */
  async watch(version: number, game: Finding['game']): Promise<void> {
    if (!this.results) return;
    const { plan, versions } = this.results;
    const habits = versions[version].study?.habits ?? {};
    const pool = new WorkerPool(plan);
    this.replaying?.stop();
    this.replaying = { seed: game.seed, stop: pool.stop };
    try {
      const example = await pool.run(async () =>
        (await pool.first()).example(version, game, habits),
      );
      if (!example) return;
      const { scenario } = plan.versions[version];
      const saved = {
        formatVersion: FORMAT_VERSION,
        seed: game.seed,
        seats: plan.bots.map((bot) => ({ bot })),
        noTrades: !plan.settings.trades || undefined,
        turnLimit: plan.settings.turnLimit,
        rulesHash: rulesHash(scenario),
        log: example.log,
        scenario,
      };
      await openGame(saved, example.step, habits);
    } finally {
      if (this.replaying?.stop === pool.stop) this.replaying = undefined;
    }
  }

  close(): void {
    this.running?.stop();
    this.replaying?.stop();
  }
}
