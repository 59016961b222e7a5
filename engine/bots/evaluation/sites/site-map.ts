/**
 * What each corner would be worth to a seat to build on. A corner is worked out when a search first
 * comes to it, and experiments are kept until the seat builds somewhere new.
 */
import { span, sum } from '../../../../common/lists.ts';
import { ANY_ITEM } from '../../../../schema/format.ts';
import { harbourRate } from '../../../deal/deal.ts';
import { modifiersAllowPlacing, placementObstacle, priceFor } from '../../../game/queries.ts';
import { Trial } from '../../../game/trial.ts';
import { newFloats } from '../../../runtime/machine/arrays.ts';
import { type GameState, turnOf } from '../../../runtime/machine/state.ts';
import { harbourItem, harbourPlace } from '../../../runtime/mechanics/harbours.ts';
import { isCrowded, occupant, stockLeft } from '../../../runtime/mechanics/pieces.ts';
import { groundOf, terrainFactsOf } from '../../../runtime/mechanics/terrain.ts';
import { FOG, type KindFacts } from '../../../runtime/world/thing-facts.ts';
import type { Barred } from '../../barred.ts';
import { type RuleAnalysis, isBuilding } from '../../rule-analysis.ts';
import {
  addHexIncome,
  addModifiedIncome,
  expectedLoss,
  incomeWorth,
  lastingRate,
} from '../income.ts';
import { WEIGHTS } from '../weights.ts';
import type { Appraiser } from './appraiser.ts';
import { BuildingTrials } from './building-trials.ts';
import { NO_PAYOFFS, isWithin, paysOff } from '../../landmarks.ts';

/** About what one more building adds to an item's income. */
const INCOME_STEP = 0.08;
/** The share of a site's worth that is left while no such building is in stock. */
const OUT_OF_STOCK = 0.4;
/** Each experiment copies the game, so a larger board is not gone through corner by corner. */
const CORNERS_TRIED = 600;
const UNKNOWN = -1;

/** The kinds that a player may put on an empty corner, the usual one first. */
export function cornerKinds({ newBuilding, ownKinds, program }: RuleAnalysis): KindFacts[] {
  const others = ownKinds.filter(
    ({ on, shares, foundations, number }) =>
      on === 'corner' &&
      !shares &&
      foundations.length === 0 &&
      program.actions.some(({ builds }) => builds === number),
  );
  return [...new Set(newBuilding ? [newBuilding, ...others] : others)];
}

export class SiteMap {
  /** No site that has been seen so far is worth more. */
  bestSite = 0;
  /** For how many more rolls income is expected to matter. */
  rolls = 0;
  /** The position as it is, and with set-up over. They are the same from the first turn on. */
  declare state: GameState;
  declare inPlay: GameState;
  /** Whether any building of the seat's may earn something that its income leaves out. */
  readonly hasEarnings: boolean;
  private readonly analysis: RuleAnalysis;
  private readonly appraiser: Appraiser;
  private readonly seat: number;
  private readonly kinds: KindFacts[];
  /** By kind: what share of its worth counts, since a dearer one takes longer to pay for. */
  private shares: number[] = [];
  /** By corner: the worth of the best building, and of the best that may stand next to another. */
  private readonly sites: Float64Array;
  private readonly crowdedSites: Float64Array | undefined;
  /** By corner: what harbours would save, and `bonusAt`. */
  private readonly savings: Float64Array;
  private readonly bonuses: Float64Array;
  /** By corner: whether the seat, or else a rival, may open there. */
  private readonly openers = new Map<number, 'seat' | 'rival' | 'nobody'>();
  /** By `keyOf`. */
  private readonly rewards = new Map<number, number>();
  private readonly earnings = new Map<number, number>();
  private trials: BuildingTrials | undefined;
  /** Where modifiers change single yields: a game with one more building, to ask them about. */
  private readonly builtOn: Trial | undefined;
  private newPiece = 0;
  private readonly prices: Float64Array;
  private readonly yields: Float64Array;
  private readonly hexIncomes: Float64Array;

