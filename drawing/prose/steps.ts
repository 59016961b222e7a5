/** Words for lists of steps, each in the scope that the steps before it leave. */
import { stepsIn } from '../../engine/rules/steps-in.ts';
import { STEPS, SWITCHED_OFF, type StepName, stepName } from '../../schema/language/constructs.ts';
import type { Construct, Expression, Step } from '../../schema/language/grammar.ts';
import { say } from './clause.ts';
import { condition } from './conditions.ts';
import { ask, choose } from './decisions.ts';
import { effect } from './effects.ts';
import { noun } from './english.ts';
import { isToldInPlace } from './habits.ts';
import { type Line, introduce } from './lines.ts';
import { collect } from './lists.ts';
import { forEach, repeat } from './loops.ts';
import { fieldsOf, phrase, typeOf } from './phrases.ts';
import {
  NUMBER_PICKED,
  type Scope,
  TYPE_NOUNS,
  type Variable,
  bind,
  isPlainThrow,
  mentions,
  named,
  variableName,
} from './scope.ts';
import { simplify } from './simplify.ts';
import { Fields } from './template.ts';

function branches(test: Expression, then: Line[], otherwise: Line[], scope: Scope): Line[] {
  if (typeof test === 'boolean') return test ? then : otherwise;
  if (then.length === 0) {
    const lead = `if ${say(condition(test, scope, true))}`;
    return otherwise.length > 0 ? [introduce(lead, otherwise)] : [];
  }
  const first = introduce(`if ${say(condition(test, scope))}`, then);
  return otherwise.length > 0 ? [first, introduce('otherwise', otherwise)] : [first];
}

function conditional(f: Fields): Line[] {
  const [then, otherwise] = ['then', 'else'].map((field) =>
    linesOf(f.list(field) as Step[], f.scope),
  );
  return branches(simplify(f.get('if')), then, otherwise, f.scope);
}

/** A step that holds “this if so, otherwise that” is told as two steps. */
function splitAtChoice({ node, scope }: Fields): Line[] | undefined {
  for (const [field, value] of Object.entries(node)) {
    const found = fieldsOf(value, scope);
    if (found?.name !== 'if' || node.as !== undefined) continue;
    const [then, otherwise] = ['then', 'else'].map((part) =>
      linesOf([{ ...node, [field]: found.fields.get(part) }], scope),
    );
    return branches(found.fields.get('if'), then, otherwise, scope);
  }
  return undefined;
}

/** A variable that is spoken of by the words for its value. */
function alias(value: Expression, scope: Scope): Variable {
  const { type, noun: name } = collect(value, scope);
  const known = scope.variables.get(variableName(value) ?? '');
  return known ?? { type, noun: name, called: phrase(value, scope) };
}

function inPlace(f: Fields): Line[] | undefined {
  const procedure = f.scope.ruleset.procedures.get(f.id('call'));
  if (!procedure || !isToldInPlace(f.scope.ruleset, procedure)) return undefined;
  const given = Object.entries((f.node.with ?? {}) as Construct);
  const scope = given.reduce((inner, [name, value = 'nothing']) => {
    const variable = alias(value, f.scope);
    return bind(inner, name, { ...variable, called: phrase(value, f.scope) });
  }, f.scope);
  return linesOf(procedure.do, scope);
}

const BLOCKS: Partial<Record<StepName, (fields: Fields) => Line[] | undefined>> = {
  if: conditional,
  forEach: (fields) => forEach(fields),
  repeat: (fields) => repeat(fields),
  ask: (fields) => ask(fields),
  call: inPlace,
};

/** The variable that a step leaves for the steps after it. */
function resultOf(name: StepName, f: Fields): Variable | undefined {
  const slot = f.spec.fields.as;
  if (slot?.slot !== 'binding' || !slot.lasts || !f.has('as')) return undefined;
  const type = slot.type === 'T' ? typeOf(f.get(name), f.scope).type : slot.type;
  if (name === 'roll')
    return isPlainThrow(f.id('as')) ? { type, noun: noun('result') } : named(f.id('as'), type);
  if (name === 'pick') return { type, noun: noun('number'), called: NUMBER_PICKED };
  if (name === 'place') return { type, noun: collect(f.get(name), f.scope).noun };
  return name === 'let' ? named(f.id('as'), type) : { type, noun: TYPE_NOUNS[type] };
}

/** A value that is named only for the next step needs no name in a rulebook, unless it is a sum. */
function isPassing({ node, scope }: Fields, later: Step[]): boolean {
  const name = node.as as string;
  const { procedures, events } = scope.ruleset;
  const needsName = ({ change, call, emit }: Step): boolean =>
    change === name ||
    Object.hasOwn(
      (procedures.get(call as string) ?? events.get(emit as string))?.params ?? {},
      name,
    );
  const isSum = Object.values(fieldsOf(node.let, scope)?.fields.spec.fields ?? {}).some(
    ({ slot }) => slot === 'operands',
  );
  const { do: _, then: __, else: ___, ...next } = later[0] ?? {};
  const usedOnce = mentions(next, name) === 1 && mentions(later, name) === 1;
  return usedOnce && !isSum && ![...stepsIn({ do: later })].some(([step]) => needsName(step));
}

function plainLines(name: StepName, fields: Fields): Line[] {
  const split = splitAtChoice(fields);
  const clause = split ? null : effect(name, fields);
  return split ?? (clause ? [{ clause, complex: name === 'stop' || name === 'let' }] : []);
}

export function linesOf(steps: readonly Step[], outer: Scope): Line[] {
  const lines: Line[] = [];
  let scope = outer;
  steps.forEach((step, index) => {
    const name = stepName(step);
    if (!name || step[SWITCHED_OFF] === true) return;
    const fields = new Fields(step, STEPS[name], scope);
    const later = steps.slice(index + 1);
    if (name === 'choose') {
      const [said, inner] = choose(fields, later);
      lines.push(...said);
      scope = inner;
    } else if (name === 'let' && isPassing(fields, later)) {
      scope = bind(scope, fields.id('as'), { ...alias(fields.get('let'), scope), spelt: true });
    } else {
      lines.push(...(BLOCKS[name]?.(fields) ?? plainLines(name, fields)));
      const result = resultOf(name, fields);
      if (result) scope = bind(scope, fields.id('as'), result);
    }
  });
  return lines;
}
