/** What a mechanic is worth to a player, by restricted play (Jaffe and others, AIIDE 2012). */
import { words } from '../../../common/english.ts';
import { sum } from '../../../common/lists.ts';
import { amountIn } from '../counts.ts';
import { amount, percent } from '../format.ts';
import type { Mechanic } from '../mechanics/mechanics.ts';
import { idsOf, titlesOf } from '../mechanics/simple-habits.ts';
import { type Estimate, Mean } from '../statistics.ts';
import type { Bench, Match } from './bench.ts';
import {
  type Exploit,
  type MatchReport,
  ODDS,
  againstEven,
  exploitOf,
  reportOn,
  winsText,
} from './report.ts';

/** Each match gets at least this share of a full series, for a figure worth quoting. */
const LEAST = 1 / 8;
/** A mechanic decides the game if it ends over this share of them, or gives the winner a lead of this share of their points. */
const DECISIVE = { games: 0.5, points: 0.3 };

export type Worth = ChosenWorth | ImposedWorth;

/** Nothing, if it cannot be taken from one player. */
export function worthOf(mechanic: Mechanic, bench: Bench): Worth | undefined {
  if (mechanic.actions.length > 0) return new ChosenWorth(mechanic, bench);
  return mechanic.exempting && new ImposedWorth(mechanic, bench);
}

/** Of a mechanic with actions. It is worth what the better of two ways of using it is. */
export class ChosenWorth {
  /** One side does without it. */
  readonly barred: Match;
  /** All the others do. */
  readonly alone: Match;
  /** The same, and the one side buys nothing else. Planners seldom go all in, even where that is best. */
  readonly outright: Match;
  readonly #mechanic: Mechanic;
  readonly #bench: Bench;

  constructor(mechanic: Mechanic, bench: Bench) {
    const { id, actions, habits } = mechanic;
    const without = { habits: { barred: idsOf(actions) } };
    this.#mechanic = mechanic;
    this.#bench = bench;
    this.barred = bench.match(`${id} barred`, without);
    this.alone = bench.match(`${id} alone`, {}, without);
    this.outright = bench.match(`${id} outright`, habits[0], without);
  }

  get best(): Match {
    return this.outright.odds.value > this.alone.odds.value ? this.outright : this.alone;
  }

  /** What it multiplies a player's odds by. */
  get odds(): Estimate {
    return this.best.odds;
  }

  get isMarked(): boolean {
    return Math.max(this.alone.odds.low, this.outright.odds.low) >= ODDS.marked;
  }

  get isModest(): boolean {
    return Math.max(this.alone.odds.high, this.outright.odds.high) <= ODDS.modest;
  }

  /** It helps a player, or is a way to win by itself. */
  get isWorthHaving(): boolean {
    return this.alone.odds.low > 1 || this.outright.odds.low >= ODDS.holding;
  }

  /** It is neither a help nor a way to win, as far as the figures go. */
  get seemsPoor(): boolean {
    return (
      !this.isMarked && this.odds.value < ODDS.modest && this.outright.odds.value < ODDS.holding
    );
  }

  /** It may be a lure, as far as the figures go. */
  get seemsHarmful(): boolean {
    return this.seemsPoor && this.alone.odds.value < 1 / ODDS.modest;
  }

  /** Planners take it, and whoever does is the worse for it. */
  get isLure(): boolean {
    return this.alone.odds.high < 1 && this.outright.odds.high < ODDS.holding;
  }

  get mayDominate(): boolean {
    return this.alone.odds.high > ODDS.essential || this.outright.odds.high > ODDS.crushing;
  }

