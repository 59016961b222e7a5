/** Work that is spread over frames, oldest first, so that the window never waits for all of it. */
export class Backlog<Item> {
  readonly #waiting = new Set<Item>();
  readonly #budgetMs: number;
  readonly #now: () => number;

  constructor(budgetMs: number, now = (): number => performance.now()) {
    this.#budgetMs = budgetMs;
    this.#now = now;
  }

  add(item: Item): void {
    this.#waiting.add(item);
  }

  delete(item: Item): void {
    this.#waiting.delete(item);
  }

  /** Works on those that are wanted now, and on one at least. Says whether it got through them. */
  work(wanted: ReadonlySet<Item>, doOne: (item: Item) => void): boolean {
    const due = [...this.#waiting].filter((item) => wanted.has(item));
    const deadline = this.#now() + this.#budgetMs;
    for (const [done, item] of due.entries()) {
      if (done > 0 && this.#now() > deadline) return false;
      this.#waiting.delete(item);
      doOne(item);
    }
    return true;
  }
}
