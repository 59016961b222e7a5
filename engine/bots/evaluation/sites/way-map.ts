/** Where a seat's routes may run, worked out for each edge when a search first comes to it. */
import { modifiersAllowMove, modifiersAllowPlacing } from '../../../game/queries.ts';
import { newIntegers } from '../../../runtime/machine/arrays.ts';
import type { GameState } from '../../../runtime/machine/state.ts';
import { isCrossroadsPath } from '../../../runtime/mechanics/links.ts';
import { firstInStock, stockLeft } from '../../../runtime/mechanics/pieces.ts';
import { bears, groundOf, terrainFactsOf } from '../../../runtime/mechanics/terrain.ts';
import { FOG, type KindFacts } from '../../../runtime/world/thing-facts.ts';
import type { Barred } from '../../barred.ts';
import type { RuleAnalysis } from '../../rule-analysis.ts';

/** Networks are numbered from 1, which leaves the lowest bit for a piece that moves by itself. */
export const MOVER = 1;
export const EVERY_NETWORK = ~MOVER;
const UNKNOWN = -1;

/** Fog may hide any ground. */
const mayBear = (state: GameState, edge: number, kind: KindFacts): boolean =>
  bears(state, edge, kind) || (groundOf(state, edge) & FOG) !== 0;

function spokeBears(state: GameState, spoke: number, kind: KindFacts): boolean {
  const { portal, ground } = terrainFactsOf(state, state.graph.hexesBy[spoke][0]);
  return portal
    ? portal === kind.network
    : (ground & kind.ground) !== 0 && isCrossroadsPath(state, spoke);
}

export class WayMap {
  /** The kinds of route piece that the seat would ever build. */
  readonly kinds: KindFacts[];
  /** The position to ask about edges that are not known yet. */
  declare state: GameState;
  private readonly movers: KindFacts[];
  private readonly seat: number;
  private readonly known: Int32Array;

  constructor({ program, movers }: RuleAnalysis, seat: number, barred: Barred) {
    this.kinds = program.things.routeKinds.filter(({ number }) => !barred.kinds[number]);
    this.movers = movers;
    this.seat = seat;
    this.known = newIntegers(program.graph.size).fill(UNKNOWN);
  }

  forget(): void {
    this.known.fill(UNKNOWN);
  }

  /** A bit for each network that the seat could lay there. */
  networksAt(edge: number): number {
    const networks = this.known[edge];
    return networks === UNKNOWN ? (this.known[edge] = this.findNetworks(edge)) : networks;
  }

  /** What the seat would lay there, of one of these networks. */
  kindAt(edge: number, networks: number): KindFacts | undefined {
    return this.kinds.find((kind) => networks & (1 << kind.network) && this.suits(edge, kind));
  }

  /** The most pieces that the seat has left of any one of these networks. */
  stockOf(networks: number): number {
    let most = 0;
    for (const { network } of this.kinds) {
      let left = 0;
      for (const kind of this.kinds)
        if (kind.network === network) left += stockLeft(this.state, kind, this.seat);
      if (networks & (1 << network)) most = Math.max(most, left);
    }
    return most;
  }

  private findNetworks(edge: number): number {
    const { state, seat } = this;
    let networks = 0;
    for (const kind of this.kinds) if (this.suits(edge, kind)) networks |= 1 << kind.network;
    for (const kind of this.movers) {
      if (edge >= state.graph.firstSpoke || !mayBear(state, edge, kind)) continue;
      if (modifiersAllowMove(state, firstInStock(kind, seat), seat, edge)) networks |= MOVER;
    }
    return networks;
  }

  private suits(edge: number, kind: KindFacts): boolean {
    const { state, seat } = this;
    const hasGround =
      edge < state.graph.firstSpoke ? mayBear(state, edge, kind) : spokeBears(state, edge, kind);
    return (
      hasGround &&
      stockLeft(state, kind, seat) > 0 &&
      modifiersAllowPlacing(state, kind, seat, edge)
    );
  }
}
