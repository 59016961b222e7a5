import { FORMAT_VERSION } from '../../../schema/format/fields.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';
import { findShippedScenario } from '../../../schema/shipped.ts';

/** An empty map, with the rules of the classic game. */
export function blankScenario(): Scenario {
  return {
    formatVersion: FORMAT_VERSION,
    id: 'untitled',
    title: 'Untitled',
    players: { min: 3, max: 4 },
    pointsToWin: 10,
    modules: findShippedScenario('classic')?.modules ?? [],
    board: { hexes: [] },
  };
}
