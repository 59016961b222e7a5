/** Words for the steps that hold no further steps. */
import { BANK, type StepName } from '../../schema/language/constructs.ts';
import type { Construct, Expression } from '../../schema/language/grammar.ts';
import { type Clause, type Referent, YOU, again, referent, say } from './clause.ts';
import { type Collection, all, each, oneOf, qualified } from './collection.ts';
import { being, condition } from './conditions.ts';
import { listOf, quoted, spelledOut, words } from './english.ts';
import { collect } from './lists.ts';
import { counterNoun, findThing, titleOf } from './names.ts';
import { counterOwner, counterWords, located, phrase, typeOf } from './phrases.ts';
import { costWords, quantity } from './quantities.ts';
import type { Scope } from './scope.ts';
import { simplify } from './simplify.ts';
import { type Fields, argumentWords, fillClause } from './template.ts';

export const does = (subject: Referent, verb: string, ...rest: (string | false)[]): Clause => ({
  subject,
  verb,
  rest: words(...rest),
});

const isPlayer = (f: Fields, field: string): boolean =>
  typeOf(f.get(field), f.scope).type === 'player';

/** Says who moves `what` from one holder to another, from the side of whichever is a player. */
function handOver(f: Fields, what: string, chooser?: Expression, may = false): Clause {
  const [from, to] = [f.get('from'), f.get('to')];
  const act = (subject: Referent, verb: string, ...rest: (string | false)[]): Clause =>
    may ? does(subject, 'may', verb, ...rest) : does(subject, verb, ...rest);
  const giverActs = isPlayer(f, 'from') && (chooser === undefined ? true : chooser === from);
  if (giverActs && to === BANK) {
    const verb = chooser === undefined ? 'return' : 'discard';
    return act(f.phrase('from'), verb, what, chooser === undefined && 'to the bank');
  }
  if (giverActs) return act(f.phrase('from'), 'give', what, `to ${f.object('to')}`);
  const source = from !== BANK && `from ${f.object('from')}`;
  if (isPlayer(f, 'to') && (chooser ?? to) === to) return act(f.phrase('to'), 'take', what, source);
  const mover = chooser === undefined ? YOU : phrase(chooser, f.scope);
  return act(mover, 'move', what, `from ${f.object('from')} to ${f.object('to')}`);
}

function give(f: Fields): Clause {
  const given = simplify(f.get('give'));
  const kinds = Array.isArray(given) ? given : [given];
  const parts = kinds.map((kind) => {
    const things = collect(kind, f.scope);
    const group = typeof kind === 'string' && findThing(f.scope.ruleset, kind)?.group;
    const everyKind: Collection = { ...things, whole: each(things) };
    return quantity(f.get('amount'), group ? everyKind : things, f.scope);
  });
  return handOver(f, listOf(parts));
}

function pick(f: Fields): Clause {
  const things = collect(f.get('of'), f.scope);
  const chooser = again(f.phrase('who'));
  const of = f.get('of');
  const free = typeof of === 'string' ? findThing(f.scope.ruleset, of)?.group : Array.isArray(of);
  const plain = quantity(f.get('pick'), things, f.scope);
  const chosen = free && !/^(half|all) /.test(plain);
  const options = chosen ? qualified(things, `of ${chooser.possessive} choice`) : things;
  const what = words(
    f.has('optional') && 'up to',
    quantity(f.get('pick'), options, f.scope),
    f.has('alike') && f.get('pick') !== 1 && ', all alike,',
  );
  return handOver(f, what, f.get('who'), f.has('optional'));
}

function draw(f: Fields): Clause {
  const things = collect(f.has('of') ? f.get('of') : [], f.scope);
  const cards: Collection = { type: 'item', noun: { one: 'card', many: 'cards' }, after: [] };
  const what = quantity(f.get('draw'), f.has('of') ? things : cards, f.scope);
  if (!isPlayer(f, 'to')) {
    if (!isPlayer(f, 'from'))
      return does(YOU, 'move', what, `at random from ${f.object('from')} to ${f.object('to')}`);
    return does(f.phrase('from'), 'lose', what, `at random to ${f.object('to')}`);
  }
  if (isPlayer(f, 'from'))
    return does(f.phrase('to'), 'steal', what, `at random from ${f.object('from')}`);
  return does(f.phrase('to'), 'draw', what, `from ${f.object('from')}`);
}

function set(f: Fields): Clause {
  const id = f.id('set');
  const value = simplify(f.get('to'));
  if (typeof value !== 'boolean')
    return does(referent(counterWords(f, id)), 'become', f.object('to'));
  const mark = quoted(counterNoun(f.scope.ruleset, id).one);
  const owner = counterOwner(f, id) ?? referent('the game');
  const mine = f.scope.ruleset.counters.get(id)?.per === 'player-and-place';
  const rest = words(value ? 'now' : 'no longer', 'marked', mark, mine && `for ${f.object('of')}`);
  return being(owner, rest, false);
}

