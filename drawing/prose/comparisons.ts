/** “you have more than 7 cards”, rather than “the number of your cards is more than 7”. */
import type { Expression } from '../../schema/language/grammar.ts';
import { type Clause, type Referent, referent } from './clause.ts';
import { type Collection, numberOf, plainly } from './collection.ts';
import { being, thereIs } from './conditions.ts';
import { noun, words } from './english.ts';
import { collect, narrowed } from './lists.ts';
import { counterNoun } from './names.ts';
import { counterOwner, fieldsOf, phrase } from './phrases.ts';
import type { Scope } from './scope.ts';
import { simplify } from './simplify.ts';
import type { Fields } from './template.ts';

interface Comparison {
  opposite: string;
  /** Between two figures. */
  words: string;
  /** Before a count of things. */
  counting: string;
  /** Around things, before a figure. */
  around: [string, string];
}

export const COMPARISONS = new Map<string, Comparison>([
  ['eq', { opposite: 'ne', words: '', counting: 'exactly', around: ['exactly as many', 'as'] }],
  [
    'ne',
    { opposite: 'eq', words: 'not', counting: 'other than', around: ['more or fewer', 'than'] },
  ],
  ['gt', { opposite: 'lte', words: 'more than', counting: 'more than', around: ['more', 'than'] }],
  [
    'gte',
    { opposite: 'lt', words: 'at least', counting: 'at least', around: ['at least as many', 'as'] },
  ],
  [
    'lt',
    { opposite: 'gte', words: 'less than', counting: 'fewer than', around: ['fewer', 'than'] },
  ],
  ['lte', { opposite: 'gt', words: 'at most', counting: 'at most', around: ['no more', 'than'] }],
]);

interface Tally {
  /** Who has them. Without one, they are simply there. */
  holder?: Referent;
  things: Collection;
  suffix?: string;
}

function tallyOf(expression: Expression, scope: Scope): Tally | undefined {
  const { name, fields } = fieldsOf(expression, scope) ?? {};
  if (!name || !fields) return undefined;
  const of = (things: Collection['noun']): Collection => ({
    type: 'item',
    noun: things,
    after: [],
  });
  switch (name) {
    case 'amount':
      return { holder: fields.phrase('of'), things: collect(fields.get(name), scope) };
    case 'stock':
      return {
        holder: fields.phrase('of'),
        things: collect(fields.get(name), scope),
        suffix: 'in stock',
      };
    case 'points':
      return { holder: fields.phrase(name), things: of(noun('point')) };
    case 'count':
      return { things: narrowed(fields, name) };
    case 'counter': {
      const things = of(counterNoun(scope.ruleset, fields.id(name)));
      return { holder: counterOwner(fields, fields.id(name)), things };
    }
    default:
      return undefined;
  }
}

function compareTally(tally: Tally, name: string, limit: Expression, scope: Scope): Clause {
  const { holder, things, suffix } = tally;
  const { counting, around } = COMPARISONS.get(name)!;
  const some = ['gt 0', 'gte 1', 'ne 0'].includes(`${name} ${Number(limit)}`);
  const none = ['eq 0', 'lte 0', 'lt 1'].includes(`${name} ${Number(limit)}`);
  if (!holder && (some || none)) return thereIs(things, none);
  const many = things.whole ? `of ${things.whole}` : plainly(things);
  const other = fieldsOf(limit, scope);
  const rest = ((): string => {
    if (none) return `${things.whole ? 'none' : 'no'} ${many}`;
    if (some) return `at least ${numberOf(1, things)}`;
    if (typeof limit === 'number') return `${counting} ${numberOf(limit, things)}`;
    if (other?.name === 'drawnThisTurn' && name === 'gt') {
      return `${numberOf(1, things).replace(/^1/, 'a')} from an earlier turn`;
    }
    if (other?.fields.node.game === 'target' && name === 'gte') return phrase(limit, scope).object;
    return `${around[0]} ${many} ${around[1]} ${phrase(limit, scope).object}`;
  })();
  if (!holder) return being(referent('there', limit !== 1), rest, false);
  return { subject: holder, verb: 'have', rest: words(rest, suffix) };
}

export function comparison(written: string, fields: Fields, negated: boolean): Clause {
  const { scope } = fields;
  const name = negated ? COMPARISONS.get(written)!.opposite : written;
  const [left = 0, right = 0] = fields.list(written).map(simplify);
  const tally = tallyOf(left, scope);
  if (tally) return compareTally(tally, name, right, scope);
  const rest = words(COMPARISONS.get(name)!.words, phrase(right, scope).object);
  return being(phrase(left, scope), rest, false);
}
