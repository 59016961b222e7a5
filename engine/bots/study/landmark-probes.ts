/** Learns whether buildings and routes ever pay for where they stand, by trying them all over a few positions. */
import { span } from '../../../common/lists.ts';
import { Random } from '../../../common/random.ts';
import { Trial } from '../../game/trial.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { occupant } from '../../runtime/mechanics/pieces.ts';
import { bears, groundOf } from '../../runtime/mechanics/terrain.ts';
import { FOG, type KindFacts } from '../../runtime/world/thing-facts.ts';
import { Appraiser } from '../evaluation/sites/appraiser.ts';
import { BuildingTrials } from '../evaluation/sites/building-trials.ts';
import { openCorners, spread, supposeHomes } from '../evaluation/sites/foresight.ts';
import {
  type Extent,
  type Landmarks,
  NO_LANDMARKS,
  type Payoffs,
  paysOff,
  placesByMarkers,
} from '../landmarks.ts';
import { RouteTrials, type Way, joiningWays, wayTo } from '../evaluation/sites/route-trials.ts';
import { cornerKinds } from '../evaluation/sites/site-map.ts';
import { actionsAboutPieces } from '../evaluation/sites/unlocks.ts';
import { WayMap } from '../evaluation/sites/way-map.ts';
import { WaySearch, startsOf } from '../evaluation/sites/way-search.ts';
import { WEIGHTS } from '../evaluation/weights.ts';
import { Planner } from '../planner.ts';
import { type RuleAnalysis, isBuilding } from '../rule-analysis.ts';
import { unlessFaulty } from '../scout.ts';

/** In each position: the places that are tried once, and those at which turns are let pass. */
const PLACES_TRIED = 300;
const PLACES_WATCHED = 120;
/** A place that brings less than this in a whole game is not worth looking for, the less so if it may be anywhere. */
const LEAST_WORTH = { markers: 3, anywhere: 4.5 };

/** A seat in a position. */
interface View {
  state: GameState;
  appraiser: Appraiser;
  ways: WayMap;
}

export function probeLandmarks(positions: readonly GameState[], known: RuleAnalysis): Landmarks {
  // Any token shows that a place pays, whatever it turns out to be worth.
  const tokenIncome = known.tokenIncome.map((worth) => worth || 1);
  const actions = actionsAboutPieces(known);
  const analysis = { ...known, tokenIncome, landmarks: { ...NO_LANDMARKS, actions } };
  const { players, things } = analysis.program;
  const random = new Random(0, 'landmarks');
  // The seats see the game at different stages, from an empty board to a full one.
  const views = span(0, players).map((index): View => {
    const seat = index + 1;
    const stage = Math.round((index * (positions.length - 1)) / Math.max(1, players - 1));
    const planner = new Planner(analysis, seat, random);
    planner.consider(positions[stage]);
    const ways = new WayMap(analysis, seat, planner.evaluator.barred);
    ways.state = planner.guess;
    const appraiser = new Appraiser(analysis, seat, planner.evaluator.prospects);
    return { state: planner.guess, appraiser, ways };
  });

  // An action that a special piece allows wherever it stands is no landmark's.
  const paying = new Set<CompiledAction>();
  const noteActions = (payoffs: Payoffs): Payoffs => {
    for (const { unlocked } of views.map(({ appraiser }) => appraiser)) {
      if (payoffs.once !== 'nowhere') for (const action of unlocked) paying.add(action);
      unlocked.clear();
    }
    return payoffs;
  };
  const buildings = new Map<number, Payoffs>();
  for (const kind of cornerKinds(analysis)) {
    const payoffs = noteActions(probeBuilding(views, kind));
    if (paysOff(payoffs)) buildings.set(kind.number, payoffs);
  }
  // An upgrade stands where the building did, and may earn more there.
  for (const kind of things.kindFacts.filter(isBuilding)) {
    const usual = buildings.get(kind.upgrades[0] ?? analysis.newBuilding?.number);
    if (usual && !cornerKinds(analysis).includes(kind))
      buildings.set(kind.number, { ...usual, once: 'nowhere' });
  }
  const routes = noteActions(probeRoutes(views));
  return { buildings, routes, actions: actions.filter((action) => paying.has(action)) };
}

