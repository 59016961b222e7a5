/** The pieces that start on the board. */
import type { Point } from '../../../engine/hex/coordinates.ts';
import { canonicalPlace, nearestPlace } from '../../../engine/hex/places.ts';
import type { PieceKind } from '../../../schema/format/things.ts';
import type { BoardPiece } from '../../../schema/format/board.ts';
import type { MapDraft } from './map-draft.ts';
import { isOnBoard } from './on-board.ts';

/** An attached piece is taken to go on a building. */
export const standsOn = ({ on }: Pick<PieceKind, 'on'>): 'hex' | 'corner' | 'edge' =>
  on === 'piece' ? 'corner' : on;

/** The nearest place on the board for a kind of piece. */
export function placeFor(
  draft: MapDraft,
  kind: Pick<PieceKind, 'on'>,
  point: Point,
): string | undefined {
  const place = nearestPlace(point, standsOn(kind));
  return isOnBoard(draft, place) ? place : undefined;
}

export function piecesAt(draft: MapDraft, place: string): BoardPiece[] {
  const { pieces = [] } = draft.parts;
  return pieces.filter((piece) => draft.isShown(piece) && canonicalPlace(piece.at) === place);
}

export function removePiece(draft: MapDraft, piece: BoardPiece): void {
  const { pieces = [] } = draft.parts;
  draft.setParts({
    pieces: pieces.flatMap((each) =>
      each === piece ? draft.replace([each], each, undefined) : each,
    ),
  });
}

const othersLike = (draft: MapDraft, { kind, seat }: BoardPiece): BoardPiece[] =>
  (draft.parts.pieces ?? []).filter(
    (other) => draft.isShown(other) && other.kind === kind && other.seat === seat,
  );

export const isInStock = (draft: MapDraft, piece: BoardPiece): boolean =>
  othersLike(draft, piece).length < (draft.ruleset.pieces.get(piece.kind)?.stock ?? 1);

/**
 * It replaces whatever stood on a corner or edge. If its whole stock is on the board, the first of
 * those moves here, so that placing the robber again moves him.
 */
export function placePiece(draft: MapDraft, piece: BoardPiece): void {
  const baseOf = (kind: string): string | undefined => draft.ruleset.pieces.get(kind)?.on;
  const on = baseOf(piece.kind);
  const isShared = on === 'hex' || on === 'piece';
  for (const other of piecesAt(draft, piece.at)) {
    if (isShared ? other.kind === piece.kind : baseOf(other.kind) === on) removePiece(draft, other);
  }
  const [first] = othersLike(draft, piece);
  if (first && !isInStock(draft, piece)) removePiece(draft, first);
  draft.setParts({
    pieces: [...(draft.parts.pieces ?? []), ...draft.replace([], undefined, piece)],
  });
}
