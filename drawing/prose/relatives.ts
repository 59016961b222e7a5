/** Turns a condition on each member of a list into words after its noun: “hexes that are land”. */
import type { Expression } from '../../schema/language/grammar.ts';
import { type Referent, isCompound, isPronoun, predicate, say, statementsAbout } from './clause.ts';
import { type Collection, qualified } from './collection.ts';
import { condition } from './conditions.ts';
import { listOf, noun, words } from './english.ts';
import { collect } from './lists.ts';
import { fieldsOf, typeOf } from './phrases.ts';
import { type Scope, TYPE_NOUNS, variableName, variableReferent } from './scope.ts';
import { allOf, conjuncts } from './simplify.ts';
import { Fields } from './template.ts';

/** “of which you have 3”, “whose score is 5”, “that the robber may enter”. */
function reworded(text: string, member: Referent): string | undefined {
  if (!isPronoun(member)) return undefined;
  if (text.startsWith(`${member.possessive} `)) return text.replace(member.possessive, 'whose');
  const part = new RegExp(` of ${member.object}\\b`);
  if (part.test(text) && / ha(ve|s) /.test(text)) return `of which ${text.replace(part, '')}`;
  const ending = new RegExp(` ${member.object}$`);
  return ending.test(text) && !/, |^there /.test(text)
    ? `that ${text.replace(ending, '')}`
    : undefined;
}

/** “hexes that are land” are “land hexes”, and “hexes that are a volcano” are “volcanoes”. */
function renamed(
  things: Collection,
  test: Expression,
  name: string,
  scope: Scope,
): Collection | undefined {
  const found = fieldsOf(test, scope);
  const [self, other] = found?.name === 'ne' ? found.fields.list('ne').map(variableName) : [];
  if (
    self === name &&
    scope.variables.get(other ?? '')?.noun.one === things.noun.one &&
    things.type === 'item'
  ) {
    return {
      ...things,
      noun: noun(`different ${things.noun.one}`, `different ${things.noun.many}`),
    };
  }
  if (!found || things.whole || things.noun.one !== TYPE_NOUNS[things.type].one) return undefined;
  if (variableName(found.fields.get(found.name)) !== name) return undefined;
  if (found.name === 'isLand') return { ...things, noun: noun('land hex') };
  const kinds = found.name === 'is' ? found.fields.get('in') : undefined;
  const isSort = kinds !== undefined && ['terrain', 'kind'].includes(typeOf(kinds, scope).type);
  const sort = isSort ? collect(kinds, scope) : undefined;
  return sort && !sort.whole ? { ...things, noun: sort.noun } : undefined;
}

/** Narrows `things` by `test`, in which each of them is the variable `name`. */
export function where(
  things: Collection,
  test: Expression,
  name: string,
  inner: Scope,
): Collection {
  const provisos: Expression[] = [];
  let result = things;
  const relative = things.type === 'player' ? 'who' : 'that';
  let lead = relative;
  for (const part of conjuncts(test)) {
    const clause = condition(part, inner);
    const statements = statementsAbout(clause, name);
    const narrower = renamed(result, part, name, inner);
    const turned = statements ? undefined : reworded(say(clause), variableReferent(inner, name));
    if (narrower) result = narrower;
    else if (turned) {
      result = qualified(result, words(lead !== relative && 'and', turned));
      lead = `and ${relative}`;
    } else if (!statements) provisos.push(part);
    else {
      const conjunction = isCompound(clause) ? clause.conjunction : 'and';
      const [one, many] = [false, true].map(
        (plural) =>
          `${lead} ${listOf(
            statements.map((statement) => predicate(statement, plural)),
            conjunction,
          )}`,
      );
      result = qualified(result, one, many);
      lead = 'and';
    }
  }
  if (provisos.length === 0) return result;
  return qualified(result, `, provided that ${say(condition(allOf(provisos), inner))},`);
}

/** The list in `field`, narrowed by the construct's `where`. */
export function narrowed(fields: Fields, field: string): Collection {
  const things = collect(fields.get(field), fields.scope);
  if (!fields.has('where')) return things;
  return where(things, fields.get('where'), fields.id('as'), fields.scopeForEach(field));
}
