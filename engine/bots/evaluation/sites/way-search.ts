/** The shortest ways on from a seat's pieces, edge by edge. */
import { newIntegers } from '../../../runtime/machine/arrays.ts';
import type { GameState } from '../../../runtime/machine/state.ts';
import { areLinked, farEnd } from '../../../runtime/mechanics/links.ts';
import {
  factsOf,
  isBlockedFor,
  listOwnPieces,
  occupant,
  placeOf,
} from '../../../runtime/mechanics/pieces.ts';
import { EVERY_NETWORK, type WayMap } from './way-map.ts';

/** However large the board, no search looks further than this, or at more. */
const LONGEST_WAY = 10;
const MOST_STEPS = 900;

/** The end of a way. One of length 0 is where it starts, and has no edge. */
export interface Step {
  node: number;
  edge: number;
  /** The networks that could lay the whole way, as bits. */
  networks: number;
  length: number;
  previous: Step | undefined;
  /** The same for all ways that start from pieces which are joined to each other. */
  group: number;
  /** The step that came to the node before, with the same networks. A way ends where it meets another. */
  meets: Step | undefined;
}

export const startAt = (node: number, networks = EVERY_NETWORK, group = node): Step => ({
  node,
  edge: 0,
  networks,
  length: 0,
  previous: undefined,
  group,
  meets: undefined,
});

/** From the start of the way. */
export function stepsTo(end: Step): Step[] {
  const steps: Step[] = [];
  for (let step = end; step.previous; step = step.previous) steps.push(step);
  return steps.reverse();
}

/** Where the seat's routes can go on from. */
export function startsOf(state: GameState, seat: number): Step[] {
  const { anchorKinds, routeKinds } = state.things;
  const pieces: number[] = [];
  for (const kind of new Set([...anchorKinds, ...routeKinds]))
    listOwnPieces(state, kind, seat, pieces, pieces.length);
  const starts = new Map<number, Step>();
  for (const piece of pieces) {
    const { anchorsRoutes, network } = factsOf(state, piece);
    const ends = state.graph.cornersAt(placeOf(state, piece)).map((node) => {
      const start = starts.get(node) ?? startAt(node, 0);
      start.networks |= anchorsRoutes ? EVERY_NETWORK : 1 << network;
      starts.set(node, start);
      return start;
    });
    const [joined, other] = ends.map(({ group }) => group);
    for (const start of starts.values()) if (start.group === other) start.group = joined;
  }
  return [...starts.values()];
}

export class WaySearch {
  private readonly ways: WayMap;
  private readonly seat: number;
  /** By node: the networks that have got there, and the first step that did. */
  private readonly reached: Int32Array;
  private readonly firstAt: (Step | undefined)[];

  constructor(ways: WayMap, seat: number, nodes: number) {
    this.ways = ways;
    this.seat = seat;
    this.reached = newIntegers(nodes);
    this.firstAt = new Array<Step | undefined>(nodes).fill(undefined);
  }

  /** Every step that can be taken, the nearest first, and the starts before those. */
  from(state: GameState, starts: readonly Step[], longest = LONGEST_WAY): Step[] {
    const { reached, firstAt } = this;
    const { graph } = state;
    const steps = [...starts];
    for (const start of starts) this.arrive(start);
    for (let next = 0; next < steps.length && steps.length < MOST_STEPS; next++) {
      const step = steps[next];
      if (step.meets || step.length >= Math.min(longest, LONGEST_WAY)) continue;
      if (graph.isCentre(step.node)) {
        for (const centre of graph.centres)
          if (areLinked(state, step.node, centre)) this.goOn(state, step, centre, steps);
      } else if (!isBlockedFor(state, step.node, this.seat))
        this.goOn(state, step, step.node, steps);
    }
    for (const { node } of steps) {
      reached[node] = 0;
      firstAt[node] = undefined;
    }
    return steps;
  }

  private goOn(state: GameState, previous: Step, from: number, steps: Step[]): void {
    const { group } = previous;
    const length = previous.length + 1;
    for (const edge of state.graph.edgesBy[from]) {
      if (edge === previous.edge || occupant(state, edge) !== 0) continue;
      const open = previous.networks & this.ways.networksAt(edge) & EVERY_NETWORK;
      if (open === 0) continue;
      const node = farEnd(state, edge, from);
      const fresh = open & ~this.reached[node];
      const meets = fresh ? undefined : this.firstAt[node];
      const step = { node, edge, networks: fresh || open, length, previous, group, meets };
      this.arrive(step);
      steps.push(step);
    }
  }

  private arrive(step: Step): void {
    this.reached[step.node] |= step.networks;
    this.firstAt[step.node] ??= step;
  }
}
