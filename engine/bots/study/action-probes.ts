/** Learns how a stock bears on actions and points: what steps it, what uses it up, and what it makes possible. */
import { lowest, span, sum } from '../../../common/lists.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { WEIGHTS } from '../evaluation/weights.ts';
import type { Stock } from '../stocks.ts';
import type { Traveller } from '../travellers.ts';
import type { Deed, StudyPosition } from './position.ts';

/** An action that a stock may bear on. */
export interface Reader {
  action: CompiledAction;
  /** The other stocks that it reads, which it may need too. */
  others: Stock[];
  /** The traveller that it moves, or whose place it reads. */
  traveller?: Traveller;
  /** How often a player took it in a round of the rehearsal. */
  rate: number;
}

type Levels = (readonly [Stock, number])[];

/** A deed in one of the positions, with the stock at one level. */
export interface Sighting extends Deed {
  position: StudyPosition;
  level: number;
  /** How many other stocks had to be there for it. */
  needs: number;
}

/** By level: what an action adds for having been made possible or better, once and in each round. */
export interface Benefit {
  once: number[];
  eachRound: number[];
}

export interface Finding {
  sightings: Sighting[];
  benefit: Benefit;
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

const levelsOf = ({ top }: Stock): number[] => span(0, top + 1);

const surplusOf = ({ gain, cards, inputs }: Deed): number =>
  gain - cards * WEIGHTS.laterCard - inputs;

/** Keeps deeds in `run`, for as long as they pay and there are few. */
const worthwhile =
  (run: Deed[]) =>
  (deed: Deed): boolean =>
    surplusOf(deed) > 0 && run.push(deed) < REPEATS;

/** The first context in which `works`: nothing else, or only as many of the other stocks as it takes. */
function contextFor(others: Stock[], works: (context: Levels) => boolean): Levels | undefined {
  if (works([])) return [];
  for (const levelOf of [({ start }: Stock) => start + 1, ({ top }: Stock) => top]) {
    let context: Levels = others.map((other) => [other, levelOf(other)]);
    if (context.length === 0 || !works(context)) continue;
    for (const other of others) {
      const fewer = context.filter(([stock]) => stock !== other);
      if (works(fewer)) context = fewer;
    }
    return context;
  }
  return undefined;
}

/** By level: what having it is worth in points and income, and its share of what it scores with other stocks. */
export function probeHolding(
  positions: StudyPosition[],
  stock: Stock,
  sets: Stock[][],
): { seen: number[]; shared: number[] } {
  const gainsWith = (position: StudyPosition, context: Levels): number[] => {
    const worths = levelsOf(stock).map((level) => {
      const trial = position.with([...context, [stock, level]]);
      return trial && position.worthOf(trial.state);
    });
    const first = worths[stock.start];
    let last = 0;
    return worths.map((worth) => (last = worth && first !== undefined ? worth - first : last));
  };
  const seen = meanByLevel(positions.map((position) => gainsWith(position, [])));
  const shared = levelsOf(stock).map(() => 0);
  const [position] = positions;
  const alone = gainsWith(position, []);
  for (const others of sets) {
    const extraWith = (context: Levels): number[] =>
      gainsWith(position, context).map((gain, level) => gain - alone[level]);
    const context = contextFor(others, (it) => Math.max(...extraWith(it)) > WEIGHTS.point / 2);
    const extras = context ? extraWith(context) : [];
    // A set that is complete counts twice, so a share of it is enough to get there.
    extras.forEach(
      (extra, level) => (shared[level] += (FIRST_USE * extra) / (1 + (context?.length ?? 0))),
    );
  }
  return { seen, shared };
}

const meanByLevel = (tables: number[][]): number[] =>
  tables[0].map((_, level) => sum(tables, (table) => table[level]) / tables.length);

export function probeReader(positions: StudyPosition[], stock: Stock, reader: Reader): Finding {
  const sightings: Sighting[] = [];
  const benefits: Benefit[] = [];
  let dull = 0;
  let changed = false;
  for (const position of positions) {
    const ladder = new ReaderLadder(position, stock, reader);
    const seen = ladder.sightings();
    const changes = seen.filter((deed) => deed.changes.has(stock));
    const benefit = changes.length === 0 ? ladder.benefit(seen) : undefined;
    sightings.push(...seen);
    changed ||= changes.length > 0;
    if (benefit) benefits.push(benefit);
    const matters = changed || benefits.length > 0;
    if (!matters && seen.length > 0 && ++dull === ENOUGH_POSITIONS) break;
  }
  const [once, eachRound] = (['once', 'eachRound'] as const).map((part) =>
    levelsOf(stock).map((level) => sum(benefits, (it) => it[part][level]) / positions.length),
  );
  return { sightings, benefit: { once, eachRound } };
}

/** One action in one position, at each level of a stock. */
class ReaderLadder {
  private readonly position: StudyPosition;
  private readonly stock: Stock;
  private readonly reader: Reader;
  private readonly levels: number[];
  private context: Levels = [];