/** On a large board a sample, with as many again of those that a designer has marked out. */
function sample<Item>(
  { program }: GameState,
  items: readonly Item[],
  placeOf: (item: Item) => number,
  most: number,
): Item[] {
  if (items.length <= most) return [...items];
  const { graph, layout } = program;
  const tagged = new Set(
    [
      ...Object.values(layout.regions).flatMap(({ places }) => places.map((id) => graph.find(id))),
      ...layout.hexes.flatMap(({ tags }, index) => (tags?.length ? [index + 1] : [])),
    ].flatMap((place) => [place, ...graph.cornersBy[place], ...graph.edgesBy[place]]),
  );
  const within = (places: ReadonlySet<number>): Item[] =>
    spread(
      items.filter((item) => places.has(placeOf(item))),
      most / 2,
    );
  return [
    ...new Set([...within(placesByMarkers(program)), ...within(tagged), ...spread(items, most)]),
  ];
}

/** How far the places that pay are spread. */
class Finds {
  extent: Extent = 'nowhere';
  private readonly marked: ReadonlySet<number>;

  constructor({ program }: GameState) {
    this.marked = placesByMarkers(program);
  }

  /** Makes an experiment with pieces on these places, unless it could tell nothing new. */
  look(places: readonly number[], experiment: () => number): void {
    const extent = places.some((place) => this.marked.has(place)) ? 'markers' : 'anywhere';
    if (this.extent === 'anywhere' || this.extent === extent) return;
    if (Math.abs(unlessFaulty(experiment) ?? 0) >= LEAST_WORTH[extent]) this.extent = extent;
  }
}

function probeBuilding(views: readonly View[], kind: KindFacts): Payoffs {
  const cornersIn = (state: GameState, most: number, mayBeTaken: boolean): number[] => {
    const corners = span(state.graph.firstCorner, state.graph.firstCentre).filter(
      (corner) =>
        (mayBeTaken || !occupant(state, corner)) &&
        (bears(state, corner, kind) || groundOf(state, corner) & FOG),
    );
    return sample(state, corners, Number, most);
  };
  // What a special piece brings wherever it stands is among its owner's prospects.
  const once = new Finds(views[0].state);
  for (const { state, appraiser } of views) {
    const trials = new BuildingTrials(appraiser);
    let usual = isBuilding(kind) || kind.points > 0 ? 0 : undefined;
    for (const corner of cornersIn(state, PLACES_TRIED, false))
      once.look([corner], () => {
        const reward = trials.reward(state, kind, corner, WEIGHTS.mostRolls);
        return reward - (usual ??= reward);
      });
  }

  const [{ state, appraiser }] = views;
  const trials = new BuildingTrials(appraiser);
  const recurring = new Finds(state);
  let usual = isBuilding(kind) ? 0 : undefined;
  for (const corner of cornersIn(state, PLACES_WATCHED, true))
    recurring.look([corner], () => {
      const earning = trials.earning(state, kind, corner);
      return WEIGHTS.mostRolls * (earning - (usual ??= earning));
    });
  return { once: once.extent, recurring: recurring.extent };
}

function probeRoutes(views: readonly View[]): Payoffs {
  const lastOf = ({ edges }: Way): number => edges[edges.length - 1];
  const [once, recurring] = [new Finds(views[0].state), new Finds(views[0].state)];
  for (const [index, { state, appraiser, ways }] of views.entries()) {
    const { seat, analysis } = appraiser;
    // More homes bring more of the board within reach.
    const trial = new Trial(state.program).copyFrom(state);
    const kind = analysis.newBuilding;
    if (kind && index === 0) supposeHomes(trial, kind, seat, openCorners(state, kind, seat));
    const search = new WaySearch(ways, seat, state.graph.firstEdge);
    const steps = search.from(trial.state, startsOf(trial.state, seat));
    const all = steps.filter(({ length }) => length > 0).map(wayTo);
    const joins = joiningWays(steps);
    const trials = new RouteTrials(appraiser, ways);
    for (const way of [...joins, ...sample(state, all, lastOf, PLACES_TRIED)])
      once.look(way.edges, () => trials.reward(trial.state, way));
    for (const way of index < 2 ? [...joins, ...sample(state, all, lastOf, PLACES_WATCHED)] : [])
      recurring.look(way.edges, () => WEIGHTS.mostRolls * trials.earning(trial.state, way));
  }
  return { once: once.extent, recurring: recurring.extent };
}
