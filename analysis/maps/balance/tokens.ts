/** Sets of number tokens and terrains of any size, in the proportions of the classic island. */
import { listOf } from '../../../common/english.ts';
import { addTo, lowest, sum } from '../../../common/lists.ts';
import { redNumbersOf } from '../../../engine/deal.ts';
import { type Dots, TWO_DICE_DOTS } from '../../../engine/game.ts';
import type { Ruleset } from '../../../engine/rules.ts';
import type { Pool } from '../../../schema/format.ts';

/** The classic eighteen, in an order that keeps every first few close to their average worth. */
const TOKEN_CYCLE: readonly number[] = [5, 10, 9, 4, 8, 3, 11, 6, 2, 9, 4, 8, 3, 5, 10, 12, 6, 11];

/** Those of them that the rules roll, with the 7 if that produces. */
export function tokenCycle({ byNumber }: Dots): number[] {
  return TOKEN_CYCLE.toSpliced(8, 0, 7).filter((number) => byNumber[number] > 0);
}

export const tokensFor = (count: number, dots = TWO_DICE_DOTS): number[] =>
  tokensToAdd([], count, dots);

/** The `count` tokens that bring `present` closest to a whole set. */
export function tokensToAdd(present: readonly number[], count: number, dots: Dots): number[] {
  const cycle = tokenCycle(dots);
  const spare = new Map<number, number>();
  for (const number of present) addTo(spare, number);
  const added: number[] = [];
  for (let index = 0; added.length < count; index++) {
    const number = cycle[index % cycle.length];
    if ((spare.get(number) ?? 0) > 0) addTo(spare, number, -1);
    else added.push(number);
  }
  return added;
}

export function resizedTokens(
  tokens: readonly (number | number[])[],
  count: number,
  dots: Dots,
): (number | number[])[] {
  return [...tokens.slice(0, count), ...tokensToAdd(tokens.flat(), count - tokens.length, dots)];
}

/** Such as "6s and 8s". */
export const redsName = (reds: readonly number[], joiner: 'and' | 'or' = 'and'): string =>
  reds.length > 0
    ? listOf(
        reds.map((number) => `${number}s`),
        joiner,
      )
    : 'red numbers';

/** What a pool must say, to shuffle with the rules' red numbers apart. */
export const keepingApart = (pool: Pool, { reds }: Dots): Pick<Pool, 'order' | 'redNumbers'> => ({
  order: 'apart',
  ...(reds.length > 0 && reds.join() !== redNumbersOf(pool).join() && { redNumbers: [...reds] }),
});

/** The ordinary land: for each kind of card, the first terrain without an emblem that yields it. */
export function basicTerrains({ terrains, items }: Ruleset): string[] {
  const plain = [...terrains.values()].filter(
    ({ ground, numbered, alsoYields, look }) =>
      ground === 'land' && numbered && !alsoYields?.length && !look.emblem,
  );
  const cards = [...items.values()].filter(({ form }) => form === 'card');
  return cards.flatMap(({ id }) => plain.find(({ yields }) => yields === id)?.id ?? []);
}

export const evenMix = (ruleset: Ruleset): Record<string, number> =>
  Object.fromEntries(basicTerrains(ruleset).map((id) => [id, 1]));

/** Whole counts that come to `total`, as near as can be in the proportions of `weights`. */
export function scaledCounts(
  weights: Record<string, number>,
  total: number,
): Record<string, number> {
  const whole = sum(Object.values(weights), (weight) => weight);
  const shares = Object.entries(weights).map(([id, weight]) => {
    const exact = (weight * total) / whole;
    return { id, exact, count: Math.floor(exact) };
  });
  for (let left = total - sum(shares, ({ count }) => count); left > 0; left--) {
    const neediest = lowest(shares, ({ exact, count }) => count - exact);
    if (neediest) neediest.count++;
  }
  return Object.fromEntries(
    shares.filter(({ count }) => count > 0).map(({ id, count }) => [id, count]),
  );
}
