import { type Player, playGame } from '../../analysis/simulation/play.ts';

import type { Program } from '../../engine/runtime/machine/program.ts';
import type { Choice } from '../../schema/format/play.ts';

/** Applied to `Game.start(program, seed)`, these replay the game that the bots play. */
export function botChoices(program: Program, seed: number, bots: readonly Player[]) {
  const log: Choice[] = [];
  playGame(program, seed, bots, { beforeMove: (game, move) => log.push(game.choiceAt(move)) });
  return log;
}
