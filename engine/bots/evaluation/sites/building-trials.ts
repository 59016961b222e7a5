/** What a building brings on a corner beyond its points and its hexes' yields, found by building it. */
import { pieceYield } from '../../../game/queries.ts';
import { Trial } from '../../../game/trial.ts';
import type { GameState } from '../../../runtime/machine/state.ts';
import { occupant } from '../../../runtime/mechanics/pieces.ts';
import { groundOf, numberMaskOf } from '../../../runtime/mechanics/terrain.ts';
import { FOG, type KindFacts } from '../../../runtime/world/thing-facts.ts';
import type { Appraiser } from './appraiser.ts';
import { Earnings } from './earnings.ts';

export class BuildingTrials {
  private readonly appraiser: Appraiser;
  private readonly trial: Trial;
  private earnings: Earnings | undefined;
  private isPrepared = false;

  constructor(appraiser: Appraiser) {
    this.appraiser = appraiser;
    this.trial = new Trial(appraiser.analysis.program);
  }

  /** The next question about earnings starts from the position that it is given. */
  forget(): void {
    this.isPrepared = false;
  }

  /** What the rules add at once, and any larger share of a hex. Fog is taken to be land. */
  reward(state: GameState, kind: KindFacts, corner: number, rolls: number): number {
    const { trial, appraiser } = this;
    const { analysis, seat } = appraiser;
    const hexes = state.graph.hexesBy[corner];
    if (occupant(state, corner)) return 0;
    trial.copyFrom(state);
    for (const hex of hexes)
      if (groundOf(state, hex) === FOG) trial.supposeTerrain(hex, analysis.plainTerrain);
    appraiser.markBaseline(state);
    if (!trial.build(kind, seat, corner)) return 0;
    let worth = appraiser.reward(trial);
    const piece = occupant(trial.state, corner);
    for (const hex of piece && !trial.state.outcome ? hexes : []) {
      const more = pieceYield(trial.state, piece, hex) - kind.yield;
      if (more > 0) worth += rolls * more * analysis.chances[numberMaskOf(state, hex)];
    }
    return worth;
  }

  /** A turn's worth, on a board with no other pieces. */
  earning(state: GameState, kind: KindFacts, corner: number): number {
    const { trial, appraiser } = this;
    const earnings = (this.earnings ??= new Earnings(appraiser));
    if (!this.isPrepared) earnings.prepare(state, true);
    this.isPrepared = true;
    if (!trial.copyFrom(earnings.board.state).supposePiece(kind, appraiser.seat, corner)) return 0;
    return earnings.of(trial.state, corner);
  }
}
