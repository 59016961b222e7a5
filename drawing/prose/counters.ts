/** Words for reading and changing what the rules remember. */
import { type Clause, type Referent, YOU, belonging, referent, say } from './clause.ts';
import { being, condition } from './conditions.ts';
import { does } from './effects.ts';
import { counted, quoted, words } from './english.ts';
import { isTally } from './habits.ts';
import { counterNoun } from './names.ts';
import { typeOf } from './phrases.ts';
import { quantity } from './quantities.ts';
import { simplify } from './simplify.ts';
import { loose } from './tallies.ts';
import { Fields } from './template.ts';

/** Whose copy of a counter is meant. */
export function counterOwner(fields: Fields, id: string): Referent | undefined {
  const per = fields.scope.ruleset.counters.get(id)?.per ?? 'game';
  if (per === 'game') return undefined;
  return fields.phrase(per === 'player' ? 'of' : per === 'piece' ? 'on' : 'at');
}

/** For a counter that each player has at each place. */
function forWhom(fields: Fields, id: string): string | false {
  return (
    fields.scope.ruleset.counters.get(id)?.per === 'player-and-place' &&
    `for ${fields.object('of')}`
  );
}

export function counterWords(fields: Fields, id: string): string {
  const { ruleset } = fields.scope;
  const { one, many } = counterNoun(ruleset, id);
  const owner = counterOwner(fields, id);
  const tally = isTally(ruleset, id) && one !== many;
  const what = tally ? `number of ${many}` : one;
  if (!owner) return `the ${what}`;
  const lying = tally && ruleset.counters.get(id)?.per !== 'player';
  return words(
    lying ? `the ${what} on ${owner.object}` : belonging(what, owner),
    forWhom(fields, id),
  );
}

/** A counter that holds yes or no. `adverb` is “now” or “no longer” where it changes. */
export function marked(fields: Fields, id: string, negated: boolean, adverb?: string): Clause {
  const mark = quoted(counterNoun(fields.scope.ruleset, id).one);
  const owner = counterOwner(fields, id);
  if (!owner) return being(referent(mark), words(adverb, 'in effect'), negated);
  return being(owner, words(adverb, 'marked', mark, forWhom(fields, id)), negated);
}

export function setCounter(f: Fields): Clause {
  const { ruleset } = f.scope;
  const id = f.id('set');
  const value = simplify(f.get('to'));
  if (typeof value === 'boolean') return marked(f, id, false, value ? 'now' : 'no longer');
  if (typeOf(value, f.scope).type === 'truth') {
    return `${say(marked(f, id, false))} only if ${say(condition(value, f.scope))}`;
  }
  const owner = counterOwner(f, id);
  const lying = owner && isTally(ruleset, id) && ruleset.counters.get(id)?.per !== 'player';
  if (!lying || typeof value !== 'number')
    return does(referent(counterWords(f, id)), 'become', f.object('to'));
  const things = counterNoun(ruleset, id);
  if (value === 0) return does(YOU, 'take', `all ${things.many} off ${owner.object}`);
  return `${owner.text} now has ${counted(value, things)}`;
}

export function increaseCounter(f: Fields): Clause {
  const { ruleset } = f.scope;
  const id = f.id('increase');
  const by = simplify(f.get('by'));
  const lowers = typeof by === 'number' && by < 0;
  const owner = counterOwner(f, id);
  if (!owner || !isTally(ruleset, id)) {
    return does(
      referent(counterWords(f, id)),
      'go',
      lowers ? `down by ${-by}` : `up by ${f.object('by')}`,
    );
  }
  const what = quantity(lowers ? -by : by, loose(counterNoun(ruleset, id)), f.scope);
  if (ruleset.counters.get(id)?.per !== 'player') {
    return does(YOU, lowers ? 'take' : 'put', what, `${lowers ? 'off' : 'on'} ${owner.object}`);
  }
  return does(owner, 'count', what.replace(/^(\d+) /, lowers ? '$1 fewer ' : '$1 more '));
}
