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

export const MOST_GUESSED_TILES = 18;

interface Need {
  count: number;
  guessed: boolean;
}

/**
 * How many tiles of each are enough: one for every hex of the terrains that the same rule names.
 * If it names none, any land hex may turn.
 */
export function transformations({ ruleset, tiles }: Survey): Map<Terrain, Need> {
  const { actions, triggers, procedures, terrains } = ruleset;
  const needs = new Map<Terrain, Need>();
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
      const bound = Math.round(sum(named, ([, chance]) => chance));
      const count =
        bound || Math.min(MOST_GUESSED_TILES, tiles.filter(({ mayBeLand }) => mayBeLand).length);
      if (count > (needs.get(into)?.count ?? 0)) needs.set(into, { count, guessed: bound === 0 });
    }
  }
  return needs;
}
