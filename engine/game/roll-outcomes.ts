/** Goes through the ways in which one roll can turn out, for risk figures and for bots. */
import { Random } from '../../common/random.ts';
import { ROLL_PROCEDURE } from '../../schema/language.ts';
import type { Observer } from '../runtime/machine/happening.ts';
import { Machine, type Oracle } from '../runtime/machine/machine.ts';
import { DONE_MOVE, HALT } from '../runtime/machine/program.ts';
import type { GameState } from '../runtime/machine/state.ts';
import { type Game, machineOf } from './game.ts';
import { allMoves, playListedMove } from './moves.ts';

export interface RollOptions {
  /** With more outcomes than this, as many are sampled instead. */
  budget?: number;
  /** The index of the move to make at a decision on the way; by default "done", or else the first. */
  answer?: (state: GameState) => number;
  /** Sees each outcome's happenings before it is visited. */
  observer?: Observer;
  /** Likewise sees the numbers that come up in it. */
  onNumber?: Machine['onNumber'];
}

/** More answers than any one roll could need. */
const MOST_ANSWERS = 500;

const declining = (machine: Machine): number =>
  Math.max(
    0,
    allMoves(machine).findIndex(([head]) => head === DONE_MOVE),
  );

/**
 * Calls `visit` after each outcome of the active player's roll, with chances that add up to 1.
 * Says whether the chances are exact.
 */
export const rollOutcomes = (
  game: Game,
  visit: (chance: number) => void,
  options?: Omit<RollOptions, 'answer'>,
): boolean => forEachRoll(machineOf(game), game.seed, (chance) => visit(chance), options);

/** The same, with the state after each roll, which lasts until the next. `seed` picks any samples. */
export function forEachRoll(
  start: Machine,
  seed: number,
  visit: (chance: number, after: GameState) => void,
  options: RollOptions = {},
): boolean {
  const { budget = 2000, answer, observer, onNumber } = options;
  const routine = start.program.procedures.get(ROLL_PROCEDURE);
  const machine = new Machine(start.program);

  const roll = (oracle: Oracle): void => {
    machine.copyFrom(start);
    machine.unforce();
    machine.oracle = oracle;
    if (routine) machine.run(machine.enter(routine, HALT));
    for (let answers = 0; routine && machine.pending && answers < MOST_ANSWERS; answers++)
      playListedMove(machine, machine, (answer ?? declining)(machine));
  };

  // The first pass only counts, so that nothing is visited before the method is settled.
  const exact = enumerate(roll, budget, () => {});
  machine.observer = observer;
  machine.onNumber = onNumber;
  if (exact) return enumerate(roll, budget, (chance) => visit(chance, machine));
  const random = new Random(seed, 'roll outcomes');
  for (let sample = 0; sample < budget; sample++) {
    roll((limit) => random.below(limit));
    visit(1 / budget, machine);
  }
  return false;
}

/** Counts through every sequence of chance results, like an odometer. Gives up, with false, past the budget. */
function enumerate(
  roll: (oracle: Oracle) => void,
  budget: number,
  visit: (chance: number) => void,
): boolean {
  const wheels: { result: number; limit: number }[] = [];
  for (let count = 0; count < budget; count++) {
    let depth = 0;
    roll((limit) => (wheels[depth++] ??= { result: 0, limit }).result);
    visit(wheels.reduce((chance, { limit }) => chance / limit, 1));
    let last = wheels.at(-1);
    for (; last && ++last.result === last.limit; last = wheels.at(-1)) wheels.pop();
    if (!last) return true;
  }
  return false;
}
