/** Bots at a copy of a game, so that they can think on another thread. */
import type { LogEntry } from '../../schema/format/play.ts';
import { type Bot, createBot, isBotName } from '../bots/bot.ts';
import { Playtest, type Setup } from './playtest.ts';

export interface BotOrders {
  /** The game so far. */
  log: readonly LogEntry[];
  /** The bot for each seat. They stop at a seat that has none. */
  bots: readonly (string | undefined)[];
  mostMoves: number;
  /** They stop after the move in which this rule fires. */
  untilRule?: string;
}

export class BotTable {
  readonly #playtest: Playtest;
  readonly #bots = new Map<string, Bot>();

  constructor(setup: Setup) {
    this.#playtest = new Playtest(setup);
  }

  /** The moves that the bots make next. */
  play({ log, bots, mostMoves, untilRule }: BotOrders): LogEntry[] {
    const playtest = this.#playtest;
    this.#catchUp(log);
    while (playtest.cursor < log.length + mostMoves && !playtest.game.outcome) {
      const { game } = playtest;
      const name = bots[game.seat - 1];
      if (name === undefined) break;
      const applied = playtest.play(game.choiceAt(this.#bot(name, game.seat).choose(game)));
      if (!applied.ok) throw new Error(`A bot’s move was refused. ${applied.reason}`);
      if (playtest.steps.at(-1)?.happenings.some(({ rule }) => rule === untilRule)) break;
    }
    return playtest.log.slice(log.length);
  }

  #catchUp(log: readonly LogEntry[]): void {
    const playtest = this.#playtest;
    const parting = playtest.steps.findIndex(
      ({ entry }, at) => JSON.stringify(entry) !== JSON.stringify(log[at]),
    );
    if (parting >= 0) playtest.takeBackTo(parting);
    for (const entry of log.slice(playtest.cursor)) playtest.play(entry);
  }

  #bot(name: string, seat: number): Bot {
    if (!isBotName(name))
      throw new Error(`There is no bot called “${name}”. Give its seat to another.`);
    const key = `${name} ${seat}`;
    const bot = this.#bots.get(key) ?? createBot(name, this.#playtest.setup.seed, seat);
    this.#bots.set(key, bot);
    return bot;
  }
}
