/** A pool's conditions, as instructions for whoever lays it out by hand. */
import { listOf, nameFor, withArticle } from '../../common/english.ts';
import { entryOf } from '../../common/records.ts';
import { isLaidInOrder, redNumbersOf } from '../../engine/deal.ts';
import { type Ruleset, inRulesOrder } from '../../engine/rules.ts';
import type { Pool } from '../../schema/format.ts';
import { hexName } from './survey/survey.ts';

const WHERE = {
  inland: 'inland, touching neither water nor the edge of the board',
  coast: 'on the coast, touching water or the edge of the board',
} as const;

/** Such as "forests", but "hills hexes". */
export function hexesName(terrain: { name: string; plural?: string }): string {
  return hexName(terrain) === terrain.name ? nameFor(terrain, 2) : `${terrain.name} hexes`;
}

/** In the order in which they are seen to. `pool` is as a layout has it, for one number of players. */
export function conditionSentences(pool: Pool, ruleset: Ruleset): string[] {
  const { terrainsApart, numbersApart, keep } = pool.conditions ?? {};
  const held = inRulesOrder(ruleset, pool.terrains ?? {}).filter(([, count]) => count > 0);
  const kept = Object.entries(WHERE).flatMap(([side, where]) => {
    const names = held
      .filter(([id]) => entryOf(keep, id) === side)
      .map(([id, count]) => {
        const terrain = ruleset.terrains.get(id) ?? { name: id };
        return `the ${count === 1 ? hexName(terrain) : hexesName(terrain)}`;
      });
    return names.length > 0 ? [`Keep ${listOf(names)} ${where}.`] : [];
  });
  const terrains = 'Swap hexes until none of this land touches land of the same terrain.';
  const numbers = isLaidInOrder(pool)
    ? `Once the numbers are laid, swap any that touches an equal one, without bringing ${withArticle(listOf(redNumbersOf(pool), 'or'))} beside another.`
    : 'Swap numbers until none touches an equal one.';
  return [
    ...kept,
    ...(terrainsApart && held.length > 0 ? [terrains] : []),
    ...(numbersApart ? [numbers] : []),
  ];
}
