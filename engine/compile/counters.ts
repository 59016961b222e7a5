/** Finds and changes the copy of a counter that a rule means. */
import type { COUNTER_OWNER } from '../../schema/language/slots.ts';
import { counterOwner } from '../game/naming.ts';
import type { Machine } from '../machine/machine.ts';
import type { Value } from '../machine/program.ts';
import type { Fields } from '../rules/check/terms.ts';
import { CHANGES, Change, type CounterCells } from '../world/memory.ts';
import { valueOrNothing } from './apply.ts';
import type { Compiler } from './compiler.ts';

export function counterCell(
  id: string,
  owner: Fields<typeof COUNTER_OWNER>,
  compiler: Compiler,
): { cells: CounterCells; cell: Value } {
  const { memory, graph } = compiler.world;
  const cells = memory.counters.get(id);
  if (!cells) throw new Error(`The counter ${id} has no cells.`);
  const { first, counter } = cells;
  if (counter.per === 'game') return { cells, cell: () => first };
  if (counter.per === 'player-and-place') {
    const [player, place] = [owner.of, owner.at].map((term) => valueOrNothing(compiler, term));
    return { cells, cell: (machine) => first + player(machine) * graph.size + place(machine) };
  }
  const copy = valueOrNothing(
    compiler,
    { player: owner.of, place: owner.at, piece: owner.on }[counter.per],
  );
  return { cells, cell: (machine) => first + copy(machine) };
}

export function writeCounter(
  machine: Machine,
  cells: CounterCells,
  cell: number,
  value: number,
): void {
  const { counter, first } = cells;
  const ofNothing = cell === first && counter.per !== 'game';
  if (ofNothing || machine.cells[cell] === value) return;
  machine.cells[cell] = value;
  machine.cells[CHANGES] |= Change.counters;
  if (machine.observer && counter.look) {
    const { seat, at } = counterOwner(machine, counter, cell - first);
    machine.report({ kind: 'counter', counter: counter.id, value, seat, at });
  }
}