  /** How it dominates, if it is shown to. */
  get exploit(): Exploit | undefined {
    const { actions, name, habits } = this.#mechanic;
    const told = (habit: string, match: Match): Exploit =>
      exploitOf(habit, 'players who leave it alone', match, this.#bench, true);
    if (this.outright.odds.low >= ODDS.modest) return told(habits[0].words, this.outright);
    if (this.alone.odds.low < ODDS.essential) return undefined;
    return told(`makes use of ${titlesOf(actions, name)}`, this.alone);
  }

  get text(): string {
    const { barred, alone, outright, best } = this;
    return words(
      `A player who is barred from it ${winsText(barred)}, and one who alone may use it ${winsText(alone)}, ${againstEven(this.#bench)}.`,
      best === outright && `One who then buys nothing else ${winsText(outright)}.`,
    );
  }

  get reports(): MatchReport[] {
    return [
      reportOn('Barred from it', this.barred),
      reportOn('The only one who may use it', this.alone),
      ...(this.outright.wins.value > 0
        ? [reportOn('The only one who may, buying nothing else', this.outright)]
        : []),
    ];
  }

  async measure(): Promise<void> {
    const { barred, alone, outright } = this;
    await barred.growWhile(() => false);
    await alone.growWhile(() => true, LEAST);
    await outright.growWhile(() => outright.odds.high > ODDS.holding, LEAST);
    await barred.growWhile(() => true, LEAST);
    const isOpen = ({ odds }: Match, dominant: number): boolean =>
      !this.exploit && odds.high > ODDS.modest && (!this.isMarked || odds.high > dominant);
    await outright.growWhile(
      () => isOpen(outright, ODDS.crushing) || (outright.odds.value > ODDS.modest && !this.exploit),
    );
    await alone.growWhile(() => isOpen(alone, ODDS.essential));
    await alone.growWhile(
      () => alone.odds.high > 1 && alone.odds.value < 1 / ODDS.marked,
      4 * LEAST,
    );
    await outright.growWhile(() => this.seemsHarmful && !this.isLure, 4 * LEAST);
    await barred.growWhile(() => !this.exploit, 2 * LEAST);
  }
}

/** Of a mechanic that nobody chooses. It may help or harm. */
export class ImposedWorth {
  /** One side is exempt. */
  readonly exempt: Match;
  /** All the others are. */
  readonly alone: Match;
  readonly #mechanic: Mechanic;
  readonly #bench: Bench;

  constructor(mechanic: Mechanic, bench: Bench) {
    const { id, exempting } = mechanic;
    this.#mechanic = mechanic;
    this.#bench = bench;
    this.exempt = bench.match(`${id} exempt`, { isExempt: true }, {}, exempting);
    this.alone = bench.match(`${id} alone`, {}, { isExempt: true }, exempting);
  }

  /** The side that wins more tells more in a game. */
  get best(): Match {
    return this.exempt.odds.value > ODDS.marked * this.alone.odds.value ? this.exempt : this.alone;
  }

  get odds(): Estimate {
    const { value, low, high } = this.best.odds;
    return this.best === this.alone
      ? { value, low, high }
      : { value: 1 / value, low: 1 / high, high: 1 / low };
  }

  get isMarked(): boolean {
    const { low, high } = this.odds;
    return low >= ODDS.marked || high <= 1 / ODDS.marked;
  }

  get isModest(): boolean {
    const { low, high } = this.odds;
    return high <= ODDS.modest && low >= 1 / ODDS.modest;
  }

  get isWorthHaving(): boolean {
    return this.odds.low > 1;
  }

  get mayDominate(): boolean {
    return this.odds.high > ODDS.essential && this.#decisive !== undefined;
  }

  /** Why it dominates, if it is shown to. A gift to all is worth as much to a player, but decides nothing. */
  get dominance(): string | undefined {
    return this.odds.low >= ODDS.essential ? this.#decisive : undefined;
  }

  get #decisive(): string | undefined {
    const { pointSources, endings } = this.#mechanic;
    const { ordinary } = this.#bench;
    const ended = ordinary.shareWhere(
      ({ outcome }) => outcome.kind === 'won' && endings.includes(outcome.rule),
    ).value;
    if (ended > DECISIVE.games) return `It decides the game: it ends ${percent(ended)} of them.`;
    const [lead, total] = [new Mean(), new Mean()];
    for (const { seats, winners } of ordinary.records) {
      const own = seats.map(({ pointsFrom }) =>
        sum(pointSources, (source) => amountIn(pointsFrom, source)),
      );
      const others = own.filter((_, index) => !winners.includes(index + 1));
      if (winners.length === 0 || others.length === 0) continue;
      lead.add(own[winners[0] - 1] - sum(others, Number) / others.length);
      total.add(seats[winners[0] - 1].points);
    }
    return lead.sum > DECISIVE.points * total.sum
      ? `It decides the game: the winner has ${amount(lead.estimate.value)} more points from it than the others do.`
      : undefined;
  }

  get text(): string {
    return `A player who is exempt from it ${winsText(this.exempt)}, and the only one that it applies to ${winsText(this.alone)}, ${againstEven(this.#bench)}.`;
  }

  get reports(): MatchReport[] {
    return [
      reportOn('Exempt from it', this.exempt),
      reportOn('The only one that it applies to', this.alone),
    ];
  }

  async measure(): Promise<void> {
    const { exempt, alone } = this;
    await exempt.growWhile(() => false);
    await alone.growWhile(() => true, LEAST);
    await exempt.growWhile(() => true, LEAST);
    for (const match of [alone, exempt, alone])
      await match.growWhile(
        () =>
          this.best === match &&
          !this.isModest &&
          (!this.isMarked || (this.mayDominate && !this.dominance)),
      );
  }
}
