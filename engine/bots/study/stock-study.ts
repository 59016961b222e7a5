/** Values every stock on the positions of a rehearsal, and picks those that planners should value again in play. */
import { grouped, lowest, span, sum } from '../../../common/lists.ts';
import type { GameState } from '../../runtime/machine/state.ts';

import { standingOf } from '../evaluation/teams.ts';
import { WEIGHTS } from '../evaluation/weights.ts';
import { type Footprint, footprintsOf, type Footprints } from '../footprints.ts';
import type { Visit } from '../journeys.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { unlessFaulty } from '../scout.ts';
import {
  type Stock,
  type ValuedStock,
  handStock,
  partnersStock,
  stocksOf,
  switchesOf,
} from '../stocks.ts';
import { type Traveller, travellersOf } from '../travellers.ts';
import type { Reader } from '../valuation/action-probes.ts';

import { Recipes } from '../valuation/recipes.ts';
import type { StudiedRules } from '../valuation/revision.ts';
import { type Leads, type Subject, Valuation } from '../valuation/valuation.ts';
import { type Levels, Workbench } from '../valuation/workbench.ts';
import { type Rehearsal, rehearse } from './rehearsal.ts';

const POSITIONS = 8;
/** The share of the target from which a game is near its end. */
const LATE = 0.7;
/** Forecasts are slow, so the stocks that need them share a number of them. */
const FORECASTS = { inAll: 120, fewest: POSITIONS + 4, most: 48 };
/** A stock that takes more work than this, or is worth less, keeps the worth that the study gave it. */
const MOST_WORK_IN_PLAY = 150;
const LEAST_WORTH_IN_PLAY = 2;
/** Where turns depend on more stocks than this, they are too slow to forecast during a game. */
const MOST_LASTING_IN_PLAY = 6;
/** What a marked habit adds for each card that a level costs. */
const HABIT_A_CARD = 1.5;
const VISITS_TO_GIVE_UP = 4;

/** Gives the analysis with its stocks and travellers. */
export function studyStocks(known: RuleAnalysis, first: Rehearsal): StudiedRules {
  const { program } = known;
  const footprints = footprintsOf(known);
  const stocks = stocksOf(known, footprints);
  const blank: RuleAnalysis = {
    ...known,
    stocks: stocks.map(unvalued),
    switches: switchesOf(program, footprints),
    tokenKept: known.tokenKept.map(() => 0),
  };
  const bench = new Workbench(blank, first.positions[0].decider).setUp(first.positions[0], 0);
  blank.travellers = travellersOf(program, footprints).filter(
    (it) => !unlessFaulty(() => bench.leaps(it)),
  );

  // These planners knew nothing of stocks, so what they made of them is undone.
  const untouched = stocks.flatMap((stock): Levels => {
    if (stock.isState ?? (stock.isShared && footprints.idle.writes.has(stock.thing))) return [];
    // The last seat has not had a turn yet.
    return [
      [stock, stock.isShared ? stock.start : stock.level(first.positions[0], program.players)],
    ];
  });
  const valued = valueStocks(blank, footprints, first, untouched);

  // What protects or wins a contest is worth more or less once rivals have it too.
  const isContested = valued.stocks.some((it) => !it.isRevised && isIdle(it));
  if (!isContested && valued.travellers.length === 0) return valued;
  const second = rehearse(valued);
  const travellers = valued.travellers.flatMap((traveller) =>
    afterVisits(traveller, second.visits),
  );
  const rehearsed = { ...valued, travellers };
  return isContested && second.positions.length > 0
    ? meanOf(rehearsed, valueStocks(rehearsed, footprints, second, []))
    : rehearsed;
}

