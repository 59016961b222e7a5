/** Any choice of the parts, to cut out. */
import { cutSheets } from '../cut-sheets.ts';
import { cutouts } from '../cutouts.ts';
import type { Press } from '../press.ts';
import { PrintRefusal } from '../settings.ts';
import type { Sheet } from '../stationery.ts';

export function tileSheets(press: Press): Sheet[] {
  const wanted = press.parts.filter(({ category }) => press.settings.parts.includes(category));
  if (wanted.length === 0)
    throw new PrintRefusal(
      'There is nothing to cut out. Choose some parts that this scenario has.',
    );
  return cutSheets(press, cutouts(press, wanted, { boxes: [] }));
}
