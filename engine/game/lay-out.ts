/** Lays a new game out: the deal, the supplies and the starting pieces. */
import { streamState } from '../../common/random.ts';
import type { BoardPiece } from '../../schema/format.ts';
import { describePlace } from '../hex/places.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import { resetRates } from '../runtime/mechanics/harbours.ts';
import { labelOf } from '../runtime/mechanics/naming.ts';
import { describedPiece, hasRoom, putPiece, relocate } from '../runtime/mechanics/piece-effects.ts';
import { occupant, ownerOf } from '../runtime/mechanics/pieces.ts';
import { layGround, numberMask, writeNumbers } from '../runtime/mechanics/terrain.ts';
import { ACTIVE_SEAT, ANY_CHANGE, CHANGES } from '../runtime/world/memory.ts';

export function seedStreams({ cells, at }: Machine, seed: number): void {
  for (const [name, cell] of at.streams) cells[cell] = streamState(seed, name);
}

export function layOut(machine: Machine, seed: number): void {
  const { cells, at, things, program } = machine;
  cells[ACTIVE_SEAT] = 1;
  cells[CHANGES] = ANY_CHANGE;
  seedStreams(machine, seed);
  dealHexes(machine, seed);
  fillSupplies(machine);
  for (const { first, count, start } of at.counters.values())
    cells.fill(start, first, first + count);
  for (const kind of things.kindFacts) {
    const count =
      kind.number === kind.stockKind
        ? kind.stock * (kind.owner === 'player' ? program.seats : 1)
        : 0;
    cells.fill(kind.number, at.kindOf + kind.firstPiece, at.kindOf + kind.firstPiece + count);
  }
  for (let seat = 0; seat <= program.seats; seat++) resetRates(machine, seat);
  for (const piece of hostsFirst(machine, program.layout.pieces)) putBoardPiece(machine, piece);
}

function dealHexes(machine: Machine, seed: number): void {
  const { cells, at, things, graph } = machine;
  const { terrains, numbers, trades, markerNumbers } = machine.program.deal(seed);
  terrains.forEach((terrain, index) => {
    cells[at.terrain + index + 1] = things.terrains.of(terrain);
    writeNumbers(machine, index + 1, numbers[index]);
  });
  trades.forEach((trade, index) => (cells[at.harbours + index] = things.items.of(trade)));
  const { harbours } = machine.program.layout;
  cells.set(
    harbours.map((harbour) => graph.places.of(harbour.at)),
    at.harbourPlaces,
  );
  cells.set(markerNumbers.map(numberMask), at.markerNumbers);
  layGround(machine);
}

function fillSupplies({ cells, at, things, program }: Machine): void {
  const cellOf = (holder: number, item: number): number =>
    at.holdings + holder * at.itemCount + item;
  things.itemFacts.forEach(({ supply }, item) => (cells[cellOf(things.bank, item)] = supply));
  const stocks = program.layout.markers.map(({ at: id, stock: contents }) => ({ id, contents }));
  for (const { id, contents = {} } of [...program.ruleset.piles.values(), ...stocks]) {
    for (const [item, count] of Object.entries(contents))
      if (things.items.of(item))
        cells[cellOf(things.holders.of(id), things.items.of(item))] = count;
  }
  for (const { terrains, numbers, numbersFor } of program.fogPools.values()) {
    for (const { counts, first } of [terrains, numbers, ...numbersFor.values()])
      cells.set(counts, first);
  }
}

export function hostsFirst({ program }: Machine, pieces: readonly BoardPiece[]): BoardPiece[] {
  const isAttached = ({ kind }: BoardPiece): number =>
    +(program.ruleset.pieces.get(kind)?.on === 'piece');
  return pieces.toSorted((a, b) => isAttached(a) - isAttached(b));
}

/** Gives the piece, or 0 if it cannot go there. An attached piece with no seat is its host's. */
function putBoardPiece(machine: Machine, { kind, at, seat }: BoardPiece): number {
  const { things, graph, program } = machine;
  const place = graph.find(at);
  const player = seat ?? ownerOf(machine, occupant(machine, place));
  return player > program.seats
    ? 0
    : putPiece(machine, things.kindFacts[things.kinds.of(kind)], player, place);
}

/** Puts a piece on the board. The only one of its kind that nobody owns is moved there. */
export function putOn(machine: Machine, wanted: BoardPiece): string | undefined {
  const { things, graph } = machine;
  const kind = things.kindFacts[things.kinds.of(wanted.kind)];
  if (!kind.number) return `There is no kind of piece called “${wanted.kind}”.`;
  const name = labelOf(machine, 'kind', kind.number);
  if (!hasRoom(machine, kind, graph.find(wanted.at)))
    return `No ${name} can go at ${describePlace(wanted.at)}.`;
  const isUnique = kind.owner === 'nobody' && kind.stock === 1;
  if (isUnique) relocate(machine, kind.firstPiece, graph.find(wanted.at));
  const piece = isUnique ? kind.firstPiece : putBoardPiece(machine, wanted);
  if (!piece) return `That seat has no ${name} in stock.`;
  machine.report({ kind: 'placed', ...describedPiece(machine, piece) });
  return undefined;
}
