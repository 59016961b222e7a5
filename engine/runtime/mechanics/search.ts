/** Finds the cheapest ways across the board, by Dijkstra's method. Each search in the rules has one. */
import { type Condition, holds } from '../machine/condition.ts';
import type { Machine } from '../machine/machine.ts';
import { type Operand, load } from '../machine/operand.ts';
import type { List, Trail } from '../machine/program.ts';
import { areLinked, farEnd, isCrossroadsPath, pushEdgesOnward } from './links.ts';
import { isBlockedFor, placeOf, pushAllPieces, pushOwnPieces } from './pieces.ts';

/** What the rules say about a search. Its tests and costs see the step in their registers. */
export interface Way {
  along: List | undefined;
  /** Nothing, if the way is nobody's. */
  player: Operand;
  /** The first of two registers: where a step leads, and what it takes or crosses. */
  registers: number;
  allows: Condition;
  cost: Operand;
  toll: Operand;
  purse: Operand | undefined;
  stops: Condition;
}

/** One way to a place. */
interface Arrival {
  place: number;
  via: number;
  cost: number;
  toll: number;
  previous: Arrival | undefined;
  /** Of ways that are otherwise equal, the one that was found first is taken. */
  order: number;
}

const NO_GOALS: readonly number[] = [];

export class Search {
  /** The places that the last run reached, nearest first, without its start. */
  reached: number[] = [];
  readonly #way: Way;
  readonly #frontier = new Heap();
  /** By place: the stamp of the last run that came there, and of the last that could go along it. */
  readonly #visited: Float64Array;
  readonly #carrying: Float64Array;
  readonly #best: (Arrival | undefined)[];
  /** With a purse, a dearer way to a place is still worth following if its toll is lower. */
  readonly #leastToll: Int32Array;
  #stamp = -1;
  #order = 0;
  #limit = 0;
  #purse = 0;

  constructor(way: Way, places: number) {
    this.#way = way;
    this.#visited = new Float64Array(places);
    this.#carrying = new Float64Array(way.along ? places : 0);
    this.#best = Array.from({ length: places }, () => undefined);
    this.#leastToll = new Int32Array(places);
  }

  /** Goes out from `start` for at most `limit`, or until it meets one of `goals`. Gives that one, or 0. */
  run(machine: Machine, start: number, limit: number, goals = NO_GOALS): number {
    const { graph, registers } = machine;
    const way = this.#way;
    const frontier = this.#frontier;
    const player = load(machine, way.player);
    this.#stamp = machine.newStamp();
    if (way.along) this.#markCarrying(machine, way.along, player);
    this.#purse = way.purse ? load(machine, way.purse) : 0;
    this.#limit = limit;
    this.#order = 0;
    this.reached = [];
    frontier.size = 0;
    if (start)
      frontier.push({ place: start, via: 0, cost: 0, toll: 0, previous: undefined, order: 0 });
    while (frontier.size > 0) {
      const arrival = frontier.pop();
      const { place } = arrival;
      if (this.#isOutdone(place, arrival.toll)) continue;
      this.#leastToll[place] = way.purse ? arrival.toll : 0;
      if (this.#visited[place] !== this.#stamp) {
        this.#visited[place] = this.#stamp;
        this.#best[place] = arrival;
        if (place !== start && !isPortalCentre(machine, place)) this.reached.push(place);
      }
      if (goals.length > 0 && goals.includes(place)) return place;
      registers[way.registers] = place;
      registers[way.registers + 1] = arrival.via;
      const isCut = player !== 0 && graph.isCorner(place) && isBlockedFor(machine, place, player);
      if (place === start || !(isCut || holds(machine, way.stops)))
        this.#goOn(machine, arrival, player);
    }
    return 0;
  }

  costTo(end: number): number | undefined {
    return this.#arrivalAt(end)?.cost;
  }

  trailTo(end: number): Trail | undefined {
    const last = this.#arrivalAt(end);
    if (!last) return undefined;
    const trail: Trail = { places: [end], crossed: [], cost: last.cost };
    for (let step = last; step.previous; step = step.previous) {
      trail.places.push(step.previous.place);
      trail.crossed.push(step.via);
    }
    trail.places.reverse();
    trail.crossed.reverse();
    if (last.toll > 0) trail.toll = last.toll;
    return trail;
  }

  #arrivalAt(place: number): Arrival | undefined {
    return this.#visited[place] === this.#stamp ? this.#best[place] : undefined;
  }

