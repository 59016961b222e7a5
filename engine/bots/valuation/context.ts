/** Finds what else a player must have for something to work, such as the other parts of a set. */
import type { Stock } from '../stocks.ts';
import type { Levels, Workbench } from './workbench.ts';

/** A yes or no may forbid as well as allow, so this many are also tried one by one. */
const FLAGS_TRIED = 3;

/** How many stocks share the credit for what works in a context, the one being tried among them. */
export const partsIn = (context: Levels): number =>
  1 + context.filter(([stock]) => !stock.isHand).length;

/** As few of the other stocks raised as it takes; undefined if no raising helps. */
export function contextFor(
  bench: Workbench,
  others: Stock[],
  works: (context: Levels) => boolean,
): Levels | undefined {
  if (works([])) return [];
  const lacking = others.filter((other) => bench.levelOf(other) < other.top);
  const numbers = lacking.filter(({ top }) => top > 1);
  const flags = lacking.filter(({ top }) => top === 1).slice(0, FLAGS_TRIED);
  const groups = [numbers, ...flags.map((flag) => [...numbers, flag])];
  if (flags.length > 1) groups.push(lacking);
  const contexts = [
    ...groups.map((group) => group.map((it) => [it, bench.levelOf(it) + 1] as const)),
    ...(numbers.length > 0 ? groups : []).map((group) => group.map((it) => [it, it.top] as const)),
  ];
  let context = contexts.find((levels) => levels.length > 0 && works(levels));
  for (const other of context && context.length > 1 ? lacking : []) {
    const fewer = context?.filter(([stock]) => stock !== other) ?? [];
    if (fewer.length !== context?.length && works(fewer)) context = fewer;
  }
  return context;
}
