/** Hexes whose numbers the rules never bring up, as the 8 under one die. */
import { capitalised, counted, listOf } from '../../../common/english.ts';
import { sum } from '../../../common/lists.ts';
import { compileGame, numbersThatCome } from '../../../engine/game.ts';
import { hexId } from '../../../engine/hex.ts';
import type { Pool } from '../../../schema/format.ts';
import { tokensToAdd } from '../balance/tokens.ts';
import { fixBy, set } from '../fix.ts';
import { type Survey, describeTile, hexLabel, tilePointer } from '../survey/survey.ts';
import { poolSubject } from './dealt-numbers.ts';
import type { Finding, Findings } from './design-problem.ts';
import { poolPointer, setInPool } from './pools.ts';

type Token = number | number[];
type IsIdle = (token: Token) => boolean;

/** With more hexes than this, the message counts them, and the map shows where they are. */
const MOST_LISTED = 8;

export function* checkUnrolledNumbers(survey: Survey): Findings {
  const { scenario, counts, dots, layout } = survey;
  // The dots only raise the doubt. Games on the map itself settle it, and most maps need none.
  let coming: Set<number> | undefined;
  const comes = (number: number): boolean =>
    dots.byNumber[number] > 0 ||
    (coming ??= numbersThatCome(compileGame(scenario, { players: counts[0] }))).has(number);
  const isIdle: IsIdle = (token) => [token].flat().length > 0 && ![token].flat().some(comes);
  yield* checkFixed(survey, isIdle);
  for (const [id, pool] of Object.entries(layout.pools)) yield* checkPool(survey, id, pool, isIdle);
}

const WARNING = { severity: 'warning', code: 'number-never-comes' } satisfies Partial<Finding>;
const FIX = 'Use numbers that come up';

function neverCome(tokens: Token[]): string {
  const numbers = [...new Set(tokens.flat())].sort((a, b) => a - b);
  return `Under these rules ${listOf(numbers)} never ${numbers.length > 1 ? 'come' : 'comes'} up`;
}

function* checkFixed({ tiles, dots }: Survey, isIdle: IsIdle): Findings {
  const numbered = tiles.filter(({ terrain, fog }) => !terrain || fog || terrain.numbered);
  // A 7 has a warning of its own.
  const idle = numbered.filter(
    ({ hex: { numbers = [] } }) => !numbers.includes(7) && isIdle(numbers),
  );
  if (idle.length === 0) return;
  const places = idle.map(({ hex }) => `(${hexLabel(hex)})`);
  const many =
    idle.length > MOST_LISTED ? counted(idle.length, 'hex') : `the hexes at ${listOf(places)}`;
  const hexes = idle.length === 1 ? describeTile(idle[0]) : many;
  yield {
    ...WARNING,
    subject: 'hexes',
    message: `${neverCome(idle.map(({ hex }) => hex.numbers ?? []))}, so ${hexes} will produce nothing.`,
    pointer: `${tilePointer(idle[0])}/numbers`,
    places: idle.map(({ hex }) => hexId(hex)),
    fix() {
      const present = numbered.flatMap(({ hex }) => hex.numbers ?? []);
      const tokens = tokensToAdd(present, idle.length, dots);
      return fixBy(
        FIX,
        ...idle.map((tile, at) => set(`${tilePointer(tile)}/numbers`, [tokens[at]])),
      );
    },
  };
}

function* checkPool(survey: Survey, id: string, pool: Pool, isIdle: IsIdle): Findings {
  const { name = id, numbers = [], numbersFor = {} } = pool;
  const users = survey.tiles.filter(({ hex }) => hex.pool === id && !hex.numbers);
  const all = [numbers, ...Object.values(numbersFor)].flat();
  const idle = users.length > 0 ? all.filter(isIdle) : [];
  if (idle.length === 0) return;
  const mended = (tokens: Token[]): Token[] => {
    const fresh = tokensToAdd(
      tokens.flat(),
      sum(tokens, (token) => +isIdle(token)),
      survey.dots,
    );
    return tokens.map((token) => (isIdle(token) ? fresh.splice(0, 1)[0] : token));
  };
  const share = `${idle.length} of the ${counted(all.length, 'number')} in the pool “${name}”`;
  yield {
    ...WARNING,
    subject: poolSubject(id),
    message: `${neverCome(idle)}. ${capitalised(share)} will leave a hex that produces nothing.`,
    pointer: poolPointer(survey, id, numbers.some(isIdle) ? 'numbers' : 'numbersFor'),
    places: users.map(({ hex }) => hexId(hex)),
    fix() {
      const own = Object.entries(numbersFor).map(([terrain, pile]) => [terrain, mended(pile)]);
      return fixBy(
        FIX,
        ...(numbers.some(isIdle) ? setInPool(survey, id, 'numbers', mended(numbers)) : []),
        ...(Object.values(numbersFor).flat().some(isIdle)
          ? setInPool(survey, id, 'numbersFor', Object.fromEntries(own))
          : []),
      );
    },
  };
}
