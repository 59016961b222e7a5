/** Says what a position is worth to one seat, by comparison with the one that it last took stock of. */
import { totalHeld } from '../../board/holdings.ts';
import { factsOf, placeOf, pushOwnPieces } from '../../board/pieces.ts';
import { pointsOf } from '../../board/points.ts';
import type { Machine } from '../../machine/machine.ts';
import { CHANGES, Change, TURN } from '../../world/memory.ts';
import type { Lore } from '../lore/lore.ts';
import { Chart } from './chart.ts';
import { allPiecesDigest, digest, landDigest, piecesDigest } from './digest.ts';
import { Earnings } from './earnings.ts';
import { peril } from './income.ts';
import { Prospects } from './prospects.ts';
import { Purse } from './purse.ts';
import { markToBeat, raceWorth } from './races.ts';
import { WEIGHTS, dwindling } from './weights.ts';

const BOARD_CHANGES = Change.pieces | Change.counters | Change.other;
/** The chart is drawn again after this many rounds, even if the seat has founded nothing. */
const CHART_LASTS = 4;

export class Judge {
  readonly purse: Purse;
  /** A digest of the seat's own pieces and points, which changes when they do. */
  estate = 0;
  private readonly lore: Lore;
  private readonly seat: number;
  private readonly chart: Chart;
  private readonly prospects: Prospects;
  private readonly earnings: Earnings;
  /** By seat: how much its gain is this seat's loss. */
  private readonly rivalry: Float64Array;
  /** By award. */
  private readonly marks: Int32Array;
  /** For how many more rolls income is expected to matter. */
  private rolls = 0;
  private chartKey = 0;
  /** The worth of the board as it was taken stock of; NaN until it is first needed. */
  private boardWorth = NaN;
  /** The ground that was surveyed last, and its worth. Many moves in a row leave it the same. */
  private groundKey = 0;
  private groundWorth = NaN;

  constructor(lore: Lore, seat: number) {
    const { graph, players, awards } = lore.program;
    this.lore = lore;
    this.seat = seat;
    this.purse = new Purse(lore, seat);
    this.chart = new Chart(lore, seat);
    this.prospects = new Prospects(graph, this.chart, seat);
    this.earnings = new Earnings(lore);
    this.rivalry = new Float64Array(players + 1);
    this.marks = new Int32Array(awards.length);
  }

  /** The position must stay as it is for as long as others are judged by it. */
  takeStock(machine: Machine): void {
    const { seat, lore } = this;
    const { program, cells, at } = machine;
    machine.refuel();
    this.sizeUpRivals(machine);
    for (let index = 0; index < this.marks.length; index++)
      this.marks[index] = markToBeat(machine, program.awards[index], seat);
    this.earnings.takeStock(machine);
    const income = this.earnings.find(machine, seat);
    this.purse.takeStock(machine, income);

    const era = Math.ceil(cells[TURN] / (program.players * CHART_LASTS));
    const chartKey = digest(cells, at.piecePoints + seat, 1, landDigest(machine) + era);
    if (chartKey !== this.chartKey) this.chart.draw(machine, income, this.rolls);
    this.chartKey = chartKey;
    this.estate = piecesDigest(machine, lore.ownKinds, seat, pointsOf(machine, seat, true));
    this.boardWorth = this.groundWorth = NaN;
  }

  worth(machine: Machine): number {
    const { seat, lore } = this;
    const { outcome, cells, program } = machine;
    if (outcome?.kind === 'failed') return -Infinity;
    const changed = (machine.settled | cells[CHANGES]) & BOARD_CHANGES;
    if (!changed && Number.isNaN(this.boardWorth)) this.boardWorth = this.appraiseBoard(machine);
    let worth = (changed ? this.appraiseBoard(machine) : this.boardWorth) + this.handWorth(machine);
    const points = pointsOf(machine, seat, true);
    worth += points * WEIGHTS.point;
    if (outcome?.kind === 'won')
      worth += outcome.winners.includes(seat) ? WEIGHTS.win : -WEIGHTS.win;
    else if (points >= program.target) worth += WEIGHTS.win / 2;
    for (let rival = 1; rival <= program.players; rival++) {
      if (rival === seat) continue;
      const theirs = pointsOf(machine, rival, false) * WEIGHTS.point;
      worth -= this.rivalry[rival] * (theirs + totalHeld(machine, rival, lore.staples));
    }
    return worth;
  }

  /** All that a trade can change. */
  handWorth(machine: Machine): number {
    const { awards } = machine.program;
    let worth = this.purse.worth(machine);
    for (let index = 0; index < awards.length; index++)
      worth += raceWorth(machine, awards[index], this.seat, this.marks[index]);
    return worth;
  }

  private sizeUpRivals(machine: Machine): void {
    const { players, target } = machine.program;
    let most = 0;
    for (let seat = 1; seat <= players; seat++) {
      const points = pointsOf(machine, seat, seat === this.seat);
      const progress = Math.max(0, Math.min(1, points / Math.max(1, target)));
      this.rivalry[seat] = WEIGHTS.rival + WEIGHTS.leadingRival * progress * progress;
      most = Math.max(most, points);
    }
    const rolls = (target - most) * WEIGHTS.rollsPerPoint;
    this.rolls = Math.max(WEIGHTS.fewestRolls, Math.min(WEIGHTS.mostRolls, rolls));
  }

  private appraiseBoard(machine: Machine): number {
    const { lore, seat, earnings } = this;
    const { cells, program } = machine;
    const touched = earnings.playersTouched(machine);
    let worth = 0;
    for (let player = 1; player <= program.players; player++) {
      const share = player === seat ? 1 : -this.rivalry[player];
      worth += share * this.rolls * earnings.worth(machine, player, touched);
    }
    for (const first of lore.paidCounters)
      worth += WEIGHTS.paidCounter * dwindling(cells[first + seat]);

    const key = allPiecesDigest(machine, lore.ownKinds);
    const landChanged = (machine.settled | cells[CHANGES]) & Change.other;
    if (key !== this.groundKey || landChanged || Number.isNaN(this.groundWorth))
      this.groundWorth = this.appraiseGround(machine);
    this.groundKey = landChanged ? 0 : key;
    return worth + this.groundWorth;
  }

  /** Where the seat's pieces stand: what they lead to, and what threatens them. */
  private appraiseGround(machine: Machine): number {
    const { lore, rolls } = this;
    const start = machine.top;
    for (const kind of lore.ownKinds) pushOwnPieces(machine, kind, this.seat);
    let worth = this.prospects.worth(machine, start);
    for (let index = start; index < machine.top; index++) {
      const { on, points, network, building } = factsOf(machine, machine.list[index]);
      if (!network && !building) worth += WEIGHTS.curiosity;
      if (lore.hasHazards && (on === 'corner' || on === 'edge'))
        worth -= peril(machine, lore, placeOf(machine, machine.list[index]), points, rolls);
    }
    machine.top = start;
    return worth;
  }
}
