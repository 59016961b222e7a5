/** The one way in to printing, for the app and the command line alike. */
import { partsNeeded } from '../../engine/design/parts/needed-parts.ts';
import { linkRules } from '../../engine/rules/link.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { loadEmblemsOf } from '../board/board-looks.ts';
import { Compositor } from '../page/compositor.ts';
import { inStyle } from '../page/ink-style.ts';
import type { Page } from '../page/page.ts';
import { TYPE } from '../page/type-styles.ts';
import { centreOf } from '../shapes/box.ts';
import { centredText } from '../shapes/shape.ts';
import { Typesetter } from '../text/typesetter.ts';
import { calibrationSheet } from './calibration.ts';
import { cutSheets } from './cut-sheets.ts';
import { cutouts } from './cutouts.ts';
import { overviewSheet } from './overview.ts';
import { refuseIfTooLong } from './page-limit.ts';
import { posterSheets } from './poster.ts';
import { Press } from './press.ts';
import { rulebookSheets } from './rulebook.ts';
import { DEFAULT_SETTINGS, PrintRefusal, settingsFault } from './settings.ts';
import type { Layout, PrintSettings } from './settings.ts';
import type { Sheet } from './stationery.ts';

export interface PrintJob {
  readonly scenario: Scenario;
  readonly settings: PrintSettings;
  readonly pages: readonly Page[];
  /** Fewer than the pages where some are printed on both sides. */
  readonly sheets: number;
  /** How to set the printer, if some pages must be double-sided. */
  readonly duplex?: string;
  /** Sentences on what will not print as the designer meant. Drawing the pages may find more. */
  readonly warnings: readonly string[];
}

function tiles(press: Press): Sheet[] {
  const wanted = partsNeeded(press.scenario, press.players).filter(({ category }) =>
    press.settings.parts.includes(category),
  );
  if (wanted.length === 0)
    throw new PrintRefusal(
      'There is nothing to cut out. Choose some parts that this scenario has.',
    );
  return cutSheets(press, cutouts(press, wanted, { boxes: [] }));
}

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

function kit(press: Press): Sheet[] {
  const { scenario, players, settings } = press;
  const booklet = [...rulebookSheets(press), overviewSheet(press)];
  const parts = cutSheets(
    press,
    cutouts(press, partsNeeded(scenario, players), settings.collection),
  );
  const startsOnABack = booklet.length % 2 === 1 && parts.at(0)?.side === 'front';
  return [...booklet, ...(startsOnABack ? [blankAfter(booklet[0])] : []), ...parts];
}

const LAYOUTS: Record<Layout, (press: Press) => Sheet[]> = {
  overview: (press) => [overviewSheet(press)],
  tiles,
  poster: posterSheets,
  rulebook: rulebookSheets,
  kit,
  calibration: (press) => [calibrationSheet(press)],
};

/** A back is mirrored left to right, so the hinge is the sheet's upright edge. */
function hingeOf({ stationery: { size } }: Sheet): string {
  return size.width > size.height ? 'short edge' : 'long edge';
}

function duplexAdvice(sheets: readonly Sheet[]): string | undefined {
  const last = sheets.findLastIndex(({ side }) => side === 'back');
  if (last < 0) return undefined;
  const first = sheets.findIndex(({ side }) => side === 'front');
  const rest = last < sheets.length - 1 ? `, and from page ${last + 2} on one side only` : '';
  return `Print pages ${first + 1}–${last + 1} on both sides, flipped on the ${hingeOf(sheets[last])}${rest}.`;
}

function finished(sheet: Sheet, index: number, count: number, { style }: PrintSettings): Page {
  const { stationery, label, body, side } = sheet;
  const folio = [
    label,
    side && `flip on ${hingeOf(sheet)}`,
    count > 1 && `page ${index + 1} of ${count}`,
  ];
  return {
    ...stationery.size,
    label,
    shapes: () =>
      inStyle([...body(), ...stationery.foot(folio.filter(Boolean).join(' · '))], style),
  };
}

/** Lays the pages out without drawing them. Throws a `PrintRefusal` if it cannot be done as asked. */
export async function planPrint(
  scenario: Scenario,
  chosen: Partial<PrintSettings> = {},
): Promise<PrintJob> {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const fault = settingsFault(settings);
  if (fault) throw new PrintRefusal(fault);
  const ruleset = linkRules(scenario);
  const [typesetter, unknownEmblems] = await Promise.all([
    Typesetter.load(),
    loadEmblemsOf(ruleset),
  ]);
  const sheets = LAYOUTS[settings.layout](
    new Press(scenario, ruleset, settings, new Compositor(typesetter)),
  );
  refuseIfTooLong(sheets.length);
  return {
    scenario,
    settings,
    pages: sheets.map((sheet, index) => finished(sheet, index, sheets.length, settings)),
    sheets: sheets.filter(({ side }) => side !== 'back').length,
    duplex: duplexAdvice(sheets),
    warnings: unknownEmblems.map(
      (name) => `There is no emblem called “${name}”, so it is left out.`,
    ),
  };
}
