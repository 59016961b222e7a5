/** Spaces a fair set of harbours round the coasts. */
import { ANY_ITEM, type Board, type Harbour } from '../../../schema/format/board.ts';
import { type Scenario, nearestPlayerCount } from '../../../schema/format/scenario.ts';
import { hexId, neighbour } from '../../hex/coordinates.ts';
import { edgeId, hexesTouching } from '../../hex/places.ts';
import { Random } from '../../random.ts';
import { staples } from '../balance/tokens.ts';
import { type Shore, coastlines } from '../survey/coast.ts';
import { cornersAt } from '../survey/starts.ts';
import { type Survey, isKnownLand, surveyOf } from '../survey/survey.ts';
import { addTo, lowest, sum, upTo } from '../tally.ts';

/** The classic island has 9 harbours for its 30 edges of coast and its 19 hexes. */
const EDGES_PER_HARBOUR = 30 / 9;
const HEXES_PER_HARBOUR = 19 / 9;
/** A map of many islands has far more coast than it needs harbours. */
const ARCHIPELAGO_HEXES_PER_HARBOUR = 3.2;
/** The shore of a pond or a rock. */
const TOO_SHORT = 6;

/** The board with harbours added wherever the coast has room. Those already there stay. */
export function placeHarbours(
  scenario: Scenario,
  seed: number,
  players = nearestPlayerCount(scenario),
): Board {
  const survey = surveyOf(scenario, players);
  const random = new Random(seed, 'harbours');
  const nextTrade = tradeChooser(survey, random);
  const added = chooseBerths(survey, random).map((shore): Harbour => ({
    at: edgeId(survey.grid.hexes[shore.land], shore.side),
    trade: nextTrade(shore),
  }));
  if (added.length === 0) return scenario.board;
  return { ...scenario.board, harbours: [...(scenario.board.harbours ?? []), ...added] };
}

function chooseBerths(survey: Survey, random: Random): Shore[] {
  const { grid, tiles, layout } = survey;
  const coasts = coastlines(survey).filter(({ length }) => length > TOO_SHORT);
  const length = sum(coasts, (coast) => coast.length);
  const land = tiles.filter(isKnownLand).length;
  const wanted = Math.min(
    length / EDGES_PER_HARBOUR,
    land / (coasts.length > 1 ? ARCHIPELAGO_HEXES_PER_HARBOUR : HEXES_PER_HARBOUR),
  );
  const piers = new Set(layout.harbours.flatMap(({ at }) => cornersAt(grid, at)));
  // Two signs on one water hex would cover each other.
  const moorings = new Set(layout.harbours.flatMap(({ at }) => hexesTouching(at).map(hexId)));
  const bridges = new Set(layout.bridgeSites);
  const existing = new Set(layout.harbours.map(({ at }) => at));
  const idOf = ({ land, side }: Shore): string => edgeId(grid.hexes[land], side);
  const waterOf = ({ land, side }: Shore): string => hexId(neighbour(grid.hexes[land], side));
  const isFree = (shore: Shore): boolean =>
    !moorings.has(waterOf(shore)) &&
    !bridges.has(idOf(shore)) &&
    !shore.ends.some((end) => piers.has(end));

  return coasts.flatMap((coast) => {
    const count = Math.round((wanted * coast.length) / length);
    let room = count - coast.filter((shore) => existing.has(idOf(shore))).length;
    const start = random.below(coast.length);
    return upTo(count).flatMap((index) => {
      const ideal = start + Math.round((index * coast.length) / count);
      const shore = [0, 1, -1]
        .map((nudge) => coast[(ideal + nudge + coast.length) % coast.length])
        .find(isFree);
      if (!shore || room-- <= 0) return [];
      for (const end of shore.ends) piers.add(end);
      moorings.add(waterOf(shore));
      return [shore];
    });
  });
}

/** Gives the kind that the map is shortest of, but not a 2:1 on the hex that yields its goods. */
function tradeChooser(
  { ruleset, layout, tiles }: Survey,
  random: Random,
): (shore: Shore) => string {
  const goods = Object.keys(staples(ruleset)).flatMap(
    (id) => ruleset.terrains.get(id)?.yields ?? [],
  );
  const used = new Map<string, number>();
  for (const { trade = ANY_ITEM } of layout.harbours) addTo(used, trade);
  const share = (trade: string): number => (trade === ANY_ITEM ? Math.max(1, goods.length - 1) : 1);
  const glut = (trade: string): number => ((used.get(trade) ?? 0) + 0.5) / share(trade);
  return ({ land }) => {
    const suitable = [...goods.filter((item) => item !== tiles[land].terrain?.yields), ANY_ITEM];
    const trade =
      lowest(random.shuffled(suitable), (each) => glut(each) + random.fraction() * 0.7) ?? ANY_ITEM;
    addTo(used, trade);
    return trade;
  };
}
