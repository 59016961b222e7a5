/** What the last piece of a way brings, found by laying the way. */
import { Trial } from '../../../game/trial.ts';
import type { GameState } from '../../../runtime/machine/state.ts';
import { occupant } from '../../../runtime/mechanics/pieces.ts';
import { groundOf } from '../../../runtime/mechanics/terrain.ts';
import { FOG } from '../../../runtime/world/thing-facts.ts';
import type { Appraiser } from './appraiser.ts';
import { Earnings } from './earnings.ts';
import type { WayMap } from './way-map.ts';
import { type Step, stepsTo } from './way-search.ts';

/** The pieces to lay, in order. */
export interface Way {
  edges: number[];
  networks: number;
  /** The node that it goes on from. */
  start: number;
}

export function wayTo(end: Step): Way {
  const steps = stepsTo(end);
  const start = steps[0]?.previous?.node ?? end.node;
  return { edges: steps.map(({ edge }) => edge), networks: end.networks, start };
}

/** For each two groups of the seat's pieces, the shortest way from one to the other. */
export function joiningWays(steps: readonly Step[]): Way[] {
  const shortest = new Map<string, Way>();
  for (const step of steps) {
    const { meets, group } = step;
    if (!meets || meets.group === group || !(meets.networks & step.networks)) continue;
    const pair = `${Math.min(group, meets.group)} ${Math.max(group, meets.group)}`;
    if (step.length + meets.length >= (shortest.get(pair)?.edges.length ?? Infinity)) continue;
    const { edges, start } = wayTo(step);
    edges.push(...wayTo(meets).edges.reverse());
    shortest.set(pair, { edges, networks: step.networks & meets.networks, start });
  }
  return [...shortest.values()];
}

export class RouteTrials {
  private readonly appraiser: Appraiser;
  private readonly ways: WayMap;
  private readonly trial: Trial;
  private earnings: Earnings | undefined;
  private isPrepared = false;

  constructor(appraiser: Appraiser, ways: WayMap) {
    this.appraiser = appraiser;
    this.ways = ways;
    this.trial = new Trial(appraiser.analysis.program);
  }

  /** The next question about earnings starts from the position that it is given. */
  forget(): void {
    this.isPrepared = false;
  }

  /** What the rules add at once. Only the last piece, and those on `paying` edges, set rules off. */
  reward(state: GameState, way: Way, paying: readonly number[] = []): number {
    this.appraiser.markBaseline(state);
    return this.lay(state, way, paying) ? this.appraiser.reward(this.trial) : 0;
  }

  /** A turn's worth. */
  earning(state: GameState, way: Way, paying: readonly number[] = []): number {
    const earnings = (this.earnings ??= new Earnings(this.appraiser));
    if (!this.isPrepared) earnings.prepare(state, false);
    this.isPrepared = true;
    const isLaid = this.lay(earnings.board.state, way, paying);
    return isLaid ? earnings.of(this.trial.state, way.edges[way.edges.length - 1]) : 0;
  }

  private lay(state: GameState, { edges, networks }: Way, paying: readonly number[]): boolean {
    const { trial, appraiser } = this;
    const last = edges[edges.length - 1];
    // What fog hides is valued as a hope, and one guess at it is no better.
    if (state.graph.cornersBy[last].some((end) => groundOf(state, end) & FOG)) return false;
    trial.copyFrom(state);
    for (const edge of edges) {
      const kind = this.ways.kindAt(edge, networks & -networks);
      if (!kind || occupant(trial.state, edge) || trial.state.outcome) return false;
      if (edge === last || paying.includes(edge)) {
        if (!trial.build(kind, appraiser.seat, edge)) return false;
        appraiser.answer(trial);
      } else if (!trial.supposePiece(kind, appraiser.seat, edge)) return false;
    }
    return true;
  }
}
