/** Words for lists of steps. Short ones run on as a sentence, and long ones become a list. */
import { STEPS, SWITCHED_OFF, type StepName, stepName } from '../../schema/language/constructs.ts';
import type { Construct, Expression, Step } from '../../schema/language/grammar.ts';
import {
  type Clause,
  THEY,
  again,
  instruct,
  isStatement,
  predicate,
  referent,
  say,
} from './clause.ts';
import { type Collection, each, oneOf, qualified } from './collection.ts';
import { condition } from './conditions.ts';
import { does, effect } from './effects.ts';
import { listOf, noun, quoted, sentence, times, uncapitalised, words } from './english.ts';
import { collect, narrowed } from './lists.ts';
import { phrase, typeOf } from './phrases.ts';
import type { Passage } from './prose.ts';
import { costWords } from './quantities.ts';
import { type Scope, TYPE_NOUNS, type Variable, bind, mentions, named } from './scope.ts';
import { simplify } from './simplify.ts';
import { Fields, fillText } from './template.ts';

export interface Line {
  clause: Clause;
  nested?: Line[];
  /** It has an “if” or a list of its own, so it cannot run on after another. */
  complex?: boolean;
}

const LONGEST_RUN_ON = 170;

/** The lines as one clause, if they are few and plain. */
export function runOn(lines: Line[]): string | undefined {
  if (lines.length > 3 || lines.some((line) => line.nested ?? line.complex)) return undefined;
  const parts = lines.map(({ clause }, index) => {
    const before = lines[index - 1]?.clause;
    const shared =
      before !== undefined &&
      isStatement(clause) &&
      isStatement(before) &&
      before.subject.text === clause.subject.text;
    return (shared ? predicate(clause, clause.subject.plural) : instruct(clause)).replace(/,$/, '');
  });
  const text = parts.length === 2 ? parts.join(', then ') : listOf(parts, 'and then');
  return lines.length > 1 && text.length > LONGEST_RUN_ON ? undefined : text;
}

/** `lead`, followed by the lines in the same sentence or in a list. */
export function introduce(lead: string, lines: Line[]): Line {
  const text = lines.length === 0 ? 'nothing happens' : runOn(lines);
  const start = lead.replace(/,$/, '');
  if (text === undefined) return { clause: `${start}:`, nested: lines };
  return { clause: `${start}, ${text}`, complex: true };
}

export const toPassage = ({ clause, nested }: Line): Passage => ({
  text: sentence(instruct(clause).replace(/,+([,.:])/g, '$1')),
  ...(nested && { steps: nested.map(toPassage) }),
});

const stepsIn = (fields: Fields, field: string): Step[] => fields.list(field) as Step[];

function branches(f: Fields): Line[] {
  const test = simplify(f.get('if'));
  const [then, otherwise] = ['then', 'else'].map((field) => linesOf(stepsIn(f, field), f.scope));
  if (typeof test === 'boolean') return test ? then : otherwise;
  if (then.length === 0) {
    const lead = `if ${say(condition(test, f.scope, true))}`;
    return otherwise.length > 0 ? [introduce(lead, otherwise)] : [];
  }
  const first = introduce(`if ${say(condition(test, f.scope))}`, then);
  return otherwise.length > 0 ? [first, introduce('otherwise', otherwise)] : [first];
}

function forEach(f: Fields): Line[] {
  const things = narrowed(f, 'forEach');
  const name = f.id('as');
  const body = stepsIn(f, 'do');
  const every = words(each(things), things.order && `${things.order},`);
  const theyIsFree = [...f.scope.variables].every(
    ([id, { called }]) => called !== THEY || id === name,
  );
  const called = things.type === 'player' && theyIsFree ? THEY : undefined;
  const variable: Variable = { type: things.type, noun: things.noun, called };
  const lines = linesOf(body, bind(f.scope, name, variable));
  const [only] = lines;
  if (!only) return [];
  if (lines.length === 1 && !only.nested && !only.complex) {
    if (isStatement(only.clause) && only.clause.subject.variable === name) {
      return [{ clause: { ...only.clause, subject: referent(every) } }];
    }
    if (things.type !== 'player' && mentions(body, name) === 1 && every.length < 50) {
      return linesOf(body, bind(f.scope, name, { ...variable, called: referent(every) }));
    }
  }
  return [introduce(words(`for ${every}`, called && !things.order && ', in turn'), lines)];
}

function repeat(f: Fields): Line[] {
  const count = simplify(f.get('repeat'));
  const scope = f.has('as') ? bind(f.scope, f.id('as'), named(f.id('as'), 'number')) : f.scope;
  const lines = linesOf(stepsIn(f, 'do'), scope);
  if (count === 0 || lines.length === 0) return [];
  if (count === 1 && !f.has('while') && !f.has('as')) return lines;
  const often = typeof count === 'number' ? times(count) : `as many times as ${f.object('repeat')}`;
  const test = f.has('while') && `for as long as ${say(condition(f.get('while'), scope))}`;
  const counting = f.has('as') && `, counting ${phrase(`$${f.id('as')}`, scope).object} from 1`;
  const lead = words('do this', test || often, test && `, ${often} at most`, counting);
  return [{ clause: `${lead}:`, nested: lines }];
}

/** A plain choice that is used once is worded where it is used. */
export function chosenVariable(
  things: Collection,
  name: string,
  uses: unknown,
  whose: string,
): Variable {
  const plain = things.after.length === 0 && !things.whole && !things.owner;
  const inline = plain && mentions(uses, name) === 1 && things.type === 'item';
  const among = inline ? qualified(things, `of ${whose} choice`) : undefined;
  if (things.type === 'number') return { type: 'number', noun: noun('number') };
  return { type: things.type, noun: things.noun, among };
}

