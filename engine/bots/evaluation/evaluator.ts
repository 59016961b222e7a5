/** Says what a position is worth to one seat, by comparison with a baseline position. */
import { span } from '../../../common/lists.ts';
import { newFloats } from '../../runtime/machine/arrays.ts';
import { room } from '../../runtime/machine/lists.ts';
import { type GameState, changesIn } from '../../runtime/machine/state.ts';
import { totalHeld } from '../../runtime/mechanics/holdings.ts';
import {
  factsOf,
  listOwnPieces,
  occupant,
  ownerOf,
  placeOf,
} from '../../runtime/mechanics/pieces.ts';
import { numberMaskOf } from '../../runtime/mechanics/terrain.ts';
import { ROW } from '../../runtime/world/graph.ts';
import { Change } from '../../runtime/world/memory.ts';
import { type Barred, barredBy } from '../barred.ts';
import type { Habits } from '../habits.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { AwardRaces } from './award-races.ts';
import { WorthCache, boardHash } from './cache.ts';
import { ExpansionEvaluator } from './expansion.ts';
import { HandEvaluator } from './hand.ts';
import { IncomeTracker, expectedLoss } from './income.ts';
import { Prospects } from './prospects.ts';
import { PartnerHands, partnersOf, standingOf } from './teams.ts';
import { WEIGHTS } from './weights.ts';

const BOARD_CHANGES = Change.pieces | Change.counters | Change.other;

export class Evaluator {
  readonly hand: HandEvaluator;
  readonly prospects: Prospects;
  readonly analysis: RuleAnalysis;
  readonly barred: Barred;
  readonly races: AwardRaces;
  /** How many more points the seat needs, in the baseline. */
  pointsLeft = 0;
  private readonly seat: number;
  /** The seat, then its partners. */
  private readonly team: number[];
  private readonly partnerHands: PartnerHands | undefined;
  private readonly expansion: ExpansionEvaluator;
  private readonly incomes: IncomeTracker;
  /** By seat: what its gain is worth to this seat. A partner's is its own, and a rival's is a loss. */
  readonly shares: Float64Array;
  /** By seat: how many players' points are in its standing, and so how often each point is counted. */
  private readonly scorers: number[];
  private readonly cards: number[];
  /** For how many more rolls income is expected to matter. */
  private rolls = 0;
  /** The share of the game that is still to come. */
  private remaining = 1;
  /** By seat, in the baseline. */
  private readonly standings = [0];
  /** The baseline position, and a hash of its pieces. */
  declare private base: GameState;
  private baseHash = 0;
  private baseCards = 0;
  /** The worth of where the team's pieces stand, by `boardHash`. Many trials come to the same. */
  private readonly placements = new WorthCache();
  /** The whole of `boardGain`, likewise. The outcomes of a draw or a throw mostly share one. */
  private readonly boards = new WorthCache();
  /** Scratch space. */
  private readonly pieces = room();

  constructor(analysis: RuleAnalysis, seat: number, habits: Habits) {
    const { program, poolsPoints, resources, cardTokens } = analysis;
    const { seats } = program;
    this.analysis = analysis;
    this.seat = seat;
    this.barred = barredBy(habits, program);
    this.hand = new HandEvaluator(analysis, seat);
    this.prospects = new Prospects(analysis, seat, habits);
    this.expansion = new ExpansionEvaluator(analysis, seat, this.barred, this.prospects);
    this.team = [seat, ...partnersOf(program, seat)];
    this.partnerHands = this.team.length > 1 ? new PartnerHands(analysis, seat) : undefined;
    this.scorers = span(0, seats + 1).map((player) =>
      poolsPoints ? 1 + partnersOf(program, player).length : 1,
    );
    this.cards = [...resources, ...cardTokens];
    this.incomes = new IncomeTracker(analysis);
    this.shares = newFloats(seats + 1);
    for (const player of this.team) this.shares[player] = 1;
    this.races = new AwardRaces(program, seat);
  }

