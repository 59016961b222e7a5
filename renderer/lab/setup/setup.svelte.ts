import {
  type Parameter,
  type Plan,
  type TableSettings,
  type TuningResults,
  type Version,
  parametersOf,
  sweepVersions,
  usualEnds,
} from '../../../analysis/lab.ts';
import type { BotName } from '../../../engine/bots.ts';
import { DEFAULT_TURN_LIMIT } from '../../../engine/game.ts';
import { nearestPlayerCount } from '../../../schema/format.ts';
import type { ScenarioDocument } from '../../document/scenario-document.svelte.ts';
import { Wishes } from '../tuning/wishes.svelte.ts';
import { Baselines } from './baselines.svelte.ts';

export const MOST_GAMES = 20_000;

/** What the next run will be. */
export class Setup {
  kind = $state<Plan['kind'] | 'tune'>('test');
  games = $state(1000);
  bot = $state<BotName>('planner');
  trades = $state(true);
  study = $state(true);
  seed = $state(1);
  turnLimit = $state(DEFAULT_TURN_LIMIT);
  wantedPlayers = $state(4);
  readonly baselines: Baselines;
  readonly wishes: Wishes;
  readonly #doc: ScenarioDocument;
  #sweep = $state.raw<{ id: string; ends?: [number, number] }>();

  constructor(doc: ScenarioDocument) {
    this.#doc = doc;
    this.baselines = new Baselines(doc);
    this.wishes = new Wishes(doc, () => this.players);
  }

  get players(): number {
    return nearestPlayerCount(this.#doc.scenario, this.wantedPlayers);
  }

  get parameters(): Parameter[] {
    return parametersOf(this.#doc.scenario, this.#doc.ruleset, this.players);
  }

  get parameter(): Parameter {
    const { parameters } = this;
    return parameters.find(({ id }) => id === this.#sweep?.id) ?? parameters[0];
  }

  /** By default, two either side of the value as it is set. */
  get ends(): [number, number] {
    const { parameter } = this;
    const { id, range: [min, max] = [0, 0] } = parameter;
    const chosen = this.#sweep?.id === id ? this.#sweep.ends : undefined;
    const within = (end: number): number => Math.min(max, Math.max(min, end));
    const [from, to] = chosen ?? usualEnds(parameter);
    return [within(from), within(to)];
  }

  sweep(id: string, ends?: [number, number]): void {
    this.#sweep = { id, ends };
  }

  /** Nothing, while there are not two versions to compare or sweep. */
  get plan(): Plan | undefined {
    const { kind, players } = this;
    const { versions } = this;
    if (kind === 'tune' || (kind !== 'test' && versions.length < 2)) return undefined;
    return {
      kind,
      title: this.#doc.scenario.title,
      swept: kind === 'sweep' ? this.parameter.title : undefined,
      versions,
      settings: this.#settings,
      bots: Array<BotName>(players).fill(this.bot),
      study: this.study && this.bot === 'planner',
      seeds: { first: this.seed, count: this.games },
    };
  }

  /** Nothing, while there is no goal. */
  get tuningPlan(): TuningResults['plan'] | undefined {
    const { wishes } = this;
    if (this.kind !== 'tune' || !wishes.hasGoals) return undefined;
    return {
      scenario: this.#doc.scenario,
      settings: this.#settings,
      goals: wishes.goals,
      parameters: wishes.varied,
      tokens: wishes.movesTokens,
      study: this.study,
      seeds: { first: this.seed, count: this.games },
    };
  }

  get #settings(): TableSettings {
    const { players, trades, turnLimit } = this;
    return { players, trades, turnLimit };
  }

  get versions(): Version[] {
    if (this.kind === 'sweep') return sweepVersions(this.#doc.scenario, this.parameter, this.ends);
    const current = { name: 'This version', phrase: 'this version', scenario: this.#doc.scenario };
    const { chosen } = this.baselines;
    return this.kind === 'compare' && chosen ? [chosen, current] : [current];
  }
}
