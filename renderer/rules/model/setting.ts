/** What is at hand at one spot of a rule: the things in play, and the variables in scope. */
import { referent } from '../../../drawing/prose/clause.ts';
import { type Scope, TYPE_NOUNS } from '../../../drawing/prose/scope.ts';
import type { Context } from '../../../engine/rules/check/site.ts';
import type { LinkedModule, Ruleset } from '../../../engine/rules/ruleset.ts';
import type { RuleSections } from '../../../schema/format/rule-module.ts';
import { variableWords } from './wording.ts';

export interface Setting {
  ruleset: Ruleset;
  module: LinkedModule;
  /** The module as written, options and all. */
  sections: RuleSections;
  variables: Context['variables'];
}

/** For prose that calls each variable what its chip does. */
export function proseScope({ ruleset, module, variables }: Setting): Scope {
  const known = variables.map(({ name, type }) => {
    return [name, { type, noun: TYPE_NOUNS[type], called: referent(variableWords(name)) }] as const;
  });
  return { ruleset, module, variables: new Map(known) };
}

export const hasVariable = ({ variables }: Setting, name: string): boolean =>
  variables.some((variable) => variable.name === name);
