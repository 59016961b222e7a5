/**
 * Places that are worth a journey. The seat heads for the one that pays best for its effort, and each
 * piece on the way there earns its share.
 */
import { grouped } from '../../../../common/lists.ts';
import { placementObstacle } from '../../../game/queries.ts';
import { Trial } from '../../../game/trial.ts';
import type { GameState } from '../../../runtime/machine/state.ts';
import {
  anchorAt,
  factsOf,
  isBlockedFor,
  occupant,
  ownerOf,
} from '../../../runtime/mechanics/pieces.ts';
import { groundOf } from '../../../runtime/mechanics/terrain.ts';
import { type KindFacts, LAND } from '../../../runtime/world/thing-facts.ts';
import { WEIGHTS } from '../weights.ts';
import type { Appraiser } from './appraiser.ts';
import { spread } from './foresight.ts';
import { isWithin, paysOff, placesByMarkers } from '../../landmarks.ts';
import { RouteTrials, type Way, joiningWays, wayTo } from './route-trials.ts';
import type { SiteMap } from './site-map.ts';
import type { WayMap } from './way-map.ts';
import { type Step, WaySearch, startAt, startsOf, stepsTo } from './way-search.ts';

/** A building takes about as many cards as this many route pieces. */
const BUILDING_EFFORT = 2;
/** A site with a smaller bonus than this is a prize only in part, since near sites count as it is. */
const FULL_BONUS = 2 * WEIGHTS.point;
/** How many prizes an opening is weighed against, and from how many corners they are looked for. */
const PRIZES_IN_VIEW = 8;
const LOOKOUTS = 24;
/** How many of the best ways are tried again, after a route has grown, before one is taken on trust. */
const MOST_RETRIALS = 4;
const SAMPLED = 7;

interface Prize {
  end: Step;
  worth: number;
  /** In route pieces, with any building at the end. */
  effort: number;
}

/** What an edge adds to the way that leads to it. */
interface Payoff {
  once: number;
  recurring: number;
  /** Whether it was found since the seat last laid a piece. */
  isFresh: boolean;
}

const NOTHING: Readonly<Payoff> = { once: 0, recurring: 0, isFresh: true };

/** An edge may pay from one end only. */
const keyOf = ({ edge, node, previous }: Step): number =>
  2 * edge + +(node > (previous?.node ?? 0));

const rateOf = (worth: number, effort: number): number =>
  (worth * WEIGHTS.prizeDelay ** effort) / effort;

export class Prizes {
  private readonly appraiser: Appraiser;
  private readonly sites: SiteMap;
  private readonly ways: WayMap;
  private readonly search: WaySearch;
  private readonly trials: RouteTrials | undefined;
  /** Of the edges that have been tried, by `keyOf`. */
  private readonly payoffs = new Map<number, Payoff>();
  /** By node: the last of those that had a reward for getting there. */
  private readonly arrivals = new Map<number, Payoff>();
  private way: Way | undefined;
  /** The corner that it leads to, if the prize is for building there. */
  private site = 0;
  /** What each piece of the way is worth, and by edge what it is credited with. */
  private credit = 0;
  private credits: number[] = [];
  /** By corner: what an opening building there is worth for being near a prize, or near the seat's others. */
  private readonly outlooks = new Map<number, number>();
  private readonly joins = new Map<number, number>();

  constructor(appraiser: Appraiser, sites: SiteMap, ways: WayMap) {
    const { program, landmarks } = appraiser.analysis;
    this.appraiser = appraiser;
    this.sites = sites;
    this.ways = ways;
    this.search = new WaySearch(ways, appraiser.seat, program.graph.firstEdge);
    this.trials = paysOff(landmarks.routes) ? new RouteTrials(appraiser, ways) : undefined;
  }

  /** A rule about markers is found from the edges beside them. */
  private get mayJoin(): boolean {
    const { once, recurring } = this.appraiser.analysis.landmarks.routes;
    return once === 'anywhere' || recurring === 'anywhere';
  }