  constructor(appraiser: Appraiser, barred: Barred) {
    const { analysis } = appraiser;
    const { program, landmarks } = analysis;
    const { graph, memory } = program;
    this.analysis = analysis;
    this.appraiser = appraiser;
    this.seat = appraiser.seat;
    this.kinds = cornerKinds(analysis).filter(
      (kind) =>
        (kind === analysis.newBuilding || !barred.kinds[kind.number]) &&
        (isBuilding(kind) || kind.points > 0 || landmarks.buildings.has(kind.number)),
    );
    this.hasEarnings = [...landmarks.buildings.values()].some((of) => of.recurring !== 'nowhere');
    this.sites = newFloats(graph.firstEdge);
    const mayCrowd = this.kinds.some(
      ({ keepsDistance, number }) => !keepsDistance || program.modifiers['can-adjoin'][number],
    );
    this.crowdedSites = mayCrowd ? newFloats(graph.firstEdge) : undefined;
    this.savings = newFloats(graph.firstEdge);
    this.bonuses = newFloats(graph.firstEdge);
    this.prices = newFloats(memory.itemCount);
    this.yields = newFloats(memory.itemCount);
    this.hexIncomes = newFloats(graph.firstCorner);
    this.builtOn = program.byProducts && new Trial(program);
  }

  /** Whether some sites may be far better than their hexes. */
  get hasBonuses(): boolean {
    const { buildings } = this.analysis.landmarks;
    return this.kinds.some(
      ({ number, points }) =>
        points > this.kinds[0].points || paysOff(buildings.get(number) ?? NO_PAYOFFS),
    );
  }

  get isLarge(): boolean {
    const { firstCorner, firstCentre } = this.analysis.program.graph;
    return firstCentre - firstCorner > CORNERS_TRIED;
  }

  /** Prices the hexes and harbours anew, and forgets what each site came to. */
  update(income: Float64Array, rolls: number): void {
    const { state, kinds, hexIncomes } = this;
    const { firstCorner, firstCentre, hexesBy } = state.graph;
    const [usual] = kinds;
    if (!usual) return;
    this.rolls = rolls;
    if (this.shares.length === 0)
      this.shares = kinds.map((kind) => Math.min(1, this.cardsFor(usual) / this.cardsFor(kind)));
    this.priceIncome(state, income);
    this.supposeNewPiece(this.inPlay, usual);
    for (let hex = 1; hex < firstCorner; hex++) hexIncomes[hex] = this.hexIncome(hex, 0);
    this.priceHarbours(state, income);
    this.sites.fill(UNKNOWN, firstCorner, firstCentre);
    this.crowdedSites?.fill(UNKNOWN, firstCorner, firstCentre);

    let richest = 0;
    for (let corner = firstCorner; corner < firstCentre; corner++) {
      if (isCrowded(state, corner) || occupant(state, corner) !== 0) continue;
      let earned = 0;
      for (const hex of hexesBy[corner]) earned += hexIncomes[hex];
      richest = Math.max(richest, rolls * usual.yield * earned + this.savings[corner]);
    }
    this.bestSite = (usual.points * WEIGHTS.point + richest) * this.stockShare(usual);
  }

  /** What is built on a corner may change what the next building brings. */
  forgetRewards(): void {
    // With none in stock they could not be tried again.
    if (this.kinds.some((kind) => stockLeft(this.state, kind, this.seat) > 0)) this.rewards.clear();
  }

  /** Stocks run out, and rules may change with time. */
  forgetEarnings(): void {
    this.earnings.clear();
    this.trials?.forget();
  }

  /** The worth of a new building on a corner of a trial's position, or 0 where none may stand. */
  openSite(state: GameState, corner: number): number {
    if (occupant(state, corner) !== 0) return 0;
    if (isCrowded(state, corner)) return this.crowdedSites ? this.crowdedSite(state, corner) : 0;
    const worth = this.sites[corner];
    return worth === UNKNOWN ? this.valueSite(corner) : worth;
  }

  /** The part of a site's worth that an ordinary building would lack. `openSite` must have been asked. */
  bonusAt(corner: number): number {
    return this.bonuses[corner];
  }

