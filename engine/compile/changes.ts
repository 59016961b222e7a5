/** Which changes can alter a rule's value, so that it is worked out again only when it may differ. */
import type { State, Topic } from '../../schema/language.ts';
import type { CheckedRules } from '../rules/check-rules.ts';
import type { CheckedRule } from '../rules/check/check-sections.ts';
import type { Term } from '../rules/check/terms.ts';
import { type RuleGraph, isQuestion } from '../rules/graph/rule-graph.ts';
import type { Inputs } from '../runtime/machine/memo.ts';
import { ANY_CHANGE, Change, HEXES } from '../runtime/world/memory.ts';
import type { World } from '../runtime/world/world.ts';

/** The dice and the awards have no bit of their own, so any change may have come with theirs. */
const CHANGES: Partial<Record<Topic, number>> = {
  items: Change.items,
  counters: Change.counters,
  pieces: Change.pieces,
  routes: Change.routes,
  hexes: Change.other,
  harbours: Change.other,
  stage: Change.other,
  turn: Change.turn | Change.other,
  dice: ANY_CHANGE,
  awards: ANY_CHANGE,
  tags: 0,
  outcome: 0,
} satisfies Record<State, number>;

/** The order of the `unordered` list does not matter to the rule. */
export function changesRead(graph: RuleGraph, rule: CheckedRule, unordered?: Term): number {
  const parts = unordered?.form === 'list' ? unordered.parts : [unordered];
  // The turn decides only where a list of all players starts.
  const isIdle = (term?: Term): boolean =>
    term?.form === 'construct' &&
    term.name === 'all' &&
    (term.fields.all !== 'players' || parts.includes(term));
  return graph
    .usesThrough(rule, isQuestion)
    .filter(({ visit }) => !isIdle(visit?.term))
    .reduce((bits, { verb, topic }) => bits | (verb === 'reads' ? (CHANGES[topic] ?? 0) : 0), 0);
}

const REMEMBERED: readonly Topic[] = ['hexes', 'pieces', 'tags', 'turn', 'stage'];

/** For a formula about one place, and perhaps a player, that reads nothing but the board and the turn. */
export function inputsOf(
  { rule, params }: CheckedRules['formulas'][number],
  registers: number,
  graph: RuleGraph,
  { things }: World,
): Inputs | undefined {
  const place = params.findIndex(({ type }) => type === 'place' || type === 'hex');
  const player = params.findIndex(({ type }) => type === 'player');
  if (place < 0 || params.length > (player < 0 ? 1 : 2)) return undefined;
  const reads = graph
    .uses('answers', 'formula', rule.id)
    .flatMap(({ by }) => graph.usesThrough(by, isQuestion))
    .filter(({ verb }) => verb === 'reads');
  if (!reads.every(({ topic }) => REMEMBERED.includes(topic))) return undefined;
  const stocks = reads.flatMap(({ topic, subjects: { ids, open } }) =>
    things.kindFacts
      .filter(({ number }) => topic === 'pieces' && (open || ids.has(things.kinds.ids[number])))
      .map(({ stockKind }) => stockKind),
  );
  return {
    place: registers + place,
    player: player < 0 ? 0 : registers + player,
    parts: [...new Set([HEXES, ...stocks])],
    readsTurn: reads.some(({ topic }) => topic === 'turn' || topic === 'stage'),
  };
}
