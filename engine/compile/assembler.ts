/** Lays steps out as numbered instructions, so that a game can stop at any decision and go on later. */
import { type StepName, TURN_PROCEDURE } from '../../schema/language.ts';
import type { CheckedStep, StepFields, Variable } from '../rules/check/terms.ts';
import { leave } from '../runtime/machine/machine.ts';
import type { CompiledAction, Instruction, Listener, Routine } from '../runtime/machine/program.ts';
import type { Compiler } from './compiler.ts';
import { CONTROL } from './control-steps.ts';
import { DECISIONS } from './decision-steps.ts';
import { EFFECTS } from './effect-steps.ts';

export type StepCompilers<Names extends StepName> = {
  [Name in Names]: (fields: StepFields<Name>, code: Assembler, compiler: Compiler) => void;
};

const STEP_COMPILERS: StepCompilers<StepName> = { ...EFFECTS, ...DECISIONS, ...CONTROL };

/** An instruction's number, which may not be known until later code has been laid out. */
export interface Label {
  at: number;
}

/** All have the shape of a listener, since the machine enters one shape fastest. */
export const newRoutine = (order = 0): Listener => ({ entry: 0, locals: 0, order });

export class Assembler {
  readonly instructions: Instruction[] = [];
  readonly ruleAt: string[] = [];
  readonly procedures = new Map<string, Routine>();
  /** The listeners of the modules' own events, by event. */
  readonly listeners = new Map<string, Listener[]>();
  readonly actions: CompiledAction[] = [];
  /** What extra turns can consist of. The first is the usual turn. */
  readonly turnProcedures = [TURN_PROCEDURE];
  /** The first cell of the queue of extra turns, once a rule gives one. */
  extraTurns = 0;
  /** Where the phases are that the current routine plays outside any loop. */
  phaseEntries = new Map<string, number>();
  readonly trades: boolean;
  /** The rule that is being compiled, as `module/id`. */
  rule = '';
  /** The loops that the current step is in. Each frees the lists named in it, unless one must outlast it. */
  readonly loops: { freesLists: boolean }[] = [];
  /** How the current routine is left. */
  exit: Instruction = leave;
  private readonly compiler: Compiler;
  private current: Routine = newRoutine();

  constructor(compiler: Compiler, trades: boolean) {
    this.compiler = compiler;
    this.trades = trades;
  }

  /** The number that the next instruction will have. */
  get next(): number {
    return this.instructions.length;
  }

  emit(instruction: Instruction): void {
    this.instructions.push(instruction);
    this.ruleAt.push(this.rule);
  }

  label(): Label {
    return { at: this.next };
  }

  /** Makes a label stand for the next instruction. */
  place(label: Label): void {
    label.at = this.next;
  }

  jump(label: Label): void {
    this.emit(() => label.at);
  }

  /** A cell of the current frame, for a variable or for the step's own bookkeeping. */
  local(variable?: Variable): number {
    const local = this.current.locals++;
    if (variable) this.compiler.inFrame(variable, local);
    return local;
  }

  steps(steps: readonly Pick<CheckedStep, 'name' | 'fields'>[] = []): void {
    for (const { name, fields } of steps)
      STEP_COMPILERS[name](fields as never, this, this.compiler);
  }

  /** Fills in `routine`, which earlier code may already refer to. */
  routine(routine: Routine, rule: string, params: readonly Variable[], body: () => void): void {
    this.rule = rule;
    this.exit = leave;
    this.current = routine;
    this.phaseEntries = new Map();
    routine.entry = this.next;
    for (const param of params) this.local(param);
    body();
    this.emit(this.exit);
  }
}
