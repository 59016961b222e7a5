/** Puts one part into a pool, or takes one out. Where none is named, it keeps the mix even. */
import type { Ruleset } from '../../../engine/rules/ruleset.ts';
import type { Pool } from '../../../schema/format/board.ts';
import { changed, entryOf, withEntry } from '../edits/records.ts';
import { stapleTerrains, takesNumber } from '../edits/terrains.ts';

export const CONTENT_FIELDS = ['terrains', 'numbers', 'numbersFor', 'harbours'] as const;
export type Contents = Pick<Pool, (typeof CONTENT_FIELDS)[number]>;

export type PoolPart =
  /** A terrain, with a number if it takes one: what lies under fog. */
  | { kind: 'hex' }
  | { kind: 'terrain'; terrain: string }
  | { kind: 'number'; numbers?: number[]; terrain?: string }
  | { kind: 'harbour'; trade: string };

/** Any run from the start of this is a fair spread of numbers. */
const FAIR_NUMBERS = [5, 9, 4, 10, 6, 8, 3, 11, 2, 9, 5, 10, 4, 8, 6, 11, 3, 12];

export function counted(
  counts: Record<string, number> | undefined,
  id: string,
  by: number,
): Record<string, number> {
  const count = (entryOf(counts, id) ?? 0) + by;
  return withEntry(counts, id, count > 0 ? count : undefined);
}

/** The number that a set of tokens lacks most. */
function lackingNumber(tokens: readonly (number | number[])[]): number {
  const held = Array<number>(13).fill(0);
  for (const number of tokens.flat()) held[number]++;
  for (let index = 0; ; index++) {
    const number = FAIR_NUMBERS[index % FAIR_NUMBERS.length];
    if (held[number]-- === 0) return number;
  }
}

function commonest(counts: Record<string, number> = {}, among = Object.keys(counts)): string {
  return among.reduce((best, id) => (counts[id] > counts[best] ? id : best), among[0] ?? '');
}

export function withPart(contents: Contents, part: PoolPart, ruleset: Ruleset): Contents {
  const { terrains, numbers = [], numbersFor, harbours } = contents;
  switch (part.kind) {
    case 'hex': {
      const held = (id: string): number => entryOf(terrains, id) ?? 0;
      const terrain = stapleTerrains(ruleset).sort((a, b) => held(a) - held(b))[0];
      if (terrain === undefined) return contents;
      const fuller = withPart(contents, { kind: 'terrain', terrain }, ruleset);
      return withPart(fuller, { kind: 'number', terrain }, ruleset);
    }
    case 'terrain':
      return { ...contents, terrains: counted(terrains, part.terrain, 1) };
    case 'harbour':
      return { ...contents, harbours: counted(harbours, part.trade, 1) };
    case 'number': {
      const own = entryOf(numbersFor, part.terrain);
      const token = part.numbers ?? [lackingNumber(own ?? numbers)];
      if (own && part.terrain !== undefined) {
        return { ...contents, numbersFor: withEntry(numbersFor, part.terrain, [...own, token[0]]) };
      }
      return { ...contents, numbers: [...numbers, token.length === 1 ? token[0] : token] };
    }
  }
}

export function withoutPart(contents: Contents, part: PoolPart, ruleset: Ruleset): Contents {
  const { terrains = {}, numbers = [], numbersFor, harbours } = contents;
  switch (part.kind) {
    case 'hex': {
      const terrain = commonest(terrains);
      const fewer = withoutPart(contents, { kind: 'terrain', terrain }, ruleset);
      if (!takesNumber(ruleset, terrain)) return fewer;
      return withoutPart(fewer, { kind: 'number', terrain }, ruleset);
    }
    case 'terrain': {
      const alike = Object.keys(terrains).filter(
        (id) => takesNumber(ruleset, id) === takesNumber(ruleset, part.terrain),
      );
      const terrain = entryOf(terrains, part.terrain) ? part.terrain : commonest(terrains, alike);
      return changed(contents, { terrains: counted(terrains, terrain, -1) });
    }
    case 'harbour': {
      const trade = entryOf(harbours, part.trade) ? part.trade : commonest(harbours);
      return changed(contents, { harbours: counted(harbours, trade, -1) });
    }
    case 'number': {
      // A token that is not found gives -1, which takes the last.
      const without = <Token>(tokens: Token[]): Token[] =>
        tokens.toSpliced(tokens.map(String).lastIndexOf(String(part.numbers)), 1);
      const own = entryOf(numbersFor, part.terrain);
      if (own && part.terrain !== undefined) {
        return { ...contents, numbersFor: withEntry(numbersFor, part.terrain, without(own)) };
      }
      return changed(contents, { numbers: without(numbers) });
    }
  }
}
