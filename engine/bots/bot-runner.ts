/** Runs bots on its own copy of a playtest, so that they can think on another thread. */
import { type LogEntry, isChoice } from '../../schema/format.ts';
import { Playtest, type Setup } from '../game/playtest/playtest.ts';
import { type Bot, createBot, isBotName } from './bot.ts';
import type { Habits } from './habits.ts';

export interface BotRequest {
  /** The game so far. */
  log: readonly LogEntry[];
  /** The bot for each seat. They stop at a seat that has none. */
  bots: readonly (string | undefined)[];
  mostMoves: number;
  /** They stop after the move in which this rule fires. */
  untilRule?: string;
}

/**
 * A bot remembers its goals and offers, and draws on a random stream. So that the same log always
 * leads to the same moves, as in `playGame`, each is first run on all of its seat's earlier decisions.
 */
export class BotRunner {
  readonly #playtest: Playtest;
  readonly #habits: Habits | undefined;
  #names: BotRequest['bots'] = [];
  #bots: (Bot | undefined)[] = [];

  constructor(setup: Setup, habits?: Habits) {
    this.#playtest = new Playtest(setup);
    this.#habits = habits;
  }

  /** The moves that the bots make next. */
  play({ log, bots, mostMoves, untilRule }: BotRequest): LogEntry[] {
    const playtest = this.#playtest;
    this.#catchUp(log, bots);
    while (playtest.cursor < log.length + mostMoves && !playtest.game.outcome) {
      const { game } = playtest;
      const bot = this.#bots[game.seat - 1];
      if (!bot) break;
      const applied = playtest.play(game.choiceAt(bot.choose(game)));
      if (!applied.ok) throw new Error(`A bot’s move was refused. ${applied.reason}`);
      if (playtest.steps.at(-1)?.happenings.some(({ rule }) => rule === untilRule)) break;
    }
    return playtest.log.slice(log.length);
  }

  #catchUp(log: readonly LogEntry[], names: BotRequest['bots']): void {
    const playtest = this.#playtest;
    const known = JSON.stringify([this.#names, playtest.log]);
    if (known !== JSON.stringify([names, log.slice(0, playtest.cursor)])) {
      playtest.takeBackTo(0);
      this.#bots = names.map((name, index) => this.#bot(name, index + 1));
      this.#names = names;
    }
    for (const entry of log.slice(playtest.cursor)) {
      if (isChoice(entry)) this.#bots[playtest.game.seat - 1]?.choose(playtest.game);
      playtest.play(entry);
    }
  }

  #bot(name: string | undefined, seat: number): Bot | undefined {
    if (name === undefined) return undefined;
    if (!isBotName(name))
      throw new Error(`There is no bot called “${name}”. Give its seat to another.`);
    return createBot(name, this.#playtest.setup.seed, seat, this.#habits);
  }
}
