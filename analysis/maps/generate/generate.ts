/** Makes a balanced scenario with a fixed board. One seed gives one map. */
import { counted, figure } from '../../../common/english.ts';
import { type Incremental, finish, subtask } from '../../../common/progress.ts';
import { Random } from '../../../common/random.ts';
import { dotsOf } from '../../../engine/game.ts';
import { type Axial, hexId, inReadingOrder, neighbours } from '../../../engine/hex.ts';
import { type Ruleset, linkRules, withModule } from '../../../engine/rules.ts';
import {
  FORMAT_VERSION,
  type Hex,
  LIMITS,
  type ModuleUse,
  type Scenario,
} from '../../../schema/format.ts';
import { balanceIncrementally } from '../balance/balance.ts';
import { DEFAULT_LIMITS } from '../balance/limits.ts';
import { scaledCounts, tokensToAdd } from '../balance/tokens.ts';
import { withCardsFor } from '../parts/extra-cards.ts';
import { Grid } from '../survey/grid.ts';
import { layIslands } from './archipelago.ts';
import { placeHarbours } from './harbours.ts';
import recipes from './recipes.json';
import { waterAround } from './sea.ts';

export interface GenerateOptions {
  land: number;
  islands: number;
  seed: number;
}

/** The least has room for each resource. */
export const LAND_RANGE = { min: 5, max: 10_000 } as const;

/** Land that yields a card of choice is worth enough without a 6 or 8. */
const PRIZE_NUMBERS = [4, 10, 5, 9, 3, 11, 12];
/** Bays up to twice this wide are filled with sea, which keeps the board's outline smooth. */
const SEA_MARGIN = 3;

export function generateScenario(options: GenerateOptions): Scenario {
  return finish(generateIncrementally(options));
}

/** Throws a `RangeError` with a sentence for the designer if there can be no such map. */
export function* generateIncrementally({
  land,
  islands: count,
  seed,
}: GenerateOptions): Incremental<Scenario> {
  checkRange('The number of land hexes', land, LAND_RANGE.min, LAND_RANGE.max);
  checkRange('The number of islands', count, 1, land);
  const random = new Random(seed, 'generate');
  const recipe = count === 1 ? recipes.island : recipes.archipelago;
  const modules = recipe.modules.reduce<ModuleUse[]>(
    (uses, id) => withModule({ modules: uses }, id),
    [],
  );

  const islands = yield* subtask(layIslands(land, count, random), 0, 0.3);
  const water = waterFor(islands).map((hex) => ({ ...hex, terrain: recipes.water }));
  const ground = assignTerrains(islands, recipe.terrains, linkRules({ modules }), random);
  const players = playersFor(islands.flat());
  const draft: Scenario = {
    formatVersion: FORMAT_VERSION,
    id: `map-${land}-${count}-${seed >>> 0}`,
    title: `${count === 1 ? 'Island' : 'Archipelago'} ${seed}`,
    summary: `${counted(land, 'hex')} of land on ${counted(count, 'island')}, made from seed ${seed}.`,
    players,
    pointsToWin: recipe.pointsToWin,
    modules: withCardsFor(players.max, { modules }),
    board: { hexes: [...ground.hexes, ...water].sort(inReadingOrder) },
  };
  const balancing = balanceIncrementally(draft, {
    limits: DEFAULT_LIMITS,
    seed,
    selection: ground.ordinary,
  });
  const { board } = yield* subtask(balancing, 0.4, 0.95);
  return { ...draft, board: placeHarbours({ ...draft, board }, seed) };
}

function checkRange(what: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${what} must be a whole number from ${min} to ${figure(max)}.`);
}

/** A lone island has no ships, so it needs no sea: only its lakes. */
function waterFor(islands: Axial[][]): Axial[] {
  const land = islands.flat();
  for (const margin of islands.length === 1 ? [0] : [SEA_MARGIN, 1]) {
    const water = waterAround(land, margin);
    if (land.length + water.length <= LIMITS.hexes) return water;
  }
  throw new RangeError(
    `With the sea round ${counted(islands.length, 'island')}, the map would have more than the ${figure(LIMITS.hexes)} hexes that a file can hold. Ask for fewer islands or less land.`,
  );
}

/** The classic island seats four on its 54 corners, and the large one six on 80. */
function playersFor(land: Axial[]): Scenario['players'] {
  const corners = new Grid(land).corners.length;
  const max =
    corners >= 80 && land.length >= 28 ? 6 : Math.min(4, Math.max(2, Math.floor(corners / 10)));
  return { min: Math.min(3, Math.max(2, max - 1)), max };
}

/** Gives the land its terrains and numbers. All but the prizes are left for balancing to arrange. */
function assignTerrains(
  islands: Axial[][],
  weights: Record<string, number>,
  ruleset: Ruleset,
  random: Random,
): { hexes: Hex[]; ordinary: string[] } {
  const { terrains, groups } = ruleset;
  const land = islands.flat();
  const tiles = Object.entries(scaledCounts(weights, land.length)).flatMap(([id, count]) =>
    Array<string>(count).fill(id),
  );
  const isPrize = (id: string): boolean => groups.has(terrains.get(id)?.yields ?? '');
  const isBarren = (id: string): boolean => !terrains.get(id)?.numbered;
  const special = new Map<string, Hex>();
  const scatter = (ids: string[], among: Axial[]): void => {
    const spots = [...random.shuffled(among), ...random.shuffled(land)];
    const left = [...ids];
    for (const spot of spots) {
      if (left.length === 0) break;
      if ([spot, ...neighbours(spot)].some((hex) => special.has(hexId(hex)))) continue;
      const terrain = left.pop() ?? '';
      const numbers = [PRIZE_NUMBERS[left.length % PRIZE_NUMBERS.length]];
      special.set(hexId(spot), { ...spot, terrain, ...(!isBarren(terrain) && { numbers }) });
    }
  };
  // Prizes are a reason to sail to the small islands, and only a large one can spare a desert.
  scatter(tiles.filter(isPrize), islands.slice(Math.floor(islands.length / 2)).flat());
  scatter(tiles.filter(isBarren), islands.slice(0, Math.ceil(islands.length / 3)).flat());

  const rest = land.filter((hex) => !special.has(hexId(hex)));
  const plain = random.shuffled(tiles.filter((id) => !isPrize(id) && !isBarren(id)));
  const prizes = [...special.values()].flatMap(({ numbers = [] }) => numbers);
  const tokens = random.shuffled(tokensToAdd(prizes, rest.length, dotsOf(ruleset)));
  const hexes = rest.map((hex, at) => ({
    ...hex,
    terrain: plain[at % plain.length],
    numbers: [tokens[at]],
  }));
  return { hexes: [...special.values(), ...hexes], ordinary: rest.map(hexId) };
}