function choose(f: Fields, later: Step[]): [Line[], Scope] {
  const things = narrowed(f, 'choose');
  const who = f.phrase('who');
  const uses = f.has('optional') || f.has('else') ? [] : [f.node.do, later];
  const variable = chosenVariable(things, f.id('as'), uses, again(who).possessive);
  const scope = bind(f.scope, f.id('as'), variable);
  const [then, otherwise] = [
    linesOf(stepsIn(f, 'do'), scope),
    linesOf(stepsIn(f, 'else'), f.scope),
  ];
  if (variable.among) return [then, scope];
  const clause = f.has('optional')
    ? does(who, 'may', 'choose', oneOf(things))
    : does(who, 'choose', oneOf(things));
  if (!f.has('optional') && otherwise.length === 0) return [[{ clause }, ...then], scope];
  const lines = [
    { clause },
    ...(then.length > 0 ? [introduce(`if ${again(who).text} do`, then)] : []),
  ];
  const failing = f.has('optional') ? 'otherwise' : 'if there is none';
  return [otherwise.length > 0 ? [...lines, introduce(failing, otherwise)] : lines, scope];
}

/** What one answer comes to, as words that can follow “may”. */
function answerWords(answer: Construct, f: Fields): { offer: string; rest: Line[] } {
  const lines = linesOf((answer.do ?? []) as Step[], f.scope);
  const who = f.phrase('who');
  const mine = lines.every(
    ({ clause, nested }) =>
      !nested && isStatement(clause) && clause.subject.text === who.text && clause.verb !== 'may',
  );
  const deeds = lines.flatMap(({ clause }) =>
    isStatement(clause) ? [words(clause.verb, clause.rest)] : [],
  );
  const label = fillText(answer.label as string, f.scope).replace(/[.!]$/, '');
  const price = answer.cost !== undefined && `pay ${costWords(answer.cost as Construct, f.scope)}`;
  const test = simplify(answer.if ?? true);
  const proviso = test !== true && `, if ${say(condition(test, f.scope))}`;
  if (mine && lines.length > 0) {
    return { offer: words(price && `${price} to`, listOf(deeds), proviso), rest: [] };
  }
  return { offer: words(price || `answer ${quoted(label)}`, proviso), rest: lines };
}

function ask(f: Fields): Line[] {
  const who = f.phrase('who');
  const answers = (Object.values(f.node.answers ?? {}) as Construct[])
    .filter((answer) => simplify(answer.if ?? true) !== false)
    .map((answer) => answerWords(answer, f));
  const otherwise = linesOf(stepsIn(f, 'else'), f.scope);
  const verb = f.has('optional') ? 'may' : 'must';
  const they = again(who).text;
  const failing = f.has('optional') ? `if ${they} do not` : `if ${they} cannot`;
  const ending = otherwise.length > 0 ? [introduce(failing, otherwise)] : [];
  if (answers.length === 0) return otherwise;
  if (answers.length === 1) {
    const [{ offer, rest }] = answers;
    const outcome = rest.length > 0 ? [introduce(`if ${they} do`, rest)] : [];
    return [{ clause: does(who, verb, offer) }, ...outcome, ...ending];
  }
  const nested = answers.map(({ offer, rest }): Line => {
    if (rest.length === 0) return { clause: offer };
    const text = runOn(rest);
    return text
      ? { clause: `${offer}: ${uncapitalised(text)}` }
      : { clause: `${offer}:`, nested: rest };
  });
  return [{ clause: does(who, verb, 'do one of these:'), nested }, ...ending];
}

/** The variable that a step leaves for the steps after it. */
function resultOf(name: StepName, f: Fields): Variable | undefined {
  const slot = f.spec.fields.as;
  if (slot?.slot !== 'binding' || !slot.lasts || !f.has('as')) return undefined;
  const type = slot.type === 'T' ? typeOf(f.get(name), f.scope).type : slot.type;
  if (name === 'roll') return { type, noun: noun('throw') };
  if (name === 'pick') return { type, noun: noun('number'), called: referent('the number picked') };
  if (name === 'place') return { type, noun: collect(f.get(name), f.scope).noun };
  return name === 'let' ? named(f.id('as'), type) : { type, noun: TYPE_NOUNS[type] };
}

const BLOCKS: Partial<Record<StepName, (fields: Fields) => Line[]>> = {
  if: branches,
  forEach,
  repeat,
  ask,
};

export function linesOf(steps: readonly Step[], outer: Scope): Line[] {
  const lines: Line[] = [];
  let scope = outer;
  steps.forEach((step, index) => {
    const name = stepName(step);
    if (!name || step[SWITCHED_OFF] === true) return;
    const fields = new Fields(step, STEPS[name], scope);
    if (name === 'choose') {
      const [said, inner] = choose(fields, steps.slice(index + 1));
      lines.push(...said);
      scope = inner;
      return;
    }
    const block = BLOCKS[name];
    const clause = block ? null : effect(name, fields);
    lines.push(
      ...(block?.(fields) ??
        (clause ? [{ clause, complex: name === 'stop' || name === 'let' }] : [])),
    );
    const result = resultOf(name, fields);
    if (result) scope = bind(scope, fields.id('as'), result);
  });
  return lines;
}

export const isAlways = (test: Expression | undefined): boolean => simplify(test ?? true) === true;
