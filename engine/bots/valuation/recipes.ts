/** How each stock is made, and so how much effort lies in it. Effort is counted in cards. */
import { sum } from '../../../common/lists.ts';
import type { Stock } from '../stocks.ts';
import type { Deed } from './workbench.ts';

/** What a token is taken to cost that no action makes. */
const USUAL_EFFORT = 1;
/** What any action costs, if only in turns. */
export const LEAST_EFFORT = 0.3;
export const JOURNEY_EFFORT = 3;
const LONGEST_CHAIN = 8;

export class Recipes {
  private readonly first = new Map<Stock, Deed>();
  /** All that a deed has been seen to change. */
  readonly changed = new Set<Stock>();
  private readonly purposeful = new Set<Stock>();
  /** All that a forecast has been seen to change. */
  readonly grown = new Set<Stock>();

  /** The first recipe stands, unless it was free: a gift says little of what the next will cost. */
  note(deed: Deed): void {
    for (const [stock, change] of deed.changes) {
      this.changed.add(stock);
      if (!deed.isBasic && Math.sign(change) === (stock.start > 0 ? -1 : 1))
        this.purposeful.add(stock);
      const known = this.first.get(stock);
      if (change > 0 && (!known || (known.cards === 0 && deed.cards > 0)))
        this.first.set(stock, deed);
    }
  }

  /** Whether some action brings it other than as a side effect of building. */
  isMadeOnPurpose(stock: Stock): boolean {
    return this.purposeful.has(stock);
  }

  of(stock: Stock): Deed | undefined {
    return this.first.get(stock);
  }

  /** For one level. `making` has those that it is being made for, which keeps a circle from going round. */
  effortOf(stock: Stock, making: Stock[] = []): number {
    const recipe = this.first.get(stock);
    if (!recipe && !stock.item) return LEAST_EFFORT;
    if (!recipe || making.includes(stock) || making.length > LONGEST_CHAIN) return USUAL_EFFORT;
    const effort = Math.max(LEAST_EFFORT, this.costOf(recipe, stock, making));
    return effort / (recipe.changes.get(stock) ?? 1);
  }

  /** Of a deed, with the making of all that it uses up but `stock`. */
  costOf({ cards, changes, isAfar }: Deed, stock: Stock, making: Stock[] = []): number {
    const made = sum(changes, ([input, change]) =>
      change < 0 && input !== stock ? -change * this.effortOf(input, [...making, stock]) : 0,
    );
    return cards + made + (isAfar ? JOURNEY_EFFORT : 0);
  }
}
