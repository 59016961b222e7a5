/** Learns how a stock bears on an action: what steps it, what uses it up, and what it makes possible. */
import { lowest, sum } from '../../../common/lists.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { WEIGHTS } from '../evaluation/weights.ts';
import type { Thing } from '../footprints.ts';
import { type Stock, levelsOf } from '../stocks.ts';
import type { Traveller } from '../travellers.ts';
import { contextFor, partsIn } from './context.ts';
import type { Deed, Levels, Workbench } from './workbench.ts';

/** An action that a stock may bear on. */
export interface Reader {
  action: CompiledAction;
  writes: Set<Thing>;
  /** The other stocks that it reads, which it may need too. */
  others: Stock[];
  /** The traveller that it moves, or whose place it reads. */
  traveller?: Traveller;
  /** How often a player took it in a round of the rehearsal. */
  rate: number;
}

/** A deed in one of the positions, with the stock at one level. */
export interface Sighting extends Deed {
  bench: Workbench;
  level: number;
  /** How many other stocks had to be there for it, and were not used up. */
  needs: number;
  /** It paid with the stock, and could not be done again. */
  isLast: boolean;
  /** The action can be taken only so often in a turn. */
  isLimited: boolean;
  /** Its share of what more it would bring with stocks that the player has yet to get. */
  promise?: number;
}

/** By level: what an action adds for having been made possible or better, once and in each round. */
export interface Benefit {
  once: number[];
  eachRound: number[];
}

export interface Finding extends Benefit {
  sightings: Sighting[];
  /** The most trying that it took in one position. */
  work: number;
}

/** An action that can be taken so often in a row is taken to have no limit. */
const REPEATS = 3;
/** The share of a benefit that counts, since the cards and the turn would have had other uses. */
const FIRST_USE = 0.75;
const LATER_USES = 0.4;
/** The cards a round that a player can spare for one action. */
const CARDS_A_ROUND = 0.8;
const ROUNDS_WATCHED = 8;
const ROUNDS_A_JOURNEY = 4;
/** What an action is taken to be used at least, however seldom the rehearsal saw it. */
const LEAST_RATE = 0.05;
/** Where a stock has made no difference in so many positions, the rest are not tried. */
const ENOUGH_POSITIONS = 2;
const NOISE = 0.2;
/** An action that reads more stocks than this is not searched for bonuses. */
const FEW_OTHERS = 3;

const surplusOf = ({ gain, cards, inputs }: Deed): number =>
  gain - cards * WEIGHTS.laterCard - inputs;

/** Keeps deeds in `run`, for as long as they pay and there are few. */
const worthwhile =
  (run: Deed[]) =>
  (deed: Deed): boolean =>
    surplusOf(deed) > 0 && run.push(deed) < REPEATS;

export function probeReader(benches: Workbench[], stock: Stock, reader: Reader): Finding {
  const sightings: Sighting[] = [];
  const benefits: Benefit[] = [];
  let dull = 0;
  let work = 0;
  let changed = false;
  for (const bench of benches) {
    const workBefore = bench.scout.work;
    const ladder = new ReaderLadder(bench, stock, reader);
    const seen = ladder.sightings();
    const changes = seen.filter((deed) => deed.changes.has(stock));
    const benefit = changes.length === 0 ? ladder.benefit(seen) : undefined;
    work = Math.max(work, bench.scout.work - workBefore);
    sightings.push(...seen);
    changed ||= changes.length > 0;
    if (benefit) benefits.push(benefit);
    const matters = changed || benefits.length > 0;
    if (!matters && ++dull >= ENOUGH_POSITIONS + +(sightings.length === 0)) break;
  }
  const [once, eachRound] = (['once', 'eachRound'] as const).map((part) =>
    levelsOf(stock).map((level) => sum(benefits, (it) => it[part][level]) / benches.length),
  );
  return { sightings, once, eachRound, work };
}

/** One action in one position, at each level of a stock. */
class ReaderLadder {
  private readonly bench: Workbench;
  private readonly stock: Stock;
  private readonly reader: Reader;
  private readonly levels: number[];
  private context: Levels = [];

  constructor(bench: Workbench, stock: Stock, reader: Reader) {
    this.bench = bench;
    this.stock = stock;
    this.reader = reader;
    const isPrice = reader.action.price.items.includes(stock.item ?? 0);
    this.levels = isPrice ? [Math.min(stock.top, REPEATS)] : levelsOf(stock);
  }

  sightings(): Sighting[] {
    const { bench, stock, reader, levels } = this;
    const { action, traveller, others } = reader;
    const deedsAt = (level: number): Deed[] => {
      const state = this.at(level);
      if (!state) return [];
      if (traveller) return bench.deedsAfar(state, traveller, action);
      return [bench.deedOf(state, action) ?? []].flat();
    };
    const works = (context: Levels): boolean => {
      this.context = context;
      return levels.some((level) => {
        if (traveller) return deedsAt(level).length > 0;
        const state = this.at(level);
        return state && bench.scout.ask(state, action);
      });
    };
    const context = contextFor(bench, others, works);
    if (!context) return [];
    this.context = context;
    const needsOf = ({ changes }: Deed): number =>
      context.filter(
        ([other]) => other.thing !== stock.thing && !other.isHand && !changes.has(other),
      ).length;
    const sightings = levels.flatMap((level) =>
      deedsAt(level).map((deed) => ({
        ...deed,
        bench,
        level,
        needs: needsOf(deed),
        isLimited: action.rule.limit !== undefined,
        isLast: levels.length === 1 && !traveller && !bench.canRepeat(action),
      })),
    );
    return context.length === 0 && !traveller ? this.withBonuses(sightings) : sightings;
  }

