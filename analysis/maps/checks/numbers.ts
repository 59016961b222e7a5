/** Number tokens that are missing, needless or badly placed. */
import { capitalised, counted, withArticle } from '../../../common/english.ts';
import { addTo, lowest, sum } from '../../../common/lists.ts';
import type { Dots } from '../../../engine/game.ts';
import { hexDistance, hexId, inReadingOrder } from '../../../engine/hex.ts';
import { lacksNumber } from '../balance/number-map.ts';
import { tokenCycle } from '../balance/tokens.ts';
import { type Fix, fixBy, remove, set } from '../fix.ts';
import {
  type Survey,
  type Tile,
  describeTile,
  hexLabel,
  pipsOf,
  tilePointer,
} from '../survey/survey.ts';
import { type Twin, numberTwins, numbered } from '../survey/twins.ts';
import type { Findings } from './design-problem.ts';

/** With more bare hexes than this, the designer is still painting: one message will do. */
const FEW = 3;

export function* checkNumbers(survey: Survey): Findings {
  yield* checkMissing(survey);
  for (const [at, tile] of survey.tiles.entries()) {
    const { numbers = [] } = tile.hex;
    if (numbers.length === 0) continue;
    const pointer = `${tilePointer(tile)}/numbers`;
    const base = { severity: 'warning' as const, pointer, places: [hexId(tile.hex)] };
    if (tile.terrain && !tile.fog && !tile.terrain.numbered) {
      const message = `${capitalised(describeTile(tile))} does not take a number.`;
      const fix = (): Fix => fixBy('Remove the number', remove(pointer));
      yield { ...base, code: 'needless-number', message, fix };
    } else if (numbers.includes(7) && survey.dots.byNumber[7] === 0) {
      const message = `${capitalised(describeTile(tile))} has a 7, on which nothing is produced.`;
      const fix = (): Fix =>
        numbers.length > 1
          ? fixBy('Remove the 7', remove(`${pointer}/${numbers.indexOf(7)}`))
          : giveNumber(survey, at);
      yield { ...base, code: 'number-seven', message, fix };
    } else {
      yield* checkNeighbours(survey, at);
    }
  }
}

function* checkMissing(survey: Survey): Findings {
  const { tiles } = survey;
  const bare = [...tiles.entries()].filter(([, tile]) => lacksNumber(tile));
  if (bare.length > FEW) {
    const barren = tiles.every(({ pips }) => pips === 0);
    yield {
      severity: barren ? 'error' : 'warning',
      code: 'missing-number',
      subject: String(bare.length),
      message: `${counted(bare.length, 'hex')} need a number${barren ? ', so nothing can be produced yet' : ''}.`,
      pointer: tilePointer(bare[0][1]),
      places: bare.map(([, { hex }]) => hexId(hex)),
      fix: () => fixBy('Number them', { op: 'number-map' }),
    };
    return;
  }
  for (const [at, tile] of bare) {
    yield {
      severity: 'warning',
      code: 'missing-number',
      message: `${capitalised(describeTile(tile))} needs a number.`,
      pointer: tilePointer(tile),
      places: [hexId(tile.hex)],
      fix: () => giveNumber(survey, at),
    };
  }
}

/** The numbers that count when they touch: those on land that takes one. */
function numbersOn({ hex, mayBeLand, terrain, fog }: Tile): number[] {
  return mayBeLand && (!terrain || fog || terrain.numbered) ? (hex.numbers ?? []) : [];
}

const clash = ({ reds }: Dots, a: number, b: number): boolean =>
  a === b || (reds.includes(a) && reds.includes(b));

