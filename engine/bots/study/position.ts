/** A position of the rehearsal, on which a seat tries what it would gain by having more or less of something. */
import { Random } from '../../../common/random.ts';
import type { Trial } from '../../game/trial.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { stockWorth } from '../evaluation/prospects.ts';
import { standingOf } from '../evaluation/teams.ts';
import { WEIGHTS, diminishing } from '../evaluation/weights.ts';
import { Forecast } from '../forecast.ts';
import { Planner } from '../planner.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { Scout } from '../scout.ts';
import type { Stock } from '../stocks.ts';
import type { Traveller } from '../travellers.ts';
import { Ways } from '../ways.ts';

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
}

const FEW_PLACES = 8;

export class StudyPosition {
  readonly seat: number;
  readonly scout: Scout;
  readonly forecast: Forecast;
  /** Scratch space. */
  readonly turn: Trial;
  private readonly analysis: RuleAnalysis;
  private readonly planner: Planner;
  private readonly trial: Trial;
  private readonly moved: Trial;
  private readonly repeated: Trial;
  private readonly ways = new Map<string, Ways>();

  /** What is known of stocks in `analysis` may change, if `reconsider` follows. */
  constructor(analysis: RuleAnalysis, position: GameState, luck: number) {
    this.analysis = analysis;
    this.seat = position.decider;
    this.planner = new Planner(analysis, this.seat, new Random(luck, 'study'));
    this.planner.consider(position);
    this.scout = new Scout(this.planner.evaluator, this.planner.search, this.seat);
    this.scout.luck = luck;
    this.forecast = new Forecast(this.scout);
    this.trial = this.scout.newTrial();
    this.moved = this.scout.newTrial();
    this.turn = this.scout.newTrial();
    this.repeated = this.scout.newTrial();
  }

  reconsider(): void {
    this.planner.evaluator.setBaseline(this.planner.guess);
  }

  /** The position at the start of the seat's turn, with stocks at these levels. It lasts until the next. */
  with(levels: readonly (readonly [Stock, number])[]): Trial | undefined {
    const { trial, seat } = this;
    trial.copyFrom(this.planner.guess).supposeNewTurn(seat);
    return levels.every(([stock, level]) => stock.suppose(trial, seat, level)) ? trial : undefined;
  }

  /** With its awards and endings. Reaching the target is no more than its points, which any others would do for. */
  worthOf(state: GameState): number {
    const { moved, seat, scout } = this;
    moved.copyFrom(state);
    if (standingOf(state, seat, true) >= state.program.target)
      return scout.evaluator.worth(state) - WEIGHTS.win / 2;
    moved.conclude();
    return scout.evaluator.worth(moved.state);
  }

  /** Whether a traveller gets anywhere in one move, as the robber does. */
  leaps(traveller: Traveller): boolean {
    const state = this.with([])?.state;
    const copy = state && traveller.copiesOf(state, this.seat).at(0);
    const ways = state && copy !== undefined ? this.waysOf(state, traveller, copy) : undefined;
    return ways !== undefined && ways.size > FEW_PLACES && !ways.isLong;
  }

  deedOf(state: GameState, action: CompiledAction): Deed | undefined {
    const attempt = this.scout.attempt(state, action);
    return attempt && this.account(state, attempt.after, attempt.gain, action, attempt.paid);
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
    const { scout, moved } = this;
    const [copy] = traveller.copiesOf(state, this.seat);
    if (copy === undefined) return [];
    const ways = this.waysOf(state, traveller, copy);
    const before = scout.evaluator.worth(state);
    const deedAt = (place: number): Deed | undefined => {
      if (!traveller.moves.includes(action))
        return traveller.supposeAt(moved.copyFrom(state), copy, place)
          ? this.deedOf(moved.state, action)
          : undefined;
      const { after } = ways.arrive(state, place) ?? {};
      return after && this.account(state, after, scout.evaluator.worth(after) - before, action, []);
    };
    return (ways.isLong ? ways.landmarks(state) : []).flatMap(({ place }) => {
      const deed = deedAt(place);
      return deed ? { ...deed, isAfar: true } : [];
    });
  }

  private waysOf(state: GameState, traveller: Traveller, copy: number): Ways {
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
    { price }: CompiledAction,
    paid: readonly number[],
  ): Deed {
    const { program, stocks, resources, tokenKept } = this.analysis;
    const { rounds } = this.scout.evaluator.prospects;
    const paidOf = (item = 0): number => paid[price.items.indexOf(item)] ?? 0;
    const deed: Deed = { gain, cards: 0, changes: new Map(), inputs: 0, isAfar: false };
    for (const item of resources) deed.cards += paidOf(item);
    for (const valued of stocks) {
      const { stock } = valued;
      const [was, is] = [before, after].map((state) => stock.level(state, this.seat));
      const change = is - was - paidOf(stock.item);
      if (change === 0) continue;
      deed.changes.set(stock, change);
      const kept = stock.item ? tokenKept[stock.item] : 0;
      const lost =
        stockWorth(valued, was, rounds) -
        stockWorth(valued, is, rounds) +
        kept * (diminishing(was) - diminishing(is));
      const usedUp = is < was ? Math.max(0, lost) : 0;
      // A price is waived, so the points that it would have taken are still in the gain.
      const points = program.things.itemFacts[stock.item ?? 0].points * paidOf(stock.item);
      deed.gain += usedUp - points * WEIGHTS.point;
      deed.inputs += usedUp + kept * paidOf(stock.item);
    }
    return deed;
  }
}
