/** Runs a program until somebody must decide. All that it knows of a game is in `cells`. */
import { times } from '../../../common/lists.ts';
import { advance, below } from '../../../common/random.ts';
import type { Intervention } from '../../../schema/format.ts';
import type { Graph } from '../world/graph.ts';
import type { Memory } from '../world/memory.ts';
import type { Things } from '../world/thing-facts.ts';
import { newIntegers } from './arrays.ts';
import { RuleFault, Runaway, failedOutcome } from './faults.ts';
import type { Happening, Observer, Occurrence, Outcome } from './happening.ts';
import { latestVersion } from './memo.ts';
import { room } from './lists.ts';
import {
  type DecisionPoint,
  HALT,
  type Listener,
  MOVE_SIZE,
  type Program,
  type Routine,
} from './program.ts';
import type { GameState } from './state.ts';

/** The steps that rules may take between two decisions: a fixed part, and more for a large board. */
export const STEP_BUDGET = 1_000_000;
const STEPS_PER_PLACE = 200;
const NONE: readonly never[] = [];
const NO_FACES = {};

const FIRST_STACK = 64;
const LARGEST_STACK = 1_000_000;

/** Below each frame lie the instruction to go back to and the caller's frame. */
const FRAME_HEADER = 2;

/**
 * Decides one event of chance: a whole number from 0 up to `limit`, which is left out. For a draw,
 * `counts` says how many results in a row give each kind of card.
 */
export type Oracle = (limit: number, counts?: ArrayLike<number>) => number;

/** The last instruction of every routine. It is so common that the machine does it with no call. */
export const leave = (machine: Machine): number => machine.leave();

/** Here and in the world's classes, `declare` keeps a field from starting as undefined, which slows each read. */
export class Machine implements GameState {
  declare readonly program: Program;
  declare readonly at: Memory;
  declare readonly graph: Graph;
  declare readonly things: Things;
  declare readonly registers: Int32Array;
  declare readonly list: number[];
  /** Where the next member goes in `list`. */
  top = 0;

  /** Replaced when the stack outgrows it, so never keep it across `enter` or `grow`. */
  declare cells: Int32Array;
  /** For `HEXES`, then by stock kind, and then by counter, unless it resets or is secret: a stamp that is new at each change, so equal stamps mean equal parts. */
  declare readonly versions: number[];
  instruction = HALT;
  frame = 0;
  declare stackTop: number;
  pending: DecisionPoint | undefined = undefined;
  /** Who must answer the decision whose moves were listed last. */
  decider = 0;
  outcome: Outcome | undefined = undefined;
  forcedDice: readonly number[] = [];
  forcedDraws: readonly string[] = [];
  forcedFaces: Readonly<NonNullable<Intervention['faces']>> = {};
  forcedPicks: readonly string[] = [];

  /** The legal moves, `MOVE_SIZE` integers each. */
  readonly moves = room();
  /** -1 when they have yet to be listed. */
  moveCount = -1;

  observer: Observer | undefined = undefined;
  /** By counted rule, then by seat. */
  uses: Int32Array | undefined = undefined;
  /** Decides in place of the random streams, for trials and for going through every outcome. */
  oracle: Oracle | undefined = undefined;
  /** Told of each number that produces, or whose hexes a rule looks up. */
  onNumber: ((number: number, produces: boolean) => void) | undefined = undefined;
  seatNames: readonly string[] = [];
  /** The `Change` bits that the awards have been settled for. Determinizing clears it. */
  settled = 0;
  /** For a bot's search: a phase lists its moves only when asked, and “any 2 cards” are paid unasked. */
  takesShortcuts = false;

  /** The steps that are left until the next decision. */
  fuel = 0;
  declare private readonly budget: number;
  /** Views of `runsOf`, which are slow to make: what lies between sections, and each section, in turn. */
  private runs: Int32Array[] = [];
  private runsOf: Int32Array | undefined = undefined;
  private readonly queue: { listener: Listener; values: readonly number[] }[] = [];

  constructor(program: Program) {
    this.program = program;
    this.at = program.memory;
    this.graph = program.graph;
    this.things = program.things;
    this.registers = program.scratch.registers;
    this.list = program.scratch.list;
    this.stackTop = program.memory.size;
    this.cells = newIntegers(this.stackTop + FIRST_STACK);
    this.versions = times(program.things.kinds.size + program.memory.counters.size, () => 0);
    this.budget = STEP_BUDGET + STEPS_PER_PLACE * program.graph.size;
    this.refuel();
  }

  copyFrom(other: Machine): void {
    if (this.cells.length < other.cells.length) this.cells = other.cells.slice();
    else if (this.at.sections.length === 0) this.cells.set(other.cells);
    else this.copyChanged(other);
    const { versions } = this;
    for (let part = 0; part < versions.length; part++) versions[part] = other.versions[part];
    this.instruction = other.instruction;
    this.frame = other.frame;
    this.stackTop = other.stackTop;
    this.pending = other.pending;
    this.decider = other.decider;
    this.outcome = other.outcome;
    this.forcedDice = other.forcedDice;
    this.forcedDraws = other.forcedDraws;
    this.forcedFaces = other.forcedFaces;
    this.forcedPicks = other.forcedPicks;
    this.seatNames = other.seatNames;
    this.settled = other.settled;
    this.moveCount = -1;
  }

  /** Leaves all that is to come to chance. */
  unforce(): void {
    this.forcedDice = this.forcedDraws = this.forcedPicks = NONE;
    this.forcedFaces = NO_FACES;
  }

