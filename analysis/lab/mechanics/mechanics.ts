/** A scenario's mechanics, each with all that experiments on it need. Plain data, for passing between threads. */
import { capitalised, nameFor, quoted } from '../../../common/english.ts';
import type { CompiledScenario } from '../../../engine/game.ts';
import {
  type Ruleset,
  type Use,
  checkRules,
  linkRules,
  localId,
  ruleId,
} from '../../../engine/rules.ts';
import { type Scenario, isError } from '../../../schema/format.ts';
import { onlyShowsCards } from '../subject.ts';
import { type Group, type Part, checkedIn, entriesIn, groupsOf, isRule } from './parts.ts';
import { type SimpleHabit, type Titled, habitsFor, idsOf } from './simple-habits.ts';
import { withExemptions, withoutGroup } from './switching.ts';

export interface Mechanic {
  id: string;
  name: string;
  /** It is not a shipped module. */
  isOwn: boolean;
  /** Its rules, procedures and formulas, each as `module/id`. */
  rules: Titled[];
  /** The actions that a player can do without. */
  actions: Titled[];
  /** Those of its rules that show in a game's count of uses. */
  counted: Titled[];
  /** How the ids of its parameters begin. */
  parameters: string[];
  /** It can give points, or a win. */
  scores: boolean;
  /** The keys of a record's `pointsFrom` that are its own, and the ids of its endings. */
  pointSources: string[];
  endings: string[];
  /** What it does that bots are known to make little of. */
  blindSpot?: string;
  /** Nothing else can feel what it does, apart from any price. */
  isDeadEnd: boolean;
  hasPrice: boolean;
  /** The scenario without it, if that can be played. */
  off?: Scenario;
  /** For one with no actions: the scenario in which seats can be exempt from it. */
  exempting?: Scenario;
  /** If it has actions, the first is to buy nothing else. */
  habits: SimpleHabit[];
}

export function mechanicsOf({ scenario, ruleset }: CompiledScenario): Mechanic[] {
  const groups = groupsOf(ruleset);
  return groups.map((group): Mechanic => {
    const { parts, gaps } = group;
    const { module } = parts.at(0)?.entry ?? gaps[0];
    const isWholeModule = groups.every(
      (other) => other === group || (other.parts.at(0)?.entry ?? other.gaps[0]).module !== module,
    );
    const name = module.source && isWholeModule ? module.title : nameOf(group);
    const titled = (sections: string[]): Titled[] =>
      parts.flatMap(({ section, entry }) =>
        sections.includes(section) && 'title' in entry
          ? [{ id: ruleId(entry.module, entry.id), title: entry.title }]
          : [],
      );
    const counted = titled(['actions', 'triggers', 'awards', 'endings']);
    const rules = [
      ...counted,
      ...titled(['modifiers', 'scores']),
      ...titled(['procedures', 'formulas']),
    ];
    const isOptional = ({ entry, isStandIn }: Part): boolean =>
      !isStandIn && !onlyShowsCards(entry.id, ruleset);
    const actions = entriesIn({ parts: parts.filter(isOptional), gaps }, 'actions');
    const isAddition = gaps.length === 0 && parts.every(({ isStandIn }) => !isStandIn);
    const uses = usesIn(group, ruleset);
    return {
      id: module.shipped ? module.id : idOf(group),
      name,
      isOwn: !module.shipped,
      rules: rules.filter(({ id }, at) => rules.findIndex((rule) => rule.id === id) === at),
      actions: actions.map(({ id, title }) => ({ id, title })),
      counted,
      parameters: [
        ...parts.map(({ section, entry }) => `${entry.module.id}/${section}/${localId(entry.id)}/`),
        `${module.id}/options/`,
      ],
      scores: parts.some(givesPoints) || uses.some(({ topic }) => topic === 'outcome'),
      pointSources: parts
        .filter(givesPoints)
        .map(({ section, entry }) => `${section.slice(0, -1)}:${entry.id}`),
      endings: idsOf(titled(['endings'])),
      blindSpot: uses.map(blindSpotIn).find(Boolean),
      isDeadEnd: isAddition && isDeadEnd(group, uses, ruleset),
      hasPrice: uses.some((use) => isPrice(use) && !isOwn(use, group)),
      off: ifPlayable(withoutGroup(scenario, group, ruleset)),
      exempting:
        isAddition && actions.length === 0
          ? ifPlayable(withExemptions(scenario, group, ruleset))
          : undefined,
      habits: habitsFor(group, actions, name, ruleset),
    };
  });
}