  /** For the usual building, and quick enough to ask of every corner. */
  estimate(corner: number): number {
    const { kinds, state } = this;
    if (kinds.length === 0 || !state.graph.isCorner(corner)) return 0;
    if (this.isLarge) return this.plainWorth(kinds[0], corner);
    return kinds.length === 1 ? this.openSite(state, corner) : this.kindWorth(0, corner);
  }

  /** What a building would earn in the rolls that are left, beyond its income. */
  earningsOf(kind: KindFacts, corner: number): number {
    const { analysis, inPlay } = this;
    const { recurring } = analysis.landmarks.buildings.get(kind.number) ?? NO_PAYOFFS;
    if (!isWithin(recurring, analysis.program, corner)) return 0;
    const key = this.keyOf(kind, corner);
    const earning = this.earnings.get(key) ?? this.tryOut().earning(inPlay, kind, corner);
    this.earnings.set(key, earning);
    return this.rolls * earning;
  }

  /** Whether the seat may put an opening building there. */
  mayOpen(corner: number): boolean {
    return turnOf(this.state) === 0 && this.openerOf(corner) === 'seat';
  }

  private valueSite(corner: number): number {
    let best = (this.bonuses[corner] = 0);
    for (let index = 0; index < this.kinds.length; index++)
      best = Math.max(best, this.kindWorth(index, corner));
    this.bestSite = Math.max(this.bestSite, best);
    return (this.sites[corner] = best);
  }

  private crowdedSite(state: GameState, corner: number): number {
    const { kinds, crowdedSites, seat } = this;
    const mayStand = (kind: KindFacts): boolean =>
      placementObstacle(state, kind, seat, corner) !== 'distance';
    if (!crowdedSites || !kinds.some(mayStand)) return 0;
    if (crowdedSites[corner] === UNKNOWN) {
      const worths = kinds.map((kind, index) =>
        mayStand(kind) ? this.kindWorth(index, corner) : 0,
      );
      crowdedSites[corner] = Math.max(...worths);
    }
    return crowdedSites[corner];
  }

  private kindWorth(index: number, corner: number): number {
    const { state, seat } = this;
    const kind = this.kinds[index];
    const obstacle = placementObstacle(state, kind, seat, corner);
    if (obstacle && !(obstacle === 'ground' && groundOf(state, corner) & FOG)) return 0;
    // Limits that hold only during set-up must not rule out later building.
    if (!modifiersAllowPlacing(this.inPlay, kind, seat, corner)) return 0;
    const hasLandmarks = this.analysis.landmarks.buildings.size > 0;
    const bonus = hasLandmarks ? this.rewardOf(kind, corner) + this.earningsOf(kind, corner) : 0;
    const morePoints = this.shares[index] * kind.points - this.kinds[0].points;
    this.bonuses[corner] = Math.max(this.bonuses[corner], bonus + morePoints * WEIGHTS.point);
    const worth = Math.max(0.1, this.plainWorth(kind, corner) + bonus);
    // Where only rivals may open, the best sites will be gone before this seat can get there.
    const isRivals = turnOf(state) === 0 && this.openerOf(corner) === 'rival';
    return worth * this.shares[index] * this.stockShare(kind) * (isRivals ? WEIGHTS.rivalHome : 1);
  }

  private plainWorth(kind: KindFacts, corner: number): number {
    const { analysis, state, rolls } = this;
    let earned = 0;
    for (const hex of state.graph.hexesBy[corner]) {
      const differsByCorner = terrainFactsOf(state, hex).cornerYields;
      earned += differsByCorner ? this.hexIncome(hex, corner) : this.hexIncomes[hex];
    }
    const danger = analysis.hasHazards
      ? expectedLoss(state, analysis, corner, kind.points, rolls)
      : 0;
    const saved = kind.usesHarbours ? this.savings[corner] : 0;
    return kind.points * WEIGHTS.point + rolls * kind.yield * earned + saved - danger;
  }

