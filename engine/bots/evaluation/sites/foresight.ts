/** How the game might stand for a seat once set-up is over. */
import { span } from '../../../../common/lists.ts';
import { modifiersAllowPlacing, placementObstacle } from '../../../game/queries.ts';
import type { Trial } from '../../../game/trial.ts';
import type { GameState } from '../../../runtime/machine/state.ts';
import { stockLeft } from '../../../runtime/mechanics/pieces.ts';
import { groundOf } from '../../../runtime/mechanics/terrain.ts';
import { LAND, type KindFacts, WATER } from '../../../runtime/world/thing-facts.ts';

const CORNERS_ASKED = 400;
const HOMES = 3;

/** At most so many, evenly spaced. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  return span(0, count).map((index) => items[Math.floor(((index + 0.5) * items.length) / count)]);
}

/** Corners where the seat could put the building now, were it connected. On a large board, a sample. */
export function openCorners(state: GameState, kind: KindFacts, seat: number): number[] {
  const { firstCorner, firstCentre } = state.graph;
  const free = span(firstCorner, firstCentre).filter(
    (corner) => !placementObstacle(state, kind, seat, corner),
  );
  return spread(free, CORNERS_ASKED).filter((corner) =>
    modifiersAllowPlacing(state, kind, seat, corner),
  );
}

/** Gives the seat buildings on a few of these corners, where routes of most kinds can start. One stays in stock. */
export function supposeHomes(
  trial: Trial,
  kind: KindFacts,
  seat: number,
  corners: readonly number[],
): void {
  const { state } = trial;
  const coast = corners.filter((corner) => groundOf(state, corner) === (LAND | WATER));
  const count = Math.min(HOMES, stockLeft(state, kind, seat) - 1);
  for (const corner of spread(coast.length > 0 ? coast : corners, Math.max(0, count)))
    trial.supposePiece(kind, seat, corner);
}
