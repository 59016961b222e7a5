/**
 * A value that is loaded with no call where it is a constant or a variable, as most are. Calls
 * from one closure to another are the main cost of running rules.
 */
import type { Machine } from './machine.ts';
import type { Value } from './program.ts';

export const CONSTANT = 0;
export const REGISTER = 1;
export const LOCAL = 2;
export const CELL = 3;
export const COMPUTED = 4;

export interface Operand {
  source: typeof CONSTANT | typeof REGISTER | typeof LOCAL | typeof CELL | typeof COMPUTED;
  /** The constant itself, or where the variable lies. */
  index: number;
  compute: Value;
}

export function load(machine: Machine, operand: Operand): number {
  const { source, index } = operand;
  if (source === COMPUTED) return operand.compute(machine);
  if (source === REGISTER) return machine.registers[index];
  if (source === CONSTANT) return index;
  return machine.cells[source === LOCAL ? machine.frame + index : index];
}