  private rewardOf(kind: KindFacts, corner: number): number {
    const { landmarks, program } = this.analysis;
    if (!isWithin((landmarks.buildings.get(kind.number) ?? NO_PAYOFFS).once, program, corner))
      return 0;
    const key = this.keyOf(kind, corner);
    let reward = this.rewards.get(key);
    if (reward === undefined) {
      const state = this.mayOpen(corner) ? this.state : this.inPlay;
      this.rewards.set(key, (reward = this.tryOut().reward(state, kind, corner, this.rolls)));
    }
    return reward;
  }

  private openerOf(corner: number): 'seat' | 'rival' | 'nobody' {
    const { state, openers } = this;
    let opener = openers.get(corner);
    if (opener) return opener;
    const mayOpen = (seat: number): boolean =>
      modifiersAllowPlacing(state, this.kinds[0], seat, corner);
    if (mayOpen(this.seat)) opener = 'seat';
    else opener = span(1, state.program.players + 1).some(mayOpen) ? 'rival' : 'nobody';
    openers.set(corner, opener);
    return opener;
  }

  private tryOut(): BuildingTrials {
    return (this.trials ??= new BuildingTrials(this.appraiser));
  }

  private keyOf(kind: KindFacts, corner: number): number {
    return kind.number * this.sites.length + corner;
  }

  private stockShare(kind: KindFacts): number {
    return stockLeft(this.state, kind, this.seat) > 0 ? 1 : OUT_OF_STOCK;
  }

  private cardsFor(kind: KindFacts): number {
    const action = this.analysis.program.actions.find(({ builds }) => builds === kind.number);
    return Math.max(1, action ? sum(priceFor(this.inPlay, action, this.seat), Number) : 0);
  }

  private supposeNewPiece(state: GameState, kind: KindFacts): void {
    if (!this.builtOn) return;
    const { firstCorner, firstCentre } = state.graph;
    let free = firstCorner;
    while (free < firstCentre && occupant(state, free)) free++;
    this.builtOn.copyFrom(state);
    this.newPiece = free < firstCentre ? this.builtOn.supposePiece(kind, this.seat, free) : 0;
  }

  /** What a little more of each item would be worth, given what the seat has already. */
  private priceIncome(state: GameState, income: Float64Array): void {
    const { analysis, seat, yields } = this;
    const before = incomeWorth(income, state, analysis, seat);
    for (const item of analysis.yielded) {
      this.startFrom(income);
      yields[item] += INCOME_STEP;
      this.prices[item] = (incomeWorth(yields, state, analysis, seat) - before) / INCOME_STEP;
    }
  }

  private hexIncome(hex: number, corner: number): number {
    const { analysis, state, yields, builtOn, newPiece } = this;
    if (groundOf(state, hex) === FOG) return WEIGHTS.fog;
    let worth = 0;
    for (const item of analysis.yielded) yields[item] = 0;
    addHexIncome(yields, state, analysis, hex, corner, 1);
    if (builtOn && newPiece)
      addModifiedIncome(yields, builtOn.state, analysis, newPiece, hex, corner, 1);
    for (const item of analysis.yielded) worth += yields[item] * this.prices[item];
    return worth;
  }

  private priceHarbours(state: GameState, income: Float64Array): void {
    const { graph, program, things } = state;
    const { harbours } = program.layout;
    const { analysis, yields } = this;
    this.savings.fill(0);
    for (let harbour = 0; harbour < harbours.length; harbour++) {
      const taken = harbourItem(state, harbour);
      const rate = harbourRate(taken ? things.items.ids[taken] : ANY_ITEM, harbours[harbour].rate);
      const items = taken ? [taken] : analysis.resources;
      for (const corner of graph.cornersAt(harbourPlace(state, harbour))) {
        // What the new building yields goes through the harbour too.
        this.startFrom(income);
        for (const hex of graph.hexesBy[corner])
          addHexIncome(yields, state, analysis, hex, corner, 1);
        for (const item of items) {
          const saved = Math.max(0, 1 / rate - 1 / lastingRate(state, this.seat, item));
          this.savings[corner] += (yields[item] * saved * this.rolls) / 2;
        }
      }
    }
  }

  /** For so few items, a loop is quicker than `set`. */
  private startFrom(income: Float64Array): void {
    const { yields } = this;
    for (let item = 0; item < yields.length; item++) yields[item] = income[item];
  }
}
