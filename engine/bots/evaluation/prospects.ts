/** What tokens, counters, special pieces and steps on a journey are worth for what they lead to. */
import { span } from '../../../common/lists.ts';
import { type GameState, type ProgramView, changesIn } from '../../runtime/machine/state.ts';
import type { Habits } from '../habits.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import type { ValuedStock } from '../stocks.ts';
import { combineHash } from './cache.ts';
import { arePartners } from './teams.ts';
import { WEIGHTS, diminishing } from './weights.ts';

/** A stock is valued for games with so many rounds to go. */
export const HORIZONS = [2, 5, 12] as const;

/** A traveller on its way, which gains `slope` with each step. */
export interface Journey {
  placeIn(state: GameState): number;
  /** By place: the steps from there to the goal. */
  distances: ReadonlyMap<number, number>;
  /** In the baseline. */
  place: number;
  distance: number;
  slope: number;
}

/** What a player's gain is worth to a seat. */
export const shareOf = (program: ProgramView, seat: number, player: number): number =>
  player === seat || arePartners(program, seat, player) ? 1 : -WEIGHTS.rivalStock;

/** Past the ends of a table its last step goes on: fading if it is a gain, and in full if it is a loss. */
function atLevel(table: readonly number[], level: number): number {
  const top = table.length - 1;
  if (level >= 0 && level <= top) return table[level];
  const [end, inner, steps] = level < 0 ? [0, 1, -level] : [top, top - 1, level - top];
  const step = table[end] - table[inner];
  return table[end] + step * (step > 0 ? diminishing(steps) : steps);
}

function worthAt(worths: number[][], level: number, rounds: number): number {
  if (worths.length === 0) return 0;
  const later = rounds > HORIZONS[1] ? 2 : 1;
  const [from, to] = [HORIZONS[later - 1], HORIZONS[later]];
  const blend = Math.max(0, Math.min(1, (rounds - from) / (to - from)));
  return (1 - blend) * atLevel(worths[later - 1], level) + blend * atLevel(worths[later], level);
}

/** One player's stock, with its level in the baseline. */
interface Watched {
  valued: ValuedStock;
  player: number;
  share: number;
  habit: number;
  level: number;
}

export class Prospects {
  /** Changes whenever the baseline does in a way that bears on what is worth buying. */
  hash = 0;
  countsIdling = true;
  journeys: readonly Journey[] = [];
  /** How long the game is expected to go on. */
  private rounds = 0;
  private readonly candidates: Watched[];
  /** Those of them that count for anything now. */
  private readonly watched: Watched[] = [];
  /** The `Change` bits that can move any of those. */
  private changes = 0;
  /** The seat's own, which may open or close a purchase. */
  private readonly conditions: ValuedStock[];
  private readonly tokenKept: Float64Array;
  private readonly seat: number;

  constructor(
    { program, stocks, tokenKept }: RuleAnalysis,
    seat: number,
    { weights = {} }: Habits,
  ) {
    this.seat = seat;
    this.tokenKept = tokenKept;
    this.conditions = stocks.filter(({ stock, worths, isRevised }) =>
      stock.item
        ? isRevised
        : !stock.isFleeting && !stock.isShared && (!stock.isState || worths.length > 0),
    );
    this.candidates = stocks.flatMap((valued) => {
      const { feature, item = 0, isShared } = valued.stock;
      const habit = (weights[feature] ?? 0) * valued.habitStep;
      const mayCount = valued.worths.length > 0 || valued.isRevised;
      if (habit === 0 && !mayCount) return [];
      const isOwnOnly = isShared ?? program.things.itemFacts[item].secretIn !== undefined;
      return (isOwnOnly || !mayCount ? [seat] : span(1, program.players + 1)).map((player) => ({
        valued,
        player,
        share: shareOf(program, seat, player),
        habit: player === seat ? habit : 0,
        level: 0,
      }));
    });
  }

  setBaseline(state: GameState, rolls: number): void {
    this.rounds = rolls / state.program.players;
    this.hash = this.changes = this.watched.length = 0;
    for (const watched of this.candidates) {
      const { valued, player, habit } = watched;
      if (habit === 0 && valued.worths.length + valued.activeWorths.length === 0) continue;
      this.watched.push(watched);
      this.changes |= valued.stock.change;
      watched.level = valued.stock.level(state, player);
    }
    for (const { stock, isSpent } of this.conditions) {
      const mark =
        stock.item && isSpent
          ? Math.round(this.tokenKept[stock.item])
          : stock.level(state, this.seat);
      this.hash = combineHash(this.hash, mark);
    }
  }

  /** Against the baseline. */
  gain(state: GameState): number {
    const { watched, journeys } = this;
    const changes = changesIn(state) & this.changes;
    let gain = 0;
    for (let index = 0; changes !== 0 && index < watched.length; index++)
      if (changes & watched[index].valued.stock.change)
        gain += this.stockGain(state, watched[index]);
    for (let index = 0; index < journeys.length; index++) {
      const journey = journeys[index];
      const place = journey.placeIn(state);
      if (place === journey.place || place === 0) continue;
      const distance = journey.distances.get(place) ?? journey.distance + 1;
      gain += journey.slope * (journey.distance - distance);
    }
    return gain;
  }

  /** What it is worth to go from one level of a stock to another. */
  rise(valued: ValuedStock, from: number, to: number): number {
    const worths = this.countsIdling ? valued.worths : valued.activeWorths;
    return worthAt(worths, to, this.rounds) - worthAt(worths, from, this.rounds);
  }

  private stockGain(state: GameState, { valued, player, share, habit, level }: Watched): number {
    const now = valued.stock.level(state, player);
    if (now === level) return 0;
    const gain = this.rise(valued, level, now);
    // A taste for getting something must not turn into a dislike of using it.
    const isTaste = habit !== 0 && !(valued.isSpent && now < level);
    return share * gain + (isTaste ? habit * (diminishing(now) - diminishing(level)) : 0);
  }
}
