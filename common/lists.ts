/** Sums, extremes, groups and ranges. Nothing here spreads a list, so it may be of any length. */

export function sum<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** The first item with the lowest `cost`. */
export function lowest<Item>(
  items: Iterable<Item>,
  cost: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount = 1): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

export function grouped<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A loop, since `Array.from` is many times slower. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index + 1 <= count; index++) items.push(make(index));
  return items;
}

/** The whole numbers from `first` up to `end`, which is left out. */
export const span = (first: number, end: number): number[] =>
  times(end - first, (index) => first + index);

export const upTo = (count: number): number[] => span(0, count);
