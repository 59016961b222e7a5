import { memoized } from '../../../common/records.ts';
import type { Dots } from '../../../engine/game.ts';

/** A number, or several that go on one hex. */
export type Token = number | number[];
export type TokenKey = number | string;

export const tokenKey = (token: Token): TokenKey =>
  typeof token === 'number' ? token : token.length === 1 ? token[0] : token.join();

export const tallyOfTokens = memoized((tokens: readonly Token[]): ReadonlyMap<TokenKey, number> => {
  const tally = new Map<TokenKey, number>();
  for (const token of tokens) tally.set(tokenKey(token), (tally.get(tokenKey(token)) ?? 0) + 1);
  return tally;
});

/** In an order that makes any run from the start a fair spread. */
const FAIR_NUMBERS = [5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 7];
const isRare = (number: number): boolean => number === 2 || number === 7 || number === 12;

/** A pool's number tokens, while an edit adds and removes some. */
export class TokenPile {
  readonly #numbers: number[];
  readonly #original: Token[];
  readonly #tokens: Token[];
  readonly #gained = new Map<TokenKey, number>();

  constructor(tokens: Token[], { byNumber }: Dots) {
    this.#numbers = FAIR_NUMBERS.filter((number) => byNumber[number] > 0);
    this.#original = tokens;
    this.#tokens = [...tokens];
  }

  /** Tokens may be laid in order, so if the same ones are left, each keeps its place. */
  get tokens(): Token[] {
    return [...this.#gained.values()].some(Boolean) ? this.#tokens : this.#original;
  }

  /** By default, the number that the pile lacks most. */
  add(numbers = [this.#scarcest()]): void {
    this.#tokens.push(numbers.length === 1 ? numbers[0] : numbers);
    this.#note(numbers, 1);
  }

  /** The last token goes if this one is not there. */
  remove(numbers: number[] = []): void {
    const key = tokenKey(numbers);
    const index = this.#tokens.findLastIndex((token) => tokenKey(token) === key);
    for (const token of this.#tokens.splice(index, 1)) this.#note(token, -1);
  }

  #note(token: Token, by: number): void {
    this.#gained.set(tokenKey(token), (this.#gained.get(tokenKey(token)) ?? 0) + by);
  }

  #scarcest(): number {
    const tally = tallyOfTokens(this.#original);
    const share = (number: number): number =>
      ((tally.get(number) ?? 0) + (this.#gained.get(number) ?? 0)) * (isRare(number) ? 2 : 1);
    return this.#numbers.reduce((best, number) => (share(number) < share(best) ? number : best));
  }
}
