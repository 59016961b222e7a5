/** All that is needed to play tonight: the rulebook, the overview, and the parts that the boxes lack. */
import { TYPE } from '../../page/type-styles.ts';
import { centreOf } from '../../shapes/box.ts';
import { centredText } from '../../shapes/shape.ts';
import { cutSheets } from '../cut-sheets.ts';
import { cutouts } from '../cutouts.ts';
import type { Press } from '../press.ts';
import type { Sheet } from '../stationery.ts';
import { overviewSheet } from './overview.ts';
import { rulebookSheets } from './rulebook.ts';

function blankAfter({ stationery }: Sheet): Sheet {
  const { x, y } = centreOf(stationery.area);
  const words = centredText(
    'Blank, so that each sheet of parts meets its own back.',
    x,
    y,
    TYPE.aside,
  );
  return { stationery, label: 'Blank', body: () => [words] };
}

export function kitSheets(press: Press): Sheet[] {
  const booklet = [...rulebookSheets(press), overviewSheet(press)];
  const parts = cutSheets(press, cutouts(press, press.parts, press.settings.collection));
  const startsOnABack = booklet.length % 2 === 1 && parts.at(0)?.side === 'front';
  return [...booklet, ...(startsOnABack ? [blankAfter(booklet[0])] : []), ...parts];
}
