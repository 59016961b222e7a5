/** Turns what was seen of a stock into its worth at each level. */
import { grouped, span, sum } from '../../../common/lists.ts';
import { WEIGHTS, diminishing } from '../evaluation/weights.ts';
import { type Stock, levelsOf } from '../stocks.ts';
import type { Sighting } from './action-probes.ts';
import { JOURNEY_EFFORT, LEAST_EFFORT, type Recipes } from './recipes.ts';

/** What is left of a hope for each further step that it needs. */
const CERTAINTY = 0.94;
/** A long climb cannot be paid from spare cards alone, so it must bring at least this much for each. */
const LEAST_RETURN = 1;
/** About what a card brings in a good building. */
const GOOD_RETURN = 7;
/** Keeping something is worth less than its poorest use, so that it does get used. */
const KEPT_OF_SUREST = 0.9;

/** What using a stock up brings. */
export interface Use {
  mean: number;
  /** What that makes it worth keeping for. */
  kept: number;
  /** It brings about the same whenever it can be made. */
  isSteady: boolean;
}

export class Ladder {
  private readonly stock: Stock;
  /** By level: what the evaluator sees of it by itself. */
  private readonly seen: number[];
  /** The deeds that changed it. */
  private readonly deeds: Sighting[];
  private readonly positions: number;
  private readonly recipes: Recipes;

  constructor(
    stock: Stock,
    seen: number[],
    deeds: Sighting[],
    positions: number,
    recipes: Recipes,
  ) {
    this.stock = stock;
    this.seen = seen;
    this.deeds = deeds.filter(({ changes }) => changes.has(stock));
    this.positions = positions;
    this.recipes = recipes;
  }

  /** The best use of one of a token. */
  useOfOne(): Use {
    return this.useAmong(
      this.deeds,
      (deed) => this.shareOfUse(deed) / Math.max(1, this.usedBy(deed)),
    );
  }

  /** By level: what takes back the worth of those tokens that no use is left for. */
  surplusByLevel(kept: number): number[] {
    const uses = this.deeds.filter((deed) => this.shareOfUse(deed) > 0);
    const wanted = uses.every(({ isLast }) => isLast)
      ? Math.max(0, ...uses.map((it) => this.usedBy(it)))
      : Infinity;
    return levelsOf(this.stock).map((level) =>
      level > wanted ? kept * (diminishing(wanted) - diminishing(level)) : 0,
    );
  }

  /** By level: what it is worth keeping for, where a use may take any number of levels. */
  keptByLevel(): number[] {
    const kept: number[] = [];
    for (const level of levelsOf(this.stock)) {
      const uses = this.deeds.filter((deed) => deed.level === level && this.shareOfUse(deed) > 0);
      const left = uses.map((deed) => kept[level - this.usedBy(deed)] ?? 0);
      const worth =
        this.useAmong(uses, (deed) => this.shareOfUse(deed)).kept + Math.max(0, ...left);
      kept.push(Math.max(worth, kept.at(-1) ?? 0));
    }
    // A shared stock that one cannot both ripen and use is left for the next player.
    const sign = this.stock.isShared && this.deeds.every(({ isLimited }) => isLimited) ? -1 : 1;
    return kept.map((worth) => sign * (worth - kept[this.stock.start]));
  }

  /** What can be bought at any time is worth not much more than its price, however much it does. */
  tempered(worth: number, level: number): number {
    const { stock, recipes } = this;
    const effort = Math.max(1, recipes.effortOf(stock) * Math.abs(level - stock.start));
    const usual = recipes.of(stock) ? GOOD_RETURN * effort : Infinity;
    return worth > usual ? Math.sqrt(worth * usual) : worth;
  }

  /** A loss that is taken on for a gift counts twice, since the evaluator makes more of cards in hand than of later ones. */
  burden(worth: number, level: number): number {
    const { stock, seen, recipes } = this;
    const isTaken =
      recipes.of(stock)?.cards === 0 || (stock.isOffered === true && !recipes.of(stock));
    return isTaken && !stock.isShared && !stock.isFleeting && level > stock.start
      ? Math.min(0, seen[level] + worth)
      : 0;
  }

  /** By level: the promises of the steps that lead there. */
  promised(): number[] {
    let total = 0;
    return levelsOf(this.stock).map((level) => {
      const steps = this.deeds.filter(
        (deed) => deed.level - this.usedBy(deed) === level && deed.level < level,
      );
      return (total += sum(steps, ({ promise = 0 }) => promise) / this.positions);
    });
  }

  /** The stocks that are used up along with it. */
  companions(): Set<Stock> {
    const uses = this.deeds.filter((deed) => this.shareOfUse(deed) > 0);
    const inputs = uses.flatMap(({ changes }) => [...changes].filter(([, change]) => change < 0));
    return new Set(inputs.map(([stock]) => stock).filter((stock) => stock !== this.stock));
  }