  /** The position must stay as it is for as long as others are compared with it. */
  setBaseline(state: GameState): void {
    const { seat, rolls } = this;
    this.weighPlayers(state);
    this.races.setBaseline(state, this.remaining);
    this.incomes.setBaseline(state);
    const income = this.incomes.incomeOf(seat);
    this.hand.setBaseline(state, income);
    this.partnerHands?.setBaseline(state, this.incomes);

    this.prospects.setBaseline(state, this.rolls);
    if (this.expansion.setBaseline(state, income, this.rolls) || rolls !== this.rolls)
      this.placements.clear();
    this.base = state;
    this.baseCards = totalHeld(state, seat, this.cards);
    this.boards.clear();
    this.baseHash = boardHash(state, this.analysis.hasObstacles);
  }

  /** A quick estimate of what a blockade would be worth on a hex, a building on a corner, or a route on an edge. */
  placeWorth(state: GameState, place: number): number {
    return state.graph.isHex(place)
      ? this.blockadeWorth(state, place)
      : this.expansion.placeWorth(state, place);
  }

  private blockadeWorth(state: GameState, hex: number): number {
    const { graph } = state;
    let stake = 0;
    let loot = 0;
    let exposesPartner = false;
    for (let entry = hex * ROW; entry < hex * ROW + 6; entry++) {
      const piece = occupant(state, graph.cornerRows[entry]);
      if (piece === 0) continue;
      const owner = ownerOf(state, piece);
      const share = this.shares[owner];
      stake -= share * factsOf(state, piece).yield;
      if (owner === this.seat || totalHeld(state, owner, this.cards) === 0) continue;
      if (share < 0) loot = Math.max(loot, 1 - share);
      exposesPartner ||= share > 0;
    }
    // With no rival there to rob, the rules would have it rob the partner.
    if (exposesPartner && loot === 0) return -WEIGHTS.point;
    const rolls = WEIGHTS.blockade * this.rolls;
    return stake * rolls * this.analysis.chances[numberMaskOf(state, hex)] + WEIGHTS.robbery * loot;
  }

  worth(state: GameState): number {
    const { seat, scorers, partnerHands } = this;
    const { outcome, program } = state;
    // To avoid a move that breaks the rules would hide the fault from their designer.
    if (outcome?.kind === 'failed') return WEIGHTS.win;
    const changes = changesIn(state) & BOARD_CHANGES;
    let worth =
      (changes ? this.boardGain(state, changes) : 0) +
      this.prospects.gain(state) +
      this.handWorth(partnerHands?.withoutTakings(state) ?? state) -
      this.windfallExcess(state);
    const points = standingOf(state, seat, true);
    worth += (points * WEIGHTS.point) / scorers[seat];
    if (outcome?.kind === 'won' || points >= program.target) worth += this.endWorth(state, points);
    for (let other = 1; other <= program.players; other++)
      if (other !== seat) worth += this.worthOfOther(state, other);
    return partnerHands ? worth + partnerHands.worth(state) : worth;
  }

  private worthOfOther(state: GameState, other: number): number {
    const share = this.shares[other];
    const theirs = (standingOf(state, other, share > 0) * WEIGHTS.point) / this.scorers[other];
    return share > 0
      ? theirs
      : share * (theirs + WEIGHTS.rivalCard * totalHeld(state, other, this.cards));
  }

  /** A hand is credited with a whole purchase that new cards complete, though they only hasten it. */
  private windfallExcess(state: GameState): number {
    const { hand, base, seat, cards } = this;
    const gained = totalHeld(state, seat, cards) - this.baseCards;
    if (gained <= 0) return 0;
    const excess = hand.worth(state) - hand.worth(base) - gained * WEIGHTS.windfallCard;
    return Math.max(0, excess) * WEIGHTS.windfallDoubt;
  }

  /** What it adds to a position's points that the game is over, or the seat has reached the target. */
  endWorth({ outcome, program }: GameState, points: number): number {
    if (outcome?.kind !== 'won') return points >= program.target ? this.winWorth() / 2 : 0;
    if (!outcome.winners.includes(this.seat)) return -WEIGHTS.win;
    return this.winWorth() + Math.max(0, program.target - points) * WEIGHTS.point;
  }

