/** A position on which a seat tries what it would gain by having more or less of something. */
import { Random } from '../../../common/random.ts';
import { Trial } from '../../game/trial.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { Evaluator } from '../evaluation/evaluator.ts';
import { standingOf } from '../evaluation/teams.ts';
import { WEIGHTS, diminishing } from '../evaluation/weights.ts';
import { Forecast } from '../forecast.ts';
import { GoalFinder } from '../goals.ts';
import type { Habits } from '../habits.ts';
import { NO_LANDMARKS } from '../landmarks.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { Scout } from '../scout.ts';
import { Search } from '../search.ts';
import type { Stock } from '../stocks.ts';
import type { Traveller } from '../travellers.ts';
import { Ways } from '../ways.ts';

export type Levels = readonly (readonly [stock: Stock, level: number])[];

/** What came of taking an action once. */
export interface Deed {
  /** Before the worth of what it used up is taken off. */
  gain: number;
  /** The resources that it cost. */
  cards: number;
  /** By how much each stock changed, its price included. */
  changes: Map<Stock, number>;
  /** The worth of the stocks that it used up. */
  inputs: number;
  /** It took a journey to get where it could be done. */
  isAfar: boolean;
  /** It built a route, or a building that yields. */
  isBasic: boolean;
}

const FEW_PLACES = 8;

export class Workbench {
  readonly seat: number;
  readonly scout: Scout;
  readonly forecast: Forecast;
  /** For what another forecast is compared with. */
  readonly control: Forecast;
  /** Scratch space. */
  readonly turn: Trial;
  private readonly analysis: RuleAnalysis;
  private readonly evaluator: Evaluator;
  private readonly goals: GoalFinder;
  private readonly guess: Trial;
  private readonly supposed: Trial;
  private readonly moved: Trial;
  private readonly repeated: Trial;
  private readonly ways = new Map<string, Ways>();
  private isBaselineOld = false;

  /** The worths of stocks in `known` may change, if `reconsider` follows. */
  constructor(known: RuleAnalysis, seat: number, { barred }: Habits = {}) {
    // A goal that rests on a stock would have it counted twice.
    const purchases = known.purchases.filter(({ builds, price }) => {
      const { network, points } = known.program.things.kindFacts[builds];
      return (network > 0 || points > 0) && !price.family;
    });
    this.analysis = { ...known, purchases, landmarks: NO_LANDMARKS };
    this.seat = seat;
    this.evaluator = new Evaluator(this.analysis, seat, { barred });
    const search = new Search(this.evaluator, seat);
    this.goals = new GoalFinder(this.evaluator, search, seat, {});
    this.scout = new Scout(this.evaluator, search, seat);
    this.forecast = new Forecast(this.scout);
    this.control = new Forecast(this.scout);
    this.guess = new Trial(known.program);
    [this.supposed, this.moved, this.repeated, this.turn] = [1, 2, 3, 4].map(() =>
      this.scout.newTrial(),
    );
  }

  /** Every player is first given these `levels`, and tokens that are left over go back to their supply. */
  setUp(position: GameState, luck: number, levels: Levels = []): this {
    const random = new Random(luck, 'workbench');
    this.scout.luck = luck;
    const { supposed, seat } = this;
    supposed.copyFrom(position);
    for (const [stock, level] of levels) {
      for (let player = 1; player <= position.program.players; player++) {
        const surplus = stock.level(supposed.state, player) - level;
        if (surplus === 0) continue;
        stock.suppose(supposed, player, level);
        if (stock.item)
          supposed.supposeItems(position.things.itemFacts[stock.item].home, stock.item, surplus);
      }
    }
    this.guess.determinize(supposed.state, seat, random);
    this.evaluator.setBaseline(this.guess.state);
    this.isBaselineOld = false;
    this.goals.update(this.guess.state, random);
    return this;
  }

  /** It takes effect at the next `with`, since worths change far more often than one bench is used. */
  reconsider(): void {
    this.isBaselineOld = true;
  }

  get position(): GameState {
    return this.guess.state;
  }

  levelOf(stock: Stock): number {
    return stock.level(this.guess.state, this.seat);
  }

  /** The position at the start of the seat's turn, with stocks at these levels. It lasts until the next. */
  with(levels: Levels): GameState | undefined {
    const { supposed, seat } = this;
    if (this.isBaselineOld) this.evaluator.setBaseline(this.guess.state);
    this.isBaselineOld = false;
    this.scout.work++;
    supposed.copyFrom(this.guess.state).supposeNewTurn(seat);
    const fits = levels.every(([stock, level]) => stock.suppose(supposed, seat, level));
    return fits ? supposed.state : undefined;
  }

  /** With its awards and endings. */
  worthOf(state: GameState): number {
    const { moved, evaluator } = this;
    moved.copyFrom(state).conclude();
    return evaluator.worth(moved.state) - this.targetBonusIn(moved.state);
  }

