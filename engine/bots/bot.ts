/** The kinds of bot, and making one for a seat. */
import type { Habits } from './habits.ts';
import { Planner } from './planner.ts';
import { analysisOf } from './study/study.ts';
import type { Game } from '../game/game.ts';
import { stateOf } from '../game/trial.ts';
import { Random } from '../../common/random.ts';

export const BOT_NAMES = ['planner', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const isBotName = (name: string): name is BotName =>
  BOT_NAMES.some((known) => known === name);

export interface Bot {
  /** The index of a legal move, for a game that waits on this bot's seat. The game is left as it is. */
  choose(game: Game): number;
}

/** A bot serves one seat of one game, and has a random stream of its own. */
export function createBot(name: BotName, seed: number, seat: number, habits?: Habits): Bot {
  const random = new Random(seed, `bot ${seat}`);
  if (name === 'random')
    return { choose: ({ moveCount }) => (moveCount > 1 ? random.below(moveCount) : 0) };
  let planner: Planner | undefined;
  return {
    choose(game) {
      const state = stateOf(game);
      if (planner?.analysis.program !== state.program)
        planner = new Planner(analysisOf(state.program), seat, random, habits);
      return planner.choose(state);
    },
  };
}
