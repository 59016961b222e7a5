/**
 * Works back from points and endings to what each stock is worth. A stock is tried with the others
 * at their present worths, and again whenever one that it leads to has changed.
 */
import { grouped, span, sum } from '../../../common/lists.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { HORIZONS, type ValuedStock, stockWorth } from '../evaluation/prospects.ts';
import { standingOf } from '../evaluation/teams.ts';
import { WEIGHTS, diminishing } from '../evaluation/weights.ts';
import type { Footprint, Footprints } from '../footprints.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { unlessFaulty } from '../scout.ts';
import type { Stock } from '../stocks.ts';
import {
  type Finding,
  type Reader,
  type Sighting,
  probeHolding,
  probeReader,
} from './action-probes.ts';
import { type Idling, probeIdling } from './idle-probes.ts';
import { hopesOf } from './ladder.ts';
import { type Deed, StudyPosition } from './position.ts';
import type { Rehearsal } from './rehearsal.ts';

const POSITIONS = 4;
/** The share of the target from which a game is near its end. */
const LATE = 0.7;
const MOST_PASSES = 10;
/** Stocks that lead to each other would never quite settle. */
const MOST_REVISIONS = 3;
/** Forecasts are slow, so the stocks that need them share a number of them. */
const FORECASTS = { inAll: 120, fewest: 8, most: 48 };
/** Less than this is no worth, and a change by less than this share of it is no change. */
const NOISE = 0.15;
/** In cards: what a stock is taken to cost that no action makes, and what any action or journey costs. */
const USUAL_EFFORT = 1;
const ACTION_EFFORT = 0.3;
const JOURNEY_EFFORT = 3;
/** The cards that a player has to spend in a round. */
const CARDS_A_ROUND = 4;
/** The gain that a needed resource usually brings, which is what an income of 1 stands for. */
const CARD_GAIN = 1.6;
/** Keeping something is worth less than its poorest use, so that it does get used. */
const KEPT_OF_SUREST = 0.9;
/** What a marked habit adds for each card that a level costs. */
const HABIT_A_CARD = 1.5;

export type StockFindings = Pick<RuleAnalysis, 'stocks' | 'tokenKept' | 'tokenIncome'>;

export function valueStocks(
  known: RuleAnalysis,
  footprints: Footprints,
  { positions, rates }: Rehearsal,
): StockFindings {
  return new Valuation(known, footprints, typical(positions), rates).settle();
}

/** Near the end, any small gain may be the one that wins. */
function typical(positions: GameState[]): GameState[] {
  const isEarly = (state: GameState, at: number): boolean =>
    at < 2 ||
    span(1, state.program.players + 1).every(
      (seat) => standingOf(state, seat, true) < LATE * state.program.target,
    );
  const early = positions.filter(isEarly);
  return early.filter((_, at) => (at * POSITIONS) % early.length < POSITIONS);
}

/** What is known so far of one stock. */
interface Subject {
  valued: ValuedStock;
  /** What each action showed. One is forgotten when the worth of something that it brings changes. */
  readers: Map<Reader, Finding | undefined>;
  idling: Idling | undefined;
  isDue: boolean;
  revisions: number;
  /** It scores, and does nothing else. */
  isPlain: boolean;
}

class Valuation {
  private readonly analysis: RuleAnalysis;
  private readonly footprints: Footprints;
  private readonly positions: StudyPosition[];
  private readonly subjects: Subject[];
  /** Deeds that raised each stock. */
  private readonly recipes = new Map<Stock, Deed[]>();
  /** Only tokens, and what has been seen to change, are valued: the rest may never come about. */
  private readonly seen: Set<Stock>;

