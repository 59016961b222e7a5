/** All that the lab gathers from the games of one version, in memory that does not grow with their number. */
import { addTo, sum } from '../../common/lists.ts';
import type { GameRecord, SeatRecord } from '../simulation/record.ts';
import type { Trouble } from '../simulation/simulate.ts';
import type { Area } from './areas.ts';
import {
  Share,
  WinRate,
  amountIn,
  contendersIn,
  creditOf,
  totalPoints,
  totalUses,
} from './counts.ts';
import { type Home, shiftFor, shifted } from './homes.ts';
import { FEEL } from './measures.ts';
import { Mean } from './statistics.ts';
import type { Named, PointSource, RuleFacts, Subject } from './subject.ts';

export interface RuleEvidence extends RuleFacts {
  used: Share;
  /** For an action: whether anyone could have taken it. */
  possible: Share;
  uses: Mean;
}

export interface TroubleEvidence {
  share: Share;
  /** The one with the lowest seed. */
  first?: Trouble;
}

interface IndexedArea {
  area: Area;
  places: Set<string>;
}

const indexed = (area: Area): IndexedArea => ({ area, places: new Set(area.places) });

export class Evidence {
  readonly subject: Subject;
  games = 0;
  /** The games that have a winner. */
  decided = 0;
  readonly stalled: TroubleEvidence = { share: new Share() };
  readonly failed: TroubleEvidence = { share: new Share() };
  /** Of the games that finished, as are the next three. `lengths` has how many took each number of turns. */
  readonly turns = new Mean();
  readonly extraTurns = new Mean();
  readonly rounds = new Mean();
  readonly lengths = new Map<number, number>();
  readonly feel = FEEL.map((measure) => ({ measure, mean: new Mean() }));
  /** A seat wins when its team does. */
  readonly seats: WinRate[];
  readonly earlyLeader = new WinRate();
  readonly starts: (IndexedArea & { starters: WinRate })[];
  /** These two are of the games in which homes go round the table. With no homes, they are empty. */
  readonly homes: { home: Home; owners: WinRate }[];
  readonly order: WinRate[];
  readonly destinations: (IndexedArea & { reached: Share })[];
  readonly rules: RuleEvidence[];
  readonly modules: (Named & { rules: RuleEvidence[]; used: Share })[];
  readonly items: (Named & { made: Mean; starved: Share })[];
  /** `winner` and `others` are for one player, or for one team's together. */
  readonly points: (PointSource & { winner: Mean; others: Mean; total: Mean })[];
  /** By place: in how many games it had a piece, an opening, and a winner's opening. */
  readonly built = new Map<string, number>();
  readonly opened = new Map<string, number>();
  readonly openedByWinner = new Map<string, number>();

  constructor(subject: Subject) {
    this.subject = subject;
    this.seats = Array.from({ length: subject.players }, () => new WinRate());
    this.starts = subject.starts.map((area) => ({ ...indexed(area), starters: new WinRate() }));
    this.homes = subject.homes.map((home) => ({ home, owners: new WinRate() }));
    this.order = this.homes.length > 0 ? this.seats.map(() => new WinRate()) : [];
    this.destinations = subject.destinations.map((area) => ({
      ...indexed(area),
      reached: new Share(),
    }));
    this.rules = subject.rules.map((rule) => ({
      ...rule,
      used: new Share(),
      possible: new Share(),
      uses: new Mean(),
    }));
    this.modules = subject.modules.map((module) => ({
      ...module,
      rules: this.rules.filter((rule) => rule.module === module.id),
      used: new Share(),
    }));
    this.items = subject.items.map((item) => ({ ...item, made: new Mean(), starved: new Share() }));
    this.points = subject.pointSources.map((source) => ({
      ...source,
      winner: new Mean(),
      others: new Mean(),
      total: new Mean({ signed: true }),
    }));
  }

  add(record: GameRecord): void {
    this.games++;
    this.addOutcome(record);
    this.addPlaces(record);
    this.addRules(record);
    for (const { id, made, starved } of this.items) {
      made.add(sum(record.seats, (seat) => amountIn(seat.made, id)));
      starved.add(record.seed, amountIn(record.starved, id) > 0);
    }
    for (const { measure, mean } of this.feel) mean.add(measure.of(record));
    if (record.winners.length > 0) this.addResult(record);
  }

  /** Takes a game of the scenario with its homes moved on, as its seed says. */
  addRotated(record: GameRecord): void {
    const { players } = this.subject;
    const moved = (seat: number): number => shifted(seat, shiftFor(record.seed, players), players);
    for (const { home, owners } of this.homes) owners.add(record, home.seats.map(moved));
    this.order.forEach((winRate, index) => winRate.add(record, [index + 1]));
  }

  private addOutcome({ seed, outcome, turns, extraTurns, rounds }: GameRecord): void {
    for (const kind of ['stalled', 'failed'] as const) {
      const trouble = this[kind];
      trouble.share.add(seed, outcome.kind === kind);
      if (trouble.share.hits.seed === seed) trouble.first = { seed, outcome, turns };
    }
    if (outcome.kind !== 'won') return;
    this.turns.add(turns);
    this.extraTurns.add(extraTurns);
    this.rounds.add(rounds);
    addTo(this.lengths, turns);
  }

  private addPlaces(record: GameRecord): void {
    const built = [...new Set(record.seats.flatMap((seat) => seat.built))];
    for (const place of built) addTo(this.built, place);
    for (const place of new Set(record.seats.flatMap((seat) => seat.openings)))
      addTo(this.opened, place);
    for (const { places, reached } of this.destinations) {
      const isReached = built.some((place) => places.has(place));
      reached.add(record.seed, isReached);
    }
  }

  private addRules(record: GameRecord): void {
    for (const { id, used, possible, uses } of this.rules) {
      const total = totalUses(record, id);
      used.add(record.seed, total > 0);
      possible.add(record.seed, total > 0 || record.possible.includes(id));
      uses.add(total);
    }
    for (const { rules, used } of this.modules) {
      const isUsed = rules.some(({ id }) => totalUses(record, id) > 0);
      used.add(record.seed, isUsed);
    }
  }

  private addResult(record: GameRecord): void {
    this.decided++;
    this.seats.forEach((winRate, index) => winRate.add(record, [index + 1]));
    if (record.earlyLeader) this.earlyLeader.add(record, [record.earlyLeader]);
    for (const { places, starters } of this.starts) {
      const seats = seatsWhere(record, ({ openings }) => openings.some((at) => places.has(at)));
      starters.add(record, seats);
    }
    for (const members of contendersIn(record)) {
      const credit = creditOf(record, members);
      const seats = members.map((seat) => record.seats[seat - 1]);
      const openings = seats.flatMap((seat) => seat.openings);
      if (credit > 0) for (const place of openings) addTo(this.openedByWinner, place, credit);
      for (const { id, winner, others } of this.points)
        (credit > 0 ? winner : others).add(
          sum(seats, ({ pointsFrom }) => amountIn(pointsFrom, id)),
        );
    }
    for (const { id, total } of this.points) total.add(totalPoints(record, id));
  }
}

const seatsWhere = (
  { seats }: GameRecord,
  test: (seat: SeatRecord, index: number) => boolean,
): number[] => seats.flatMap((seat, index) => (test(seat, index) ? [index + 1] : []));
