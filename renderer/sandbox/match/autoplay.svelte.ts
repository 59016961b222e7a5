import { wrap } from 'comlink';
import type { BotRequest, BotRunner, Habits } from '../../../engine/bots.ts';
import type { Happening, Setup } from '../../../engine/game.ts';
import { ruleTitle } from '../../../engine/rules.ts';
import { DONE, type LogEntry } from '../../../schema/format.ts';
import { toast, toastError } from '../../ui/toasts.svelte.ts';
import type { Match } from './match.svelte.ts';
import { DEFAULT_BOT } from './seats.ts';

/** How long a move is left on show, in milliseconds. */
export const PACES = { slow: 1400, steady: 650, fast: 160, instant: 0 };
export type Pace = keyof typeof PACES;

/** With no pauses, the window is brought up to date after this many moves. */
const BATCH = 48;

/** These change nothing on screen, so the pause after them is short. */
const QUIET_KINDS: readonly Happening['kind'][] = ['action', 'offer', 'answer'];

export interface Bots {
  play(orders: BotRequest): Promise<LogEntry[]>;
  stop(): void;
}

/** Bots on a thread of their own, so that the window never waits for them. */
export function workerBots(
  worker: Worker,
  setup: Setup,
  habits: Promise<Habits | undefined>,
): Bots {
  const remote = habits.then((found) => new (wrap<typeof BotRunner>(worker))(setup, found));
  return {
    play: async (orders) => (await remote).play(orders),
    stop: () => worker.terminate(),
  };
}

/** How the user wants bots to play. It outlasts a game. */
export class BotControls {
  running = $state(true);
  pace = $state<Pace>('steady');
  /** Bots play every seat, as fast as they can, until this rule fires. */
  untilRule = $state<string>();
}

/** Makes the moves that need no person: those of bots, and passes that were asked for in advance. */
export class Autoplay {
  readonly controls: BotControls;
  readonly #match: Match;
  readonly #startBots: () => Bots;
  #bots?: Bots;

  constructor(match: Match, controls: BotControls, startBots: () => Bots) {
    this.#match = match;
    this.controls = controls;
    this.#startBots = startBots;
  }

  /** Whether the next move is a bot's. */
  get botToMove(): boolean {
    const { decision, people } = this.#match;
    return decision !== undefined && !people.includes(decision.seat);
  }

  /** Whether the bots move when their turn comes. */
  get moving(): boolean {
    const { running, untilRule } = this.controls;
    return (running || untilRule !== undefined) && this.#match.playtest.isLive;
  }

  pause(): void {
    Object.assign(this.controls, { running: false, untilRule: undefined });
  }

  /** From a moment in the past, a move that differs from the old one starts another line of play. */
  resume(): void {
    this.#match.change((playtest) => playtest.resume());
    this.controls.running = true;
  }

  runUntil(rule: string): void {
    this.resume();
    this.controls.untilRule = rule;
  }

  /** Has the bots make one move, and wait. */
  step(): void {
    this.pause();
    void this.#move(1, () => true);
  }

  /** For an effect: arranges the next move, and gives the function that calls it off. */
  schedule(): (() => void) | undefined {
    const { decision, playtest, latest, isPassed } = this.#match;
    const { running, pace, untilRule } = this.controls;
    if (!decision || !playtest.isLive) return undefined;
    let wanted = true;
    const after = (pause: number, act: () => unknown): (() => void) => {
      const timer = setTimeout(act, pause);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    };
    if (untilRule !== undefined) return after(0, () => this.#move(BATCH, () => wanted));
    if (isPassed) return after(0, () => this.#match.play([{ choose: DONE }], false));
    if (!running || !this.botToMove) return undefined;
    const pause = latest.some(({ kind }) => !QUIET_KINDS.includes(kind))
      ? PACES[pace]
      : PACES[pace] / 5;
    return after(pause, () => this.#move(pace === 'instant' ? BATCH : 1, () => wanted));
  }

  stop(): void {
    this.#bots?.stop();
  }

  async #move(mostMoves: number, stillWanted: () => boolean): Promise<void> {
    const match = this.#match;
    const { version, seats, playtest } = match;
    const { untilRule } = this.controls;
    const bots = seats.map(({ bot }) => bot ?? (untilRule === undefined ? undefined : DEFAULT_BOT));
    try {
      const entries = await (this.#bots ??= this.#startBots()).play({
        log: playtest.log,
        bots,
        mostMoves,
        untilRule,
      });
      if (match.version !== version || !stillWanted()) return;
      match.play(entries, false);
      if (untilRule !== undefined) this.#stopIfDone(untilRule);
    } catch (error) {
      this.pause();
      toastError(error);
    }
  }

  #stopIfDone(rule: string): void {
    const { latest, decision, ruleset } = this.#match;
    const fired = latest.some((happening) => happening.rule === rule);
    if (!fired && decision) return;
    this.pause();
    const title = `“${ruleTitle(ruleset, rule)}”`;
    toast(fired ? `${title} has just come up.` : `The game ended, and ${title} never came up.`);
  }
}
