/** The search for one feature's weight: challengers meet the weight that stands, round by round. */
import { lowest, sum } from '../../../common/lists.ts';
import type { Payoff } from './block.ts';

const WEIGHT_LIMIT = 3;
/** A habit often changes nothing until it outweighs a price, so the first steps are long ones. */
const FIRST_STEP = 2;
/** A challenger that is this far behind shows a steep slope. */
const ROUTED = -3;
/** Sums of the same payoffs in another order can differ by rounding. */
const ROUNDING = 1e-9;

/** Differences, one from each block, that are as likely to fall on either side if they are luck. */
class Differences {
  private total = 0;
  private squares = 0;

  add(difference: number): void {
    if (Math.abs(difference) < ROUNDING) return;
    this.total += difference;
    this.squares += difference * difference;
  }

  get isEmpty(): boolean {
    return this.squares === 0;
  }

  /** The total, in standard deviations of what random signs would give. Outliers cannot inflate it. */
  get z(): number {
    return this.isEmpty ? 0 : this.total / Math.sqrt(this.squares);
  }
}

/** How much better sides have done with one arm than with another. */
export class Advantage {
  private readonly standing = new Differences();
  private readonly win = new Differences();

  /** `arms` and `payoffs` are one block's, by game and then by side. */
  add<Arm>(arms: Arm[][], payoffs: Payoff[][], arm: Arm, other: Arm): void {
    const mean = (of: keyof Payoff, wanted: Arm, side: number): number => {
      const games = payoffs.filter((_, game) => arms[game][side] === wanted);
      return sum(games, (game) => game[side][of]) / games.length;
    };
    for (const of of ['standing', 'win'] as const)
      this[of].add(sum(arms[0].keys(), (side) => mean(of, arm, side) - mean(of, other, side)));
  }

  /** No game has yet gone differently. */
  get isNil(): boolean {
    return this.standing.isEmpty;
  }

  /** Wins are what counts, so points are no evidence for an arm that plainly wins less. */
  get z(): number {
    const [standing, win] = [this.standing.z, this.win.z];
    return win < -1 ? Math.min(standing, win) : Math.max(standing, win - 0.5);
  }
}

/**
 * The evidence that a challenger needs to take over. It grows with the number of features, so that
 * about one study in twenty keeps a change that is only luck.
 */
export const barFor = (features: number): number => 2.5 + 0.25 * Math.log(2 * features);

/** And to stay in after so many rounds. A gain of 3 or 4 wins in 100 keeps about level with this. */
const barToStay = (rounds: number): number => (rounds === 1 ? -0.3 : 1.1 * Math.sqrt(rounds) - 0.5);

export class Contest {
  readonly feature: string;
  weight: number;
  private readonly challengers = new Map<number, { advantage: Advantage; rounds: number }>();
  /** Weights that have stood, and so have been beaten if they stand no longer. */
  private readonly held = new Set<number>();

  constructor(feature: string, weight: number) {
    this.feature = feature;
    this.weight = weight;
    this.challenge();
    // At a limit there is room for another, and a habit brought from other rules may be plain wrong.
    if (this.challengers.size < 2) this.enter(0);
  }

  get isOpen(): boolean {
    return this.challengers.size > 0;
  }

  get arms(): number[] {
    return [this.weight, ...this.challengers.keys()];
  }

  /** Sets the weights a step either way against the one that stands. */
  challenge(step = FIRST_STEP): void {
    this.held.add(this.weight);
    this.challengers.clear();
    this.enter(this.weight - step);
    this.enter(this.weight + step);
  }

  add(weights: number[][], payoffs: Payoff[][]): void {
    for (const [weight, { advantage }] of this.challengers)
      advantage.add(weights, payoffs, weight, this.weight);
  }

  /** Ends a round. Says whether the weight moved. */
  judge(bar: number): boolean {
    const best = lowest(this.challengers, ([, { advantage }]) => -advantage.z);
    if (best && best[1].advantage.z >= bar) {
      this.weight = best[0];
      this.challenge(1);
      return true;
    }
    for (const [weight, challenger] of [...this.challengers]) {
      const { z, isNil } = challenger.advantage;
      if (isNil || z < barToStay(++challenger.rounds)) this.challengers.delete(weight);
      // Where one side falls away steeply and the other does not, the top may lie between the steps.
      const step = weight - this.weight;
      if (z < ROUTED && Math.abs(step) === FIRST_STEP && best && best[1].advantage.z > -1)
        this.enter(this.weight - step / 2);
    }
    return false;
  }

  private enter(wanted: number): void {
    const weight = Math.max(-WEIGHT_LIMIT, Math.min(WEIGHT_LIMIT, wanted));
    if (!this.held.has(weight) && !this.challengers.has(weight))
      this.challengers.set(weight, { advantage: new Advantage(), rounds: 0 });
  }
}
