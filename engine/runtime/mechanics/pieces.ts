/** Reads where the pieces are. */
import { takeList } from '../machine/lists.ts';
import type { Machine } from '../machine/machine.ts';
import type { GameState } from '../machine/state.ts';
import { ROW } from '../world/graph.ts';
import type { KindFacts } from '../world/thing-facts.ts';

export const placeOf = ({ cells, at }: GameState, piece: number): number =>
  cells[at.placeOf + piece];
export const ownerOf = ({ cells, at }: GameState, piece: number): number =>
  cells[at.ownerOf + piece];
export const kindOf = ({ cells, at }: GameState, piece: number): number => cells[at.kindOf + piece];
export const hostOf = ({ cells, at }: GameState, piece: number): number => cells[at.hostOf + piece];
export const occupant = ({ cells, at }: GameState, place: number): number =>
  cells[at.occupant + place];

export const factsOf = (state: GameState, piece: number): KindFacts =>
  state.things.kindFacts[kindOf(state, piece)];

/** Whose piece blocks routes at a corner; 0 if none does, and -1 if nobody owns it. */
export const blockerAt = ({ cells, at }: GameState, corner: number): number =>
  cells[at.blocker + corner];

/** The same for the piece that anchors routes there. */
export function anchorAt(state: GameState, corner: number): number {
  const piece = occupant(state, corner);
  return factsOf(state, piece).anchorsRoutes ? ownerOf(state, piece) || -1 : 0;
}

export function isBlockedFor(state: GameState, corner: number, player: number): boolean {
  const blocker = blockerAt(state, corner);
  return blocker !== 0 && blocker !== player;
}

/** Whether a piece that keeps its distance stands next to a corner. */
export const isCrowded = ({ cells, at }: GameState, corner: number): boolean =>
  cells[at.crowding + corner] !== 0;

export const piecePointsOf = ({ cells, at }: GameState, player: number): number =>
  cells[at.piecePoints + player];

/** Hashes of where a player's route pieces stand, and of where all their others do. */
export const routeHashOf = ({ cells, at }: GameState, player: number): number =>
  cells[at.routeHashes + player];
export const pieceHashOf = ({ cells, at }: GameState, player: number): number =>
  cells[at.pieceHashes + player];

export const firstInStock = (kind: KindFacts, player: number): number =>
  kind.owner === 'player' ? kind.firstPiece + (player - 1) * kind.stock : kind.firstPiece;

export const inUseCell = ({ at }: GameState, kind: KindFacts, player: number): number =>
  at.inUse + kind.stockKind * at.seatCount + (kind.owner === 'player' ? player : 0);

export function stockLeft(state: GameState, kind: KindFacts, player: number): number {
  if (player === 0 && kind.owner === 'player') return 0;
  return kind.stock - state.cells[inUseCell(state, kind, player)];
}

/** Puts a piece on a corner or edge, or with piece 0 clears it. Nothing else of the piece changes. */
export function occupy(machine: Machine, place: number, piece: number): void {
  const { cells, at, graph } = machine;
  const before = occupant(machine, place);
  cells[at.occupant + place] = piece;
  if (graph.isEdge(place)) return;
  const { blocksRoutes, keepsDistance } = factsOf(machine, piece);
  const arrivals = +keepsDistance - +factsOf(machine, before).keepsDistance;
  cells[at.blocker + place] = blocksRoutes ? ownerOf(machine, piece) || -1 : 0;
  for (let entry = place * ROW; graph.cornerRows[entry] !== 0; entry++)
    cells[at.crowding + graph.cornerRows[entry]] += arrivals;
}

/** Writes a player's pieces of one kind that are on the board into `list` from `start`. Gives the end. */
export function listOwnPieces(
  state: GameState,
  kind: KindFacts,
  player: number,
  list: number[],
  start: number,
): number {
  const { cells, at } = state;
  let end = start;
  let left = player ? cells[inUseCell(state, kind, player)] : 0;
  for (let piece = firstInStock(kind, player); left > 0; piece++) {
    if (cells[at.placeOf + piece] === 0) {
      // A lifted piece is in use too.
      left -= +(cells[at.ownerOf + piece] !== 0);
      continue;
    }
    left--;
    if (cells[at.kindOf + piece] === kind.number && cells[at.ownerOf + piece] === player)
      list[end++] = piece;
  }
  return end;
}

export function pushOwnPieces(machine: Machine, kind: KindFacts, player: number): void {
  machine.top = listOwnPieces(machine, kind, player, machine.list, machine.top);
}

export function pushAllPieces(machine: Machine, kind: KindFacts, offBoardToo = false): void {
  const { cells, at } = machine;
  const end = kind.firstPiece + kind.stock * (kind.owner === 'player' ? machine.program.seats : 1);
  for (let piece = kind.firstPiece; piece < end; piece++) {
    const present = offBoardToo || cells[at.placeOf + piece] !== 0;
    if (present && cells[at.kindOf + piece] === kind.number) machine.push(piece);
  }
}

/** How many pieces of a kind are at a place, where several may be: on a hex, sharing, or attached. */
export function countAt(machine: Machine, kind: KindFacts, place: number): number {
  const start = machine.top;
  pushAllPieces(machine, kind);
  let count = 0;
  while (machine.top > start) count += +(placeOf(machine, machine.list[--machine.top]) === place);
  return count;
}

/** The pieces of a kind at a place: anyone's, or only those of `player`. */
export function piecesAt(machine: Machine, kind: KindFacts, place: number, player = 0): number[] {
  const start = machine.top;
  pushAllPieces(machine, kind);
  return takeList(machine, start).filter(
    (piece) => placeOf(machine, piece) === place && (!player || ownerOf(machine, piece) === player),
  );
}

/** The player's own piece at a place that one of this kind would upgrade or go on, or 0. */
export function foundationAt(
  machine: Machine,
  { foundations, shares }: KindFacts,
  player: number,
  place: number,
): number {
  if (shares) {
    const { kindFacts } = machine.things;
    return foundations.flatMap((kind) => piecesAt(machine, kindFacts[kind], place, player))[0] ?? 0;
  }
  const standing = occupant(machine, place);
  const isOwn = ownerOf(machine, standing) === player;
  return isOwn && foundations.includes(kindOf(machine, standing)) ? standing : 0;
}
