/** Values every stock on the positions of a rehearsal, and finds what travels. */
import { span } from '../../../common/lists.ts';
import { standingOf } from '../evaluation/teams.ts';
import { type Footprints, footprintsOf } from '../footprints.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { unlessFaulty } from '../scout.ts';
import { type Stock, type ValuedStock, stocksOf, switchesOf } from '../stocks.ts';
import { travellersOf } from '../travellers.ts';
import { leadsOf } from '../valuation/leads.ts';
import { Recipes } from '../valuation/recipes.ts';
import type { StudiedRules } from '../valuation/revision.ts';
import { type Subject, Valuation } from '../valuation/valuation.ts';
import { type Levels, Workbench } from '../valuation/workbench.ts';
import { afterVisits, conclude, isIdle, isSlow, meanOf, steadyCards } from './conclusions.ts';
import { type Rehearsal, rehearse } from './rehearsal.ts';

const POSITIONS = 8;
/** The share of the target from which a game is near its end. */
const LATE = 0.7;
/** Forecasts are slow, so the stocks that need them share a number of them. */
const FORECASTS = { inAll: 120, fewest: POSITIONS + 4, most: 48 };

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
    if (stock.isState === true || (stock.isShared && footprints.idle.writes.has(stock.thing)))
      return [];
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
    ? meanOf(
        rehearsed,
        valueStocks(rehearsed, footprints, second, [], ({ isCard }) => !isCard),
      )
    : rehearsed;
}

function valueStocks(
  known: RuleAnalysis,
  footprints: Footprints,
  { positions, rates }: Rehearsal,
  levels: Levels,
  isWanted: (stock: Stock) => boolean = () => true,
): StudiedRules {
  const analysis: RuleAnalysis = {
    ...known,
    // Evaluators watch a stock that has no worth yet only if it is marked so.
    stocks: known.stocks.map((valued) => ({ ...valued, isRevised: true })),
    tokenKept: known.tokenKept.slice(),
    tokenIncome: known.tokenIncome.slice(),
  };
  const idleBenches = typical(
    positions.map((state, luck) =>
      new Workbench(analysis, state.decider).setUp(state, luck, levels),
    ),
  );
  const benches = idleBenches.filter(
    (_, at) => at % 2 === 1 || idleBenches.length <= POSITIONS / 2,
  );
  const recipes = firstRecipes(benches, analysis);
  const subjects = analysis.stocks
    .filter(({ stock }) => isWanted(stock))
    .map((valued): Subject => ({
      valued,
      ...leadsOf(valued.stock, analysis, footprints, rates),
    }));

  const seats = span(1, known.program.players + 1);
  const hasMoved = (stock: Stock): boolean =>
    positions.some((state) => seats.some((seat) => stock.level(state, seat) !== stock.start));
  // What no choice changes, and all share, is only the time of day.
  const present = new Set(
    analysis.stocks
      .map((it) => it.stock)
      .filter((it) => it.item ?? (!it.isShared && (it.isOffered === true || hasMoved(it)))),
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

/** One counter's values or copies, among which a choice was seen to take only the best. */
const areAlike = (one: Stock, other: Stock): boolean =>
  one.feature === other.feature && !one.isState && !one.isFleeting;

const unvalued = (stock: Stock): ValuedStock => ({
  stock,
  worths: [],
  activeWorths: [],
  habitStep: 0,
  isSpent: false,
  isRevised: false,
});

/** Near the end, any small gain may be the one that wins. */
function typical(benches: Workbench[]): Workbench[] {
  const isEarly = ({ position }: Workbench): boolean =>
    span(1, position.program.players + 1).every(
      (seat) => standingOf(position, seat, true) < LATE * position.program.target,
    );
  const early = benches.filter((bench, at) => at < 2 || isEarly(bench));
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
