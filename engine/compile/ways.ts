/** The constructs that search the board: `reach`, `distance` and `path`. */
import { FAR, WAY } from '../../schema/language.ts';
import { type ExpressionFields, type Fields, NO_TERM, type Term } from '../rules/check/terms.ts';
import { nodeOfTerm } from '../rules/graph/walk.ts';
import { membersOfList } from '../runtime/machine/lists.ts';
import { constant, load } from '../runtime/machine/operand.ts';
import type { List, Trails, Value } from '../runtime/machine/program.ts';
import { Search } from '../runtime/mechanics/search.ts';
import { Compiler } from './compiler.ts';

type WayFields = Fields<typeof WAY>;

function searchFor(fields: WayFields, compiler: Compiler): Search {
  const {
    along,
    of = NO_TERM,
    as,
    via,
    where,
    cost,
    toll = NO_TERM,
    purse,
    stopsAt = NO_TERM,
  } = fields;
  const search = new Search(
    {
      along: along && compiler.list(along),
      player: compiler.operand(of),
      registers: compiler.inRegisters([as, via]),
      allows: compiler.condition(where),
      cost: cost ? compiler.operand(cost) : constant(1),
      toll: compiler.operand(toll),
      purse: purse && compiler.operand(purse),
      stops: compiler.condition(stopsAt),
    },
    compiler.world.graph.size,
  );
  compiler.searches.set(fields, search);
  return search;
}

export function reach(fields: ExpressionFields<'reach'>, compiler: Compiler): List {
  const start = compiler.operand(fields.reach);
  const limit = fields.within ? compiler.operand(fields.within) : constant(FAR - 1);
  const search = searchFor(fields, compiler);
  return (machine) => {
    search.run(machine, load(machine, start), load(machine, limit));
    machine.pushAll(search.reached);
  };
}

function shortest(
  from: Term,
  fields: WayFields & { to: Term },
  compiler: Compiler,
): [search: Search, nearestGoal: Value] {
  const [start, ends] = [compiler.operand(from), compiler.list(fields.to)];
  const search = searchFor(fields, compiler);
  const nearestGoal: Value = (machine) => {
    const goals = membersOfList(machine, ends);
    return search.run(machine, goals.length && load(machine, start), FAR - 1, goals);
  };
  return [search, nearestGoal];
}

export function distance(fields: ExpressionFields<'distance'>, compiler: Compiler): Value {
  const [search, nearestGoal] = shortest(fields.distance, fields, compiler);
  return (machine) => search.costTo(nearestGoal(machine)) ?? FAR;
}

export function path(fields: ExpressionFields<'path'>, compiler: Compiler): List {
  const [search, nearestGoal] = shortest(fields.path, fields, compiler);
  return (machine) => {
    const found = search.trailTo(nearestGoal(machine));
    if (found) machine.pushAll(fields.crossed ? found.crossed : found.places.slice(1));
  };
}

/** The searches that a list of places or pieces is drawn from, and not those that merely test it. */
function searchesBehind(term: Term, compiler: Compiler): Search[] {
  const behind = (inner: Term): Search[] => searchesBehind(inner, compiler);
  if (term.form === 'list') return term.parts.flatMap(behind);
  if (term.form === 'narrowed') return behind(term.term);
  if (term.form !== 'construct' || !term.type.endsWith('[]')) return [];
  if (term.name === 'formula') return behind(compiler.formulas.bodyOf(term.fields.formula));
  const search = term.name === 'reach' && compiler.searches.get(term.fields);
  if (search) return [search];
  const { spec, fields } = nodeOfTerm(term);
  return Object.entries(spec.fields).flatMap(([key, { slot }]) =>
    slot === 'value' && fields[key] ? behind(fields[key] as Term) : [],
  );
}

/** For a choice among `options`, which `list` gives. Undefined if they come from no search. */
export function trailsOf(options: Term, list: List, compiler: Compiler): Trails | undefined {
  const searches = searchesBehind(options, compiler);
  if (searches.length === 0) return undefined;
  return (machine) => {
    membersOfList(machine, list);
    return (place) => searches.map((search) => search.trailTo(place)).find(Boolean);
  };
}
