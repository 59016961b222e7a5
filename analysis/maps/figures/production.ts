/** What a map yields, in dots: cards to expect at one settlement in 36 rolls. */
import { addTo, sum, upTo } from '../../../common/lists.ts';
import { markedCorner } from '../../../engine/hex.ts';
import type { Scenario } from '../../../schema/format.ts';
import { type Survey, pipsOf, surveyOf } from '../survey/survey.ts';

export interface CornerProduction {
  at: string;
  pips: number;
  /** By item or, for a card of choice, by its group. */
  byItem: Record<string, number>;
}

export interface ResourceShare {
  /** An item or, for a card of choice, its group. */
  item: string;
  name: string;
  hexes: number;
  pips: number;
  /** Of all the map's production, from 0 to 1. */
  share: number;
}

/** Every corner that touches land. */
export function cornerProduction(scenario: Scenario, players: number): CornerProduction[] {
  const survey = surveyOf(scenario, players);
  const { grid, tiles } = survey;
  return upTo(grid.corners.length)
    .filter((corner) => grid.corners[corner].hexes.some((hex) => tiles[hex].mayBeLand))
    .map((corner) => productionAt(survey, corner));
}

export function productionAt({ grid, tiles, dots }: Survey, corner: number): CornerProduction {
  const totals = new Map<string, number>();
  for (const at of grid.corners[corner].hexes) {
    const { terrain, hex, output, pips } = tiles[at];
    const index = grid.cornersOf[at].indexOf(corner);
    const own = terrain?.cornerYields?.find((_, mark) => markedCorner(hex, mark + 1) === index);
    if (own === undefined) {
      for (const [item, amount] of output) addTo(totals, item, amount);
      continue;
    }
    const items = new Set([own, ...(terrain?.alsoYields ?? [])]);
    for (const item of items)
      addTo(totals, item, hex.numbers ? pipsOf(dots, hex.numbers) : pips / items.size);
  }
  const yielding = [...totals].filter(([, amount]) => amount > 0);
  return {
    at: grid.cornerId(corner),
    pips: sum(yielding, ([, amount]) => amount),
    byItem: Object.fromEntries(yielding),
  };
}

/** Each item that a terrain in play can yield, even if this map has none; then cards of choice. */
export function resourceShares(scenario: Scenario, players: number): ResourceShare[] {
  const { tiles, ruleset } = surveyOf(scenario, players);
  const [pips, hexes] = [new Map<string, number>(), new Map<string, number>()];
  for (const { output, odds } of tiles) {
    for (const [item, amount] of output) addTo(pips, item, amount);
    for (const [{ cornerYields, yields, alsoYields = [] }, chance] of odds) {
      const items = cornerYields ?? (yields === undefined ? [] : [yields]);
      for (const item of items) addTo(hexes, item, chance / items.length);
      for (const item of alsoYields) if (!items.includes(item)) addTo(hexes, item, chance);
    }
  }
  const total = sum(pips.values(), (amount) => amount);
  const yielded = new Set([...ruleset.terrains.values()].map(({ yields }) => yields));
  const items = [...ruleset.items.values()].filter(({ id }) => yielded.has(id) || pips.has(id));
  const choices = [...ruleset.groups.values()]
    .filter(({ id }) => pips.has(id))
    .map(({ id, name }) => ({ id, name: `any ${name}` }));
  return [...items, ...choices].map(({ id, name }) => ({
    item: id,
    name,
    hexes: hexes.get(id) ?? 0,
    pips: pips.get(id) ?? 0,
    share: total > 0 ? (pips.get(id) ?? 0) / total : 0,
  }));
}
