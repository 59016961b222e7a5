/** What planners are to make of what the study found about stocks and travellers. */
import { grouped, lowest, sum } from '../../../common/lists.ts';
import { WEIGHTS } from '../evaluation/weights.ts';
import type { Footprints } from '../footprints.ts';
import type { Visit } from '../journeys.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import type { Stock, ValuedStock } from '../stocks.ts';
import type { Traveller } from '../travellers.ts';
import type { Recipes } from '../valuation/recipes.ts';
import type { StudiedRules } from '../valuation/revision.ts';
import type { Subject } from '../valuation/valuation.ts';

/** A stock that takes more work than this, or is worth less, keeps the worth that the study gave it. */
const MOST_WORK_IN_PLAY = 150;
const LEAST_WORTH_IN_PLAY = 5;
/** Where turns depend on more stocks than this, they are too slow to forecast during a game. */
const MOST_LASTING_IN_PLAY = 6;
/** What a marked habit adds for each card that a level costs. */
const HABIT_A_CARD = 1.5;
const PULL_OF_A_DECK = 1 / 3;
/** A mark that has come up less often may yet turn out to matter. */
const VISITS_TO_GIVE_UP = 4;

/** Whether it takes forecasts of many rounds to value it. */
export const isSlow = ({ isLasting, isFleeting, item }: Stock): boolean =>
  isLasting === true && !isFleeting && !item;

/** Whether turns add to its worth. */
export const isIdle = ({ worths, activeWorths }: ValuedStock): boolean =>
  worths.join() !== activeWorths.join();

/** Sets what follows from a stock's worth: as income, as a habit, and whether to value it again. */
export function conclude(
  { valued, readers, sets, idling, use, isUntried, seen = 0, flow = 0, work = Infinity }: Subject,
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
  const isChosen =
    (recipes.changed.has(stock) || stock.isOffered === true) &&
    (largest.has(thing) || seen < 0) &&
    !isFleeting &&
    !isCard;
  valued.isRevised = false;
  if (!isChosen || isPlain) return;
  const step = (item ? tokenKept[item] : 0) + (Math.max(...longest) - Math.min(...longest)) / top;
  valued.habitStep = Math.max(HABIT_A_CARD * Math.max(1, recipes.effortOf(stock)), step / 2);

  const isAfar = readers.some(({ traveller }) => traveller);
  const isPlanned = recipes.isMadeOnPurpose(stock);
  const isQuick = isPlanned && work <= MOST_WORK_IN_PLAY && !isAfar && use?.isSteady === true;
  const mayForecast = stocks.filter((it) => isSlow(it.stock)).length <= MOST_LASTING_IN_PLAY;
  const mayBeOfUse = worths.length === 0 && isUntried === true;
  const isPart = sets.some((others) => others.length > 0);
  const isActive = step * top >= LEAST_WORTH_IN_PLAY || isPart || mayBeOfUse;
  valued.isRevised =
    isQuick && (isIdle(valued) ? mayForecast && idling?.isSituational === true : isActive);
}

/** A few positions say only so much of one card, so each is drawn towards the mean of its deck. */
export function steadyCards({ program, stocks, tokenKept }: RuleAnalysis): void {
  const { itemFacts, bank } = program.things;
  const homeOf = (item: number): number => itemFacts[item].home;
  const cards = stocks.flatMap(({ stock: { item = 0, isCard }, isSpent }) =>
    isCard && isSpent && homeOf(item) > bank ? item : [],
  );
  for (const deck of grouped(cards, homeOf).values()) {
    const mean = sum(deck, (item) => tokenKept[item]) / deck.length;
    for (const item of deck) tokenKept[item] += PULL_OF_A_DECK * (mean - tokenKept[item]);
  }
}

/** Rivals who ignore a contest and rivals who overdo it are both unlike real ones. */
export function meanOf(first: StudiedRules, second: StudiedRules): StudiedRules {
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

/** Nothing for a traveller that never had anywhere to go. */
export function afterVisits(traveller: Traveller, all: Visit[]): Traveller[] {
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
