/** Dice, and whatever else chance picks. One that is forced uses up its random number, so that later ones stay as they were. */
import { times } from '../../../common/lists.ts';
import { MAX_DICE, type ValueType } from '../../../schema/language.ts';
import type { Linked } from '../../rules/ruleset.ts';
import { Machine } from '../machine/machine.ts';
import { DICE, FIXED_DICE, WAS_FIXED } from '../world/memory.ts';
import { nameValue, parseValue } from './naming.ts';

export const lastThrow = ({ cells }: Machine): number[] =>
  times(cells[DICE], (die) => cells[DICE + 1 + die]);

const FIXED_BASE = 8;

export function fixDice({ cells }: Machine, faces: readonly number[]): void {
  const valid = faces.filter((face) => face >= 1 && face <= 6).slice(0, MAX_DICE);
  cells[FIXED_DICE] = valid.reduceRight((digits, face) => digits * FIXED_BASE + face, 0);
}

/** Gives the total. */
export function throwDice(machine: Machine, wanted: number, seat: number, stream: number): number {
  const count = Math.max(0, Math.min(wanted, MAX_DICE));
  const { cells } = machine;
  const isFixed = cells[FIXED_DICE] !== 0;
  let total = 0;
  for (let die = 1; die <= count; die++)
    total += cells[DICE + die] = cells[FIXED_DICE] ? fixedDie(machine) : thrownDie(machine, stream);
  for (let die = count + 1; die <= cells[DICE]; die++) cells[DICE + die] = 0;
  cells[DICE] = count;
  cells[WAS_FIXED] = +isFixed;
  cells[FIXED_DICE] = 0;
  if (machine.observer)
    machine.report({
      kind: 'dice',
      seat,
      faces: lastThrow(machine),
      ...(isFixed && { fixed: true }),
    });
  return total;
}

function fixedDie({ cells }: Machine): number {
  const face = cells[FIXED_DICE] % FIXED_BASE;
  cells[FIXED_DICE] = Math.floor(cells[FIXED_DICE] / FIXED_BASE);
  return face;
}

function thrownDie(machine: Machine, stream: number): number {
  const thrown = 1 + machine.random(stream, 6);
  if (machine.forcedDice.length === 0) return thrown;
  const [face, ...later] = machine.forcedDice;
  machine.forcedDice = later;
  return face;
}

/** Throws a die of the rules' own, and gives the index of its face. */
export function throwOwnDie(
  machine: Machine,
  { id, faces }: Linked<'dice'>,
  seat: number,
  stream: number,
): number {
  let face = machine.random(stream, faces.length);
  if (Object.hasOwn(machine.forcedFaces, id)) {
    const [forced, ...later] = machine.forcedFaces[id];
    const index = faces.findIndex(({ shows }) => shows === forced);
    if (index >= 0) face = index;
    machine.forcedFaces = { ...machine.forcedFaces, [id]: later };
  }
  machine.cells[machine.at.faces.get(id) ?? 0] = face + 1;
  if (machine.observer) machine.report({ kind: 'face', seat, die: id, face });
  return face;
}

/** One of the options, or 0 if there are none. */
export function pickAtRandom(
  machine: Machine,
  type: ValueType,
  options: readonly number[],
  stream: number,
): number {
  if (options.length === 0) return 0;
  let picked = options[machine.random(stream, options.length)];
  const [next, ...later] = machine.forcedPicks;
  const forced = machine.forcedPicks.length > 0 ? parseValue(machine, type, next) : undefined;
  if (forced !== undefined && options.includes(forced)) {
    picked = forced;
    machine.forcedPicks = later;
  }
  if (machine.observer) {
    const { id, label, place } = nameValue(machine, type, picked);
    machine.report({ kind: 'picked', id, label, ...(place && { at: place }) });
  }
  return picked;
}