  constructor(position: StudyPosition, stock: Stock, reader: Reader) {
    this.position = position;
    this.stock = stock;
    this.reader = reader;
    const isPrice = reader.action.price.items.includes(stock.item ?? 0);
    this.levels = isPrice ? [Math.min(stock.top, REPEATS)] : levelsOf(stock);
  }

  sightings(): Sighting[] {
    const { position, stock, reader, levels } = this;
    const { action, traveller, others } = reader;
    const deedsAt = (level: number): Deed[] => {
      const state = this.at(level);
      if (!state) return [];
      if (traveller) return position.deedsAfar(state, traveller, action);
      return [position.deedOf(state, action) ?? []].flat();
    };
    const works = (context: Levels): boolean => {
      this.context = context;
      return levels.some((level) => {
        if (traveller) return deedsAt(level).length > 0;
        const state = this.at(level);
        return state && position.scout.ask(state, action);
      });
    };
    const context = contextFor(others, works);
    if (!context) return [];
    this.context = context;
    const needs = context.filter(([other]) => other.thing !== stock.thing).length;
    return levels.flatMap((level) =>
      deedsAt(level).map((deed) => ({ ...deed, position, level, needs })),
    );
  }

  /** From deeds that leave the stock as it is. */
  benefit(deeds: Sighting[]): Benefit | undefined {
    const { stock, reader } = this;
    const firsts = this.byLevel((level) =>
      Math.max(0, ...deeds.filter((deed) => deed.level === level).map(surplusOf)),
    );
    if (this.levels.length === 1 || firsts.every((first) => first === 0)) return undefined;
    const scaled = (gains: number[], factor: number): number[] =>
      gains.map((gain) => (factor * (gain - gains[stock.start])) / (1 + this.context.length));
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
    const { position, reader, stock } = this;
    const usual = firsts[stock.start];
    // A level that takes an action away does so for as long as it lasts.
    if (firsts[level] < usual) return Math.max(LEAST_RATE, reader.rate);
    const { forecast, scout, seat, turn } = position;
    let cards = 0;
    let uses = 0;
    const goOn = (state: GameState): void => forecast.begin(state, scout.luck + uses, 'all');
    for (const deed of this.run(level, goOn)) cards += deed.cards;
    for (let round = 0; round < ROUNDS_WATCHED && forecast.state.pending; round++) {
      forecast.playRound();
      turn.copyFrom(forecast.state).supposeNewTurn(seat);
      const deed = position.deedOf(turn.state, reader.action);
      if (!deed || surplusOf(deed) <= 0) continue;
      if (firsts[level] > usual && surplusOf(deed) < (firsts[level] + usual) / 2) break;
      if (isEndless) return Math.max(LEAST_RATE, reader.rate);
      uses++;
      goOn(position.repeat(turn.state, reader.action, worthwhile([])));
    }
    return Math.min(uses / ROUNDS_WATCHED, CARDS_A_ROUND / cards);
  }

  private at(level: number): GameState | undefined {
    return this.position.with([...this.context, [this.stock, level]])?.state;
  }

  /** The deeds that are worth doing in a row. `after` sees the game that they leave. */
  private run(level: number, after?: (state: GameState) => void): Deed[] {
    const deeds: Deed[] = [];
    const state = this.at(level);

    const end = state && this.position.repeat(state, this.reader.action, worthwhile(deeds));
    if (end) after?.(end);
    return deeds;
  }
}