  #isOutdone(place: number, toll: number): boolean {
    return this.#visited[place] === this.#stamp && toll >= this.#leastToll[place];
  }

  #markCarrying(machine: Machine, kinds: List, player: number): void {
    const { list, top } = machine;
    kinds(machine);
    const end = machine.top;
    for (let index = top; index < end; index++) {
      const kind = machine.things.kindFacts[list[index]];
      if (player && kind.owner !== 'nobody') pushOwnPieces(machine, kind, player);
      else pushAllPieces(machine, kind);
    }
    for (let index = end; index < machine.top; index++)
      this.#carrying[placeOf(machine, list[index])] = this.#stamp;
    machine.top = top;
  }

  /** With no pieces to follow, a portal leads nowhere. */
  #isOpen(machine: Machine, edge: number): boolean {
    if (this.#way.along) return this.#carrying[edge] === this.#stamp;
    return edge < machine.graph.firstSpoke || isCrossroadsPath(machine, edge);
  }

  /** From a hex to a hex, from a corner to a corner, and from an edge to an edge. */
  #goOn(machine: Machine, from: Arrival, player: number): void {
    const { graph } = machine;
    const { place } = from;
    if (graph.isHex(place)) {
      for (const side of graph.edgesBy[place]) {
        if (!this.#isOpen(machine, side)) continue;
        for (const hex of graph.hexesBy[side])
          if (hex !== place) this.#step(machine, from, hex, side);
      }
    } else if (graph.isEdge(place)) {
      for (const end of graph.cornersBy[place])
        if (player === 0 || !isBlockedFor(machine, end, player))
          this.#goThrough(machine, from, end);
    } else this.#goThrough(machine, from, place);
  }

  #goThrough(machine: Machine, from: Arrival, node: number): void {
    const { list, top } = machine;
    pushEdgesOnward(machine, node);
    for (let index = top, end = machine.top; index < end; index++) {
      const edge = list[index];
      if (!this.#isOpen(machine, edge)) continue;
      if (node === from.place) this.#step(machine, from, farEnd(machine, edge, node), edge);
      else this.#step(machine, from, edge, node);
    }
    machine.top = top;
  }

  #step(machine: Machine, previous: Arrival, place: number, via: number): void {
    if (this.#isOutdone(place, previous.toll)) return;
    const way = this.#way;
    machine.spend(1);
    machine.registers[way.registers] = place;
    machine.registers[way.registers + 1] = via;
    if (!holds(machine, way.allows)) return;
    const cost = previous.cost + Math.max(0, load(machine, way.cost));
    const toll = previous.toll + Math.max(0, load(machine, way.toll));
    if (cost <= this.#limit && (!way.purse || toll <= this.#purse))
      this.#frontier.push({ place, via, cost, toll, previous, order: ++this.#order });
  }
}

const isPortalCentre = (machine: Machine, place: number): boolean =>
  machine.graph.isCentre(place) && !areLinked(machine, place, place);

const precedes = (a: Arrival, b: Arrival): boolean =>
  (a.cost - b.cost || a.toll - b.toll || a.order - b.order) < 0;

/** Gives the cheapest first. */
class Heap {
  size = 0;
  readonly #entries: Arrival[] = [];

  push(arrival: Arrival): void {
    const entries = this.#entries;
    let at = this.size++;
    for (; at > 0 && precedes(arrival, entries[(at - 1) >> 1]); at = (at - 1) >> 1)
      entries[at] = entries[(at - 1) >> 1];
    entries[at] = arrival;
  }

  /** It must not be empty. */
  pop(): Arrival {
    const entries = this.#entries;
    const size = --this.size;
    const first = entries[0];
    const last = entries[size];
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && precedes(entries[child + 1], entries[child])) child++;
      if (!precedes(entries[child], last)) break;
      entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
  }
}
