/** Other versions of a scenario: with a setting or a number changed, or with a rule switched off. */
import { quoted, signed, uncapitalised } from '../../../common/english.ts';
import { upTo } from '../../../common/lists.ts';
import {
  type LinkedModule,
  type Path,
  type Ruleset,
  isInBaseGame,
  optionRange,
  withModule,
} from '../../../engine/rules.ts';
import {
  type ModuleOption,
  OWN_RULES,
  type OptionValue,
  RULE_SECTIONS,
  type RuleModule,
  type RuleSections,
  type Scenario,
  pointsToWin,
} from '../../../schema/format.ts';
import { type WrittenNumber, isCurrency, numbersIn } from './numbers.ts';

export interface Version {
  /** On its own, as a label. */
  name: string;
  /** After "with", in a sentence. */
  phrase: string;
  scenario: Scenario;
}

/** A setting, or a number in the designer's own rules, that can be swept or tuned. */
export interface Parameter {
  /** `target`, or a path from the id of a module, such as `scenario/actions/spin/cost/wool`. */
  id: string;
  role: 'target' | 'option' | WrittenNumber['role'];
  title: string;
  /** The title of its module, if it has one. */
  owner?: string;
  /** It is an option of a shipped module. */
  isShipped?: boolean;
  /** It is part of a price, in cards that have other uses. */
  isInResources?: boolean;
  value: OptionValue;
  /** A number has a range, and anything else has choices. */
  range?: [number, number];
  choices?: { value: OptionValue; name: string }[];
  set: (scenario: Scenario, value: OptionValue) => Scenario;
}

const MOST_VALUES = 9;

/** The target comes first, and then what the scenario adds to the base game. */
export function parametersOf(scenario: Scenario, ruleset: Ruleset, players: number): Parameter[] {
  const target: Parameter = {
    id: 'target',
    role: 'target',

    title: 'Points to win',
    value: pointsToWin(scenario, players),
    range: [1, 99],
    set: (from, value) => withTarget(from, Number(value), players),
  };
  const modules = ruleset.modules.toSorted(
    (a, b) => Number(isInBaseGame(a)) - Number(isInBaseGame(b)),
  );
  const options = modules.flatMap((module) =>
    Object.entries(module.source?.options ?? ownOptions(scenario, module)).map(([id, option]) =>
      optionParameter(module, id, option),
    ),
  );
  const numbers = modules
    .filter(({ shipped }) => !shipped)
    .flatMap((module) =>
      numbersIn(module.source ?? scenario.rules ?? {}, ruleset).map(
        ({ path, ...number }): Parameter => ({
          ...number,
          id: [module.id, ...path].join('/'),
          owner: module.title,
          isInResources: number.role === 'price' && isCurrency(ruleset, String(path.at(-1))),
          set: (from, value) =>
            withModuleEdited(from, module, (sections) => withValue(sections, path, value)),
        }),
      ),
    );
  return [target, ...numbers, ...options];
}

/** The targets for other numbers of players stay, if this number has one of its own. */
const withTarget = (scenario: Scenario, target: number, players: number): Scenario =>
  scenario.pointsByPlayers?.[players] === undefined
    ? { ...scenario, pointsToWin: target }
    : { ...scenario, pointsByPlayers: { ...scenario.pointsByPlayers, [players]: target } };

function withValue<Node>(node: Node, [key, ...rest]: Path, value: unknown): Node {
  const child =
    rest.length > 0 ? withValue((node as Record<string, unknown>)[key], rest, value) : value;
  return (Array.isArray(node) ? node.with(Number(key), child) : { ...node, [key]: child }) as Node;
}

/** A shipped module is copied into the scenario first. */
export function withModuleEdited(
  scenario: Scenario,
  { id, source }: LinkedModule,
  edit: (sections: RuleSections) => RuleSections,
): Scenario {
  if (!source) return { ...scenario, rules: edit(scenario.rules ?? {}) };
  const { ownModules = [] } = scenario;
  const all = ownModules.some((own) => own.id === id) ? ownModules : [...ownModules, source];
  return {
    ...scenario,
    ownModules: all.map((own) => (own.id === id ? (edit(own) as RuleModule) : own)),
  };
}

const ownOptions = ({ rules }: Scenario, { id }: LinkedModule): Record<string, ModuleOption> =>
  (id === OWN_RULES && rules?.options) || {};

function optionParameter(module: LinkedModule, id: string, option: ModuleOption): Parameter {
  const words = Object.entries(option.choices ?? {}).map(([value, name]) => ({ value, name }));
  const yesOrNo = [false, true].map((value) => ({ value, name: value ? 'Yes' : 'No' }));
  return {
    id: `${module.id}/options/${id}`,
    role: 'option',
    isShipped: module.shipped,
    title: option.title,
    owner: module.title,
    value: module.options.get(id) ?? option.default,
    ...(typeof option.default === 'number'
      ? { range: optionRange(option) }
      : { choices: typeof option.default === 'boolean' ? yesOrNo : words }),
    set(scenario, value) {
      const needed = new Map(Object.entries(option.needs ?? {})).get(String(value));
      const uses = needed ? withModule(scenario, needed) : scenario.modules;
      if (!module.source) {
        const options = { ...scenario.rules?.options, [id]: { ...option, default: value } };
        return { ...scenario, modules: uses, rules: { ...scenario.rules, options } };
      }
      const modules = uses.map((use) =>
        use.id === module.id ? { ...use, options: { ...use.options, [id]: value } } : use,
      );
      return { ...scenario, modules };
    },
  };
}

/** Whole numbers from one end to the other: all of them, or as many as allowed at an even stride. */
export function valuesBetween(from: number, to: number): number[] {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const stride = Math.max(1, Math.ceil((high - low) / (MOST_VALUES - 1)));
  const count = Math.ceil((high - low) / stride);
  return [...upTo(count).map((index) => low + index * stride), high];
}

/** Within a sentence. The title of a number quotes that of its rule already. */
export const parameterName = ({ title }: Pick<Parameter, 'title'>): string =>
  title.includes('“') ? uncapitalised(title) : quoted(title);

/** One of its values, in words. */
export const valueName = ({ choices }: Parameter, value: OptionValue): string =>
  choices?.find((choice) => choice.value === value)?.name ?? signed(Number(value));

/** Two either side of the value as it is set. */
export function usualEnds({ value, range: [least, most] = [0, 0] }: Parameter): [number, number] {
  return [Math.max(least, Number(value) - 2), Math.min(most, Number(value) + 2)];
}

/** `ends` is for a number. A parameter with choices is swept over all of them. */
export function sweepVersions(
  scenario: Scenario,
  parameter: Parameter,
  ends: readonly [number, number],
): Version[] {
  const values =
    parameter.choices ?? valuesBetween(...ends).map((value) => ({ value, name: `${value}` }));
  return values.map(({ value, name }) => ({
    name,
    phrase: `${parameterName(parameter)} at ${parameter.choices ? quoted(name) : name}`,
    scenario: parameter.set(scenario, value),
  }));
}

/** The rules that the scenario adds to the base game. */
export const addedRules = (ruleset: Ruleset): { id: string; title: string; owner: string }[] =>
  RULE_SECTIONS.filter((section) => section !== 'checks')
    .flatMap((section) => [...ruleset[section].values()])
    .filter(({ module }) => !isInBaseGame(module))
    .map(({ id, title, module }) => ({ id, title, owner: module.title }));

export const withoutRule = (scenario: Scenario, rule: string): Scenario => ({
  ...scenario,
  rules: { ...scenario.rules, disables: [...(scenario.rules?.disables ?? []), rule] },
});
