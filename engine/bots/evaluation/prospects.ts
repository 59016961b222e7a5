/** What a seat's counters and special pieces are worth for what they lead to. */
import { type GameState, counterValue } from '../../runtime/machine/state.ts';
import type { Habits } from '../habits.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { WEIGHTS, diminishing } from './weights.ts';

export class Prospects {
  /** Changes whenever the baseline does in a way that bears on what is worth buying. */
  hash = 0;
  private readonly analysis: RuleAnalysis;
  private readonly seat: number;
  private before = 0;

  constructor(analysis: RuleAnalysis, seat: number, _habits: Habits) {
    this.analysis = analysis;
    this.seat = seat;
  }

  setBaseline(state: GameState, _rolls: number): void {
    this.before = 0;
    this.before = this.gain(state);
  }

  /** Against the baseline. */
  gain(state: GameState): number {
    let worth = -this.before;
    for (const counter of this.analysis.paidCounters)
      worth += WEIGHTS.paidCounter * diminishing(counterValue(state, counter, this.seat));
    return worth;
  }
}
