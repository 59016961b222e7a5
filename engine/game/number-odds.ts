/**
 * How often each number produces, found by playing turns in which nobody does more than they must.
 * That holds for any dice, deck or procedure, where reading the rules would hold for few.
 */
import { span, sum, upTo } from '../../common/lists.ts';
import { Random } from '../../common/random.ts';
import { RuleFault } from '../runtime/machine/faults.ts';
import { Machine, type Oracle } from '../runtime/machine/machine.ts';
import {
  type CompiledScenario,
  DONE_MOVE,
  HALT,
  type Program,
  programBehind,
} from '../runtime/machine/program.ts';
import { moveHead, regularTurnOf, turnOf } from '../runtime/machine/state.ts';
import { HIGHEST_NUMBER } from '../runtime/world/memory.ts';
import { layOut } from './lay-out.ts';
import { countMoves, playListedMove } from './moves.ts';

export interface NumberOdds {
  /** By number: how often it produces in a turn. Turns without a roll are not counted. */
  perTurn: readonly number[];
  /** How many rolls such a turn has. */
  rolls: number;
}

const NUMBERS = upTo(HIGHEST_NUMBER + 1);

export const TWO_DICE: NumberOdds = {
  perTurn: NUMBERS.map((number) =>
    number < 2 || number === 7 ? 0 : (6 - Math.abs(7 - number)) / 36,
  ),
  rolls: 1,
};

/** Together a multiple of 6⁴, so that the odds of up to four dice come out exactly. */
const GAMES = 36;
const TURNS = 72;
const RANDOM_GAMES = 4;
const RANDOM_TURNS = 300;
/** Rules that take more steps than this are judged by the turns that they got through. */
const MOST_STEPS = 3_000_000;
const STEPS_A_DECISION = 20;
const SEED = 0x0dd5;

const known = new WeakMap<CompiledScenario, NumberOdds>();

/** The average over a game, if they change. Rules in which no number is seen to come get `TWO_DICE`. */
export function numberOdds(compiled: CompiledScenario): NumberOdds {
  const odds = known.get(compiled) ?? oddsIn(programBehind(compiled));
  known.set(compiled, odds);
  return odds;
}

/** The turns that leave their first thing to chance at one instruction. */
interface Tally {
  turns: number;
  /** By number. Rules that pay out by steps of their own never produce, but do look a number up. */
  produced: number[];
  lookedUp: number[];
}

function oddsIn(program: Program): NumberOdds {
  const tallies = tallyIdleTurns(program);
  for (const counts of ['produced', 'lookedUp'] as const) {
    const rolling = tallies.filter((tally) => tally[counts].some(Boolean));
    const turns = sum(rolling, (tally) => tally.turns);
    if (turns === 0) continue;
    const perTurn = NUMBERS.map((number) => sum(rolling, (each) => each[counts][number]) / turns);
    // A roll may produce nothing, so two of them are fewer than two productions.
    return { perTurn, rolls: Math.max(1, Math.round(sum(perTurn, Number))) };
  }
  return TWO_DICE;
}

function tallyIdleTurns(program: Program): Tally[] {
  const machine = new Machine(program);
  const chance = new EvenChance();
  const tallies = new Map<number, Tally>();
  const blank = (): Tally => ({
    turns: 0,
    produced: NUMBERS.map(() => 0),
    lookedUp: NUMBERS.map(() => 0),
  });
  let [turn, tally] = [0, blank()];
  const tallyOfTurn = (): Tally => {
    if (turn === turnOf(machine)) return tally;
    turn = turnOf(machine);
    tally = blank();
    if (turn === 0 || regularTurnOf(machine) > TURNS) return tally;
    tally = tallies.get(machine.instruction) ?? tally;
    tallies.set(machine.instruction, tally);
    tally.turns++;
    chance.startOver();
    return tally;
  };
  const oracle: Oracle = (limit) => {
    tallyOfTurn();
    return chance.below(limit);
  };
  machine.oracle = oracle;
  machine.onNumber = (number, produces) =>
    tallyOfTurn()[produces ? 'produced' : 'lookedUp'][number]++;
  machine.takesShortcuts = true;
  const totals = (): number[] =>
    [...tallies.values()].flatMap(({ produced, lookedUp }) => [...produced, ...lookedUp]);
  let first: number[] = [];
  for (const game of games(machine, GAMES, TURNS, () => answerIdly(machine, oracle))) {
    if (game === 0) first = totals();
    // Where each game has every outcome equally often, as with two dice, more would add nothing.
    if (game === 1 && totals().every((count, at) => count === 2 * first[at]) && first.length > 0)
      break;
  }
  return [...tallies.values()];
}

