/**
 * Series of games that go on only until their question is answered. Each is looked at after fixed
 * numbers of games, and all the looks share its risk, so it may stop at any of them.
 */
import { span, sum, upTo } from '../../../common/lists.ts';
import { streamState } from '../../../common/random.ts';
import type { Habits } from '../../../engine/bots.ts';
import type { Scenario } from '../../../schema/format.ts';
import type { Player } from '../../simulation/play.ts';
import type { GameRecord } from '../../simulation/record.ts';
import type { SeedRange } from '../../simulation/simulate.ts';
import { contendersOf } from '../../simulation/teams.ts';
import { evenShare } from '../contenders.ts';
import { creditOf, usesOf } from '../counts.ts';
import type { GameToWatch } from '../findings/hypotheses.ts';
import { exempting } from '../mechanics/switching.ts';
import { type Estimate, boundsOf, shareOf } from '../statistics.ts';
import type { Subject } from '../subject.ts';
import type { Order, Simulator } from '../workers/simulator.ts';

export interface Setting {
  simulator: Simulator;
  scenario: Scenario;
  subject: Subject;
  /** What planners have learnt of it. */
  habits: Habits;
  /** Of its ordinary games. No series is longer than `count`. */
  seeds: SeedRange;
  /** About how long one of those is. */
  turns: number;
  /** The chance that the bounds of any one series ever miss. */
  risk: number;
  onGame?: (record: GameRecord, order: Order) => void;
}

/** How a side plays, where that differs from a planner's usual way. */
interface Role {
  habits?: Habits;
  isExempt?: boolean;
}

/** As shares of the longest series. */
const LOOKS = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];
const LEAST_FOR_A_SIDE = 4;
/** Set-up takes a bot about as long as this many turns. */
const SET_UP_TURNS = 10;
/** And learning a new version of the rules, as long as this many games. */
const LEARNING_GAMES = 50;
/** A game is broken off at so many times the usual length, but not before so many rounds. */
const LONGEST_GAME = 3;
const LEAST_ROUNDS = 60;

export class Bench {
  readonly setting: Setting;
  /** The seats of each side. */
  readonly sides: readonly number[][];
  readonly looks: number[];
  /** The scenario as it stands, with planners in every seat. */
  readonly ordinary: Series;
  /** The work done so far, and the most that may be, in games of the usual length. */
  spent = 0;
  limit = Infinity;
  readonly #learnt: Set<Scenario>;

  /** `played` are the first of the ordinary games. */
  constructor(setting: Setting, played: GameRecord[] = []) {
    const { subject, scenario, seeds } = setting;
    this.setting = setting;
    this.sides = contendersOf(subject.teams, subject.players);
    const { length } = this.sides;
    const sizes = LOOKS.map((share) => Math.round((share * seeds.count) / length));
    this.looks = [...new Set(sizes.map((size) => length * Math.max(LEAST_FOR_A_SIDE, size)))];
    this.#learnt = new Set([scenario]);
    this.ordinary = new Series(this, { scenario, first: seeds.first }, played);
  }

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  get lastTurn(): number {
    const { turns, subject } = this.setting;
    return Math.max(LONGEST_GAME * turns, LEAST_ROUNDS * subject.players);
  }

  /** Each name has seeds of its own. */
  match(name: string, odd: Role, others: Role = {}, scenario = this.setting.scenario): Match {
    const first = streamState(this.setting.seeds.first, name) >>> 1;
    return new Match(this, { scenario, first, odd, others });
  }

  /** The sides take it in turn to be the odd one. */
  oddSeats(seed: number): readonly number[] {
    return this.sides[seed % this.sides.length];
  }

  orderFor({ scenario, odd = {}, others = {} }: Design, seed: number): Order {
    const { subject, habits } = this.setting;
    const seats = span(1, subject.players + 1);
    const roleOf = (seat: number): Role => (this.oddSeats(seed).includes(seat) ? odd : others);
    const playerIn = ({ habits: own }: Role): Player => ({
      bot: 'planner',
      habits: { ...habits, ...own, weights: { ...habits.weights, ...own?.weights } },
    });
    return {
      scenario,
      seed,
      players: seats.map(roleOf).map(playerIn),
      prelude: exempting(seats.filter((seat) => roleOf(seat).isExempt)),
      lastTurn: this.lastTurn,
    };
  }