  /** Adds to each deed its share of what it would bring if the player had other stocks too. */
  private withBonuses(sightings: Sighting[]): Sighting[] {
    const { bench, stock, reader } = this;
    const { action } = reader;
    const others = reader.others.filter(({ isHand }) => !isHand);
    if (others.length === 0 || others.length > FEW_OTHERS) return sightings;
    const bonusesWith = (context: Levels): number[] =>
      sightings.map(({ level, gain }) => {
        const state = bench.with([...context, [stock, level]]);
        return ((state && bench.deedOf(state, action))?.gain ?? gain) - gain;
      });
    // A bonus that comes at every level is none of this stock's doing.
    const pays = (context: Levels): boolean => {
      const bonuses = context.length > 0 ? bonusesWith(context) : [0];
      return Math.max(...bonuses) - Math.max(0, Math.min(...bonuses)) > WEIGHTS.point / 2;
    };
    const context = contextFor(bench, others, pays);
    if (!context) return sightings;
    const bonuses = bonusesWith(context);
    return sightings.map((deed, at) => ({
      ...deed,
      promise: Math.max(0, bonuses[at]) / partsIn(context),
    }));
  }

  /** From deeds that leave the stock as it is. */
  benefit(deeds: Sighting[]): Benefit | undefined {
    const { stock, reader } = this;
    const firsts = this.byLevel((level) =>
      Math.max(0, ...deeds.filter((deed) => deed.level === level).map(surplusOf)),
    );
    if (this.levels.length === 1 || firsts.every((first) => first === 0)) return undefined;
    const scaled = (gains: number[], factor: number): number[] =>
      gains.map((gain) => (factor * (gain - gains[stock.start])) / partsIn(this.context));
    if (reader.traveller)
      return { once: scaled(firsts, 0), eachRound: scaled(firsts, LATER_USES / ROUNDS_A_JOURNEY) };

    const usual = this.run(stock.start);
    const isEndless = usual.length === REPEATS;
    const gains = isEndless ? firsts : this.byLevel((level) => sum(this.run(level), surplusOf));
    const changeAt = (level: number): number => Math.abs(gains[level] - gains[stock.start]);
    const level = lowest(this.levels, (it) => -changeAt(it)) ?? 0;
    if (changeAt(level) < NOISE) return undefined;
    const rate = stock.isFleeting ? 0 : this.laterRate(level, firsts, isEndless);
    return { once: scaled(gains, FIRST_USE), eachRound: scaled(gains, LATER_USES * rate) };
  }

  /** A level that the position has no room for is taken to be like the one below. */
  private byLevel(figure: (level: number) => number): number[] {
    let last = 0;
    return levelsOf(this.stock).map((level) => (last = this.at(level) ? figure(level) : last));
  }

  /** How often in a round the difference that a level makes comes again, once it has been had. */
  private laterRate(level: number, firsts: number[], isEndless: boolean): number {
    const { bench, reader, stock } = this;
    const usual = firsts[stock.start];
    // A level that takes an action away does so for as long as it lasts.
    if (firsts[level] < usual) return Math.max(LEAST_RATE, reader.rate);
    const { forecast, scout, seat, turn } = bench;
    let cards = 0;
    let uses = 0;
    const goOn = (state: GameState): void => forecast.begin(state, scout.luck + uses, 'all');
    for (const deed of this.run(level, goOn)) cards += deed.cards;
    for (let round = 0; round < ROUNDS_WATCHED && forecast.state.pending; round++) {
      forecast.playRound();
      turn.copyFrom(forecast.state).supposeNewTurn(seat);
      const deed = bench.deedOf(turn.state, reader.action);
      if (!deed || surplusOf(deed) <= 0) continue;
      if (firsts[level] > usual && surplusOf(deed) < (firsts[level] + usual) / 2) break;
      if (isEndless) return Math.max(LEAST_RATE, reader.rate);
      uses++;
      goOn(bench.repeat(turn.state, reader.action, worthwhile([])));
    }
    return Math.min(uses / ROUNDS_WATCHED, CARDS_A_ROUND / cards);
  }

  private at(level: number): GameState | undefined {
    return this.bench.with([...this.context, [this.stock, level]]);
  }

  /** The deeds that are worth doing in a row. `after` sees the game that they leave. */
  private run(level: number, after?: (state: GameState) => void): Deed[] {
    const deeds: Deed[] = [];
    const state = this.at(level);

    const end = state && this.bench.repeat(state, this.reader.action, worthwhile(deeds));
    if (end) after?.(end);
    return deeds;
  }
}
