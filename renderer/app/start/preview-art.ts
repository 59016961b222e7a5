import { BoardArt } from '../../../drawing/board/board-art.ts';
import { loadEmblemsOf, looksOf } from '../../../drawing/board/board-looks.ts';
import { dealBoard } from '../../../engine/deal/deal.ts';
import { linkRules } from '../../../engine/rules/link.ts';
import { type Scenario, nearestPlayerCount } from '../../../schema/format/scenario.ts';

/** A scenario's board as it might lie on the table, with its slots filled. */
export async function previewArt(scenario: Scenario): Promise<BoardArt> {
  const ruleset = linkRules(scenario);
  await loadEmblemsOf(ruleset);
  const board = dealBoard(scenario.board, ruleset, nearestPlayerCount(scenario), 1);
  return new BoardArt({ ...board, regions: {} }, looksOf(ruleset));
}
