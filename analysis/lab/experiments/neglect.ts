/** Tells a trap from an action that is seldom possible, and both from one that bots may have overlooked. */
import { capitalised, quoted } from '../../../common/english.ts';

import { totalUses } from '../counts.ts';
import { estimateText, percent } from '../format.ts';
import type { Mechanic } from '../mechanics/mechanics.ts';
import { type Titled, idsOf, titlesOf } from '../mechanics/simple-habits.ts';
import type { Estimate } from '../statistics.ts';
import type { Bench, Match, Series } from './bench.ts';
import { type MatchReport, type Neglect, ODDS, againstEven, reportOn, winsText } from './report.ts';

/** As shares of games. */
const RARELY_USED = 0.1;
const SELDOM_POSSIBLE = 0.5;
/** As a share of a full series. */
const LONGEST_TRIAL = 1 / 2;
/** As odds. */
const RUINOUS = 1 / ODDS.modest;

export const shareUsing = (games: Series, rules: readonly Titled[]): Estimate =>
  games.shareWhere((record) => rules.some(({ id }) => totalUses(record, id) > 0));

export const isUnused = (actions: readonly Titled[], { ordinary }: Bench): boolean =>
  shareUsing(ordinary, actions).value < RARELY_USED;

export const missedFor = (blindSpot: string): string =>
  `${blindSpot}, so they may have missed its use.`;

/** Plays on for as long as the odds seem to be under a bar, and are not yet shown to be. */
async function provesUnder(match: Match, bar: number, share?: number): Promise<boolean> {
  await match.growWhile(() => match.odds.high > bar && match.odds.value < bar, share);
  return match.odds.high <= bar;
}

/** Has a player take some actions that planners do not, to see what comes of it. */
export class ForcedPlay {
  readonly #mechanic: Mechanic;
  readonly #actions: readonly Titled[];
  readonly #bench: Bench;
  readonly #always: Match;
  readonly #once: Match;

  constructor(actions: readonly Titled[], mechanic: Mechanic, bench: Bench) {
    const ids = idsOf(actions);
    this.#mechanic = mechanic;
    this.#actions = actions;
    this.#bench = bench;
    this.#always = bench.match(`${ids.join()} always`, { habits: { always: ids } });
    this.#once = bench.match(`${ids.join()} once`, { habits: { once: ids } });
  }

  get reports(): MatchReport[] {
    const titles = this.#titles('or');
    return [
      reportOn(`Takes ${titles} at every chance`, this.#always),
      reportOn(`Takes ${titles} at the first chance`, this.#once),
    ].filter(({ games }) => games > 0);
  }

  /** The share of ordinary games in which any of them is on offer. */
  get offered(): Estimate {
    const ids = idsOf(this.#actions);
    return this.#bench.ordinary.shareWhere(({ possible }) =>
      ids.some((id) => possible.includes(id)),
    );
  }

  get areSeldomPossible(): boolean {
    return this.offered.value < SELDOM_POSSIBLE;
  }

  /** Whether even a player who saves for them never gets to take one. */
  async areOutOfReach(): Promise<boolean> {
    const isUntaken = (): boolean => this.#always.shareUsing(idsOf(this.#actions)).value === 0;
    if (this.offered.value > 0) return false;
    await this.#always.growWhile(isUntaken, 1 / 8);
    return isUntaken();
  }

  /** For actions that planners leave alone. With `mayPlay` false, only what needs no more games is told. */
  async explain(mayPlay: boolean): Promise<Neglect | undefined> {
    const [always, once, { offered }] = [this.#always, this.#once, this];
    const titles = capitalised(this.#titles('or'));
    if (this.areSeldomPossible) {
      const often = offered.value > 0 ? `only ${estimateText(offered)} of games` : 'no game at all';
      const text = `${titles} is seldom affordable, or its conditions are seldom met: it was on offer in ${often}.`;
      return this.#neglect('seldom-possible', text);
    }
    if (!mayPlay) return undefined;
    await always.growWhile(() => !this.#isClear(always), LONGEST_TRIAL);
    const isHarmful = always.odds.high < 1;
    if (isHarmful)
      await once.growWhile(() => once.odds.high > ODDS.modest && once.odds.low < 1, LONGEST_TRIAL);
    const used = shareUsing(this.#bench.ordinary, this.#actions).value;
    const lead = this.#mechanic.isDeadEnd
      ? `${titles} has a price, and gives nothing that counts.`
      : `${titles} is on offer in ${percent(offered.value)} of games, and planners take it in ${used > 0 ? percent(used) : 'none'}.`;
    const forced = `A player who takes it at every chance ${winsText(always)}${this.#against}`;
    const doubt = this.#doubt(isHarmful);
    return doubt
      ? this.#neglect('overlooked', `${lead} ${forced} ${doubt}`)
      : this.#neglect('trap', `${lead} ${forced}`);
  }

  /** For actions that planners do take: they may be keeping them for a last turn, when the bill never comes. */
  async findRuin(): Promise<Neglect | undefined> {
    const once = this.#once;
    if (!(await provesUnder(once, RUINOUS, LONGEST_TRIAL))) return undefined;
    await once.growWhile(() => true, 1 / 8);
    const text = `A player who takes ${this.#titles('or')} just once, at the first chance, ${winsText(once)}${this.#against} Planners, who pick their moment, gain little by it.`;
    return this.#neglect('trap', text);
  }

  /** For the same, where one use does little harm: they may be taking it with cards that they think spare. */
  async findWaste(alone: Match): Promise<Neglect | undefined> {
    const always = this.#always;
    if (!(await provesUnder(always, RUINOUS, LONGEST_TRIAL))) return undefined;
    if (!(await provesUnder(alone, ODDS.marked))) return undefined;
    await always.growWhile(() => true, 1 / 8);
    const text = `Planners take ${this.#titles('or')}, and gain nothing by it: one who alone may do so ${winsText(alone)}${this.#against} One who takes it at every chance ${winsText(always)}.`;
    return this.#neglect('trap', text);
  }

  get #against(): string {
    return `, ${againstEven(this.#bench)}.`;
  }

  #isClear({ odds: { low, high } }: Match): boolean {
    return high < 1 || low > 1;
  }

  /** Why it cannot be called a trap, if it cannot. */
  #doubt(isHarmful: boolean): string | undefined {
    const { isDeadEnd, hasPrice, blindSpot, counted, actions } = this.#mechanic;
    if (isDeadEnd && hasPrice && this.#always.odds.low <= 1) return undefined;
    if (blindSpot) return missedFor(blindSpot);
    if (!isHarmful || this.#once.odds.high > ODDS.modest || this.#once.odds.low > 1)
      return 'It is not shown to do harm, so bots may have missed its use.';
    const isWhole = this.#actions.length === actions.length;
    const unreached =
      isWhole && counted.find((rule) => shareUsing(this.#always, [rule]).value === 0);
    return unreached
      ? `But they never got as far as ${quoted(unreached.title)}, so bots may have missed its use.`
      : undefined;
  }

  #titles(conjunction: string): string {
    return titlesOf(this.#actions, this.#mechanic.name, conjunction);
  }

  #neglect(reason: Neglect['reason'], text: string): Neglect {
    return { actions: idsOf(this.#actions), reason, text };
  }
}
