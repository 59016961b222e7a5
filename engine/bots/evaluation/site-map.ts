/** A seat's map of where its routes may run and what each corner would be worth to build on. */
import { span } from '../../../common/lists.ts';
import { ANY_ITEM } from '../../../schema/format.ts';
import { harbourRate } from '../../deal/deal.ts';
import {
  modifiersAllowMove,
  modifiersAllowPlacing,
  placementObstacle,
  totalPoints,
} from '../../game/queries.ts';
import { Trial } from '../../game/trial.ts';
import { type GameState, turnOf } from '../../runtime/machine/state.ts';
import { harbourItem, harbourPlace } from '../../runtime/mechanics/harbours.ts';
import { amountHeld } from '../../runtime/mechanics/holdings.ts';
import { isCrossroadsPath } from '../../runtime/mechanics/links.ts';
import { firstInStock, occupant, stockLeft } from '../../runtime/mechanics/pieces.ts';
import { bears, groundOf, terrainFactsOf } from '../../runtime/mechanics/terrain.ts';
import { FOG, type KindFacts } from '../../runtime/world/thing-facts.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import {
  addHexIncome,
  addModifiedIncome,
  expectedLoss,
  incomeWorth,
  lastingRate,
} from './income.ts';
import { WEIGHTS } from './weights.ts';

/** Networks are numbered from 1, which leaves the lowest bit for a piece that moves by itself. */
export const MOVER = 1;

/** About what one more building adds to an item's income. */
const INCOME_STEP = 0.08;

/** Fog may hide any ground. */
const mayBear = (state: GameState, edge: number, kind: KindFacts): boolean =>
  bears(state, edge, kind) || (groundOf(state, edge) & FOG) !== 0;

function spokeBears(state: GameState, spoke: number, kind: KindFacts): boolean {
  const { portal, ground } = terrainFactsOf(state, state.graph.hexesBy[spoke][0]);
  return portal
    ? portal === kind.network
    : (ground & kind.ground) !== 0 && isCrossroadsPath(state, spoke);
}

export class SiteMap {
  /** By edge: a bit for each network that the seat could lay there. */
  readonly ways: Int32Array;
  /** By corner: the worth of a new building, or 0 where none may stand. */
  readonly sites: Float64Array;
  bestSite = 0;
  private readonly analysis: RuleAnalysis;
  private readonly seat: number;
  private readonly trial: Trial;
  private readonly afterSetup: Trial;
  /** Where modifiers change single yields: a game with one more building, to ask them about. */
  private readonly builtOn: Trial | undefined;
  private newPiece = 0;
  private readonly prices: Float64Array;
  private readonly yields: Float64Array;
  private readonly hexIncomes: Float64Array;

  constructor(analysis: RuleAnalysis, seat: number) {
    const { graph, memory } = analysis.program;
    this.analysis = analysis;
    this.seat = seat;
    this.ways = new Int32Array(graph.size);
    this.sites = new Float64Array(graph.firstEdge);
    this.prices = new Float64Array(memory.itemCount);
    this.yields = new Float64Array(memory.itemCount);
    this.hexIncomes = new Float64Array(graph.firstCorner);
    this.trial = new Trial(analysis.program);
    this.afterSetup = new Trial(analysis.program);
    this.builtOn = analysis.program.byProducts && new Trial(analysis.program);
  }

  update(state: GameState, income: Float64Array, rolls: number): void {
    // Limits that hold only during set-up must not rule out later building.
    const isSetup = turnOf(state) === 0;
    if (isSetup) this.afterSetup.copyFrom(state).supposeSetupOver();
    const inPlay = isSetup ? this.afterSetup.state : state;
    const { movers, newBuilding } = this.analysis;
    this.ways.fill(0);
    for (const kind of state.things.routeKinds) this.markRoutes(inPlay, kind);
    for (const kind of movers) this.markMoverEdges(inPlay, kind);
    if (newBuilding) this.valueSites(inPlay, newBuilding, income, rolls);
    if (isSetup && newBuilding) this.discountRivalHomes(state, newBuilding);
  }

  /** Where only rivals may open, the best sites will be gone before this seat can get there. */
  private discountRivalHomes(state: GameState, kind: KindFacts): void {
    const { graph, program } = state;
    const seats = span(1, program.players + 1);
    for (let corner = graph.firstCorner; corner < graph.firstCentre; corner++) {
      const mayOpen = (seat: number): boolean => modifiersAllowPlacing(state, kind, seat, corner);
      if (!mayOpen(this.seat) && seats.some(mayOpen)) this.sites[corner] *= WEIGHTS.rivalHome;
    }
  }

  private markRoutes(state: GameState, kind: KindFacts): void {
    const { graph } = state;
    if (stockLeft(state, kind, this.seat) <= 0) return;
    for (let edge = graph.firstEdge; edge < graph.size; edge++) {
      const suits =
        edge < graph.firstSpoke ? mayBear(state, edge, kind) : spokeBears(state, edge, kind);
      if (suits && modifiersAllowPlacing(state, kind, this.seat, edge))
        this.ways[edge] |= 1 << kind.network;
    }
  }