  constructor(known: RuleAnalysis, footprints: Footprints, states: GameState[], rates: number[]) {
    this.footprints = footprints;
    this.analysis = {
      ...known,
      stocks: known.stocks.map((valued) => ({ ...valued })),
      tokenKept: known.tokenKept.slice(),
      tokenIncome: known.tokenIncome.slice(),
      // A goal or a journey that rests on a stock would have it counted twice.
      purchases: known.purchases.filter(({ builds, price }) => builds && !price.family),
      travellers: [],
    };
    this.positions = states.map((state, luck) => new StudyPosition(this.analysis, state, luck));
    const stocks = known.stocks.map(({ stock }) => stock);
    const seats = span(1, known.program.players + 1);
    const hasMoved = (stock: Stock): boolean =>
      states.some((state) => seats.some((seat) => stock.level(state, seat) !== stock.start));
    this.seen = new Set(stocks.filter((stock) => stock.item !== undefined || hasMoved(stock)));
    this.subjects = this.analysis.stocks.map((valued) => ({
      valued,
      readers: new Map(
        readersOf(valued.stock, known, footprints, rates).map((it) => [it, undefined]),
      ),
      idling: undefined,
      isDue: true,
      revisions: 0,
      isPlain: false,
    }));
  }

  settle(): StockFindings {
    for (const position of this.positions) this.noteRecipes(position);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      // Rules are mostly written from the first step to the last, so the last are tried first.
      for (const subject of this.subjects.toReversed()) {
        const { isDue, revisions, valued } = subject;
        if (isDue && revisions < MOST_REVISIONS && this.seen.has(valued.stock))
          this.revalue(subject);
      }
    }
    const { stocks, tokenKept, tokenIncome } = this.analysis;
    for (const subject of this.subjects) subject.valued.habitStep = this.habitStepOf(subject);
    return { stocks, tokenKept, tokenIncome };
  }

  private noteRecipes(position: StudyPosition): void {
    const { program, stocks } = this.analysis;
    program.actions.forEach((action, index) => {
      const { writes } = this.footprints.actions[index];
      const state = position.with([])?.state;
      const mayMake = writes.size > 0 && stocks.length > 0;
      this.noteRecipe(
        state && mayMake ? unlessFaulty(() => position.deedOf(state, action)) : undefined,
      );
    });
  }

  private noteRecipe(deed: Deed | undefined): void {
    for (const [stock, change] of deed?.changes ?? []) {
      this.seen.add(stock);
      const recipes = this.recipes.get(stock) ?? [];
      if (deed && change > 0)
        this.recipes.set(stock, [...recipes.slice(-this.positions.length), deed]);
    }
  }

  /** In cards, for one level. `making` keeps a circle of recipes from going round. */
  private effortOf(stock: Stock, making: Stock[] = []): number {
    const recipes = making.includes(stock) || making.length > 6 ? [] : this.recipes.get(stock);
    const recipe = recipes?.at(-1);
    if (!recipe) return USUAL_EFFORT;
    return this.costOf(recipe, [...making, stock]) / (recipe.changes.get(stock) ?? 1);
  }

  /** In cards, with the making of the other stocks that it uses up. */
  private costOf({ cards, changes, isAfar }: Deed, making: Stock[]): number {
    const inputs = [...changes].filter(([stock, change]) => change < 0 && stock !== making.at(-1));
    const made = sum(inputs, ([stock, change]) => -change * this.effortOf(stock, making));
    return Math.max(ACTION_EFFORT, cards + made) + (isAfar ? JOURNEY_EFFORT : 0);
  }

  private revalue(subject: Subject): void {
    const { valued } = subject;
    const before = this.summaryOf(valued);
    // It counts for nothing while it is tried, so that only what it leads to shows.
    valued.worths = [];
    if (valued.stock.item) this.analysis.tokenKept[valued.stock.item] = 0;
    for (const position of this.positions) position.reconsider();
    unlessFaulty(() => this.probe(subject));
    subject.isDue = false;
    const differs = (worth: number, at: number): boolean =>
      Math.abs(worth - before[at]) > NOISE * Math.max(WEIGHTS.point / 3, Math.abs(worth));
    if (!this.summaryOf(valued).some(differs)) return;
    subject.revisions++;
    for (const other of this.subjects) if (other !== subject) this.forget(other, valued.stock);
  }

  /** Forgets what was found with a stock at its old worth. */
  private forget(subject: Subject, changed: Stock): void {
    const { actions } = this.footprints;
    for (const reader of subject.readers.keys()) {
      if (!actions[reader.action.number - 1].writes.has(changed.thing)) continue;
      subject.readers.set(reader, undefined);
      subject.isDue = true;
    }
    if (subject.idling?.leadsTo.has(changed)) [subject.idling, subject.isDue] = [undefined, true];
  }

  private summaryOf(valued: ValuedStock): number[] {
    const { item = 0, top } = valued.stock;
    const worths = span(0, top + 1).map((level) => stockWorth(valued, level, Infinity));
    return [this.analysis.tokenKept[item], ...worths];
  }

  private probe(subject: Subject): void {
    const { positions, footprints, analysis } = this;
    const { valued } = subject;
    const { stock } = valued;
    const { item, start, isShared, isFleeting } = stock;
    const sets = footprints.standings
      .filter(({ reads }) => reads.has(stock.thing))
      .map((footprint) => othersIn(footprint, stock, analysis));
    const { seen, shared } = probeHolding(positions, stock, sets);
    const findings = [...subject.readers].map(([reader, known]) => {
      const finding = known ?? probeReader(positions, stock, reader);
      subject.readers.set(reader, finding);
      return finding;
    });
    const sightings = findings.flatMap((finding) => finding.sightings);
    for (const sighting of sightings) this.noteRecipe(sighting);

    const { mean, kept } = this.useOf(stock, sightings);
    valued.isSpent = kept > 0;
    if (this.isWorthForecasting(valued)) subject.idling ??= this.idlingOf(stock);
    if (item) {
      const isWild = analysis.wilds.includes(item);
      analysis.tokenKept[item] = isWild ? WEIGHTS.spareCard * 1.5 : kept;
      analysis.tokenIncome[item] = Math.max(mean / CARD_GAIN, +isWild);
    }
    // What all players share, a rival is as likely to make use of.
    const own = isShared ? 1 / analysis.program.players : 1;
    const worths = HORIZONS.map((rounds, horizon) => {
      const idle = subject.idling?.gains[horizon];
      const useful = seen.map((_, level) => {
        const benefit = sum(
          findings,
          ({ benefit: it }) => it.once[level] + rounds * it.eachRound[level],
        );
        const spendable = item ? 0 : kept * (diminishing(level) - diminishing(start));
        return own * (shared[level] + spendable + (isFleeting ? Math.max(0, benefit) : benefit));
      });
      const held = useful.map((worth, level) => worth + (idle?.[level] ?? 0));
      const hopes = this.hopesAlong(stock, seen, held, sightings, CARDS_A_ROUND * (rounds + 1));
      return held.map((worth, level) => worth + own * hopes[level]);
    });
    valued.worths = worths.flat().some((worth) => Math.abs(worth) > NOISE) ? worths : [];
    subject.isPlain = seen.some(Boolean) && !valued.isSpent && valued.worths.length === 0;
    if (item) analysis.tokenIncome[item] += incomeWorthOf(valued, seen);
  }

  /** A card that is there to be played is not held for long, and what no choice changes is only the time of day. */
  private isWorthForecasting({ stock, isSpent }: ValuedStock): boolean {
    const { item = 0, isFleeting, isShared, thing } = stock;
    if (isSpent && this.analysis.program.things.itemFacts[item].secretIn) return false;
    if (isFleeting || (isShared && !this.recipes.has(stock))) return false;
    return this.footprints.idle.reads.has(thing);
  }

  private idlingOf(stock: Stock): Idling {
    const { stocks } = this.analysis;
    const wanting = stocks.filter((it) => !it.stock.item && this.isWorthForecasting(it)).length;
    const { inAll, fewest, most } = FORECASTS;
    const forecasts = Math.max(fewest, Math.min(most, inAll / Math.max(1, wanting)));
    return probeIdling(
      this.positions,
      stock,
      stocks.map((it) => it.stock),
      forecasts,
    );
  }

  /** What using one up brings: on average, and what that makes it worth keeping for. */
  private useOf(stock: Stock, sightings: Sighting[]): { mean: number; kept: number } {
    const uses = grouped(sightings, ({ position }) => position);
    const bests = this.positions.map((position) => {
      const gains = (uses.get(position) ?? []).map((deed) => {
        const used = -(deed.changes.get(stock) ?? 0);
        if (used <= 0) return 0;
        const effort = Math.max(used * this.effortOf(stock), deed.isAfar ? JOURNEY_EFFORT : 0);
        const share =
          effort / (effort + this.costOf(deed, [stock]) - ACTION_EFFORT * +(deed.cards === 0));
        const gain = Math.min(deed.gain, WEIGHTS.win) / (1 + deed.needs);
        const surplus = Math.min(gain * share, gain - deed.cards * WEIGHTS.spareCard);
        return surplus / used;
      });
      return Math.max(0, ...gains);
    });
    const mean = sum(bests, (best) => best) / bests.length;
    const kept = Math.max(WEIGHTS.keptToken * mean, KEPT_OF_SUREST * Math.min(...bests));
    return mean > NOISE ? { mean, kept } : { mean: 0, kept: 0 };
  }

  /** By level: the hope of what lies further from the start, in either direction. */
  private hopesAlong(
    stock: Stock,
    seen: number[],
    held: number[],
    sightings: Sighting[],
    budget: number,
  ): number[] {
    const { start, top } = stock;
    const hopes = seen.map(() => 0);
    for (const levels of [span(start, top + 1), span(0, start + 1).toReversed()]) {
      const direction = levels[1] - start;
      const steps = levels.slice(0, -1).map((level) => {
        const ways = sightings.flatMap((deed) => {
          const size = (deed.changes.get(stock) ?? 0) * direction;
          const end = seen[level + size * direction];
          if (deed.level !== level || size <= 0 || end === undefined) return [];
          const bonus = deed.gain - (end - seen[level]);
          return { effort: this.costOf(deed, [stock]) / size, bonus: bonus / size };
        });
        const meanOf = (part: 'effort' | 'bonus'): number =>
          sum(ways, (way) => way[part]) / ways.length;
        return ways.length > 0 ? { effort: meanOf('effort'), bonus: meanOf('bonus') } : undefined;
      });
      const usual = Math.max(0, ...steps.map((step) => step?.effort ?? 0)) || this.effortOf(stock);
      let bonuses = 0;
      const payoffs = levels.map((level, at) => {
        bonuses += steps[at - 1]?.bonus ?? 0;
        return seen[level] + held[level] + bonuses;
      });
      const efforts = steps.map((step) => step?.effort ?? usual);
      hopesOf(payoffs, efforts, budget).forEach((hope, at) => (hopes[levels[at]] += hope));
    }
    return hopes;
  }

  /** A habit is only of use for what a choice can bring, and the evaluator cannot see through. */
  private habitStepOf({ valued, isPlain }: Subject): number {
    const { stock } = valued;
    const isRead = this.footprints.largest.has(stock.thing);
    if (!this.recipes.has(stock) || stock.isFleeting || !isRead || isPlain) return 0;
    const [kept, ...worths] = this.summaryOf(valued);
    const step = kept + (Math.max(...worths) - Math.min(...worths)) / stock.top;
    return Math.max(HABIT_A_CARD * Math.max(USUAL_EFFORT, this.effortOf(stock)), step / 2);
  }
}

