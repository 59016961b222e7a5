/** Terrains that rules turn hexes into, which need tiles although the map shows none. */
import type { Survey, Terrain } from '../survey/survey.ts';
import { sum } from '../tally.ts';

function* nodesIn(value: unknown): Generator<unknown> {
  yield value;
  if (typeof value !== 'object' || value === null) return;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

function targetOf(node: unknown): unknown {
  const step = Object(node) as { transform?: unknown; into?: unknown };
  return step.transform === undefined ? undefined : step.into;
}

/**
 * How many tiles of each should be enough: one for every hex of the terrains that the same rule
 * names or, if it names none, for half of the land.
 */
export function transformations({ ruleset, tiles }: Survey): Map<Terrain, number> {
  const { actions, triggers, procedures, terrains } = ruleset;
  const counts = new Map<Terrain, number>();
  for (const { module: _module, ...rule } of [
    ...actions.values(),
    ...triggers.values(),
    ...procedures.values(),
  ]) {
    const nodes = [...nodesIn(rule)];
    for (const target of nodes.map(targetOf)) {
      const into = typeof target === 'string' ? terrains.get(target) : undefined;
      if (!into) continue;
      const named = tiles
        .flatMap(({ odds }) => [...odds])
        .filter(([terrain]) => terrain !== into && nodes.includes(terrain.id));
      const count =
        Math.round(sum(named, ([, chance]) => chance)) ||
        Math.ceil(tiles.filter(({ mayBeLand }) => mayBeLand).length / 2);
      counts.set(into, Math.max(count, counts.get(into) ?? 0));
    }
  }
  return counts;
}
