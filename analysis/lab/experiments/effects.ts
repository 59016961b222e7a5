/** What a mechanic does to a game: the scenario's games, each beside the same deal and dice without it. */
import { memoized } from '../../../common/records.ts';
import type { Scenario } from '../../../schema/format.ts';
import { FAIR_MARGIN } from '../findings/fairness.ts';
import { valueText } from '../format.ts';
import { TURNS, UNFINISHED } from '../measures.ts';
import type { Subject } from '../subject.ts';
import { type Change, Comparison, Pairs, ifDecided } from '../versions/comparison.ts';
import { type Bench, type Match, Series } from './bench.ts';

/** A change is large if shown to be above the first share of a figure, and small if below the second. */
const LENGTH_CHANGE = { large: 0.1, small: 0.2 };
const USES_CHANGE = 0.25;
const MORE_UNFINISHED = 0.1;
/** It changes nothing if it is shown to change fewer games than this. */
const NEXT_TO_NONE = 0.05;

/** The more a game is luck, the more often such a player wins it. */
const CARELESS = { habits: { slips: 0.15 } };
export const LUCK_MEASURED = `A careless player makes ${100 * CARELESS.habits.slips}% of their moves at random: the more they win, the more the game is luck.`;

/** The same for every mechanic, so it is played once. */
const carelessGames = memoized((bench: Bench): Match => bench.match('careless', CARELESS));

const isOfSeat = ({ measure }: Pairs): boolean => /^(seat|team):/.test(measure.id);

export class Effects {
  readonly #bench: Bench;
  readonly #off: Scenario;
  readonly #games: Series;
  readonly #comparison: Comparison;
  readonly #risk: number;
  #luck: Pairs | undefined;
  #pairs = 0;

  /** `subject` is of the scenario with the mechanic `off`. */
  constructor(bench: Bench, off: Scenario, subject: Subject) {
    const { setting, looks } = bench;
    this.#bench = bench;
    this.#off = off;
    this.#games = new Series(bench, { scenario: off, first: setting.seeds.first });
    this.#comparison = new Comparison(subject, setting.subject);
    this.#risk = setting.risk / looks.length / this.#comparison.all.length;
  }

  get pairs(): number {
    return this.#pairs;
  }

  get areNil(): boolean {
    return this.#comparison.isIdentical;
  }

  /** Whether every seat's share of the wins is shown to move by little. */
  get spareSeats(): boolean {
    const bounds = this.#comparison.all
      .filter(isOfSeat)
      .map(({ difference }) => difference.bounds(this.#risk));
    return bounds.every(({ low, high }) => Math.max(-low, high) <= 2 * FAIR_MARGIN);
  }

  get areSmall(): boolean {
    const turns = this.#of(TURNS.id);
    const { low, high } = turns.difference.bounds(this.#risk);
    const most = LENGTH_CHANGE.small * turns.before.estimate.value;
    return turns.difference.count > 1 && Math.max(-low, high) <= most;
  }

  /** Whether most games need it, to come to an end. */
  get isNeeded(): boolean {
    return this.#of(UNFINISHED.id).before.estimate.value > 0.5;
  }

  get lengthText(): string {
    return this.#text(this.#of(TURNS.id));
  }

  get changes(): Change[] {
    const others = this.#comparison.all.filter(
      ({ measure }) => !/^(rule|seat|team):/.test(measure.id),
    );
    const seats = this.#comparison.all.filter(isOfSeat);
    return [...others.toSpliced(2, 0, ...(this.#luck ? [this.#luck] : [])), ...seats]
      .filter(({ before, after }) => before.sum !== 0 || after.sum !== 0)
      .map((pairs) => pairs.change(pairs !== this.#luck && this.#exceeds(pairs, 0)));
  }

  /** The first large change, in words. `inUses` counts those in how often other rules are used. */
  largest(inUses: boolean): string | undefined {
    const barFor = (pairs: Pairs): number => {
      const [{ id }, usual] = [pairs.measure, pairs.before.estimate.value];
      if (id === UNFINISHED.id) return MORE_UNFINISHED;
      if (id === TURNS.id) return LENGTH_CHANGE.large * usual;
      if (isOfSeat(pairs)) return FAIR_MARGIN;
      return inUses && id.startsWith('rule:') ? Math.max(1, USES_CHANGE * usual) : Infinity;
    };
    const inOrder = [this.#of(UNFINISHED.id), this.#of(TURNS.id), ...this.#comparison.all];
    const found = inOrder.find((pairs) => this.#exceeds(pairs, barFor(pairs)));
    return found && this.#text(found);
  }

  async growWhile(isOpen: () => boolean, share: number): Promise<void> {
    await this.#games.growWhile(async () => {
      await this.#pair();
      return isOpen();
    }, share);
    await this.#pair();
  }

  /** Plays on while every pair is alike, until so many are that it cannot be luck. */
  async showNil(): Promise<boolean> {
    const enough = Math.ceil(Math.log(this.#bench.setting.risk) / Math.log(1 - NEXT_TO_NONE));
    for (const games of [enough / 4, enough / 2, enough].map(Math.ceil)) {
      if (this.areNil) await this.#games.growTo(games);
      await this.#pair();
    }
    return this.areNil;
  }

  async measureLuck(share: number): Promise<void> {
    const bench = this.#bench;
    const on = carelessGames(bench);
    const off = bench.match('careless', CARELESS, {}, this.#off);
    await off.growWhile(() => on.growTo(off.records.length).then(() => true), share);
    await on.growTo(off.records.length);
    const luck = new Pairs({
      id: 'luck',
      name: 'Luck: a careless player wins',
      unit: 'share',
      of: ifDecided(on.creditIn),
      says: (value) => `A careless player wins ${value}`,
    });
    off.records.forEach((record, index) => luck.add(record, on.records[index]));
    this.#luck = luck;
  }

  async #pair(): Promise<void> {
    const [{ ordinary, lastTurn }, { records }] = [this.#bench, this.#games];
    await ordinary.growTo(records.length);
    for (; this.#pairs < records.length; this.#pairs++) {
      const [off, on] = [records[this.#pairs], ordinary.records[this.#pairs]];
      // The run's own games are not broken off, so two that both drag on would differ only by that.
      if (Math.min(off.turns, on.turns) <= lastTurn) this.#comparison.add(off, on);
    }
  }

  #of(id: string): Pairs {
    return this.#comparison.all.filter(({ measure }) => measure.id === id)[0];
  }

  /** The sign test guards against a few pairs that differ alike, and so have no spread. */
  #exceeds(pairs: Pairs, bar: number): boolean {
    const { low, high } = pairs.difference.bounds(this.#risk);
    return (low > bar || high < -bar) && pairs.pValue <= this.#risk;
  }

  #text({ measure: { says, unit }, before, after }: Pairs): string {
    const [without, withIt] = [before, after].map(({ estimate }) =>
      valueText(estimate.value, unit),
    );
    return `${says(withIt)} with it, against ${without} without.`;
  }
}
