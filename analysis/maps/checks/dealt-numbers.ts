/** Numbers that a pool lays badly, judged over many deals. */
import { capitalised, withArticle } from '../../../common/english.ts';
import { grouped, lowest } from '../../../common/lists.ts';
import { hasRed } from '../../../engine/deal.ts';
import { hexId } from '../../../engine/hex.ts';
import { keepingApart, redsName } from '../balance/tokens.ts';
import { type Fix, fixBy } from '../fix.ts';
import { type Clash, clashFinder, howOften, numberSeeds } from '../survey/deals.ts';
import { type Survey, hexLabel } from '../survey/survey.ts';
import type { Finding, Findings } from './design-problem.ts';
import { poolPointer, setInPool, shuffledApart } from './pools.ts';

export const poolSubject = (id: string): string => `pool ${id}`;

export function* checkDealtNumbers(survey: Survey): Findings {
  const { layout, ruleset } = survey;
  const [seeds, clashesIn] = [numberSeeds(layout), clashFinder(layout, ruleset)];
  const clashes = seeds.flatMap((seed) => clashesIn(seed).map((clash) => ({ ...clash, seed })));
  for (const [id, own] of grouped(clashes, ({ pool }) => pool)) {
    const { name = id } = layout.pools[id];
    const finding = (code: string, message: string, example: Clash[]): Finding => ({
      severity: 'warning',
      code,
      subject: poolSubject(id),
      message,
      pointer: poolPointer(survey, id, 'order'),
      places: [
        ...new Set(example.flatMap(({ hexes }) => hexes.map((at) => hexId(layout.hexes[at])))),
      ],
      fix: () => keepApart(survey, id),
    });
    const reds = [
      ...grouped(
        own.filter(({ red }) => red),
        ({ seed }) => seed,
      ).values(),
    ];
    const pairs = grouped(own, ({ hexes }) => hexes.join()).values();
    const commonest = lowest(pairs, ({ length }) => -length) ?? [];
    if (reds.length > 0) {
      const often = howOften(reds.length, seeds.length);
      const message = `The pool “${name}” lays ${redsName(survey.dots.reds)} side by side ${often}, as with seed ${reds[0][0].seed}.`;
      yield finding('red-numbers-touch', message, reds[0]);
    } else if (commonest.length > seeds.length / 2) {
      const [first, second] = commonest[0].hexes.map((at) => hexLabel(layout.hexes[at]));
      const often = capitalised(howOften(commonest.length, seeds.length));
      const message = `${often}, the pool “${name}” gives ${first} and ${second} beside it the same number.`;
      const conditions = { ...layout.pools[id].conditions, numbersApart: true };
      yield {
        ...finding('equal-numbers-touch', message, [commonest[0]]),
        fix: () =>
          fixBy('Keep equal numbers apart', ...setInPool(survey, id, 'conditions', conditions)),
      };
    }
  }
}

function keepApart(survey: Survey, id: string): Fix | undefined {
  const { reds, byNumber } = survey.dots;
  const pool = survey.layout.pools[id];
  const { order, numbers = [] } = pool;
  if (order !== 'apart' || keepingApart(pool, survey.dots).redNumbers)
    return fixBy(`Shuffle, with ${redsName(reds)} apart`, ...shuffledApart(survey, id));
  // No shuffle can part them, so there are too many.
  const last = numbers.findLastIndex((token) => hasRed([token].flat(), reds));
  if (last < 0) return undefined;
  const token = [numbers[last]].flat();
  const [red] = token.filter((number) => reds.includes(number));
  const others = [...byNumber.keys()].filter(
    (number) => byNumber[number] && !reds.includes(number),
  );
  const milder = lowest(others, (number) => Math.abs(number - red)) ?? red;
  const rest = token.filter((number) => number !== red && number !== milder);
  const tokens = numbers.with(last, rest.length > 0 ? [...rest, milder] : milder);
  const label = `Change ${withArticle(String(red))} to ${withArticle(String(milder))}`;
  return fixBy(label, ...setInPool(survey, id, 'numbers', tokens));
}
