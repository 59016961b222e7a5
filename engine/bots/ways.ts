/** Where a traveller can go, found by asking the rules from each place in turn. */
import { grouped, lowest } from '../../common/lists.ts';
import { countLegalMoves, modifiersAllowMove } from '../game/queries.ts';
import type { Trial } from '../game/trial.ts';
import type { CompiledAction } from '../runtime/machine/program.ts';
import { type GameState, moveHead, moveValue } from '../runtime/machine/state.ts';
import { bears } from '../runtime/mechanics/terrain.ts';
import type { Graph } from '../runtime/world/graph.ts';
import type { Scout } from './scout.ts';
import { type Traveller, isPlaceType } from './travellers.ts';

/** On a large board, only so many of the nearest places are mapped. */
const MOST_PLACES = 250;
/** How many choices and trials it may take to say where one move goes. */
const DEEPEST = 3;
const MOST_TRIALS = 60;
/** The length of a move that does not end next door. A way of single steps is as short, if there is one. */
const LEAP = 4;

interface Step {
  from: number;
  to: number;
  length: number;
  /** None where the traveller moves as turns go by. */
  action?: CompiledAction;
}

/** One of the places that the rules treat alike, and how many of them there are. */
export interface Landmark {
  /** None for all those whose marks are barren. */
  marks: string[];
  place: number;
  alike: number;
}

/** A move of `source` that takes the traveller to a place. True ends the search. */
type StepVisitor = (to: number, source: GameState, move: number) => boolean;

function neighboursOf(graph: Graph, place: number): number[] {
  if (graph.isHex(place)) return graph.hexesBy[place];
  if (graph.isEdge(place)) return graph.edgesBy[place];
  return graph.edgesBy[place].map(
    (edge) => graph.cornersBy[edge][0] + graph.cornersBy[edge][1] - place,
  );
}

export class Ways {
  readonly traveller: Traveller;
  readonly copy: number;
  /** Whether ways take more than one move, so that a search of moves cannot see their ends. */
  isLong = false;
  private readonly scout: Scout;
  private readonly standing: Trial;
  private readonly trials: Trial[];
  private trialCount = 0;
  private out = new Map<number, Step[]>();
  private into = new Map<number, Step[]>();
  private readonly distances = new Map<number, Map<number, number>>();
  /** By action: whether its last choice of a place is where the traveller ends up. */
  private readonly namesGoal = new Map<CompiledAction, boolean>();

  constructor(scout: Scout, traveller: Traveller, copy: number) {
    this.scout = scout;
    this.traveller = traveller;
    this.copy = copy;
    this.standing = scout.newTrial();
    this.trials = Array.from({ length: DEEPEST }, () => scout.newTrial());
  }

  get size(): number {
    return this.out.size;
  }

  has(place: number): boolean {
    return this.out.has(place);
  }

  /** `state` must be at the start of the seat's turn. */
  map(state: GameState): void {
    const reached = new Set([this.traveller.placeOf(state, this.copy)]);
    this.out = new Map();
    for (const from of reached) {
      if (this.out.size === MOST_PLACES) break;
      const steps = this.stepsFrom(state, from);
      this.out.set(from, steps);
      for (const { to } of steps) reached.add(to);
    }
    this.isLong = [...this.out.values()].some((steps) => 2 * steps.length < this.out.size - 1);
    this.distances.clear();
    this.into = grouped([...this.out.values()].flat(), ({ to }) => to);
  }

  /** By place: the length of the shortest way from there to `goal`. */
  distancesTo(goal: number): Map<number, number> {
    const distances =
      this.distances.get(goal) ?? shortest(goal, (place) => this.into.get(place), 'from');
    this.distances.set(goal, distances);
    return distances;
  }

  /** The length of the shortest way to leave a place and come to it again. */
  roundTrip(place: number, distances: ReadonlyMap<number, number>): number {
    const steps = this.out.get(place) ?? [];
    return Math.min(...steps.map(({ to, length }) => length + (distances.get(to) ?? Infinity)));
  }

  /** The nearest place of each sort, other than the one that the traveller is at if there is another. */
  landmarks(state: GameState): Landmark[] {
    const here = this.traveller.placeOf(state, this.copy);
    const distances = shortest(here, (place) => this.out.get(place), 'to');
    const { traveller, scout } = this;
    const marksOf = traveller.marker(state, scout.seat);
    const sorts = grouped(distances.keys(), (place) => {
      const marks = marksOf(place);
      return marks.every((mark) => traveller.barren.has(mark)) ? '' : marks.sort().join();
    });
    return [...sorts].map(([sort, places]) => ({
      marks: sort === '' ? [] : sort.split(','),
      place: lowest(places, (place) => distances.get(place) || Infinity) ?? here,
      alike: places.length,
    }));
  }

