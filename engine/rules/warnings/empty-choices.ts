/** Choices that can never have an option, and gaps that the designer has yet to fill. */
import { NOTHING } from '../../../schema/language/constructs.ts';
import { type Expression, isConstruct } from '../../../schema/language/grammar.ts';
import { type Path, valueAt } from '../references.ts';
import { type LinkedModule, membersOf, nameFor } from '../ruleset.ts';
import { stepsIn } from '../steps-in.ts';
import type { Doubt, Usage } from './usage.ts';

/** Where `nothing` is a value that a designer may well mean. */
const MAY_BE_NOTHING = ['eq', 'ne', 'to', 'then', 'else', 'yields', 'let', 'value'];

function whyEmpty(list: Expression | undefined, usage: Usage): string | undefined {
  const { ruleset } = usage;
  if (Array.isArray(list)) return list.length === 0 ? 'its list is empty' : undefined;
  if (typeof list === 'string') {
    const group = ruleset.groups.get(list);
    return group && membersOf(ruleset, list).length === 0
      ? `nothing counts as one of the ${nameFor(group, 2)}`
      : undefined;
  }
  if (!isConstruct(list)) return undefined;
  const tag =
    typeof list.placesTagged === 'string' ? ruleset.tags.get(list.placesTagged) : undefined;
  if (tag && !usage.hasTag(tag.id)) return `no place on the map is marked “${tag.name}”`;
  const terrain = typeof list.hexesOf === 'string' ? ruleset.terrains.get(list.hexesOf) : undefined;
  if (terrain && !usage.hasTerrain(terrain.id)) return `there is no ${terrain.name} on the map`;
  return whyEmpty(list.filter ?? list.sort ?? list.held, usage);
}

const titleAt = ({ sections }: LinkedModule, path: Path): string =>
  (valueAt(sections, [...path.slice(0, 2), 'title']) as string | undefined) ?? String(path[1]);

function* choicesIn(module: LinkedModule): Generator<[Expression | undefined, Path]> {
  for (const [id, { choices = {} }] of Object.entries(module.sections.actions ?? {})) {
    for (const [name, { from }] of Object.entries(choices))
      yield [from, ['actions', id, 'choices', name]];
  }
  for (const [step, path] of stepsIn(module.sections)) {
    if (step.choose !== undefined) yield [step.choose, path];
    if (step.pick !== undefined) yield [step.of, path];
    if (step.ask !== undefined) yield [Object.keys(step.answers ?? {}), path];
  }
}

export function* emptyChoices(usage: Usage): Generator<Doubt> {
  for (const module of usage.ruleset.modules.filter(({ shipped }) => !shipped)) {
    for (const [list, path] of choicesIn(module)) {
      const reason = whyEmpty(list, usage);
      const message = `In “${titleAt(module, path)}”, there is never anything to choose: ${reason}.`;
      if (reason) yield { module, path, code: 'empty-choice', message };
    }
  }
  const told = new Set<string>();
  for (const { id, field, module, path } of usage.mentions) {
    if (id !== NOTHING || module.shipped || MAY_BE_NOTHING.includes(field)) continue;
    const message = `“${titleAt(module, path)}” is not finished: it has a gap to fill in.`;
    if (!told.has(message)) yield { module, path, code: 'unfinished-rule', message };
    told.add(message);
  }
}
