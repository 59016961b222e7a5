/** Values stocks again as a game goes on: a prize may be gone, a set half made, or a danger past. */
import { type GameState, activeSeat, roundOf } from '../../runtime/machine/state.ts';
import { combineHash } from '../evaluation/cache.ts';
import type { Habits } from '../habits.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import type { Stock } from '../stocks.ts';
import type { Recipes } from './recipes.ts';
import { type Subject, Valuation } from './valuation.ts';
import { Workbench } from './workbench.ts';

/** Twice as long each time that nothing has changed. */
const ROUNDS_KEPT = 3;
/** Once revisions have taken this much trying in a round, the next waits for the next round. */
const WORK_A_ROUND = 300;

/** The stocks that are quick enough to try during a game, as the study left them. */
export interface Revisable {
  subjects: Subject[];
  recipes: Recipes;
}

export interface StudiedRules extends RuleAnalysis {
  revisable?: Revisable;
}

/** A copy whose stocks one planner may revise. */
export const revisableCopy = (analysis: RuleAnalysis): RuleAnalysis => ({
  ...analysis,
  stocks: analysis.stocks.map((valued) => (valued.isRevised ? { ...valued } : valued)),
  tokenKept: analysis.tokenKept.slice(),
});

export class Reviser {
  private readonly analysis: RuleAnalysis;
  private readonly revisable: Revisable;
  private readonly bench: Workbench;
  /** A change in any of these calls for a revision. */
  private readonly watched: Stock[];
  private hash = 0;
  private round = 0;
  private roundsKept = ROUNDS_KEPT;
  /** The scout's work at the start of that round. */
  private work = 0;

  /** `analysis` must be a `revisableCopy`. */
  constructor(
    analysis: RuleAnalysis,
    { subjects, recipes }: Revisable,
    seat: number,
    habits: Habits,
  ) {
    const own = new Map(analysis.stocks.map((valued) => [valued.stock, valued]));
    const bearing = subjects.flatMap(({ readers, sets }) => [
      ...readers.map((it) => it.others),
      ...sets,
    ]);
    this.analysis = analysis;
    this.bench = new Workbench(analysis, seat, habits);
    this.watched = [...new Set(bearing.flat())].filter(
      (it) => !it.isFleeting && !it.isHand && !own.get(it)?.isSpent,
    );
    this.revisable = {
      recipes,
      subjects: subjects.map((subject) => ({
        ...subject,
        valued: own.get(subject.valued.stock) ?? subject.valued,
        readers: subject.readers.filter(({ action }) => !habits.barred?.includes(action.rule.id)),
      })),
    };
  }

  /** Says whether any worth has changed. */
  update(guess: GameState): boolean {
    const { analysis, bench } = this;
    const round = roundOf(guess);
    if (round === 0 || activeSeat(guess) !== bench.seat) return false;
    const hash = this.watched.reduce((all, it) => combineHash(all, it.level(guess, bench.seat)), 0);
    // The study's worths are those of the start.
    if (this.round === 0) [this.hash, this.round] = [hash, round];
    const isOld = round >= this.round + this.roundsKept;
    if (hash === this.hash && !isOld) return false;
    if (round > this.round) this.work = bench.scout.work;
    if (bench.scout.work > this.work + WORK_A_ROUND) return false;
    [this.hash, this.round] = [hash, round];

    const { recipes } = this.revisable;
    const subjects = this.revisable.subjects.map((subject) => ({
      ...subject,
      idling: subject.idling?.isSituational ? undefined : subject.idling,
    }));
    const benches = [bench.setUp(guess, round)];
    const valuation = new Valuation(
      { analysis, benches, idleBenches: benches, recipes, forecasts: { fewest: 1, most: 1 } },
      subjects,
    );
    const hasChanged = valuation.settle();
    this.roundsKept = hasChanged ? ROUNDS_KEPT : 2 * this.roundsKept;
    return hasChanged;
  }
}
