/** Plays one of the lab's games again, to be shown in the sandbox. */
import type { CompiledScenario } from '../../engine/game.ts';
import type { Choice } from '../../schema/format.ts';
import { type Player, playGame } from '../simulation/play.ts';
import type { Finding } from './findings/hypotheses.ts';

export interface ExampleGame {
  log: Choice[];
  /** How much of the log leads to the point of interest. For a stall or a failure, all of it. */
  step: number;
}

export function exampleGame(
  program: CompiledScenario,
  players: readonly Player[],
  { seed, rule }: Finding['game'],
): ExampleGame {
  const log: Choice[] = [];
  let step: number | undefined;
  playGame(program, seed, players, {
    beforeMove: (game, move) => log.push(game.choiceAt(move)),
    observer(happening) {
      if (happening.rule === rule) step ??= log.length;
    },
  });
  return { log, step: step ?? log.length };
}