  /** Has the edges that brought nothing tried again. */
  forget(): void {
    for (const [key, payoff] of this.payoffs)
      if (this.worthOf(payoff) <= 0) this.payoffs.delete(key);
    this.doubt();
  }

  /** A piece that has been laid may have taken a prize. */
  doubt(): void {
    for (const payoff of this.payoffs.values()) payoff.isFresh = false;
    this.trials?.forget();
  }

  /** Chooses the prize to head for from where the seat's pieces stand now. */
  aim(): void {
    const { state, inPlay } = this.sites;
    const steps = this.search.from(state, startsOf(state, this.appraiser.seat));
    this.way = undefined;
    this.site = 0;
    let best = 0;
    let paid: number[] = [];
    const beatsBest = (worth: number, effort: number): boolean => {
      const before = best;
      best = Math.max(best, rateOf(worth, effort));
      return best > before;
    };
    for (const { end, worth, effort } of this.sitePrizes(steps))
      if (beatsBest(worth, effort)) [this.way, this.site] = [wayTo(end), end.node];
    const route = this.bestRoutePrize(steps);
    if (route && beatsBest(route.worth, route.effort)) {
      [this.way, this.site] = [wayTo(route.end), 0];
      // A piece that only allows an action shows no gain yet.
      if (this.appraiser.analysis.landmarks.actions.length === 0)
        paid = stepsTo(route.end).map((step) => this.payoffOf(step).once);
    }
    for (const way of state === inPlay && this.mayJoin ? joiningWays(steps) : [])
      if (beatsBest(this.joinWorth(state, way), way.edges.length))
        [this.way, this.site, paid] = [way, 0, []];
    // What a piece is paid as it is laid, a trial shows.
    this.credit = Math.max(0, WEIGHTS.prizeShare * best - WEIGHTS.usualPiece);
    this.credits = this.way?.edges.map((_, at) => Math.max(0, this.credit - (paid[at] ?? 0))) ?? [];
  }

  /** Whether somebody has built on the way, or so near its end that no building may go there. */
  isThwarted(): boolean {
    const { way, site, sites } = this;
    const { state } = sites;
    if (site && sites.openSite(state, site) === 0) return true;
    const isTaken = (edge: number): boolean =>
      occupant(state, edge) !== 0 ||
      state.graph.cornersBy[edge].some((end) => isBlockedFor(state, end, this.appraiser.seat));
    return way?.edges.some(isTaken) ?? false;
  }

  /** Finds how near each opening corner is to a prize. The seat has been given homes to look from. */
  lookOut(openings: readonly number[]): void {
    const { state, inPlay } = this.sites;
    const from = spread(openings, LOOKOUTS).map((corner) => startAt(corner));
    const prizes = this.sitePrizes(this.search.from(state, from));
    const steps = this.trials
      ? this.search.from(inPlay, startsOf(inPlay, this.appraiser.seat))
      : [];
    for (const prize of this.routePrizes(steps))
      prizes.push({ ...prize, worth: this.worthOf(this.payoffOf(prize.end)) });
    this.doubt();
    const { openingPiece } = WEIGHTS;
    // What each is worth to a building on the very spot. The way there will be another than this one.
    const spots = prizes.map(({ end, worth, effort }) => ({
      node: end.node,
      worth: worth - openingPiece * (effort - end.length),
      length: end.length,
    }));
    const net = ({ worth, length }: (typeof spots)[number]): number =>
      worth - openingPiece * length;
    let left = PRIZES_IN_VIEW;
    for (const { node, worth } of spots.sort((a, b) => net(b) - net(a))) {
      if (worth - openingPiece < (this.outlooks.get(node) ?? 0)) continue;
      if (left-- === 0) break;
      for (const step of this.search.from(state, [startAt(node)], worth / openingPiece - 1)) {
        const outlook = worth - openingPiece * step.length;
        if (outlook > (this.outlooks.get(step.node) ?? 0)) this.outlooks.set(step.node, outlook);
      }
    }
  }

