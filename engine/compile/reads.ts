/** Which changes can alter an expression's value, so that awards are settled only when they may move. */
import type { ExpressionName } from '../../schema/language/constructs.ts';
import { ANY_CHANGE, Change } from '../world/memory.ts';

const PURE: ExpressionName[] = [
  'plus',
  'minus',
  'times',
  'divide',
  'min',
  'max',
  'count',
  'sum',
  'highest',
  'and',
  'or',
  'not',
  'eq',
  'ne',
  'gt',
  'gte',
  'lt',
  'lte',
  'is',
  'exists',
  'any',
  'every',
  'if',
  'formula',
  'filter',
];

const READS = new Map<ExpressionName, number>([
  ...PURE.map((name) => [name, 0] as const),
  ['amount', Change.items],
  ['counter', Change.counters],
  ['routeLength', Change.routes],
  ['pieces', Change.pieces],
  ['placeOf', Change.pieces],
  ['ownerOf', Change.pieces],
  ['stage', Change.other],
  ['all', Change.other],
]);

/** A construct that is not listed is taken to read everything, which is slower but never wrong. */
export const changesRead = (name: ExpressionName): number => READS.get(name) ?? ANY_CHANGE;