  /** Gives what the games cost. */
  async play(orders: Order[], onGame: (record: GameRecord) => void): Promise<number> {
    const { simulator, turns } = this.setting;
    let [cost, played] = [0, 0];
    if (!this.#learnt.has(orders[0].scenario)) this.spent += LEARNING_GAMES;
    this.#learnt.add(orders[0].scenario);
    await simulator.play(orders, orders.length, (record) => {
      cost += (record.turns + SET_UP_TURNS) / (turns + SET_UP_TURNS);
      onGame(record);
      this.setting.onGame?.(record, orders[played++]);
    });
    this.spent += cost;
    return cost;
  }
}

interface Design {
  scenario: Scenario;
  /** The first seed. */
  first: number;
  odd?: Role;
  others?: Role;
}

export class Series {
  readonly records: GameRecord[];
  protected readonly bench: Bench;
  protected readonly design: Design;
  #costOfGame = 1;

  constructor(bench: Bench, design: Design, played: GameRecord[] = []) {
    this.bench = bench;
    this.design = design;
    this.records = played;
  }

  async growTo(games: number): Promise<void> {
    const { bench, design, records } = this;
    const seeds = upTo(games - records.length).map(
      (at) => (design.first + records.length + at) >>> 0,
    );
    if (seeds.length === 0) return;
    const orders = seeds.map((seed) => bench.orderFor(design, seed));
    this.#costOfGame = (await bench.play(orders, (record) => records.push(record))) / seeds.length;
  }

  /**
   * Plays on from look to look while the question `isOpen`, as far as a share of the longest series,
   * and as long as the bench can afford it. It always gets to the first look.
   */
  async growWhile(isOpen: () => boolean | Promise<boolean>, share = 1): Promise<void> {
    const { bench, records } = this;
    await this.growTo(bench.looks[0]);
    for (const look of bench.looks.filter((games) => games > records.length)) {
      const cost = (look - records.length) * this.#costOfGame;
      const isTooLong = look > share * bench.setting.seeds.count + bench.sides.length;
      if (isTooLong || bench.spent + cost > bench.limit || !(await isOpen())) return;
      await this.growTo(look);
    }
  }

  /** The share of its games that had a winner. */
  get decided(): Estimate {
    return this.shareWhere(({ winners }) => winners.length > 0);
  }

  /** The share of its games in which something holds. */
  shareWhere(holds: (record: GameRecord) => boolean): Estimate {
    return shareOf(this.records.filter(holds).length, this.records.length);
  }
}

/** One side plays unlike the others. If that made no difference, it would win an even share. */
export class Match extends Series {
  readonly creditIn = (record: GameRecord): number =>
    creditOf(record, this.bench.oddSeats(record.seed));

  /** Those that had a winner. */
  get games(): number {
    return this.records.filter(({ winners }) => winners.length > 0).length;
  }

  get wins(): Estimate {
    return shareOf(this.#won, this.games);
  }

  /** The odd side's odds of winning, as a multiple of even ones, with bounds that claims can rest on. */
  get odds(): Estimate {
    const { bench, games } = this;
    const even = evenShare(bench.setting.subject);
    const { low, high } = boundsOf(this.#won, games, bench.setting.risk / bench.looks.length);
    const oddsOf = (share: number): number => share / (1 - share) / (even / (1 - even));
    // One more game, evenly shared, keeps a clean sweep finite.
    return {
      value: oddsOf((this.#won + even) / (games + 1)),
      low: oddsOf(low),
      high: oddsOf(high),
    };
  }

  /** The share of games in which the odd side used any of these rules. */
  shareUsing(rules: readonly string[]): Estimate {
    return this.shareWhere((record) => this.#uses(record, rules));
  }

  /** One that the odd side won or, if none, the first. */
  example(): GameToWatch {
    const { seed } = this.records.find(this.creditIn) ?? this.records[0];
    const { players } = this.bench.orderFor(this.design, seed);
    return { seed, players: [...players], seats: [...this.bench.oddSeats(seed)] };
  }

  get #won(): number {
    return sum(this.records, this.creditIn);
  }

  #uses(record: GameRecord, rules: readonly string[]): boolean {
    return rules.some((rule) =>
      this.bench.oddSeats(record.seed).some((seat) => usesOf(record, rule)[seat - 1]),
    );
  }
}
