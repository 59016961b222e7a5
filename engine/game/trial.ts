/**
 * How bots try things. A bot reads a `GameState`, through the mechanics' readers and `queries.ts`,
 * and changes nothing but a `Trial`: its own copy of a game, which keeps the engine's derived data
 * and `Change` bits right, as a real move would.
 */
import type { Random } from '../../common/random.ts';
import { BUILT_IN_EVENTS, ROLL_PROCEDURE } from '../../schema/language.ts';
import { enterAction, listAction } from '../compile/phases.ts';
import { withinBudget } from '../runtime/machine/faults.ts';
import { Machine, type Oracle } from '../runtime/machine/machine.ts';
import {
  type CompiledAction,
  type CompiledScenario,
  DONE_MOVE,
  type DecisionPoint,
  HALT,
  MOVE_SIZE,
  programBehind,
} from '../runtime/machine/program.ts';
import { type GameState, activeSeat, turnOf } from '../runtime/machine/state.ts';
import {
  hasRoom,
  movePiece,
  placePiece,
  putPiece,
  relocate,
  takePiece,
} from '../runtime/mechanics/piece-effects.ts';
import { factsOf, foundationAt, placeOf, stockLeft } from '../runtime/mechanics/pieces.ts';
import { endIfDecided, settleAwards } from '../runtime/mechanics/points.ts';
import { writeNumbers, writeTerrain } from '../runtime/mechanics/terrain.ts';
import { ACTIVE_SEAT, CHANGES, Change, type CounterCells, TURN } from '../runtime/world/memory.ts';
import type { KindFacts } from '../runtime/world/thing-facts.ts';
import { type HiddenGroup, determinize, hiddenGroupsOf } from './determinize.ts';
import { type Game, machineOf } from './game.ts';
import { seedStreams } from './lay-out.ts';
import { countMoves, playListedMove } from './moves.ts';
import { priceFor } from './queries.ts';
import { type RollOptions, forEachRoll } from './roll-outcomes.ts';

/** The real game, secrets included. A fair bot determinizes it before it thinks. */
export const stateOf = (game: Game): GameState => machineOf(game);

export interface TrialOptions {
  /** Decides every die and draw, in place of the game's own streams. By default, the middle outcome. */
  chance?: Oracle;
  /** Faster for a search: a phase lists its moves only when asked, and “any 2 cards” are paid unasked. */
  takesShortcuts?: boolean;
}

type Moment = 'setup-end' | 'round-start' | 'turn-start' | 'turn-end' | 'between-turns';

const middleOutcome: Oracle = (limit) => limit >> 1;

const soleOffers = new WeakMap<CompiledAction, DecisionPoint>();

/** A phase in which the active player has just this action, and after which the machine halts. */
function offerAlone({ program }: GameState, action: CompiledAction): DecisionPoint {
  const [phase] = program.ruleset.phases.values();
  const decision: DecisionPoint = {
    asking: { kind: 'phase', phase, actions: [action], parts: [] },
    seat: activeSeat,
    prompt: () => action.rule.title,
    listMoves(m) {
      m.registers[action.playerRegister] = m.decider;
      listAction(m, action, m.decider);
    },
    resolve: (m, _, a, b, c) => enterAction(m, action, m.decider, a, b, c, HALT),
  };
  soleOffers.set(action, decision);
  return decision;
}

export class Trial {
  readonly #machine: Machine;
  #hiddenGroups: HiddenGroup[] | undefined;

  /** It is blank until it is made a copy of a game. Making one is slow, and copying is fast. */
  constructor(program: CompiledScenario, options: TrialOptions = {}) {
    this.#machine = new Machine(programBehind(program));
    this.#machine.oracle = options.chance ?? middleOutcome;
    this.#machine.takesShortcuts = options.takesShortcuts ?? false;
  }

  /** Always the same object, which follows the trial as it changes. */
  get state(): GameState {
    return this.#machine;
  }

  copyFrom(state: GameState): this {
    this.#machine.copyFrom(state as Machine);
    this.#machine.refuel();
    return this;
  }