function valueStocks(
  known: RuleAnalysis,
  footprints: Footprints,
  { positions, rates }: Rehearsal,
  levels: Levels,
): StudiedRules {
  const analysis: RuleAnalysis = {
    ...known,
    stocks: known.stocks.map((valued) => ({ ...valued, isRevised: true })),
    tokenKept: known.tokenKept.slice(),
    tokenIncome: known.tokenIncome.slice(),
  };
  const idleBenches = typical(positions).map((state, luck) =>
    new Workbench(analysis, state.decider).setUp(state, luck, levels),
  );
  const benches = idleBenches.filter(
    (_, at) => at % 2 === 1 || idleBenches.length <= POSITIONS / 2,
  );
  const recipes = firstRecipes(benches, analysis);
  const subjects = analysis.stocks.map((valued): Subject => ({
    valued,
    ...leadsOf(valued.stock, analysis, footprints, rates),
  }));

  const seats = span(1, known.program.players + 1);
  const hasMoved = (stock: Stock): boolean =>
    positions.some((state) => seats.some((seat) => stock.level(state, seat) !== stock.start));
  // What no choice changes, and all share, is only the time of day.
  const present = new Set(
    analysis.stocks.map((it) => it.stock).filter((it) => it.item ?? (!it.isShared && hasMoved(it))),
  );
  const idlers = analysis.stocks.filter(({ stock }) => isSlow(stock)).length;
  const { inAll, fewest, most } = FORECASTS;
  const forecasts = { fewest, most: Math.max(fewest, Math.min(most, inAll / idlers)) };
  const isSeen = (stock: Stock): boolean =>
    [...present, ...recipes.changed, ...recipes.grown].some(
      (seen) => seen === stock || areAlike(seen, stock),
    );
  new Valuation({ analysis, benches, idleBenches, recipes, forecasts, isSeen }, subjects).settle();

  for (const subject of subjects) conclude(subject, analysis, recipes, footprints);
  steadyCards(analysis);
  const revised = subjects.filter(({ valued }) => valued.isRevised);
  return {
    ...analysis,
    revisable: revised.length > 0 ? { subjects: revised, recipes } : undefined,
  };
}

/** A few positions say only so much of one card, so each is drawn towards the mean of its deck. */
function steadyCards({ program, stocks, tokenKept }: RuleAnalysis): void {
  const { itemFacts, bank } = program.things;
  const cards = stocks.flatMap(({ stock: { item = 0 }, isSpent }) =>
    isSpent && itemFacts[item].home > bank ? item : [],
  );
  for (const deck of grouped(
    cards.filter((item) => itemFacts[item].secretIn),
    (item) => itemFacts[item].home,
  ).values()) {
    const mean = sum(deck, (item) => tokenKept[item]) / deck.length;
    for (const item of deck) tokenKept[item] += (mean - tokenKept[item]) / 3;
  }
}

/** Nothing for a traveller that never had anywhere to go. */
function afterVisits(traveller: Traveller, all: Visit[]): Traveller[] {
  const visits = all.filter((visit) => visit.traveller === traveller);
  const marks = grouped(
    visits.flatMap((visit) => visit.marks.map((mark) => ({ mark, visit }))),
    ({ mark }) => mark,
  );
  const shareOf = (mark: string): number => {
    const seen = marks.get(mark) ?? [];
    return seen.length < VISITS_TO_GIVE_UP
      ? 1
      : seen.filter(({ visit }) => visit.hadPrize).length / seen.length;
  };
  // Each prize is put down to the mark of its place that most often went with one.
  const telling = new Set(
    visits
      .filter(({ hadPrize }) => hadPrize)
      .map((it) => lowest(it.marks, (mark) => -shareOf(mark))),
  );
  const barren = [...marks.keys()].filter(
    (mark) => !telling.has(mark) && shareOf(mark) < 1 && !mark.startsWith('@'),
  );
  return visits.some(({ hadPrize }) => hadPrize) ? [{ ...traveller, barren: new Set(barren) }] : [];
}

/** Rivals who ignore a contest and rivals who overdo it are both unlike real ones. */
function meanOf(first: StudiedRules, second: StudiedRules): StudiedRules {
  const mean = (one = 0, other = 0): number => (one + other) / 2;
  const meanTables = (one: number[][], other: number[][]): number[][] =>
    (one.length > 0 ? one : other).map((table, horizon) =>
      table.map((_, level) => mean(one.at(horizon)?.[level], other.at(horizon)?.[level])),
    );
  return {
    ...first,
    stocks: first.stocks.map((one, at) => {
      const other = second.stocks[at];
      const worths = meanTables(one.worths, other.worths);
      const activeWorths = meanTables(one.activeWorths, other.activeWorths);
      return { ...one, worths, activeWorths, habitStep: mean(one.habitStep, other.habitStep) };
    }),
    tokenKept: first.tokenKept.map((kept, item) => mean(kept, second.tokenKept[item])),
    tokenIncome: first.tokenIncome.map((worth, item) => mean(worth, second.tokenIncome[item])),
  };
}

/** One counter's values or copies, among which a choice was seen to take only the best. */
const areAlike = (one: Stock, other: Stock): boolean =>
  one.feature === other.feature && !one.isState && !one.isFleeting;

