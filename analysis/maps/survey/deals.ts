/** Many deals of one layout, for what cannot be told before it is dealt. */
import { upTo } from '../../../common/lists.ts';
import {
  type Deal,
  type Layout,
  dealerFor,
  hasConditions,
  hasRed,
  isLaidInOrder,
  neighbourIndices,
  poolUsers,
} from '../../../engine/deal.ts';
import { dotsOf } from '../../../engine/game.ts';
import type { Ruleset } from '../../../engine/rules.ts';
import type { Scenario } from '../../../schema/format.ts';
import { type Survey, surveyOf } from './survey.ts';

/** A small map gets `most` deals. A larger one gets fewer, so that they come to about `hexes` hexes. */
interface Effort {
  hexes: number;
  least: number;
  most: number;
}

const NUMBER_EFFORT: Effort = { hexes: 15_000, least: 5, most: 500 };
const TERRAIN_EFFORT: Effort = { hexes: 1200, least: 3, most: 40 };

function seedsFor(layout: Layout, { hexes, least, most }: Effort): number[] {
  if (!poolUsers(layout).some(({ pool }) => pool)) return [1];
  const count = Math.max(least, Math.min(most, Math.floor(hexes / layout.hexes.length)));
  return upTo(count).map((index) => index + 1);
}

/** Seeds enough to judge numbers by, which is quick unless each deal has conditions to meet. */
export const numberSeeds = (layout: Layout): number[] =>
  seedsFor(
    layout,
    Object.values(layout.pools).some(hasConditions) ? TERRAIN_EFFORT : NUMBER_EFFORT,
  );

/** Seeds enough for the checks that go over the whole map. */
export const terrainSeeds = (layout: Layout): number[] => seedsFor(layout, TERRAIN_EFFORT);

/** Two hexes side by side with red numbers, or with equal numbers, one of which a pool has laid. */
export interface Clash {
  hexes: [number, number];
  red: boolean;
  /** Of two pools it is the later, which could have kept clear of the other. */
  pool: string;
}

export function clashFinder(layout: Layout, ruleset: Ruleset): (seed: number) => Clash[] {
  const ids = Object.keys(layout.pools);
  const turns = new Map<string | undefined, number>(ids.map((id, turn) => [id, turn]));
  const turnOf = layout.hexes.map(({ pool, numbers }) => (numbers ? -1 : (turns.get(pool) ?? -1)));
  if (turnOf.every((turn) => turn < 0)) return () => [];
  const around = neighbourIndices(layout.hexes);
  const isListed = Object.values(layout.pools).map(
    (pool) => isLaidInOrder(pool) && !pool.conditions?.numbersApart,
  );
  const dealer = dealerFor(layout, ruleset);
  const { reds } = dotsOf(ruleset);
  return (seed) => {
    const { terrains, numbers } = dealer(seed);
    const isRolled = (at: number): boolean => !!ruleset.terrains.get(terrains[at])?.numbered;
    const isRed = numbers.map((own) => hasRed(own, reds));
    const clashes: Clash[] = [];
    around.forEach((others, a) => {
      for (const b of others) {
        const turn = Math.max(turnOf[a], turnOf[b]);
        if (b < a || turn < 0) continue;
        const red = isRed[a] && isRed[b];
        // Equal numbers that meet by chance are part of a shuffle.
        const equal = isListed[turn] && numbers[a].some((number) => numbers[b].includes(number));
        if ((red || equal) && isRolled(a) && isRolled(b))
          clashes.push({ hexes: [a, b], red, pool: ids[turn] });
      }
    });
    return clashes;
  };
}

/** Whether a pool's list of numbers does not suit its hexes, and lays red numbers side by side. */
export function outgrowsOrder(layout: Layout, ruleset: Ruleset, id: string): boolean {
  if (!isLaidInOrder(layout.pools[id])) return false;
  const clashesIn = clashFinder(layout, ruleset);
  return numberSeeds(layout).some((seed) =>
    clashesIn(seed).some(({ red, pool }) => red && pool === id),
  );
}

/** The survey of the board as one deal leaves it. Fog still hides what it does. */
export function dealtSurvey(survey: Survey, { terrains, numbers }: Deal): Survey {
  const { scenario, ruleset, counts, tiles, grid } = survey;
  const hexes = [...scenario.board.hexes];
  tiles.forEach(({ hex, source, fog }, at) => {
    if (!fog) hexes[source] = { ...hex, terrain: terrains[at], numbers: numbers[at] };
  });
  const dealt: Scenario = { ...scenario, board: { ...scenario.board, hexes } };
  return { ...surveyOf(dealt, counts[0], ruleset), counts, grid };
}

/** Such as "in 9 deals of 10". */
export function howOften(count: number, tried: number): string {
  if (count === tried) return `in all ${tried} deals tried`;
  if (tried < 10) return `in ${count} of the ${tried} deals tried`;
  const tenths = Math.round((10 * count) / tried);
  if (tenths === 10) return 'in nearly every deal';
  if (tenths > 1) return `in ${tenths} deals of 10`;
  return `in 1 deal of ${Number((tried / count).toPrecision(1))}`;
}