  private markMoverEdges(state: GameState, kind: KindFacts): void {
    const { graph } = state;
    const piece = firstInStock(kind, this.seat);
    for (let edge = graph.firstEdge; edge < graph.firstSpoke; edge++) {
      if (mayBear(state, edge, kind) && modifiersAllowMove(state, piece, this.seat, edge))
        this.ways[edge] |= MOVER;
    }
  }

  private valueSites(state: GameState, kind: KindFacts, income: Float64Array, rolls: number): void {
    const { graph, program } = state;
    const { analysis, seat, sites } = this;
    this.priceIncome(state, income);
    this.supposeNewPiece(state, kind);
    for (let hex = 1; hex < graph.firstCorner; hex++)
      this.hexIncomes[hex] = this.hexIncome(state, hex, 0);
    sites.fill(0);
    const mayReward =
      program.weighsPieces ||
      program.listeners.placed[kind.number].length + program.scores.length > 0;
    for (let corner = graph.firstCorner; corner < graph.firstCentre; corner++) {
      const obstacle = placementObstacle(state, kind, seat, corner);
      const fogged = groundOf(state, corner) & FOG;
      if (obstacle && !(obstacle === 'ground' && fogged)) continue;
      if (!modifiersAllowPlacing(state, kind, seat, corner)) continue;
      const reward = mayReward ? this.reward(state, kind, corner) : 0;
      const danger = analysis.hasHazards
        ? expectedLoss(state, analysis, corner, kind.points, rolls)
        : 0;
      const earned = rolls * kind.yield * this.cornerIncome(state, corner);
      sites[corner] = Math.max(0.1, kind.points * WEIGHTS.point + reward + earned - danger);
    }
    if (kind.usesHarbours) this.addHarbours(state, income, rolls);
    const scale = stockLeft(state, kind, seat) > 0 ? 1 : 0.4;
    this.bestSite = 0;
    for (let corner = graph.firstCorner; corner < graph.firstCentre; corner++)
      this.bestSite = Math.max(this.bestSite, (sites[corner] *= scale));
  }

  private supposeNewPiece(state: GameState, kind: KindFacts): void {
    if (!this.builtOn) return;
    const { firstCorner, firstCentre } = state.graph;
    const free = span(firstCorner, firstCentre).find((corner) => !occupant(state, corner));
    this.newPiece = free ? this.builtOn.copyFrom(state).supposePiece(kind, this.seat, free) : 0;
  }

  /** What a little more of each item would be worth, given what the seat has already. */
  private priceIncome(state: GameState, income: Float64Array): void {
    const { analysis, seat, yields } = this;
    const before = incomeWorth(income, state, analysis, seat);
    for (const item of analysis.yielded) {
      yields.set(income);
      yields[item] += INCOME_STEP;
      this.prices[item] = (incomeWorth(yields, state, analysis, seat) - before) / INCOME_STEP;
    }
  }

  private cornerIncome(state: GameState, corner: number): number {
    let worth = 0;
    for (const hex of state.graph.hexesBy[corner]) {
      const differsByCorner = terrainFactsOf(state, hex).cornerYields;
      worth += differsByCorner ? this.hexIncome(state, hex, corner) : this.hexIncomes[hex];
    }
    return worth;
  }

  private hexIncome(state: GameState, hex: number, corner: number): number {
    const { analysis, yields, builtOn, newPiece } = this;
    if (groundOf(state, hex) === FOG) return WEIGHTS.fog;
    let worth = 0;
    for (const item of analysis.yielded) yields[item] = 0;
    addHexIncome(yields, state, analysis, hex, corner, 1);
    if (builtOn && newPiece)
      addModifiedIncome(yields, builtOn.state, analysis, newPiece, hex, corner, 1);
    for (const item of analysis.yielded) worth += yields[item] * this.prices[item];
    return worth;
  }

  /** The points and tokens that the rules add for building here, found by doing it. Fog is taken to be land. */
  private reward(state: GameState, kind: KindFacts, corner: number): number {
    const { trial, seat, analysis } = this;
    trial.copyFrom(state);
    for (const hex of state.graph.hexesBy[corner])
      if (groundOf(state, hex) === FOG) trial.supposeTerrain(hex, analysis.plainTerrain);
    if (!trial.build(kind, seat, corner)) return 0;
    const after = trial.state;
    const points = totalPoints(after, seat, true) - totalPoints(state, seat, true) - kind.points;
    let worth = points * WEIGHTS.point;
    for (const item of analysis.tokens)
      worth +=
        (amountHeld(after, seat, item) - amountHeld(state, seat, item)) *
        analysis.tokenIncome[item];
    return worth;
  }

  private addHarbours(state: GameState, income: Float64Array, rolls: number): void {
    const { graph, program, things } = state;
    program.layout.harbours.forEach((_, harbour) => {
      const taken = harbourItem(state, harbour);
      const trade = taken ? things.items.ids[taken] : ANY_ITEM;
      const rate = harbourRate(trade, program.layout.harbours[harbour].rate);
      let saved = 0;
      for (const item of taken ? [taken] : this.analysis.resources)
        saved += income[item] * Math.max(0, 1 / rate - 1 / lastingRate(state, this.seat, item));
      for (const corner of graph.cornersAt(harbourPlace(state, harbour)))
        if (this.sites[corner] > 0 && !occupant(state, corner))
          this.sites[corner] += (saved * rolls) / 2;
    });
  }
}
