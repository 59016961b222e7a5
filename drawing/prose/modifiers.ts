/** Words for changes to what is allowed, and to amounts. */
import type { Linked } from '../../engine/rules/ruleset.ts';
import { BUILT_IN_QUESTIONS, type BuiltIn } from '../../schema/language/built-ins.ts';
import { type Expression, isConstruct } from '../../schema/language/grammar.ts';
import { bindSubject } from './actions.ts';
import { isStatement, say } from './clause.ts';
import { oneOf, plainly } from './collection.ts';
import { condition } from './conditions.ts';
import { listOf, quoted, uncapitalised, words } from './english.ts';
import { collect } from './lists.ts';
import { titleOf } from './names.ts';
import { phrase } from './phrases.ts';
import type { Passage } from './prose.ts';
import type { Scope } from './scope.ts';
import { allOf, conjuncts, simplify } from './simplify.ts';
import { toPassage } from './steps.ts';

type Modifier = Linked<'modifiers'>;

const provided = (tests: Expression[], scope: Scope): string | false =>
  tests.length > 0 && `if ${say(condition(allOf(tests), scope))}`;

/** Moves a test of the place into the sentence: “may not be built on a bridge site”. */
function siteRule(modifier: Modifier, tests: Expression[], scope: Scope): string {
  const kinds = modifier.for?.length ? oneOf(collect(modifier.for, scope)) : 'a piece';
  const moving = modifier.modify === 'can-move';
  const about = tests.findLast((test) => {
    const clause = condition(test, scope);
    return isStatement(clause) && clause.subject.variable === 'place' && clause.verb === 'be';
  });
  const site = about === undefined ? undefined : condition(about, scope);
  const rest = provided(
    tests.filter((test) => test !== about),
    scope,
  );
  const deed = moving ? 'move' : 'be built';
  if (!site || !isStatement(site)) {
    const spot = moving ? 'to a place' : 'on a place';
    const mentioned = rest !== false && rest.includes('that place') && spot;
    if (modifier.effect === 'forbid') return words(kinds, 'may not', deed, mentioned, rest);
    return words(kinds, 'may', deed, mentioned, 'without joining your other pieces', rest);
  }
  const located = /^(on|in|at|by|next) /.test(site.rest);
  const place = moving
    ? `to ${located ? `a place ${site.rest}` : site.rest}`
    : located
      ? site.rest
      : `on ${site.rest}`;
  if (modifier.effect === 'forbid') {
    return words(kinds, site.negated ? 'may only' : 'may not', deed, place, rest && `, ${rest}`);
  }
  const where = site.negated ? `anywhere but ${place}` : place;
  return words(kinds, 'may', deed, where, 'without joining your other pieces', rest && `, ${rest}`);
}

function change(modifier: Modifier, scope: Scope): string {
  const value = simplify(modifier.value ?? 0);
  if (modifier.effect === 'set') return `is ${phrase(value, scope).object}`;
  if (typeof value === 'number' && value < 0) return `goes down by ${-value}`;
  return `goes up by ${phrase(value, scope).object}`;
}

function yieldRule(modifier: Modifier, tests: Expression[], scope: Scope): string {
  const kinds = modifier.for?.length ? oneOf(collect(modifier.for, scope)) : undefined;
  const [test] = tests.map((part) => condition(part, scope));
  const named =
    tests.length === 1 &&
    isStatement(test) &&
    test.subject.variable === 'hex' &&
    test.verb === 'be' &&
    !test.negated;
  const hex = named ? test.rest.replace(/^(?=(on|in|at|by|next) )/, 'a hex ') : 'a hex';
  const rest = !named && provided(tests, scope);
  if (modifier.effect === 'set' && simplify(modifier.value ?? 0) === 0) {
    return words(hex, 'yields nothing', kinds && `to ${kinds}`, rest);
  }
  return words(`what ${hex} yields to ${kinds ?? 'each piece'}`, change(modifier, scope), rest);
}

function statement(modifier: Modifier, tests: Expression[], scope: Scope): string {
  const actions = (modifier.for ?? []).map((id) => titleOf(scope, 'action', id));
  const rest = provided(tests, scope);
  switch (modifier.modify) {
    case 'can-place':
    case 'can-move':
      return siteRule(modifier, tests, scope);
    case 'yield':
      return yieldRule(modifier, tests, scope);
    case 'can-act': {
      const deeds = listOf(actions.map(uncapitalised), 'or') || 'take any action';
      return words(modifier.effect === 'forbid' ? 'you may not' : 'you may', deeds, rest);
    }
    case 'price': {
      const deeds = listOf(actions.map(uncapitalised), 'or') || 'take any action';
      return words(`the amount of a card that you pay to ${deeds}`, change(modifier, scope), rest);
    }
    case 'trade-rate': {
      const cards = modifier.for?.length ? plainly(collect(modifier.for, scope)) : 'cards';
      return words(
        `the number of ${cards} that the bank asks of you for one card`,
        change(modifier, scope),
        rest,
      );
    }
  }
  const title = titleOf(scope, 'formula', modifier.modify);
  if (modifier.effect === 'set' || modifier.effect === 'add')
    return words(title, change(modifier, scope), rest);
  const claim = title.startsWith('whether ')
    ? say(condition({ formula: modifier.modify }, scope, modifier.effect === 'forbid'))
    : `${quoted(title)} ${modifier.effect === 'forbid' ? 'fails' : 'holds'}`;
  return words(claim, modifier.effect === 'allow' && rest && 'also', rest);
}

export function modifierPassages(modifier: Modifier, outer: Scope): Passage[] {
  const builtIn = new Map<string, BuiltIn>(Object.entries(BUILT_IN_QUESTIONS)).get(modifier.modify);
  const params = outer.ruleset.formulas.get(modifier.modify)?.params ?? {};
  const scope = bindSubject(
    outer,
    builtIn ?? { params },
    modifier.for?.length ? modifier.for : undefined,
  );
  const tests = conjuncts(modifier.if);
  if (tests.includes(false)) return [{ text: 'With these options, this never applies.' }];
  const stage = tests.filter(isConstruct).find((test) => test.stage !== undefined);
  const when = stage && (stage.stage === 'setup' ? 'during set-up,' : 'after set-up,');
  const others = tests.filter((test) => test !== stage);
  return [toPassage({ clause: words(when, statement(modifier, others, scope)) })];
}
