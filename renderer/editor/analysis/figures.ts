/** The figures behind each overlay. */
import { findIslands } from '../../../engine/design/figures/islands.ts';
import { bestOpenings } from '../../../engine/design/figures/openings.ts';
import { cornerProduction, resourceShares } from '../../../engine/design/figures/production.ts';
import { findReach } from '../../../engine/design/figures/reach.ts';
import { findRisks } from '../../../engine/design/figures/risk.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';

const FINDERS = {
  production: cornerProduction,
  openings: bestOpenings,
  islands: findIslands,
  reach: findReach,
  shares: resourceShares,
  risk: findRisks,
};

export type OverlayId = keyof typeof FINDERS;

export type Figures = {
  [Id in OverlayId]: { overlay: Id; rows: ReturnType<(typeof FINDERS)[Id]> };
}[OverlayId];

export function figuresFor(overlay: OverlayId, scenario: Scenario, players: number): Figures {
  return { overlay, rows: FINDERS[overlay](scenario, players) } as Figures;
}
