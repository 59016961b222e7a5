/** Who is on a seat's side, how near each player is to winning, and what partners' cards are worth. */
import { span, sum } from '../../../common/lists.ts';
import { pointsNeeded, totalPoints } from '../../game/queries.ts';
import { Trial } from '../../game/trial.ts';
import { teamOf } from '../../rules/ruleset.ts';
import type { GameState, ProgramView } from '../../runtime/machine/state.ts';
import { amountHeld, totalHeld } from '../../runtime/mechanics/holdings.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { HandEvaluator } from './hand.ts';
import type { IncomeTracker } from './income.ts';
import { WEIGHTS } from './weights.ts';

export const arePartners = ({ ruleset }: ProgramView, seat: number, other: number): boolean =>
  other !== seat && teamOf(ruleset, other) === teamOf(ruleset, seat);

export const partnersOf = (program: ProgramView, seat: number): number[] =>
  program.ruleset.teams > 0
    ? span(1, program.players + 1).filter((other) => arePartners(program, seat, other))
    : [];

/** A player's points on the scale of the target: needing one point fewer is as good as having one more. */
export function standingOf(state: GameState, seat: number, hiddenToo: boolean): number {
  const { program } = state;
  const points = totalPoints(state, seat, hiddenToo);
  return program.pointsNeeded ? points + program.target - pointsNeeded(state, seat) : points;
}

/** The seat cannot see these hands, so it counts what a card is worth to each partner, and not what it would buy. */
export class PartnerHands {
  private readonly seat: number;
  private readonly partners: number[];
  private readonly hands: HandEvaluator[];
  private readonly resources: number[];
  private readonly trial: Trial;
  declare private base: GameState;

  constructor(analysis: RuleAnalysis, seat: number) {
    this.seat = seat;
    this.resources = analysis.resources;
    this.partners = partnersOf(analysis.program, seat);
    this.hands = this.partners.map((partner) => new HandEvaluator(analysis, partner));
    this.trial = new Trial(analysis.program);
  }

  setBaseline(state: GameState, incomes: IncomeTracker): void {
    this.base = state;
    this.hands.forEach((hand, at) => hand.setBaseline(state, incomes.incomeOf(this.partners[at])));
  }

  worth(state: GameState): number {
    const { base, resources } = this;
    const gainOf = (player: number): number =>
      totalHeld(state, player, resources) - totalHeld(base, player, resources);
    // A card that is new to the team is as likely to be needed as one that a roll brings.
    const fresh = sum(this.partners, gainOf) + Math.min(0, gainOf(this.seat));
    const extra = Math.max(0, fresh) * (WEIGHTS.laterCard - WEIGHTS.spareCard);
    return extra + sum(this.hands, (hand) => hand.worth(state));
  }

  /** The position without what the seat has taken from its partners, who may have needed it as much. */
  withoutTakings(state: GameState): GameState {
    const { base, seat, trial } = this;
    let result = state;
    for (let item = 1; item < state.at.itemCount; item++) {
      const gained = amountHeld(state, seat, item) - amountHeld(base, seat, item);
      if (gained <= 0) continue;
      let lost = 0;
      for (const partner of this.partners)
        lost += amountHeld(base, partner, item) - amountHeld(state, partner, item);
      if (lost <= 0) continue;
      if (result === state) result = trial.copyFrom(state).state;
      trial.supposeItems(seat, item, -Math.min(gained, lost));
    }
    return result;
  }
}