function increase(f: Fields): Clause {
  const id = f.id('increase');
  const by = simplify(f.get('by'));
  const lowers = typeof by === 'number' && by < 0;
  const things: Collection = { type: 'item', noun: counterNoun(f.scope.ruleset, id), after: [] };
  const what = quantity(lowers ? -by : by, things, f.scope);
  const owner = counterOwner(f, id);
  if (!owner) return does(YOU, lowers ? 'remove' : 'add', what);
  if (f.scope.ruleset.counters.get(id)?.per === 'player') {
    return does(
      owner,
      'count',
      lowers ? what.replace(' ', ' fewer ') : what.replace(/^(\d+) /, '$1 more '),
    );
  }
  return does(YOU, lowers ? 'take' : 'put', what, `${lowers ? 'off' : 'on'} ${owner.object}`);
}

/** A procedure with no steps is only a hook for other modules, so it is not mentioned. */
function call(f: Fields): Clause | null {
  const procedure = f.scope.ruleset.procedures.get(f.id('call'));
  if (procedure?.do.length === 0) return null;
  const { player = '$player', ...others } = (f.node.with ?? {}) as Construct;
  const given = Object.keys(others).length > 0 && `, with ${argumentWords(others, f.scope)}`;
  const title = quoted(titleOf(f.scope, 'procedure', f.id('call')));
  return does(phrase(player, f.scope), 'follow', title, given);
}

/** An event is worth a mention only if some rule waits for it. */
function emit(f: Fields): Clause | null {
  const waiting = [...f.scope.ruleset.triggers.values()].filter(({ on }) => on === f.id('emit'));
  if (waiting.length === 0) return null;
  return does(YOU, 'apply', listOf(waiting.map(({ title }) => quoted(title))));
}

function wholeOrEach(pieces: Expression, scope: Scope): Referent {
  const things = collect(pieces, scope);
  if (things.single) return phrase(pieces, scope);
  return referent(things.whole ? each(things) : `any ${oneOf(things).replace(/^(an?|one) /, '')}`);
}

/** Null for a step that a rulebook has no need to mention. */
const IDIOMS: Partial<Record<StepName, (fields: Fields) => Clause | null>> = {
  give,
  pick,
  draw,
  set,
  increase,
  call,
  emit,
  say: () => null,
  pay: (f) =>
    does(
      f.phrase('from'),
      'pay',
      costWords(f.get('pay') as Construct, f.scope),
      f.get('to') !== BANK && `to ${f.object('to')}`,
    ),
  roll: (f) =>
    does(f.phrase('by'), 'throw', f.get('roll') === 1 ? 'a die' : `${f.object('roll')} dice`),
  produce: (f) => `every hex whose number matches ${f.object('produce')} produces`,
  place: (f) => does(f.phrase('for'), 'place', f.object('place'), located(f.get('at'), f.scope)),
  remove: (f) => does(wholeOrEach(f.get('remove'), f.scope), 'return', 'to stock'),
  move: (f) => does(f.phrase('move'), 'move', located(f.get('to'), f.scope, 'to')),
  renumber: (f) => {
    const numbers = [f.get('to')].flat().map((number) => phrase(number, f.scope).object);
    if (numbers.length === 0) return does(f.phrase('renumber'), 'lose', 'its number');
    return being(f.phrase('renumber'), `now numbered ${listOf(numbers)}`, false);
  },
  endGame: (f) => {
    const winners = collect(f.get('endGame'), f.scope);
    const subject = winners.single ? f.phrase('endGame') : referent(all(winners), true);
    return `the game ends, and ${say(does(subject, 'win'))}`;
  },
  phase: (f) => {
    const name = titleOf(f.scope, 'phase', f.id('phase'));
    return does(f.phrase('who'), 'may', `take any actions allowed ${duringPhase(name)}`);
  },
  negotiate: (f) => does(f.phrase('negotiate'), 'offer', 'a trade to the other players'),
  let: (f) => {
    const name = spelledOut(f.id('as'));
    const truth = typeOf(f.get('let'), f.scope).type === 'truth';
    if (truth) return `${quoted(name)} applies if ${say(condition(f.get('let'), f.scope))}`;
    return `from here on, “the ${name}” means ${f.object('let')}`;
  },
  change: (f) => does(phrase(`$${f.id('change')}`, f.scope), 'become', f.object('to')),
  stop: (f) => {
    const test = simplify(f.get('stop'));
    if (typeof test === 'boolean') return test ? 'nothing more happens' : null;
    return `if ${say(condition(test, f.scope))}, stop here`;
  },
};

export function duringPhase(name: string): string {
  if (/^the (start|end) /.test(name)) return `at ${name}`;
  return /^\w+ing\b/.test(name) ? `while ${name}` : `in ${name}`;
}

export function effect(name: StepName, fields: Fields): Clause | null {
  const idiom = IDIOMS[name];
  return idiom ? idiom(fields) : fillClause(fields);
}
