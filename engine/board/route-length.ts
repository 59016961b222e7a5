/** The longest trail through a player's pieces: no piece twice, though corners may repeat. */
import type { Machine } from '../machine/machine.ts';
import { farEnd, pushPiecesOnward } from './links.ts';
import { builderAt, factsOf, ownerOf, placeOf, pushOwnPieces } from './pieces.ts';

export function routeLength(machine: Machine, player: number): number {
  const cell = machine.at.routeLengths + player;
  if (machine.cells[cell] < 0) machine.cells[cell] = longestTrail(machine, player);
  return machine.cells[cell];
}

function longestTrail(machine: Machine, player: number): number {
  const { graph, list } = machine;
  const { stamps } = machine.program.workspace;
  const stamp = machine.newStamp();
  const start = machine.top;
  for (const kind of machine.things.routeKinds) pushOwnPieces(machine, kind, player);
  const end = machine.top;
  let longest = 0;
  // A trail that starts where exactly two pieces join could have started one piece earlier…
  for (let index = start; index < end; index++) {
    const piece = list[index];
    for (const node of graph.cornersBy[placeOf(machine, piece)]) {
      pushContinuations(machine, piece, node);
      const midway = machine.top === end + 1 && !graph.isCentre(node);
      machine.top = end;
      if (!midway) longest = Math.max(longest, trailFrom(machine, piece, node, stamp));
    }
  }
  // …unless it is a plain ring, which none of those searches came by.
  for (let index = start; index < end; index++) {
    const edge = placeOf(machine, list[index]);
    if (stamps[edge] === stamp) continue;
    longest = Math.max(longest, trailFrom(machine, list[index], graph.cornersBy[edge][0], stamp));
  }
  machine.top = start;
  return longest;
}

function trailFrom(machine: Machine, piece: number, entry: number, stamp: number): number {
  const { followed, stamps } = machine.program.workspace;
  const edge = placeOf(machine, piece);
  const exit = farEnd(machine, edge, entry);
  const start = machine.top;
  machine.spend(1);
  stamps[edge] = stamp;
  followed[piece] = 1;
  pushContinuations(machine, piece, exit);
  let longest = 0;
  for (let index = start, end = machine.top; index < end; index++) {
    const next = machine.list[index];
    if (!followed[next]) longest = Math.max(longest, trailFrom(machine, next, exit, stamp));
  }
  followed[piece] = 0;
  machine.top = start;
  return longest + 1;
}

/** Another's building cuts a route. Pieces of different networks join only at their owner's. */
function pushContinuations(machine: Machine, piece: number, node: number): void {
  const builder = builderAt(machine, node);
  if (builder !== 0 && builder !== ownerOf(machine, piece)) return;
  const { list } = machine;
  const { network } = factsOf(machine, piece);
  let kept = machine.top;
  let next = kept;
  pushPiecesOnward(machine, piece, node);
  for (; next < machine.top; next++) {
    const other = factsOf(machine, list[next]).network;
    if (other === network || (builder !== 0 && other !== 0)) list[kept++] = list[next];
  }
  machine.top = kept;
}