  /** Runs from an instruction or, given a move, from the pending decision's answer to it. */
  run(start: number, head = 0, a = 0, b = 0, c = 0): void {
    const answered = start === HALT ? this.pending : undefined;
    this.pending = undefined;
    this.refuel();
    try {
      this.runFrom(answered ? answered.resolve(this, head, a, b, c) : start);
    } catch (error) {
      this.top = this.queue.length = 0;
      this.program.scratch.followed.fill(0);
      if (!(error instanceof RuleFault)) throw error;
      this.finish(failedOutcome(this.program, error, this.runningInstructions()));
    }
  }

  /** Stops at a decision whose moves have just been listed. */
  suspend(decision: DecisionPoint): number {
    this.pending = decision;
    return HALT;
  }

  finish(outcome: Outcome): number {
    this.outcome = outcome;
    this.queue.length = this.moveCount = 0;
    if (this.observer) this.report({ kind: 'end', outcome });
    return HALT;
  }

  /** Opens a frame for a routine, and gives its first instruction. */
  enter(routine: Routine, returnTo: number): number {
    const frame = this.grow(FRAME_HEADER + routine.locals) + FRAME_HEADER;
    const { cells } = this;
    cells[frame - 2] = returnTo;
    cells[frame - 1] = this.frame;
    for (let cell = frame; cell < this.stackTop; cell++) cells[cell] = 0;
    this.frame = frame;
    return routine.entry;
  }

  leave(): number {
    const { cells, frame } = this;
    this.stackTop = frame - FRAME_HEADER;
    this.frame = cells[frame - 1];
    return cells[frame - 2];
  }

  /** Takes more cells for the stack, and gives the first of them. */
  grow(count: number): number {
    const first = this.stackTop;
    if (first + count > this.cells.length) {
      if (first + count > this.at.size + LARGEST_STACK) throw new Runaway();
      const larger = new Int32Array(2 * (first + count) - this.at.size);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.stackTop += count;
    return first;
  }

  /** The listeners run once the current instruction is done. */
  signal(listeners: readonly Listener[], values: readonly number[]): void {
    for (const listener of listeners) this.queue.push({ listener, values });
  }

  /** For a change that comes from outside the rules. */
  dropSignals(): void {
    this.queue.length = 0;
  }

  push(value: number): void {
    this.list[this.top++] = value;
  }

  pushAll(values: readonly number[]): void {
    for (let index = 0; index < values.length; index++) this.list[this.top++] = values[index];
  }

  addMove(head: number, a = 0, b = 0, c = 0): void {
    const { moves } = this;
    const first = this.moveCount++ * MOVE_SIZE;
    moves[first] = head;
    moves[first + 1] = a;
    moves[first + 2] = b;
    moves[first + 3] = c;
  }

  random(stream: number, limit: number, counts?: ArrayLike<number>): number {
    if (this.oracle) return this.oracle(limit, counts);
    return below((this.cells[stream] = advance(this.cells[stream])), limit);
  }

  /** A mark for `scratch.stamps` that no place has yet. */
  newStamp(): number {
    return ++this.program.scratch.stamp;
  }

  /** Has what was remembered about one of the parts in `versions` worked out again. */
  touch(part: number): void {
    this.versions[part] = this.newStamp();
  }

  spend(steps: number): void {
    if ((this.fuel -= steps) < 0) throw new Runaway();
  }

  /** Since the last decision. */
  get stepsTaken(): number {
    return this.budget - this.fuel;
  }

  refuel(): void {
    this.fuel = this.budget;
  }

  /** Callers test `observer` first, so that an unwatched game builds no reports. */
  report(occurrence: Occurrence, rule = this.program.ruleAt[this.instruction] ?? ''): void {
    // Copying objects of so many shapes is slow enough to show in the lab.
    const happening = occurrence as Happening;
    happening.rule = rule;
    this.observer?.(happening);
  }

  countUse(rule: number, seat: number): void {
    if (this.uses) this.uses[rule * this.at.seatCount + seat]++;
  }

  /** Before the versions are copied. */
  private copyChanged(other: Machine): void {
    const { sections } = this.at;
    if (other.runsOf !== other.cells) other.cutCells();
    const { runs } = other;
    this.cells.set(runs[0]);
    for (let index = 0; index < sections.length; index++) {
      const { first, end, parts } = sections[index];
      if (latestVersion(this, parts) !== latestVersion(other, parts))
        this.cells.set(runs[2 * index + 1], first);
      this.cells.set(runs[2 * index + 2], end);
    }
  }

  private cutCells(): void {
    const cuts = [0, ...this.at.sections.flatMap(({ first, end }) => [first, end])];
    this.runs = cuts.map((cut, index) => this.cells.subarray(cut, cuts.at(index + 1)));
    this.runsOf = this.cells;
  }

  /** Apart from `run`, since a loop inside a `try` compiles to slower code. */
  private runFrom(first: number): void {
    const { code } = this.program;
    const { queue } = this;
    for (let next = first; ;) {
      if (queue.length > 0) next = this.startListeners(next);
      if (next === HALT) return;
      this.instruction = next;
      this.spend(1);
      const instruction = code[next];
      next = instruction === leave ? this.leave() : (instruction(this) ?? next + 1);
    }
  }

  /** Stacks the listeners' frames, last first, so that each returns into the next. */
  private startListeners(returnTo: number): number {
    const { queue } = this;
    if (queue.length > 1) queue.sort((a, b) => a.listener.order - b.listener.order);
    let next = returnTo;
    for (let queued = queue.pop(); queued; queued = queue.pop()) {
      next = this.enter(queued.listener, next);
      const { values } = queued;
      for (let index = 0; index < values.length; index++)
        this.cells[this.frame + index] = values[index];
    }
    return next;
  }

  private runningInstructions(): number[] {
    const running = [this.instruction];
    for (let frame = this.frame; frame > 0; frame = this.cells[frame - 1])
      running.push(this.cells[frame - 2]);
    return running;
  }
}