/** Of one more token, by its average step up to a handful. */
function incomeWorthOf(valued: ValuedStock, seen: number[]): number {
  const { top } = valued.stock;
  return (seen[top] + stockWorth(valued, top, HORIZONS[1])) / top;
}

const othersIn = ({ reads }: Footprint, stock: Stock, { stocks }: RuleAnalysis): Stock[] =>
  stocks.flatMap(({ stock: other }) => (other !== stock && reads.has(other.thing) ? other : []));

function readersOf(
  stock: Stock,
  known: RuleAnalysis,
  footprints: Footprints,
  rates: number[],
): Reader[] {
  const { program, travellers, opensTrade } = known;
  const seenTravellers = new Set<unknown>();
  return program.actions.flatMap((action, index): Reader[] => {
    const footprint = footprints.actions[index];
    const { reads, writes } = footprint;
    const isPrice = action.price.items.includes(stock.item ?? 0);
    const isWritten = !stock.item && writes.has(stock.thing);
    if (opensTrade[action.number] || !(isPrice || isWritten || reads.has(stock.thing))) return [];
    const reader = { action, others: othersIn(footprint, stock, known), rate: rates[index] };
    const afar = travellers.flatMap((traveller) => {
      if (traveller.stops.includes(action)) return { ...reader, traveller };
      // Arriving is tried with whichever action gets there.
      const isFirst = traveller.moves.includes(action) && !seenTravellers.has(traveller);
      if (isFirst) seenTravellers.add(traveller);
      return isFirst ? { ...reader, traveller } : [];
    });
    return [reader, ...afar];
  });
}