  /** By level: the hope of what lies further from the start, up or down, if holding it is worth `held`. */
  hopes(held: number[], budget: number): number[] {
    const { stock, seen } = this;
    const { start, top } = stock;
    const hopes = seen.map(() => 0);
    for (const all of [span(start, top + 1), span(0, start + 1).toReversed()]) {
      const steps = all.slice(1).map((level, at) => this.stepBetween(all[at], level));
      // Where actions take some steps, the way ends with the last of those.
      const levels = steps.some(Boolean) ? all.slice(0, steps.findLastIndex(Boolean) + 2) : all;
      const usual = Math.max(0, ...steps.map((step) => step?.effort ?? 0));
      let bonuses = 0;
      const payoffs = levels.map((level, at) => {
        bonuses += steps[at - 1]?.bonus ?? 0;
        return seen[level] + held[level] + bonuses;
      });
      const efforts = steps.map((step) => step?.effort ?? (usual || this.recipes.effortOf(stock)));
      hopesOf(payoffs, efforts, budget).forEach((hope, at) => (hopes[levels[at]] += hope));
    }
    return hopes;
  }

  private usedBy({ changes }: Sighting): number {
    return -(changes.get(this.stock) ?? 0);
  }

  /** The stock's part of what a deed that uses it up brings, by its part of the effort. */
  private shareOfUse(deed: Sighting): number {
    const { stock, recipes, seen } = this;
    const used = this.usedBy(deed);
    if (used <= 0) return 0;
    // Where a lower level is itself the gain, as in a countdown, nothing has been used.
    const descent = stock.item ? 0 : Math.max(0, (seen[deed.level - used] ?? 0) - seen[deed.level]);
    const gain = Math.min(deed.gain - descent, WEIGHTS.win) / (1 + deed.needs);
    const effort = Math.max(used * recipes.effortOf(stock), deed.isAfar ? JOURNEY_EFFORT : 0);
    const share = effort / (effort + recipes.costOf(deed, stock));
    return Math.max(0, Math.min(gain * share, gain - deed.cards * WEIGHTS.spareCard));
  }

  private useAmong(deeds: Sighting[], worthOf: (deed: Sighting) => number): Use {
    const bests = [...grouped(deeds, ({ bench }) => bench).values()]
      .map((some) => Math.max(...some.map(worthOf)))
      .filter((best) => best > 0);
    const mean = sum(bests, (best) => best) / this.positions;
    const surest = bests.length === this.positions ? Math.min(...bests) : 0;
    return {
      mean,
      kept: Math.max(WEIGHTS.keptToken * mean, KEPT_OF_SUREST * surest),
      isSteady: bests.every((best) => best > WEIGHTS.keptToken * Math.max(...bests)),
    };
  }

  /** What the step to the next level costs, and what else it brings. Undefined if no action was seen to take it. */
  private stepBetween(level: number, next: number): { effort: number; bonus: number } | undefined {
    const { stock, seen, recipes } = this;
    const ways = this.deeds.flatMap((deed) => {
      const change = deed.changes.get(stock) ?? 0;
      const size = change * (next - level);
      const end = seen.at(level + change);
      if (deed.level !== level || size <= 0 || end === undefined) return [];
      const effort = Math.max(LEAST_EFFORT, recipes.costOf(deed, stock));
      // What a step of a shared stock earns goes to the next player, if one may not take them all.
      const isOwn = !stock.isShared || !deed.isLimited;
      return { effort: effort / size, bonus: isOwn ? (deed.gain - end + seen[level]) / size : 0 };
    });
    const meanOf = (part: 'effort' | 'bonus'): number => sum(ways, (it) => it[part]) / ways.length;
    return ways.length > 0 ? { effort: meanOf('effort'), bonus: meanOf('bonus') } : undefined;
  }
}

/**
 * By level: the part of a payoff further up that has been earned by getting there, by its share of
 * the effort. `payoffs` has all that climbing to each level brings, and `efforts` what the step up
 * from each costs. A climb that takes more than `budget` is hoped for less.
 */
export function hopesOf(payoffs: number[], efforts: number[], budget: number): number[] {
  const spent = [0];
  for (const effort of efforts) spent.push(spent[spent.length - 1] + effort);
  return payoffs.map((payoff, level) => {
    let hope = 0;
    for (let from = 0; from < level; from++) {
      for (let to = level + 1; to < payoffs.length; to++) {
        const rate = (payoffs[to] - payoffs[from]) / (spent[to] - spent[from]);
        if (rate < LEAST_RETURN) continue;
        const earned = payoffs[from] + rate * (spent[level] - spent[from]) - payoff;
        const chance = CERTAINTY ** (to - level) * Math.min(1, budget / (spent[to] - spent[level]));
        hope = Math.max(hope, chance * earned);
      }
    }
    return hope;
  });
}