function* checkNeighbours(survey: Survey, at: number): Findings {
  const { tiles, grid, dots } = survey;
  for (const other of grid.neighboursOf(at)) {
    const [first, second] = [tiles[at], tiles[other]];
    if (inReadingOrder(first.hex, second.hex) > 0) continue;
    const pairs = numbersOn(first).flatMap((a) =>
      numbersOn(second).flatMap((b) => (clash(dots, a, b) ? [[a, b]] : [])),
    );
    if (pairs.length === 0) continue;
    const [a, b] = pairs.find(([number]) => dots.reds.includes(number)) ?? pairs[0];
    const places = [hexId(first.hex), hexId(second.hex)];
    yield {
      severity: 'warning',
      code: dots.reds.includes(a) ? 'red-numbers-touch' : 'equal-numbers-touch',
      subject: places.join(' '),
      message: `The ${a} at ${hexLabel(first.hex)} touches the ${b} at ${hexLabel(second.hex)}.`,
      pointer: `${tilePointer(second)}/numbers`,
      places,
      fix: () => swapAway(survey, other) ?? swapAway(survey, at),
    };
  }
}

type Numbering = ReturnType<typeof numbered>;

const renumbering = ({ tiles }: Survey, label: string, numbering: Numbering): Fix =>
  fixBy(
    label,
    ...numbering.map(([at, numbers]) => set(`${tilePointer(tiles[at])}/numbers`, numbers)),
  );

/** Whether these hexes, so numbered, would clash with no neighbour. */
function hasNoClash({ tiles, grid, dots }: Survey, numbering: Numbering): boolean {
  const changed = new Map(numbering);
  return numbering.every(([at, numbers]) =>
    grid.neighboursOf(at).every((next) => {
      const beside = changed.get(next) ?? numbersOn(tiles[next]);
      return !numbers.some((a) => beside.some((b) => clash(dots, a, b)));
    }),
  );
}

/** Swaps a hex's numbers with the most similar ones nearby, so that neither clashes. Twins follow. */
function swapAway(survey: Survey, from: number): Fix | undefined {
  const { tiles } = survey;
  const movable = ({ at }: Twin): boolean =>
    !tiles[at].hex.pinned && numbersOn(tiles[at]).length > 0;
  const [mover, movers] = [tiles[from], numberTwins(survey, from)];
  if (!movers.every(movable)) return undefined;
  const swaps = tiles.flatMap((partner, to) => {
    if (hexDistance(partner.hex, mover.hex) > 8) return [];
    const partners = numberTwins(survey, to);
    if (!partners.every(movable) || partners.some(({ at }) => at === from)) return [];
    const numbering = [
      ...numbered(movers, numbersOn(partner)),
      ...numbered(partners, numbersOn(mover)),
    ];
    return partners.length === movers.length && hasNoClash(survey, numbering)
      ? [{ partner, numbering }]
      : [];
  });
  const unlikeness = ({ hex }: Tile): number =>
    4 * Math.abs(pipsOf(survey.dots, hex.numbers) - pipsOf(survey.dots, mover.hex.numbers)) +
    hexDistance(hex, mover.hex);
  const swap = lowest(swaps, ({ partner }) => unlikeness(partner));
  const token = (tile: Tile): string => `the ${numbersOn(tile).join('/')} at ${hexLabel(tile.hex)}`;
  return (
    swap && renumbering(survey, `Swap ${token(mover)} with ${token(swap.partner)}`, swap.numbering)
  );
}

/** The number that the map is shortest of, among those that suit the hex's neighbours. */
function giveNumber(survey: Survey, at: number): Fix {
  const { tiles } = survey;
  const cycle = tokenCycle(survey.dots);
  const used = new Map<number, number>();
  for (const number of tiles.flatMap(numbersOn)) addTo(used, number);
  const twins = numberTwins(survey, at).filter(
    (twin) => lacksNumber(tiles[twin.at]) || tiles[twin.at].hex.numbers,
  );
  const surplus = (number: number): number =>
    ((used.get(number) ?? 0) + 1) / sum(cycle, (token) => Number(token === number));
  const suitable = cycle.filter((number) => hasNoClash(survey, numbered(twins, [number])));
  const number = lowest(suitable, surplus) ?? cycle[0];
  return renumbering(survey, `Give it ${withArticle(String(number))}`, numbered(twins, [number]));
}
