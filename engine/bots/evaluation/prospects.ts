/** What tokens, counters, special pieces and steps on a journey are worth for what they lead to. */
import { span } from '../../../common/lists.ts';
import { type GameState, type ProgramView, changesIn } from '../../runtime/machine/state.ts';
import { latestVersion } from '../../runtime/machine/memo.ts';
import { amountHeld } from '../../runtime/mechanics/holdings.ts';
import { Change } from '../../runtime/world/memory.ts';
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
  /** Where a move that is listed on `state` would take it, if the move says so; else 0. */
  goalOf(state: GameState, move: number): number;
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

/** A stock that may count for something, as it stands in the baseline. */
interface Watched {
  valued: ValuedStock;
  /** The stock's own, since stocks have too many shapes to be read quickly. `item` is 0 unless it is a token. */
  item: number;
  versions: number[];
  isFleeting: boolean;
  /** The `Change` bits that can alter it, or 0 if its versions tell. */
  changes: number;
  habit: number;
  /** Whose count, the seat first, with the level of each. */
  players: number[];
  levels: number[];
  version: number;
}

const levelOf = (state: GameState, { item, valued }: Watched, player: number): number =>
  item ? amountHeld(state, player, item) : valued.stock.level(state, player);

export class Prospects {
  /** Changes whenever the baseline does in a way that bears on what is worth buying. */
  hash = 0;
  countsIdling = true;
  journeys: readonly Journey[] = [];
  /** How long the game is expected to go on. */
  private rounds = 0;
  private readonly candidates: Watched[];
  /** Those of them that count for anything now. */
  private watched: Watched[] = [];
  /** By player. */
  private readonly shares: number[];
  private readonly tokenKept: Float64Array;

  constructor(
    { program, stocks, tokenKept }: RuleAnalysis,
    seat: number,
    { weights = {} }: Habits,
  ) {
    const others = span(1, program.players + 1).filter((player) => player !== seat);
    this.tokenKept = tokenKept;
    this.shares = span(0, program.players + 1).map((player) => shareOf(program, seat, player));
    this.candidates = stocks.flatMap((valued) => {
      const {
        feature,
        item = 0,
        versions,
        isCard,
        isShared,
        isFleeting = false,
        isUnversioned,
      } = valued.stock;
      const habit = (weights[feature] ?? 0) * valued.habitStep;
      const mayCount = valued.worths.length > 0 || valued.isRevised;
      if (habit === 0 && !mayCount && (item || isFleeting || isShared)) return [];
      const isOwnOnly = !mayCount || isFleeting || isShared === true || isCard === true;
      const changes = item ? Change.items : Change.counters | Change.pieces;
      return {
        valued,
        item,
        versions,
        isFleeting,
        changes: isUnversioned ? changes : 0,
        habit,
        players: isOwnOnly ? [seat] : [seat, ...others],
        levels: [],
        version: -1,
      };
    });
  }

  setBaseline(state: GameState, rolls: number): void {
    this.rounds = rolls / state.program.players;
    this.hash = 0;
    this.watched = [];
    for (const watched of this.candidates) {
      const { valued, item, habit, players, levels } = watched;
      const { worths, activeWorths, isSpent } = valued;
      const version = latestVersion(state, watched.versions);
      if (watched.changes !== 0 || version !== watched.version)
        for (let at = 0; at < players.length; at++)
          levels[at] = levelOf(state, watched, players[at]);
      watched.version = version;
      if (habit !== 0 || worths.length + activeWorths.length > 0) this.watched.push(watched);
      // One that counts for nothing itself may still open or close a purchase.
      const mark = item && isSpent ? Math.round(this.tokenKept[item]) : levels[0];
      if (!watched.isFleeting) this.hash = combineHash(this.hash, mark);
    }
  }

  /** Against the baseline. */
  gain(state: GameState): number {
    const { watched, journeys } = this;
    const changes = changesIn(state);
    let gain = 0;
    for (let index = 0; index < watched.length; index++) {
      const each = watched[index];
      const mayDiffer = each.changes
        ? each.changes & changes
        : latestVersion(state, each.versions) !== each.version;
      if (mayDiffer) gain += this.stockGain(state, each);
    }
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

  private stockGain(state: GameState, watched: Watched): number {
    const { valued, habit, players, levels } = watched;
    let gain = 0;
    for (let at = 0; at < players.length; at++) {
      const was = levels[at];
      const is = levelOf(state, watched, players[at]);
      if (is === was) continue;
      gain += this.shares[players[at]] * this.rise(valued, was, is);
      // A taste for getting something must not turn into a dislike of using it.
      if (at === 0 && !(valued.isSpent && is < was))
        gain += habit * (diminishing(is) - diminishing(was));
    }
    return gain;
  }
}
