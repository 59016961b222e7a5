/**
 * Filters a list by a plain comparison. Each side is a straight line in the member, or the cell on
 * such a line, so all else that it needs is loaded once and the loop has no call and no branch.
 */
import { type Condition, compares } from './condition.ts';
import type { Machine } from './machine.ts';
import { COMPUTED, CONSTANT, LOCAL, type Operand, REGISTER } from './operand.ts';

/** At a member: `index + registers[row] * rowLength + registers[column]`, or the cell there. */
interface Side extends Pick<Operand, 'index' | 'row' | 'rowLength' | 'column'> {
  /** 1 if it counts from the frame. */
  isLocal: number;
  /** What the side, or its cell, rises by with each step of the member. */
  slope: number;
  isCell: boolean;
}

export interface Sieve {
  left: Side;
  right: Side;
  orders: number;
  register: number;
}

/** For a condition on the member in `register`, if it is plain enough. */
export function sieveFor(condition: Condition, register: number): Sieve | undefined {
  const { left, right, orders, rest } = condition;
  if (rest || left.source === COMPUTED || right.source === COMPUTED) return undefined;
  return { left: sideOf(left, register), right: sideOf(right, register), orders, register };
}

function sideOf(operand: Operand, register: number): Side {
  const { source, row, rowLength } = operand;
  const [index, column] =
    source === REGISTER ? [0, operand.index] : [operand.index, operand.column];
  const slope = +(row === register) * rowLength + +(column === register);
  const isCell = source !== CONSTANT && source !== REGISTER;
  return { index, row, rowLength, column, isLocal: +(source === LOCAL), slope, isCell };
}

/** Where a side's line starts. The member's register must hold 0. */
const originOf = ({ registers, frame }: Machine, side: Side): number =>
  side.index + side.isLocal * frame + registers[side.row] * side.rowLength + registers[side.column];

/** Pushes those that pass, of `members` from `start` up to `end`. They may lie just above the list's top. */
export function sift(
  machine: Machine,
  sieve: Sieve,
  members: readonly number[],
  start: number,
  end: number,
): void {
  const { list, cells } = machine;
  const { left, right, orders } = sieve;
  machine.spend(end - start);
  machine.registers[sieve.register] = 0;
  const leftOrigin = originOf(machine, left);
  const rightOrigin = originOf(machine, right);
  const { slope: leftSlope, isCell: leftIsCell } = left;
  const { slope: rightSlope, isCell: rightIsCell } = right;
  let kept = machine.top;
  for (let index = start; index < end; index++) {
    const member = (list[kept] = members[index]);
    const a = leftOrigin + leftSlope * member;
    const b = rightOrigin + rightSlope * member;
    kept += compares(leftIsCell ? cells[a] : a, orders, rightIsCell ? cells[b] : b);
  }
  machine.top = kept;
}
