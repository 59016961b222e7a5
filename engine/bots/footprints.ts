/** Which things a rule may read or change, through all that it asks and sets off. */
import { TURN_PROCEDURE, type Topic } from '../../schema/language.ts';
import { checkRules } from '../rules/check-rules.ts';
import type { CheckedRule } from '../rules/check/check-sections.ts';
import type { RuleGraph } from '../rules/graph/rule-graph.ts';
import type { Use } from '../rules/graph/uses.ts';
import type { RuleAnalysis } from './rule-analysis.ts';

/** An item, counter, kind of piece or terrain. */
export type Thing = `${Topic} ${string}`;

export interface Footprint {
  /** Prices are left out, and so is what is read without being named, or only as one of many cards. */
  reads: Set<Thing>;
  writes: Set<Thing>;
  /** The kinds of piece that it moves. */
  moves: Set<Thing>;
  /** The ids of the terrains, kinds, tags and so on that it names, with `harbours` and `turn` if it reads those. */
  names: Set<string>;
  /** It reads resources, apart from a price. */
  readsHand: boolean;
}

export interface Footprints {
  /** In the order of the program's actions. */
  actions: Footprint[];
  /** Of each score and ending. */
  standings: Footprint[];
  /** Of what turns bring when nobody does anything. Yields are left out, since income has them. */
  idle: Footprint;
  /** What a trigger or procedure may change after it has asked a player something. */
  offered: Set<Thing>;
  /** The things that a rule other than an award reads, with the largest number in a rule that reads or sets each. */
  largest: Map<Thing, number>;
}

const TURN_EVENTS: readonly string[] = ['turn-start', 'turn-end', 'round-start', 'between-turns'];
const YIELDS: readonly Topic[] = ['yield', 'yield-of'];

/** A phase only offers its actions, and points are seen without asking. */
const leadsOn = ({ verb, topic }: Use): boolean =>
  (verb === 'asks' && topic !== 'points') || (verb === 'signals' && topic !== 'phase');

const thingsOf = ({ topic, subjects }: Use, as = topic): Thing[] =>
  [...subjects.ids].map((id): Thing => `${as} ${id}`);

function footprintOf(
  uses: readonly Use[],
  graph: RuleGraph,
  isCards: (use: Use) => boolean,
): Footprint {
  const rules = [...new Set(uses.map(({ by }) => by))];
  const things = (test: (use: Use) => boolean, as?: Topic): Set<Thing> =>
    new Set(uses.filter(test).flatMap((use) => thingsOf(use, as)));
  return {
    reads: things((use) => use.verb === 'reads' && !use.isCost && !isCards(use)),
    writes: things(({ verb }) => verb === 'writes'),
    readsHand: uses.some((use) => use.verb === 'reads' && !use.isCost && isCards(use)),
    moves: things(({ verb, topic }) => verb === 'signals' && topic === 'moved', 'pieces'),
    names: new Set([
      ...rules.flatMap((rule) => [...graph.namedIn(rule)]),
      ...uses.flatMap(({ topic, subjects }) => (topic === 'tags' ? [...subjects.ids] : [])),
      ...uses.flatMap(({ topic }) => (topic === 'harbours' || topic === 'turn' ? [topic] : [])),
    ]),
  };
}

export function footprintsOf({ program, resources }: RuleAnalysis): Footprints {
  const { ruleset, actions, things } = program;
  const isCards = ({ topic, subjects }: Use): boolean =>
    topic === 'items' && resources.some((item) => subjects.ids.has(things.items.ids[item]));
  const {
    graph,
    scores,
    endings,
    triggers,
    procedures,
    actions: checkedActions,
  } = checkRules(ruleset);
  const through = (rules: CheckedRule[], follows = leadsOn): Footprint =>
    footprintOf(
      rules.flatMap((rule) => graph.usesThrough(rule, follows)),
      graph,
      isCards,
    );
  const turn = [
    ...procedures.filter(({ rule }) => rule.id === TURN_PROCEDURE),
    ...triggers.filter(({ rule }) => TURN_EVENTS.includes(rule.on)),
  ];
  return {
    actions: actions.map(({ rule }) => through(checkedActions.filter((it) => it.rule === rule))),
    standings: [...scores, ...endings].map((rule) => through([rule])),
    idle: through(turn, (use) => leadsOn(use) && !YIELDS.includes(use.topic)),
    offered: new Set([...triggers, ...procedures].flatMap((rule) => offeredIn(graph.usesIn(rule)))),
    largest: largestNumbers(graph),
  };
}

function offeredIn(uses: readonly Use[]): Thing[] {
  const asked = uses.findIndex(({ verb, topic }) => verb === 'asks' && topic === 'choice');
  const changes = asked < 0 ? [] : uses.slice(asked).filter(({ verb }) => verb === 'writes');
  return changes.flatMap((use) =>
    use.subjects.ids.size === 1 && !use.isCost ? thingsOf(use) : [],
  );
}

function largestNumbers(graph: RuleGraph): Map<Thing, number> {
  const largest = new Map<Thing, number>();
  const written = new Map<Thing, number>();
  for (const rule of graph.rules) {
    if (rule.section === 'awards' || rule.section === 'checks') continue;
    const numbers = graph
      .visitsIn(rule)
      .map(({ term }) => (term?.form === 'constant' && term.type === 'number' ? term.value : 0));
    // A number is compared with a formula's result as readily as with the thing itself.
    const reads = graph
      .usesThrough(rule, ({ verb, topic }) => verb === 'asks' && topic === 'formula')
      .filter(({ verb, visit }) => verb === 'reads' && visit?.step?.name !== 'increase');
    for (const use of graph.usesIn(rule).filter(({ visit }) => visit?.step?.name === 'set'))
      for (const thing of thingsOf(use))
        written.set(thing, Math.max(written.get(thing) ?? 0, ...numbers));
    for (const use of reads) {
      const isAlone = use.subjects.ids.size === 1;
      for (const thing of thingsOf(use))
        largest.set(thing, Math.max(largest.get(thing) ?? 0, ...(isAlone ? numbers : [])));
    }
  }
  return new Map(
    [...largest].map(([thing, most]) => [thing, Math.max(most, written.get(thing) ?? 0)]),
  );
}
