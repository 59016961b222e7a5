import {
  type GameToWatch,
  type Kept,
  LabRun,
  type Plan,
  type ProgressSample,
  type Results,
  type Simulator,
  type Stage,
  type TableSettings,
  type TuningResults,
  orderFor,
  stageText,
  timeLeft,
  tune,
} from '../../../analysis/lab.ts';
import { capitalised, counted } from '../../../common/english.ts';
import type { LabRecord } from '../../../platform/host.ts';
import { FORMAT_VERSION, type Scenario, messageOf } from '../../../schema/format.ts';
import { rulesHash } from '../../../schema/shipped.ts';
import { openGame } from '../../document/playtest.ts';
import type { ScenarioDocument } from '../../document/scenario-document.svelte.ts';
import type { OtherWork } from '../../document/session.svelte.ts';
import { ask } from '../../ui/ask.svelte.ts';
import { toastError } from '../../ui/toasts.svelte.ts';
import { History } from './history.svelte.ts';
import { People } from './people.svelte.ts';
import { withSimulator } from './workers.ts';

const REDRAW_MS = 400;

interface Running {
  text: string;
  /** From 0 to 1, if that can be told. */
  done?: number;
  /** A line under the bar. */
  note?: string;
  /** A search for changes has neither of these. */
  plan?: Plan;
  stage?: Stage;
  stop: () => void;
}

/** Results on show, and where they come from. */
interface Shown<Of> {
  results: Of;
  /** Of the document, when the work began. */
  rulesHash: string;
  record?: LabRecord;
  /** Today's bots would play other games from its seeds. */
  isOutdated?: boolean;
}

/** The results on show, and the progress of work under way. */
export class Lab implements OtherWork {
  run = $state.raw<Shown<Results>>();
  tuning = $state.raw<Shown<TuningResults>>();
  running = $state.raw<Running>();
  /** Why the latest work could not go on. */
  refusal = $state<string>();
  /** A game is being played again, for the sandbox. */
  replaying = $state.raw<{ seed: number; stop: () => void }>();
  readonly history: History;
  readonly people: People;
  readonly #doc: ScenarioDocument;

  constructor(doc: ScenarioDocument) {
    this.#doc = doc;
    this.history = new History(doc);
    this.people = new People(doc, this.history);
  }

  get results(): Results | undefined {
    return this.run?.results;
  }

  /** Work is kept once it ends or is cancelled. */
  get atRisk(): boolean {
    return this.running !== undefined;
  }

  async mayDrop(): Promise<boolean> {
    if (!this.running) return true;
    const answer = await ask({
      title: 'Discard the run in the lab?',
      text: 'The bots are still playing, and would have to start again.',
      answers: [
        { id: 'discard', label: 'Discard', variant: 'danger' },
        { id: 'cancel', label: 'Cancel', variant: 'primary' },
      ],
    });
    return answer === 'discard';
  }

  /** Shows the latest of each kind of thing that was kept. */
  async restore(): Promise<void> {
    await this.history.refresh();
    for (const kind of ['run', 'tuning'] as const) {
      const latest = this.history.records.find((record) => record.kind === kind);
      if (latest && !this[kind] && !this.running) await this.show(latest).catch(toastError);
    }
    await this.people.load();
  }

  async show(record: LabRecord): Promise<void> {
    const kept = await this.history.read(record);
    const origin = { rulesHash: record.rulesHash, record, isOutdated: !kept.hasSameBots };
    if (kept.kind === 'run') this.run = { ...origin, results: kept.results };
    if (kept.kind === 'tuning') this.tuning = { ...origin, results: kept.results };
  }

  async forget(record: LabRecord): Promise<void> {
    await this.history.forget(record);
    if (this.run?.record?.id === record.id) this.run = undefined;
    if (this.tuning?.record?.id === record.id) this.tuning = undefined;
  }

  async play(plan: Plan): Promise<void> {
    if (this.running) return;
    const { scenario } = this.#doc;
    const [run, hash] = [new LabRun(plan), rulesHash(scenario)];
    const pace = new Pace();
    let stage: Stage = { kind: 'learning' };
    const show = (): void => {
      const results = run.results();
      if (results) this.run = { results, rulesHash: hash };
    };
    await this.#work(
      plan.settings,
      (simulator) => run.run(simulator, (next) => (stage = next)),
      () => {
        if (!isSameStep(stage, this.running?.stage)) show();
        return { plan, stage, text: stageText(stage), ...pace.of(stage) };
      },
    );
    show();
    if (this.run?.results.plan !== plan) return;
    const { results } = this.run;
    const label = `${capitalised(plan.kind)}, ${counted(results.games, 'game')}`;
    this.run = { ...this.run, record: await this.#keep({ kind: 'run', results }, label, scenario) };
  }

