/** Which of a game's versions every player's income rests on. */
import type { Topic } from '../../schema/language.ts';
import { checkRules } from '../rules/check-rules.ts';
import { isQuestion } from '../rules/graph/rule-graph.ts';
import type { Use } from '../rules/graph/uses.ts';
import type { ProgramView } from '../runtime/machine/state.ts';
import { HEXES } from '../runtime/world/memory.ts';
import type { KindFacts } from '../runtime/world/thing-facts.ts';

const VERSIONED: readonly Topic[] = ['hexes', 'tags', 'pieces', 'counters'];

const isAmong = (reads: readonly Use[], about: Topic, id: string): boolean =>
  reads.some(({ topic, subjects }) => topic === about && (subjects.open || subjects.ids.has(id)));

/** Unless a counter holds it, such a piece is the one that yields, or comes from a list that is read too. */
const asksKind = ({ visit }: Use): boolean =>
  visit?.term?.form === 'construct' && visit.term.name === 'kindOf';

/** Undefined if yields or harbours turn on something that has no version, such as the dice. */
export function incomeVersions(program: ProgramView): number[] | undefined {
  const { ruleset, things, memory, limitsHarbours } = program;
  const { modifiers, graph } = checkRules(ruleset);
  const reads = modifiers
    .filter(({ rule }) => rule.modify === 'yield' || rule.modify === 'yield-of')
    .flatMap((modifier) => graph.usesThrough(modifier, isQuestion))
    .filter(({ verb }) => verb === 'reads');
  if (limitsHarbours || !reads.every(({ topic }) => VERSIONED.includes(topic))) return undefined;

  const counters = [...memory.counters.values()].filter(({ counter }) =>
    isAmong(reads, 'counters', counter.id),
  );
  if (counters.some(({ counter }) => counter.resets !== undefined || counter.secret))
    return undefined;

  const holdsPiece = counters.some(({ counter }) => counter.holds === 'piece');
  const sought = reads.filter((use) => holdsPiece || !asksKind(use));
  const matters = (kind: KindFacts): boolean =>
    kind.yield > 0 ||
    kind.on === 'hex' ||
    kind.usesHarbours ||
    things.harbourKinds.includes(kind) ||
    isAmong(sought, 'pieces', things.kinds.ids[kind.number]);
  const stocks = things.kindFacts.filter(matters).map(({ stockKind }) => stockKind);
  return [...new Set([HEXES, ...stocks, ...counters.map(({ part }) => part)])];
}