  /** Where a move that is listed on `state` would take the traveller, if the move says so; else 0. */
  goalOf(state: GameState, move: number): number {
    if (state.pending?.asking.kind !== 'phase') return 0;
    const action = state.program.actions[moveHead(state, move) - 1];
    return this.namesGoal.get(action) ? this.placeNamed(state, move, action) : 0;
  }

  private placeNamed(state: GameState, move: number, { choices }: CompiledAction): number {
    const goal = choices.findLastIndex(({ type }) => isPlaceType(type));
    const piece = this.traveller.kind ? choices.findIndex(({ type }) => type === 'piece') : -1;
    const isOwn = piece < 0 || moveValue(state, move, piece) === this.copy;
    return goal >= 0 && isOwn ? moveValue(state, move, goal) : 0;
  }

  /** The game just after the traveller has come to a place from next door, with the price waived. */
  arrive(
    state: GameState,
    place: number,
  ): { after: GameState; action?: CompiledAction } | undefined {
    const { scout, standing, traveller, copy } = this;
    const step = lowest(this.into.get(place) ?? [], ({ length }) => length);
    if (!step || !traveller.supposeAt(standing.copyFrom(state), copy, step.from)) return undefined;
    const { action } = step;
    if (!action) {
      standing.move(copy, scout.seat, place);
      return { after: standing.state };
    }
    let after: GameState | undefined;
    this.forEachStep(standing.state, action, (to, source, move) => {
      if (to === place) after = scout.finish(source, move);
      return to === place;
    });
    return after && { after, action };
  }

  private stepsFrom(state: GameState, from: number): Step[] {
    const { scout, standing, traveller, copy } = this;
    if (!traveller.supposeAt(standing.copyFrom(state), copy, from)) return [];
    const near = neighboursOf(state.graph, from);
    const { kind, moves } = traveller;
    if (moves.length === 0 && kind) {
      return near
        .filter((to) => bears(state, to, kind) && modifiersAllowMove(state, copy, scout.seat, to))
        .map((to) => ({ from, to, length: 1 }));
    }
    const steps = new Map<number, Step>();
    for (const action of moves) {
      if (scout.evaluator.barred.actions[action.number]) continue;
      this.forEachStep(standing.state, action, (to) => {
        if (!steps.has(to))
          steps.set(to, { from, to, length: near.includes(to) ? 1 : LEAP, action });
        return false;
      });
    }
    return [...steps.values()];
  }

  private forEachStep(from: GameState, action: CompiledAction, visit: StepVisitor): void {
    const { namesGoal } = this;
    const asked = this.scout.ask(from, action)?.state;
    if (!asked) return;
    this.trialCount = 0;
    for (let move = 0, count = countLegalMoves(asked); move < count; move++) {
      const to = this.placeNamed(asked, move, action);
      const named = to !== 0;
      // Most actions name where they go, which saves playing each of their moves.
      if (named && !namesGoal.has(action))
        namesGoal.set(
          action,
          this.follow(asked, move, 0, (reached) => reached === to),
        );
      const isLast = namesGoal.get(action)
        ? named && visit(to, asked, move)
        : this.follow(asked, move, 0, visit);
      if (isLast) return;
    }
  }

  /** Plays a move, and each of the seat's further choices, until the traveller has moved. */
  private follow(source: GameState, move: number, depth: number, visit: StepVisitor): boolean {
    const { traveller, copy } = this;
    if (depth === DEEPEST || this.trialCount++ >= MOST_TRIALS) return false;
    const { state } = this.trials[depth];
    this.trials[depth].playFrom(source, move);
    const to = traveller.placeOf(state, copy);
    if (to !== 0 && to !== traveller.placeOf(source, copy)) return visit(to, source, move);
    const count = state.decider === this.scout.seat ? countLegalMoves(state) : 0;
    for (let next = 0; next < count; next++)
      if (this.follow(state, next, depth + 1, visit)) return true;
    return false;
  }
}

/** Steps are short, so a place is seldom reached again by a better way. */
function shortest(
  start: number,
  stepsAt: (place: number) => Step[] | undefined,
  end: 'from' | 'to',
): Map<number, number> {
  const distances = new Map([[start, 0]]);
  const queue = [start];
  for (const place of queue) {
    const here = distances.get(place) ?? 0;
    for (const step of stepsAt(place) ?? []) {
      if (here + step.length >= (distances.get(step[end]) ?? Infinity)) continue;
      distances.set(step[end], here + step.length);
      queue.push(step[end]);
    }
  }
  return distances;
}