const isSlow = ({ isLasting, isFleeting, item }: Stock): boolean =>
  isLasting === true && !isFleeting && !item;

/** Whether turns add to its worth. */
const isIdle = ({ worths, activeWorths }: ValuedStock): boolean =>
  worths.join() !== activeWorths.join();

const unvalued = (stock: Stock): ValuedStock => ({
  stock,
  worths: [],
  activeWorths: [],
  habitStep: 0,
  isSpent: false,
  isRevised: false,
});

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

function firstRecipes(benches: Workbench[], { program }: RuleAnalysis): Recipes {
  const recipes = new Recipes();
  for (const bench of benches) {
    for (const action of program.actions) {
      const state = bench.with([]);
      const deed = state && unlessFaulty(() => bench.deedOf(state, action));
      if (deed) recipes.note(deed);
    }
  }
  return recipes;
}

function leadsOf(
  stock: Stock,
  analysis: RuleAnalysis,
  footprints: Footprints,
  rates: number[],
): Leads {
  const { program, travellers, opensTrade, stocks } = analysis;
  const { thing, item = 0 } = stock;
  const hasTeams = program.ruleset.teams > 0 && !stock.isShared;
  const othersIn = ({ reads }: Footprint): Stock[] =>
    stocks.flatMap(({ stock: other }) => {
      if (!reads.has(other.thing)) return [];
      return other !== stock ? other : hasTeams ? partnersStock(stock, program) : [];
    });
  const readers = program.actions.flatMap((action, index): Reader[] => {
    const footprint = footprints.actions[index];
    const { reads, writes } = footprint;
    const bears =
      reads.has(thing) || (item ? action.price.items.includes(item) : writes.has(thing));
    if (!bears || opensTrade[action.number]) return [];
    const reader = {
      action,
      writes,
      others: [...othersIn(footprint), ...(footprint.readsHand ? [handStock(analysis)] : [])],
      rate: rates[index],
    };
    // Arriving is tried once, with whichever action gets there.
    const afar = travellers.filter(
      ({ moves, stops }) => stops.includes(action) || moves[0] === action,
    );
    return [reader, ...afar.map((traveller) => ({ ...reader, traveller }))];
  });
  const { standings } = footprints;
  return {
    readers,
    sets: standings.filter(({ reads }) => reads.has(thing)).map(othersIn),
  };
}

/** Sets what follows from a stock's worth: as income, as a habit, and whether to value it again. */
function conclude(
  { valued, readers, idling, use, isUntried, seen = 0, flow = 0, work = Infinity }: Subject,
  { stocks, wilds, tokenKept, tokenIncome }: RuleAnalysis,
  recipes: Recipes,
  { largest }: Footprints,
): void {
  const { stock, worths, isSpent } = valued;
  const { item = 0, top, thing, isCard, isFleeting } = stock;
  const [, middling = [0], longest = [0]] = worths;
  if (item) {
    const used = Math.max((use?.mean ?? 0) / WEIGHTS.laterCard, +wilds.includes(item));
    tokenIncome[item] = used + flow + (middling.at(-1) ?? 0) / top;
  }
  const isPlain = seen !== 0 && !isSpent && worths.length === 0;

  // A card that chance deals is no choice of the player's.
  const isChosen = recipes.changed.has(stock) && largest.has(thing) && !isFleeting && !isCard;
  valued.isRevised = false;
  if (!isChosen || isPlain) return;
  const step = (item ? tokenKept[item] : 0) + (Math.max(...longest) - Math.min(...longest)) / top;
  valued.habitStep = Math.max(HABIT_A_CARD * Math.max(1, recipes.effortOf(stock)), step / 2);

  const isAfar = readers.some(({ traveller }) => traveller);
  const isPlanned = recipes.isMadeOnPurpose(stock);
  const isQuick = isPlanned && work <= MOST_WORK_IN_PLAY && !isAfar && use?.isSteady === true;
  const mayForecast = stocks.filter((it) => isSlow(it.stock)).length <= MOST_LASTING_IN_PLAY;
  const mayBeOfUse = worths.length === 0 && isUntried === true;
  const isActive = isSpent || step * top >= LEAST_WORTH_IN_PLAY || mayBeOfUse;
  valued.isRevised =
    isQuick && (isIdle(valued) ? mayForecast && idling?.isSituational === true : isActive);
}
