/** Words for steps that are done several times. */

/** A bound this high is only there to make sure that the loop ends. */
const NO_REAL_LIMIT = 50;
const LONGEST_IN_PLACE = 60;

const isAbout = (name: string) => ({ clause, nested, complex }: Line): boolean =>
  !nested && !complex && isStatement(clause) && clause.subject.variable === name;

export function forEach(f: Fields): Line[] {
  const name = f.id('as');
  const body = f.list('do') as Step[];
  // A test that is not about each one says how long the loop goes on.
  const general = f.has('where') && mentions(f.get('where'), name) === 0 && !/\bthe(y|m|ir)\b/.test(say(condition(f.get('where'), f.scopeForEach('forEach'))));
  const things = general ? collect(f.get('forEach'), f.scope) : narrowed(f, 'forEach');
  const lasting = general && `, as long as ${say(condition(f.get('where'), f.scope))},`;
  const theyIsFree = [...f.scope.variables].every(([id, { called }]) => called !== THEY || id === name);
  const called = things.type === 'player' && theyIsFree ? THEY : undefined;
  const variable: Variable = { type: things.type, noun: things.noun, called };
  const lines = linesOf(body, bind(f.scope, name, variable));
  const every = each(things);
  if (lines.length === 0) return [];
  if (!things.order && !lasting) {
    const subject = referent(lines.length > 1 && every.split(' ').length < 3 ? `${every} in turn` : every);
    const theirs = lines.every(isAbout(name)) ? lines.map(({ clause }) => ({ clause: { ...(clause as Statement), subject } })) : [];
    const text = theirs.length > 1 ? runOn(theirs) : undefined;
    if (theirs.length === 1) return theirs;
    if (text) return [{ clause: text, complex: true }];
    const plain = lines.length === 1 && !lines[0].nested && !lines[0].complex;
    if (plain && things.type !== 'player' && mentions(body, name) === 1 && every.length < LONGEST_IN_PLACE) {
      return linesOf(body, bind(f.scope, name, { ...variable, called: referent(every) }));
    }
  }
  const inTurn = called && runOn(lines) === undefined && ', in turn';
  return [introduce(words(`for ${every}`, things.order ?? inTurn, lasting), lines)];
}

function howOften(count: Expression, scope: Scope): string {
  if (typeof count === 'number') return times(count);
  const tally = tallyOf(count, scope);
  return tally ? `once for ${each(tallied(tally))}` : `as many times as ${phrase(count, scope).object}`;
}

export function repeat(f: Fields): Line[] {
  const count = simplify(f.get('repeat'));
  const counts = f.has('as') && mentions([f.node.do, f.node.while], f.id('as')) > 0;
  const scope = counts ? bind(f.scope, f.id('as'), named(f.id('as'), 'number')) : f.scope;
  const lines = linesOf(f.list('do') as Step[], scope);
  if (count === 0 || lines.length === 0) return [];
  if (count === 1 && !f.has('while') && !counts) return lines;
  const test = f.has('while') && `as long as ${say(condition(f.get('while'), scope))}`;
  const endless = test && typeof count === 'number' && count >= NO_REAL_LIMIT;
  const lead = endless ? `repeat this ${test}` : words('do this', howOften(count, f.scope), test && `, ${test}`);
  const counting = counts && `, counting ${phrase(`$${f.id('as')}`, scope).object} from 1`;
  return [{ clause: `${words(lead, counting)}:`, nested: lines }];
}
