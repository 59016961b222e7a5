/** The few ways in which expressions go through a list. */
import type { Machine } from '../machine/machine.ts';
import type { List, Value } from '../machine/program.ts';
import type { Term, Variable } from '../rules/check/terms.ts';
import type { Compiler } from './compiler.ts';

/** The members for which `test` holds while they are in `register`. */
export function keepWhere(source: List, register: number, test: Value): List {
  return (machine) => {
    const { list, registers } = machine;
    const start = machine.top;
    source(machine);
    const end = machine.top;
    machine.spend(end - start);
    let kept = start;
    for (let index = start; index < end; index++) {
      const member = (registers[register] = list[index]);
      if (test(machine)) list[kept++] = member;
    }
    machine.top = kept;
  };
}

export function filtered(compiler: Compiler, source: Term, each: Variable, where?: Term): List {
  const list = compiler.list(source);
  const register = compiler.inRegisters([each]);
  return where ? keepWhere(list, register, compiler.value(where)) : list;
}

/** The first member for which `where` comes out as `wanted`, or undefined. */
export function searcher(
  compiler: Compiler,
  source: Term,
  each: Variable,
  where: Term | undefined,
  wanted: boolean,
): (machine: Machine) => number | undefined {
  const members = compiler.list(source);
  const register = compiler.inRegisters([each]);
  const test: Value = where ? compiler.value(where) : () => 1;
  return (machine) => {
    const { list, registers } = machine;
    const start = machine.top;
    members(machine);
    const end = machine.top;
    machine.spend(end - start);
    let index = start;
    for (; index < end; index++) {
      registers[register] = list[index];
      if ((test(machine) !== 0) === wanted) break;
    }
    machine.top = start;
    return index < end ? list[index] : undefined;
  };
}

/** Combines a figure for each member; with no members, gives 0. */
export function folded(
  compiler: Compiler,
  source: Term,
  each: Variable,
  measure: Term,
  combine: (soFar: number, figure: number) => number,
): Value {
  const members = compiler.list(source);
  const register = compiler.inRegisters([each]);
  const figure = compiler.value(measure);
  return (machine) => {
    const start = machine.top;
    members(machine);
    const end = machine.top;
    machine.spend(end - start);
    let result = 0;
    for (let index = start; index < end; index++) {
      machine.registers[register] = machine.list[index];
      result = index === start ? figure(machine) : combine(result, figure(machine));
    }
    machine.top = start;
    return result;
  };
}
