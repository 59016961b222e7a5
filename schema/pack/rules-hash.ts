import type { Scenario } from '../format/scenario.ts';
import { encodeText } from '../text/decode.ts';
import { layOut } from '../text/layout.ts';
import { SCHEMAS } from '../validation/formats.ts';
import { checksum } from './checksum.ts';
import { withModuleCopies } from './module-copies.ts';

/** A fingerprint of the board and rules. Titles, notes, examples and words on the map are left out. */
export function rulesHash(scenario: Scenario): string {
  const { players, pointsToWin, pointsByPlayers, modules, rules, ownModules } =
    withModuleCopies(scenario);
  const { labels, arrows, underlay, symmetry, ...board } = scenario.board;
  const inPlay = ownModules
    ?.filter(({ id }) => modules.some((use) => use.id === id))
    .map(({ $schema, summary, text, exampleBoard, examples, pictures, ...module }) => module);
  const played = { players, pointsToWin, pointsByPlayers, modules, board, rules };
  return checksum(encodeText(layOut(SCHEMAS.scenario, { ...played, ownModules: inPlay })));
}