/** A formula may share the id of a rule, and a thing that of a formula. */
function idOf({ parts, gaps }: Group): string {
  const part = parts.find(isRule) ?? parts.find(({ isStandIn }) => isStandIn) ?? parts.at(0);
  if (!part) return gaps[0].rule.id;
  const { section, entry } = part;
  return isRule(part) || section === 'procedures'
    ? ruleId(entry.module, entry.id)
    : `${entry.module.id}/${section}/${entry.id}`;
}

function blindSpotIn({ visit, verb, topic }: Use): string | undefined {
  if (visit?.step?.name === 'look') return 'Bots forget the cards that they are shown';
  if (visit?.step?.name === 'fixDice') return 'Bots judge poorly what it is worth to choose a roll';
  return verb === 'answers' && topic === 'can-trade' ? 'Bots do not bargain' : undefined;
}

/** An action's own. What its steps have anyone pay is an effect. */
const isPrice = ({ isCost, visit }: Use): boolean => isCost === true && !visit;

const givesPoints = ({ entry }: Part): boolean => 'points' in entry && entry.points !== 0;

/** By what it leads to or, failing that, by what it starts with. */
function nameOf(group: Group): string {
  const { parts, gaps } = group;
  const part =
    parts.find(({ section }) => section === 'endings') ??
    (entriesIn(group, 'actions').length === 1 ? undefined : parts.find(givesPoints)) ??
    parts.find(isRule) ??
    parts.find(({ isStandIn }) => isStandIn) ??
    parts.at(0);
  if (!part) return `No ${quoted(gaps[0].rule.title)}`;
  return capitalised('title' in part.entry ? part.entry.title : nameFor(part.entry, 2));
}

function ifPlayable(scenario: Scenario | undefined): Scenario | undefined {
  const ruleset = scenario && linkRules(scenario);
  const problems = ruleset && [...ruleset.problems, ...checkRules(ruleset).problems];
  return problems?.some(isError) ? undefined : scenario;
}

function usesIn({ parts }: Group, ruleset: Ruleset): Use[] {
  const { graph } = checkRules(ruleset);
  return checkedIn(parts, ruleset).flatMap((rule) => graph.usesIn(rule));
}

const isOwn = ({ subjects: { ids, open } }: Use, { parts }: Group): boolean =>
  !open && [...ids].every((id) => parts.some(({ entry }) => entry.id === id));

function isDeadEnd(group: Group, uses: Use[], ruleset: Ruleset): boolean {
  const { graph } = checkRules(ruleset);
  const isInside = (use: Use): boolean => uses.includes(use);
  const isFelt = (use: Use): boolean => {
    const { verb, topic, visit } = use;
    if (verb === 'signals') return !graph.linked(use).every(isInside);
    if (verb === 'answers') return !isOwn(use, group);
    if (verb === 'asks') return topic === 'trade' || visit?.step?.name === 'look';
    if (verb !== 'writes' || isPrice(use)) return false;
    if (topic === 'dice') return visit?.step?.name === 'fixDice';
    return (topic !== 'counters' && topic !== 'items') || !isOwn(use, group);
  };
  const isOfUse = entriesIn(group, 'items').some(
    ({ id, tradable, standsFor, groups }) =>
      tradable ||
      standsFor ||
      groups?.length ||
      ruleset.modules.some(({ sections }) => sections.items?.[id]?.startsIn),
  );
  const endsPhase = entriesIn(group, 'actions').some(({ ends }) => ends);
  return !isOfUse && !endsPhase && !group.parts.some(givesPoints) && !uses.some(isFelt);
}
