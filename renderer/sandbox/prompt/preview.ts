/** What a choice would do, found by trying it on a copy of the game. Nothing here tells a secret. */
import type { Game } from '../../../engine/game/game.ts';
import { trial } from '../../../engine/playtest/trial.ts';
import type { BoardPiece } from '../../../schema/format/board.ts';
import type { Choice } from '../../../schema/format/play.ts';
import { seatOfHolder } from '../table/seats.ts';

/** How many of an item a choice would have the deciding player hand over, such as the bank's rate. */
export function amountGiven(game: Game, choice: Choice, item: string): number {
  const { happenings } = trial(game, [choice]);
  // A price that hangs on chance is not known yet.
  if (happenings.some(({ kind }) => kind === 'dice')) return 0;
  return happenings.reduce((sum, happening) => {
    const given = happening.kind === 'transfer' && !happening.secret && happening.item === item;
    return given && seatOfHolder(happening.from) === game.seat ? sum + happening.amount : sum;
  }, 0);
}

/** The piece that a choice would bring to a place. */
export function pieceBrought(game: Game, choice: Choice, place: string): BoardPiece | undefined {
  for (const happening of trial(game, [choice]).happenings) {
    if (happening.kind === 'dice') break;
    const arrives =
      happening.kind === 'placed' || happening.kind === 'moved' || happening.kind === 'replaced';
    if (arrives && happening.at === place)
      return { kind: happening.piece, at: place, seat: happening.seat };
  }
  return undefined;
}
