/** Says what a position is worth to one seat, by comparison with the one that it last took stock of. */
import { factsOf, placeOf, pushOwnPieces } from '../../board/pieces.ts';
import { pointsOf } from '../../board/points.ts';
import type { Machine } from '../../machine/machine.ts';
import { mix } from '../../random.ts';
import { CHANGES, Change, TURN } from '../../world/memory.ts';
import type { Lore } from '../lore/lore.ts';
import { Chart } from './chart.ts';
import { addPieceIncome, incomeWorth, peril } from './income.ts';
import { Prospects } from './prospects.ts';
import { Purse } from './purse.ts';
import { markToBeat, raceWorth } from './races.ts';
import { WEIGHTS } from './weights.ts';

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
  private readonly income: Float64Array;
  /** By seat: how much its gain is this seat's loss. */
  private readonly rivalry: Float64Array;
  /** By award. */
  private readonly marks: Float64Array;
  /** For how many more rolls income is expected to matter. */
  private rolls = 0;
  private chartKey = NaN;
  private boardWorth = 0;

  constructor(lore: Lore, seat: number) {
    const { graph, memory, players, awards } = lore.program;
    this.lore = lore;
    this.seat = seat;
    this.purse = new Purse(lore, seat);
    this.chart = new Chart(lore, seat);
    this.prospects = new Prospects(graph, this.chart, seat);
    this.income = new Float64Array(memory.itemCount);
    this.rivalry = new Float64Array(players + 1);
    this.marks = new Float64Array(awards.length);
  }

  takeStock(machine: Machine): void {
    const { seat, income } = this;
    const { program, cells, at, graph } = machine;
    machine.refuel();
    this.sizeUpRivals(machine);
    program.awards.forEach(
      (award, index) => (this.marks[index] = markToBeat(machine, award, seat)),
    );

    this.findIncome(machine, seat);
    this.purse.takeStock(machine, income);
    const era = Math.ceil(cells[TURN] / (program.players * CHART_LASTS));
    const land = digest(cells, at.terrain, at.terrain + graph.firstCorner, era);
    const chartKey = land + cells[at.piecePoints + seat];
    if (chartKey !== this.chartKey) this.chart.draw(machine, income, this.rolls);
    this.chartKey = chartKey;

    const start = machine.top;
    this.pushPieces(machine);
    this.estate = pointsOf(machine, seat, true);
    while (machine.top > start)
      this.estate = mix(this.estate + placeOf(machine, machine.list[--machine.top]));
    this.boardWorth = this.appraiseBoard(machine);
  }

  worth(machine: Machine): number {
    const { seat, lore } = this;
    const { outcome, cells, at, program } = machine;
    if (outcome?.kind === 'failed') return -Infinity;
    const changed = (machine.settled | cells[CHANGES]) & BOARD_CHANGES;
    let worth = (changed ? this.appraiseBoard(machine) : this.boardWorth) + this.handWorth(machine);
    const points = pointsOf(machine, seat, true);
    worth += points * WEIGHTS.point;
    if (outcome?.kind === 'won')
      worth += outcome.winners.includes(seat) ? WEIGHTS.win : -WEIGHTS.win;
    else if (points >= program.target) worth += WEIGHTS.win / 2;
    for (let rival = 1; rival <= program.players; rival++) {
      if (rival === seat) continue;
      let theirs = pointsOf(machine, rival, false) * WEIGHTS.point;
      for (const item of lore.staples) theirs += cells[at.holdings + rival * at.itemCount + item];
      worth -= this.rivalry[rival] * theirs;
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
    const { lore, seat, income, rolls } = this;
    let worth = 0;
    for (let player = 1; player <= machine.program.players; player++) {
      this.findIncome(machine, player);
      const share = player === seat ? 1 : -this.rivalry[player];
      worth += share * rolls * incomeWorth(income, machine, lore, player);
    }
    const start = machine.top;
    this.pushPieces(machine);
    for (let index = start; index < machine.top; index++) {
      const { on, points, network, building } = factsOf(machine, machine.list[index]);
      if (!network && !building) worth += WEIGHTS.curiosity;
      if (lore.hasHazards && (on === 'corner' || on === 'edge'))
        worth -= peril(machine, lore, placeOf(machine, machine.list[index]), points, rolls);
    }
    worth += this.prospects.worth(machine, start);
    machine.top = start;
    return worth;
  }

  private findIncome(machine: Machine, player: number): void {
    const { lore, income } = this;
    for (const item of lore.yielded) income[item] = 0;
    for (const kind of lore.producers) {
      const start = machine.top;
      pushOwnPieces(machine, kind, player);
      for (let index = start; index < machine.top; index++)
        addPieceIncome(income, machine, lore, machine.list[index], kind.yield);
      machine.top = start;
    }
  }

  private pushPieces(machine: Machine): void {
    for (const kind of this.lore.ownKinds) pushOwnPieces(machine, kind, this.seat);
  }
}

function digest(cells: Int32Array, first: number, end: number, seed: number): number {
  let hash = seed;
  for (let cell = first; cell < end; cell++) hash = (Math.imul(hash, 31) + cells[cell]) | 0;
  return mix(hash);
}