  /** Becomes a copy in which all that `seat` cannot see is guessed. The legal moves are the original's. */
  determinize(state: GameState, seat: number, random: Random): void {
    const machine = this.#machine;
    const original = state as Machine;
    this.#hiddenGroups ??= hiddenGroupsOf(machine.program);
    determinize(machine, original, seat, this.#hiddenGroups, random);
    machine.moveCount = countMoves(original);
    for (let part = 0; part < machine.moveCount * MOVE_SIZE; part++)
      machine.moves[part] = original.moves[part];
    machine.refuel();
  }

  /** Plays the legal move at an index, and runs to the next decision. */
  play(move: number): void {
    playListedMove(this.#machine, this.#machine, move);
  }

  /** Ends the pending phase without listing its moves, even if a rule forbids that. */
  endPhase(): void {
    this.#machine.run(HALT, DONE_MOVE);
  }

  /** Becomes a copy of `state` after one of its legal moves, which are not listed again. */
  playFrom(state: GameState, move: number): void {
    this.#machine.copyFrom(state as Machine);
    playListedMove(this.#machine, state as Machine, move);
  }

  /**
   * Asks the seat, as if in its own turn, only how to take one action, and says whether there is a
   * way. The price is not checked. The trial stops when the action is done.
   */
  askOnly(action: CompiledAction, seat: number): boolean {
    const machine = this.#machine;
    this.supposeTurnOf(seat);
    machine.pending = soleOffers.get(action) ?? offerAlone(machine, action);
    return countMoves(machine) > 0;
  }

  /** Gives up the pending decision, and runs on from the start of the turn or from its end. */
  runTurn(from: 'turn' | 'turnEnd'): void {
    const machine = this.#machine;
    if (machine.outcome) return;
    machine.frame = 0;
    machine.stackTop = machine.at.size;
    machine.run(machine.program.entries[from]);
  }

  /** Once the action of `askOnly` is done, hands out the awards and checks the endings, as its phase would. */
  conclude(): void {
    const machine = this.#machine;
    if (machine.pending || machine.outcome) return;
    withinBudget(machine, () => {
      settleAwards(machine);
      endIfDecided(machine);
    });
  }

  /** Builds for nothing, in place of the pending decision, and runs the triggers. False if it cannot. */
  build(kind: KindFacts, seat: number, place: number): boolean {
    const machine = this.#machine;
    machine.pending = undefined;
    if (!placePiece(machine, kind, seat, place, machine.things.words.of('built'))) return false;
    machine.run(HALT);
    return true;
  }

  /** Runs the active player's roll, in place of the pending decision. */
  roll(): void {
    const machine = this.#machine;
    const routine = machine.program.procedures.get(ROLL_PROCEDURE);
    machine.pending = undefined;
    if (routine) machine.run(machine.enter(routine, HALT));
  }

  /** Runs the triggers that await a moment of the game, in place of the pending decision. */
  signal(moment: Moment): void {
    const machine = this.#machine;
    const [listeners] = machine.program.listeners[moment];
    machine.pending = undefined;
    if (listeners.length === 0 || machine.outcome) return;
    const namesPlayer = 'player' in BUILT_IN_EVENTS[moment].params;
    machine.signal(listeners, namesPlayer ? [activeSeat(machine)] : []);
    machine.run(HALT);
  }

  /** From now on, reports all that happens and each number that comes up. */
  watch(observer: Machine['observer'], onNumber: Machine['onNumber']): void {
    this.#machine.observer = observer;
    this.#machine.onNumber = onNumber;
  }

  /** Moves a piece, in place of the pending decision, and runs the triggers. */
  move(piece: number, seat: number, place: number): void {
    const machine = this.#machine;
    machine.pending = undefined;
    movePiece(machine, piece, place, seat, 0);
    machine.run(HALT);
  }

  /** Visits each outcome of the active player's roll, as `rollOutcomes` does. The trial stays as it is. */
  forEachRoll(
    seed: number,
    visit: (chance: number, after: GameState) => void,
    options?: RollOptions,
  ): void {
    forEachRoll(this.#machine, seed, visit, options);
  }

  // No rule is checked for a supposition, and no trigger fires.

  /** Gives a holder items from nowhere or, with a negative amount, takes them away. */
  supposeItems(holder: number, item: number, amount: number): void {
    const { cells, at } = this.#machine;
    cells[at.holdings + holder * at.itemCount + item] += amount;
    this.#changed(Change.items);
  }

  /** Gives the seat an action's price as well, and says how much of each of its items that is. */
  supposePrice(action: CompiledAction, seat: number): number[] {
    const amounts = priceFor(this.state, action, seat);
    action.price.items.forEach((item, index) => this.supposeItems(seat, item, amounts[index]));
    return amounts;
  }

  /** Gives the piece, or 0 if none is in stock or there is no room. */
  supposePiece(kind: KindFacts, seat: number, place: number): number {
    this.#changed();
    return putPiece(this.#machine, kind, seat, place);
  }

  /** As `supposePiece`, but an upgrade takes the place of what it upgrades. */
  supposeBuilt(kind: KindFacts, seat: number, place: number): boolean {
    const old = kind.on === 'piece' ? 0 : foundationAt(this.#machine, kind, seat, place);
    if (old && stockLeft(this.#machine, kind, seat) > 0) this.supposeRemoved(old);
    return this.supposePiece(kind, seat, place) !== 0;
  }

  /** False if there is no room. */
  supposeMoved(piece: number, place: number): boolean {
    const machine = this.#machine;
    if (placeOf(machine, piece) === place) return true;
    if (!hasRoom(machine, factsOf(machine, piece), place)) return false;
    relocate(machine, piece, place);
    this.#changed();
    return true;
  }

  supposeRemoved(piece: number): void {
    takePiece(this.#machine, piece);
    this.#changed();
  }

  supposeTerrain(hex: number, terrain: number): void {
    writeTerrain(this.#machine, hex, terrain);
    this.#changed();
  }

  supposeNumbers(hex: number, numbers: readonly number[]): void {
    writeNumbers(this.#machine, hex, numbers);
    this.#changed(Change.other);
  }

  /** Sets every copy of a counter back to its first value. */
  supposeReset({ first, count, start, part }: CounterCells): void {
    this.#machine.cells.fill(start, first, first + count);
    this.#machine.touch(part);
    this.#changed(Change.counters);
  }

  supposeCounter({ first, part }: CounterCells, copy: number, value: number): void {
    this.#machine.cells[first + copy] = value;
    this.#machine.touch(part);
    this.#changed(Change.counters);
  }

  /** Forgets what has been done in this turn, and the pending decision with it. */
  supposeNewTurn(seat: number): void {
    const machine = this.#machine;
    const { cells, at, program } = machine;
    machine.pending = undefined;
    cells.fill(0, at.drawn, at.drawn + at.itemCount);
    for (const { takenCells } of program.actions) if (takenCells) cells[takenCells + seat] = 0;
    for (const each of at.counters.values()) if (each.counter.resets) this.supposeReset(each);
    this.supposeTurnOf(seat);
  }

  /** Has dice and draws follow streams of their own, as in a game, so that one more draw changes no die. */
  supposeSeed(seed: number): void {
    this.#machine.oracle = undefined;
    seedStreams(this.#machine, seed);
  }

  supposeTurnOf(seat: number): void {
    const differs = activeSeat(this.#machine) !== seat;
    this.#machine.cells[ACTIVE_SEAT] = seat;
    this.#changed(differs ? Change.turn : 0);
  }

  /** Lifts the limits that hold only during set-up. The awards are not handed out again for it. */
  supposeSetupOver(): void {
    if (turnOf(this.#machine) > 0) return;
    this.#machine.cells[TURN] = 1;
    this.#changed();
  }

  /** Has the moves listed again, and marks any change that the mechanics do not mark themselves. */
  #changed(bits = 0): void {
    this.#machine.cells[CHANGES] |= bits;
    this.#machine.moveCount = -1;
  }
}