  /** Finds what another opening building would be worth for a route to those that the seat has. */
  lookForJoins(kind: KindFacts): void {
    const { appraiser, joins, sites } = this;
    const { state } = sites;
    joins.clear();
    if (!this.mayJoin) return;
    const { seat } = appraiser;
    const trial = new Trial(state.program);
    const worthWith = (home: number, way: Way): number => {
      trial.copyFrom(state).supposePiece(kind, seat, home);
      trial.supposeSetupOver();
      trial.signal('setup-end');
      appraiser.forget();
      this.trials?.forget();
      return this.joinWorth(trial.state, way);
    };
    const ends = this.search
      .from(state, startsOf(state, seat))
      .filter(({ node, length, meets }) => length > 0 && !meets && state.graph.isCorner(node))
      .filter(({ node }) => sites.mayOpen(node) && !placementObstacle(state, kind, seat, node));
    const farthest = ends.at(-1)?.node ?? 0;
    for (const [length, alike] of grouped(ends, (end) => end.length)) {
      // One corner stands for all as far off. The way may pay by itself, so it is tried with a home elsewhere too.
      const way = wayTo(alike[0]);
      const joined = worthWith(alike[0].node, way) - worthWith(farthest, way);
      // The new building comes with a piece of the way.
      const worth = joined - WEIGHTS.openingPiece * (length - 1);
      if (worth > 0) for (const { node } of alike) joins.set(node, worth);
    }
    this.trials?.forget();
  }

  outlookAt(corner: number): number {
    return WEIGHTS.outlook * Math.max(this.outlooks.get(corner) ?? 0, this.joins.get(corner) ?? 0);
  }

  /** What a trial's position has done towards the prize. */
  progress(state: GameState): number {
    const { way, credit } = this;
    const { seat } = this.appraiser;
    if (!way || credit === 0) return 0;
    let earned = 0;
    for (let at = 0; at < way.edges.length; at++)
      if (this.isLaid(state, way.edges[at], way)) earned += this.credits[at];
    // The piece that the way starts from may have been moved off.
    const isCut =
      anchorAt(state, way.start) !== seat &&
      !state.graph.edgesBy[way.start].some((edge) => this.isLaid(state, edge, way));
    return earned - (isCut ? credit : 0);
  }

  /** What a piece on an edge would earn as part of the way. */
  creditAt(edge: number): number {
    return this.way?.edges.includes(edge) ? this.credit : 0;
  }

  private isLaid(state: GameState, edge: number, { networks }: Way): boolean {
    const piece = occupant(state, edge);
    const isOwn = ownerOf(state, piece) === this.appraiser.seat;
    return isOwn && (networks & (1 << factsOf(state, piece).network)) !== 0;
  }

  private sitePrizes(steps: readonly Step[]): Prize[] {
    const { sites, ways } = this;
    const { state } = sites;
    const prizes: Prize[] = [];
    for (const end of sites.hasBonuses ? steps : []) {
      const { node, length, networks } = end;
      if (end.meets || !state.graph.isCorner(node) || !this.isInSample(end)) continue;
      const site = sites.mayOpen(node) ? 0 : sites.openSite(state, node);
      const worth = site && site * Math.min(1, sites.bonusAt(node) / FULL_BONUS);
      if (worth > 0 && length <= ways.stockOf(networks))
        prizes.push({ end, worth, effort: length + BUILDING_EFFORT });
    }
    return prizes;
  }

  /** On a large board, far corners are tried only where a way comes ashore, at markers, and now and then. */
  private isInSample({ node, length, previous }: Step): boolean {
    const { state, isLarge } = this.sites;
    if (!isLarge || !previous || length <= 2 || node % SAMPLED === 0) return true;
    return !(groundOf(state, previous.node) & LAND) || placesByMarkers(state.program).has(node);
  }

