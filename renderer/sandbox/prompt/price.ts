import type { Game } from '../../../engine/game/game.ts';
import { trial } from '../../../engine/playtest/trial.ts';
import type { Bundle, Choice } from '../../../schema/format/play.ts';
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

export const amountIn = (bundle: Bundle, item: string): number =>
  Object.hasOwn(bundle, item) ? bundle[item] : 0;

export const sizeOf = (bundle: Bundle): number =>
  Object.values(bundle).reduce((sum, amount) => sum + amount, 0);

/** One id for each card or token, as a bundle. */
export function tally(items: readonly string[]): Bundle {
  return Object.fromEntries(
    items.map((item) => [item, items.filter((other) => other === item).length]),
  );
}