/**
 * Those that have odds, and any other that produces or is looked up in a few games of random moves,
 * as through a card or late in a game.
 */
export function numbersThatCome(compiled: CompiledScenario): Set<number> {
  const { perTurn } = numberOdds(compiled);
  const numbers = new Set(NUMBERS.filter((number) => perTurn[number] > 0));
  const machine = new Machine(programBehind(compiled));
  const random = new Random(SEED, 'numbers that come');
  machine.oracle = (limit) => random.below(limit);
  machine.onNumber = (number) => numbers.add(number);
  const answer = (): void => playListedMove(machine, machine, random.below(countMoves(machine)));
  Array.from(games(machine, RANDOM_GAMES, RANDOM_TURNS, answer));
  return numbers;
}

/** Plays games one by one, and yields the count of those before each. */
function* games(
  machine: Machine,
  count: number,
  turns: number,
  answer: () => void,
): Generator<number> {
  const start = new Machine(machine.program);
  layOut(start, SEED);
  let steps = 0;
  const goesOn = (): boolean => (steps += machine.stepsTaken + STEPS_A_DECISION) < MOST_STEPS;
  try {
    for (let game = 0; game < count && steps < MOST_STEPS; game++) {
      machine.copyFrom(start);
      machine.run(machine.program.entries.start);
      while (goesOn() && machine.pending && regularTurnOf(machine) <= turns) answer();
      yield game;
    }
  } catch (error) {
    if (!(error instanceof RuleFault)) throw error;
  }
}

/** Leaves a phase by any way out of it, since each may be another roll. Other answers are all as likely. */
function answerIdly(machine: Machine, below: Oracle): void {
  const { actions, modifiers } = machine.program;
  const asking = machine.pending?.asking;
  const isPhase = asking?.kind === 'phase';
  const hasOneWayOut =
    isPhase &&
    !asking.actions.some(({ rule }) => rule.ends) &&
    !asking.parts.some((part) => modifiers['can-finish'][part]);
  const moves = hasOneWayOut ? [] : span(0, countMoves(machine));
  if (moves.length === 0) return machine.run(HALT, DONE_MOVE);
  const waysOut = moves.filter((move) => {
    const head = moveHead(machine, move);
    return isPhase && (head === DONE_MOVE || actions[head - 1].rule.ends);
  });
  const answers = waysOut.length > 0 ? waysOut : moves;
  playListedMove(machine, machine, answers[answers.length > 1 ? below(answers.length) : 0]);
}

interface Urn {
  left: number[];
  /** By result: the urns for what comes next, by their size. */
  next: Map<number, Urn>[];
}

/** Later results than these in one turn are plainly random, since few turns would share their urn. */
const DEEPEST_URN = 6;
const LARGEST_URN = 256;

/**
 * Chance with little luck in it. After the same results so far in a turn, every next result comes
 * once before any comes twice, so 36 turns see each throw of two dice.
 */
class EvenChance {
  readonly #random = new Random(SEED, 'number odds');
  readonly #first = new Map<number, Urn>();
  #urns = this.#first;
  #depth = DEEPEST_URN;

  startOver(): void {
    this.#urns = this.#first;
    this.#depth = 0;
  }

  below(limit: number): number {
    if (++this.#depth > DEEPEST_URN || limit > LARGEST_URN) return this.#random.below(limit);
    const urn = this.#urns.get(limit) ?? { left: [], next: [] };
    this.#urns.set(limit, urn);
    if (urn.left.length === 0) urn.left = this.#random.shuffled(upTo(limit));
    const result = urn.left.pop() ?? 0;
    this.#urns = urn.next[result] ??= new Map<number, Urn>();
    return result;
  }
}