  private bestRoutePrize(steps: readonly Step[]): Prize | undefined {
    for (let retrials = 0; this.trials; retrials++) {
      let best: Prize | undefined;
      for (const prize of this.routePrizes(steps))
        if (!best || rateOf(prize.worth, prize.effort) > rateOf(best.worth, best.effort))
          best = prize;
      const stale = (best ? stepsTo(best.end) : []).filter((step) => {
        const payoff = this.payoffs.get(keyOf(step));
        return payoff && !payoff.isFresh && this.worthOf(payoff) !== 0;
      });
      if (stale.length === 0 || retrials === MOST_RETRIALS) return best;
      for (const step of stale) this.payoffs.delete(keyOf(step));
    }
    return undefined;
  }

  /** The ways whose last piece pays, each with all that is paid along it. */
  private routePrizes(steps: readonly Step[]): Prize[] {
    const prizes: Prize[] = [];
    for (const end of steps) {
      // Experiments are dear, and so far beyond the nearest prize another would seldom pay better.
      if (end.length > 2 * (prizes[0]?.effort ?? Infinity) + 2) break;
      if (end.length === 0 || this.worthOf(this.payoffOf(end)) <= 0) continue;
      let worth = 0;
      for (const step of stepsTo(end)) worth += this.worthOf(this.payoffOf(step));
      if (worth > 0 && end.length <= this.ways.stockOf(end.networks))
        prizes.push({ end, worth, effort: end.length });
    }
    return prizes;
  }

  private worthOf({ once, recurring }: Payoff): number {
    return once + this.sites.rolls * recurring;
  }

  private payoffOf(end: Step): Payoff {
    const known = this.payoffs.get(keyOf(end));
    if (known) return known;
    const { trials, sites } = this;
    const { program, landmarks } = this.appraiser.analysis;
    const { once, recurring } = landmarks.routes;
    const mayPay = isWithin(once, program, end.edge) || isWithin(recurring, program, end.edge);
    if (!trials || !mayPay || !end.previous) return NOTHING;
    const before = { once: 0, recurring: 0 };
    const paying: number[] = [];
    for (const step of stepsTo(end.previous)) {
      const earlier = this.payoffOf(step);
      before.once += earlier.once;
      before.recurring += earlier.recurring;
      if (earlier.once !== 0 || earlier.recurring !== 0) paying.push(step.edge);
    }
    const way = wayTo(end);
    const payoff = { once: 0, recurring: 0, isFresh: true };
    if (isWithin(once, program, end.edge))
      payoff.once = beyond(trials.reward(sites.inPlay, way, paying), before.once);
    // Turns are dear to try. To arrive at a node for the same reward is taken to earn the same too.
    const like = this.arrivals.get(end.node);
    const leavesMarker = recurring === 'markers' && this.payoffOf(end.previous).recurring > 0;
    if (like && Math.abs(like.once - payoff.once) < 1) payoff.recurring = like.recurring;
    else if (isWithin(recurring, program, end.edge) && !leavesMarker)
      payoff.recurring = beyond(trials.earning(sites.inPlay, way, paying), before.recurring);
    if (payoff.once >= 1) this.arrivals.set(end.node, payoff);
    this.payoffs.set(keyOf(end), payoff);
    return payoff;
  }

  private joinWorth(state: GameState, way: Way): number {
    const { trials, sites } = this;
    const { once, recurring } = this.appraiser.analysis.landmarks.routes;
    if (!trials || way.edges.length > this.ways.stockOf(way.networks)) return 0;
    return (
      (once !== 'nowhere' ? trials.reward(state, way, way.edges) : 0) +
      (recurring === 'anywhere' ? sites.rolls * trials.earning(state, way, way.edges) : 0)
    );
  }
}

/** A way that could not be laid comes to 0, and has not lost what its first part earned. */
const beyond = (total: number, before: number): number =>
  total === 0 || Math.abs(total - before) < 1e-9 ? 0 : total - before;