  /** To reach the target is worth no more than the points, since any others would do as well. */
  private targetBonusIn(state: GameState): number {
    const points = standingOf(state, this.seat, true);
    return points < state.program.target ? 0 : Math.max(0, this.evaluator.endWorth(state, points));
  }

  /** Whether a traveller gets anywhere in one move, as the robber does. */
  leaps(traveller: Traveller): boolean {
    const state = this.with([]);
    const ways = state && this.waysOf(state, traveller);
    return ways !== undefined && ways.size > FEW_PLACES && !ways.isLong;
  }

  deedOf(state: GameState, action: CompiledAction): Deed | undefined {
    const attempt = this.scout.attempt(state, action);
    return attempt && this.account(state, attempt.after, attempt.gain, action, attempt.paid);
  }

  /** Whether the latest deed could be done again in the next turn. */
  canRepeat(action: CompiledAction): boolean {
    const { turn, scout, seat } = this;
    turn.copyFrom(scout.latest).supposeNewTurn(seat);
    return scout.ask(turn.state, action) !== undefined;
  }

  /** Takes an action again and again, for as long as `goesOn`. Gives the game as that leaves it. */
  repeat(state: GameState, action: CompiledAction, goesOn: (deed: Deed) => boolean): GameState {
    const { repeated, scout } = this;
    for (repeated.copyFrom(state); !repeated.state.outcome;) {
      const attempt = scout.attempt(repeated.state, action);
      if (!attempt) break;
      const { after, gain, paid } = attempt;
      if (!goesOn(this.account(repeated.state, after, gain, action, paid))) break;
      repeated.copyFrom(after);
    }
    return repeated.state;
  }

  /** What an action does at each sort of place that a traveller can get to: by taking it there, or once there. */
  deedsAfar(state: GameState, traveller: Traveller, action: CompiledAction): Deed[] {
    const { evaluator, moved } = this;
    const ways = this.waysOf(state, traveller);
    if (!ways?.isLong) return [];
    const before = evaluator.worth(state);
    const deedAt = (place: number): Deed | undefined => {
      if (!traveller.moves.includes(action))
        return traveller.supposeAt(moved.copyFrom(state), ways.copy, place)
          ? this.deedOf(moved.state, action)
          : undefined;
      const { after } = ways.arrive(state, place) ?? {};
      return after && this.account(state, after, evaluator.worth(after) - before, action, []);
    };
    return ways.landmarks(state).flatMap(({ place }) => {
      const deed = deedAt(place);
      return deed ? { ...deed, isAfar: true } : [];
    });
  }

  private waysOf(state: GameState, traveller: Traveller): Ways | undefined {
    const copy = traveller.copiesOf(state, this.seat).at(0);
    if (copy === undefined) return undefined;
    const key = `${traveller.feature} ${copy}`;
    const ways = this.ways.get(key) ?? new Ways(this.scout, traveller, copy);
    this.ways.set(key, ways);
    if (!ways.has(traveller.placeOf(state, copy))) ways.map(state);
    return ways;
  }

  private account(
    before: GameState,
    after: GameState,
    gain: number,
    { price, builds }: CompiledAction,
    paid: readonly number[],
  ): Deed {
    const { program, stocks, resources, tokenKept } = this.analysis;
    const { seat, evaluator } = this;
    const kind = program.things.kindFacts[builds];
    const isBasic = kind.network > 0 || kind.yield > 0;
    const deed: Deed = { gain, cards: 0, changes: new Map(), inputs: 0, isAfar: false, isBasic };
    const bonus = this.targetBonusIn(after) - this.targetBonusIn(before);
    if (bonus > 0)
      deed.gain = Math.max(
        gain - bonus,
        ((standingOf(after, seat, true) - standingOf(before, seat, true)) * WEIGHTS.point) / 2,
      );
    const payments = new Map(paid.map((amount, at) => [price.items[at], amount]));
    for (const item of resources) deed.cards += payments.get(item) ?? 0;
    for (const valued of stocks) {
      const { stock } = valued;
      const { item = 0 } = stock;
      const was = stock.level(before, seat);
      const is = stock.level(after, seat);
      const payment = payments.get(item) ?? 0;
      if (is - was === payment) continue;
      deed.changes.set(stock, is - was - payment);
      const kept = item ? tokenKept[item] : 0;
      const lost =
        kept * (diminishing(was) - diminishing(is)) - evaluator.prospects.rise(valued, was, is);
      const usedUp = is < was ? Math.max(0, lost) : 0;
      // A price is waived, so the points that it would have taken are still in the gain.
      deed.gain += usedUp - program.things.itemFacts[item].points * payment * WEIGHTS.point;
      deed.inputs += usedUp + kept * payment;
    }
    return deed;
  }
}