  async search(plan: TuningResults['plan']): Promise<void> {
    if (this.running) return;
    let progress = { text: 'Learning the rules', games: 0, done: 0 };
    const tuning = await this.#work(
      plan.settings,
      (simulator) => tune(plan, simulator, (next) => (progress = next)),
      () => ({ ...progress, note: `${counted(progress.games, 'game')} played` }),
    );
    if (!tuning) return;
    const results = { plan, tuning };
    const label = `Tune, ${counted(tuning.offers.length, 'change')}`;
    const record = await this.#keep({ kind: 'tuning', results }, label, plan.scenario);
    this.tuning = { results, rulesHash: rulesHash(plan.scenario), record };
  }

  /** Opens one of the games of the run on show in the sandbox. */
  async watch(version: number, game: GameToWatch): Promise<void> {
    if (!this.run) return;
    const { results, isOutdated } = this.run;
    if (isOutdated)
      throw new Error('These games were played by earlier bots. Play again to watch one.');
    const { settings, bots } = results.plan;
    const { scenario, ...order } = orderFor(results, version, game);
    const controller = new AbortController();
    const replaying = { seed: game.seed, stop: () => controller.abort() };
    this.replaying?.stop();
    this.replaying = replaying;
    try {
      const example = await withSimulator(settings, controller.signal, ({ first }) =>
        first.ask('example', scenario, order, game.rule),
      );
      if (!example) return;
      const saved = {
        formatVersion: FORMAT_VERSION,
        seed: game.seed,
        seats: bots.map((bot, index) =>
          game.seats?.includes(index + 1) ? { bot, name: 'Rogue' } : { bot },
        ),
        noTrades: !settings.trades || undefined,
        turnLimit: settings.turnLimit,
        rulesHash: rulesHash(scenario),
        log: example.log,
        scenario,
      };
      await openGame(saved, example.step, results.versions[version].study?.habits ?? {});
    } finally {
      if (this.replaying === replaying) this.replaying = undefined;
    }
  }

  close(): void {
    this.running?.stop();
    this.replaying?.stop();
  }

  /** Gives nothing if it is cancelled or refused. */
  async #work<Result>(
    settings: TableSettings,
    task: (simulator: Simulator) => Promise<Result>,
    progress: () => Omit<Running, 'stop'>,
  ): Promise<Result | undefined> {
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    const redraw = (): void => void (this.running = { ...progress(), stop });
    const timer = setInterval(redraw, REDRAW_MS);
    this.refusal = undefined;
    redraw();
    try {
      return await withSimulator(settings, controller.signal, task);
    } catch (error) {
      this.refusal = messageOf(error);
      return undefined;
    } finally {
      clearInterval(timer);
      this.running = undefined;
    }
  }

  /** Results that cannot be kept are still shown. */
  #keep(kept: Kept, label: string, scenario: Scenario): Promise<LabRecord | undefined> {
    return this.history
      .keep(kept, label, scenario)
      .catch((error: unknown) => void toastError(error));
  }
}

/** Whether there are no new results to show. */
const isSameStep = (stage: Stage, last: Stage | undefined): boolean =>
  stage === last ||
  (stage.kind === 'experimenting' && last?.kind === stage.kind && stage.step === last.step);

/** How far a stage has come, and how long it still has to go. */
class Pace {
  #samples: ProgressSample[] = [];
  #kind: Stage['kind'] | undefined;
  #began = 0;

  of(stage: Stage): Pick<Running, 'done' | 'note'> {
    if (stage.kind !== this.#kind)
      [this.#kind, this.#samples, this.#began] = [stage.kind, [], performance.now()];
    if (stage.kind === 'experimenting') return { done: stage.done };
    if (stage.kind !== 'playing' && stage.kind !== 'rotating') return {};
    const { played, total } = stage;
    this.#samples.push({ played, seconds: (performance.now() - this.#began) / 1000 });
    return { done: played / total, note: timeLeft(this.#samples, total) };
  }
}
