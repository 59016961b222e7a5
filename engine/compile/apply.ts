/** Compiles a construct that is a plain function of its fields. A field that is left out is 0. */
import type { Machine } from '../machine/machine.ts';
import type { Value } from '../machine/program.ts';
import { NO_TERM, type Term } from '../rules/check/terms.ts';
import type { Compiler } from './compiler.ts';

type Compiled<Result> = (machine: Machine) => Result;

export const valueOrNothing = (compiler: Compiler, term = NO_TERM): Value => compiler.value(term);

export function unary<Result>(
  compiler: Compiler,
  term: Term,
  apply: (machine: Machine, a: number) => Result,
): Compiled<Result> {
  const a = compiler.value(term);
  return (machine) => apply(machine, a(machine));
}

export function binary<Result>(
  compiler: Compiler,
  first: Term,
  second: Term | undefined,
  apply: (machine: Machine, a: number, b: number) => Result,
): Compiled<Result> {
  const a = compiler.value(first);
  const b = valueOrNothing(compiler, second);
  return (machine) => apply(machine, a(machine), b(machine));
}

/** Joins operands two at a time, from the left. */
export function chain(
  terms: Term[],
  compiler: Compiler,
  join: (a: Value, b: Value) => Value,
): Value {
  return terms.map((term) => compiler.value(term)).reduce(join);
}