  /** As many points as would add the same to the chance of winning, so only a player who is behind gambles for it. */
  private winWorth(): number {
    const { shares, standings } = this;
    const slope = WEIGHTS.earlyLead + WEIGHTS.lateLead * (1 - this.remaining);
    let [ours, theirs] = [0, 0];
    for (let player = 1; player < standings.length; player++) {
      if (shares[player] > 0) ours++;
      else theirs += Math.exp(slope * (standings[player] - standings[this.seat]));
    }
    const points = (ours + theirs) / ours / slope - this.pointsLeft;
    return Math.max(WEIGHTS.leastWin, Math.min(WEIGHTS.win, points * WEIGHTS.point));
  }

  /** All that a trade can change. */
  handWorth(state: GameState): number {
    return this.hand.worth(state) + this.races.worth(state);
  }

  private weighPlayers(state: GameState): void {
    const { players, target } = state.program;
    let pointsLeft = Infinity;
    for (let seat = 1; seat <= players; seat++) {
      const isOurs = this.shares[seat] > 0;
      const points = standingOf(state, seat, isOurs);
      this.standings[seat] = points;
      const progress = Math.max(0, Math.min(1, points / Math.max(1, target)));
      const rivalry = WEIGHTS.rival + WEIGHTS.leadingRival * progress * progress;
      if (!isOurs) this.shares[seat] = -rivalry;
      if (seat === this.seat) this.pointsLeft = target - points;
      pointsLeft = Math.min(pointsLeft, (target - Math.max(0, points)) / this.scorers[seat]);
    }
    this.remaining = Math.max(0, Math.min(1, pointsLeft / Math.max(1, target)));
    const rolls = pointsLeft * WEIGHTS.rollsPerPoint;
    this.rolls = Math.max(WEIGHTS.fewestRolls, Math.min(WEIGHTS.mostRolls, rolls));
  }

  private boardGain(state: GameState, changes: number): number {
    if (changes & this.analysis.yieldsRead & ~Change.pieces)
      return this.evaluateBoard(state, changes);
    const hash = boardHash(state, true);
    if (!this.boards.has(hash)) this.boards.set(hash, this.evaluateBoard(state, changes));
    return this.boards.get(hash);
  }

  private evaluateBoard(state: GameState, changes: number): number {
    const { analysis, base } = this;
    const gain = this.rolls * this.incomes.gain(state, changes, this.shares);
    const pieces = boardHash(state, analysis.hasObstacles);
    const landChanged = changes & Change.other;
    if (pieces === this.baseHash && !landChanged) return gain;
    const placement = landChanged
      ? this.evaluatePlacement(state)
      : this.placementWorth(state, pieces);
    return gain + placement - this.placementWorth(base, this.baseHash);
  }

  private placementWorth(state: GameState, pieces: number): number {
    if (!this.placements.has(pieces)) this.placements.set(pieces, this.evaluatePlacement(state));
    return this.placements.get(pieces);
  }

  private evaluatePlacement(state: GameState): number {
    let worth = 0;
    for (let index = 0; index < this.team.length; index++)
      worth += this.evaluatePieces(state, this.team[index]);
    return worth;
  }

  /** What a player's pieces lead to, and what threatens them. A partner is taken to prize the same sites. */
  private evaluatePieces(state: GameState, player: number): number {
    const { analysis, rolls, pieces } = this;
    let count = 0;
    for (const kind of analysis.ownKinds) count = listOwnPieces(state, kind, player, pieces, count);
    let worth = this.expansion.worth(state, player, pieces, count);
    for (let index = 0; analysis.hasHazards && index < count; index++) {
      const { on, points } = factsOf(state, pieces[index]);
      if (on === 'corner' || on === 'edge')
        worth -= expectedLoss(state, analysis, placeOf(state, pieces[index]), points, rolls);
    }
    return worth;
  }
}
