/** The longest trail through a player's pieces: no piece twice, though corners may repeat. */
import type { Machine } from '../machine/machine.ts';
import { pushPiecesOnward } from './links.ts';
import { builderAt, factsOf, placeOf, pushOwnPieces } from './pieces.ts';

export function routeLength(machine: Machine, player: number): number {
  const cell = machine.at.routeLengths + player;
  if (machine.cells[cell] < 0) machine.cells[cell] = longestTrail(machine, player);
  return machine.cells[cell];
}

/**
 * A leg is a piece with a direction: twice its number, plus the index of the end that it leads to.
 * The legs that follow each leg are listed once, so that the search need not look at the board.
 */
function longestTrail(machine: Machine, player: number): number {
  const { graph, list } = machine;
  const { stamps, legs } = machine.program.workspace;
  const { routeKinds } = machine.things;
  const start = machine.top;
  for (let index = 0; index < routeKinds.length; index++)
    pushOwnPieces(machine, routeKinds[index], player);
  const end = machine.top;
  for (let index = start; index < end; index++) {
    listFollowers(machine, player, list[index], 0);
    listFollowers(machine, player, list[index], 1);
  }

  const stamp = machine.newStamp();
  let longest = 0;
  // A trail that starts where exactly two pieces join could have started one piece earlier…
  for (let index = start; index < end; index++) {
    const piece = list[index];
    const ends = graph.cornersBy[placeOf(machine, piece)];
    for (let side = 0; side < 2; side++) {
      const back = legs[2 * piece + side];
      const midway = list[back] !== 0 && list[back + 1] === 0 && !graph.isCentre(ends[side]);
      if (!midway) longest = Math.max(longest, trailFrom(machine, 2 * piece + 1 - side, stamp));
    }
  }
  // …unless it is a plain ring, which none of those searches came by.
  for (let index = start; index < end; index++) {
    if (stamps[placeOf(machine, list[index])] !== stamp)
      longest = Math.max(longest, trailFrom(machine, 2 * list[index], stamp));
  }
  machine.top = start;
  return longest;
}

function trailFrom(machine: Machine, leg: number, stamp: number): number {
  const { followed, stamps, legs } = machine.program.workspace;
  const { list } = machine;
  const piece = leg >> 1;
  machine.spend(1);
  stamps[placeOf(machine, piece)] = stamp;
  followed[piece] = 1;
  let longest = 0;
  for (let index = legs[leg]; list[index] !== 0; index++) {
    if (!followed[list[index] >> 1])
      longest = Math.max(longest, trailFrom(machine, list[index], stamp));
  }
  followed[piece] = 0;
  return longest + 1;
}

/**
 * Pushes the legs that go on from one end of a piece, and then a 0. Another's building cuts a
 * route, and pieces of different networks join only at their owner's.
 */
function listFollowers(machine: Machine, player: number, piece: number, side: number): void {
  const { graph, list } = machine;
  const node = graph.cornersBy[placeOf(machine, piece)][side];
  const builder = builderAt(machine, node);
  const { network } = factsOf(machine, piece);
  const first = machine.top;
  machine.program.workspace.legs[2 * piece + side] = first;
  if (builder === 0 || builder === player) pushPiecesOnward(machine, piece, node);
  let kept = first;
  for (let index = first; index < machine.top; index++) {
    const next = list[index];
    const other = factsOf(machine, next).network;
    // A spoke that is reached by a jump leads out to its corner, which is its first end.
    const leadsTo = graph.cornersBy[placeOf(machine, next)][0] === node ? 1 : 0;
    if (other === network || (builder !== 0 && other !== 0)) list[kept++] = 2 * next + leadsTo;
  }
  machine.top = kept;
  machine.push(0);
}
