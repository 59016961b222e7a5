/** Turns checked terms into closures, and decides where each variable lives. */
import { listOf } from '../../common/english.ts';
import {
  type Bounds,
  type ExpressionName,
  type RuleType,
  type ValueType,
  elementType,
} from '../../schema/language.ts';
import type { CheckedRules } from '../rules/check-rules.ts';
import { outOfBounds } from '../rules/check/bounds.ts';
import {
  ACTIVE,
  DEFAULT_PLAYER,
  type ExpressionFields,
  type Template,
  type Term,
  type Variable,
} from '../rules/check/terms.ts';
import type { RuleGraph } from '../rules/graph/rule-graph.ts';
import type { Linked } from '../rules/ruleset.ts';
import { type Condition, conditionOf } from '../runtime/machine/condition.ts';
import { fail } from '../runtime/machine/faults.ts';
import { membersOfList } from '../runtime/machine/lists.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import {
  CELL,
  LOCAL,
  type Operand,
  REGISTER,
  computed,
  constant,
  load,
  stored,
} from '../runtime/machine/operand.ts';
import type { List, Value, Wording } from '../runtime/machine/program.ts';
import { labelOf } from '../runtime/mechanics/naming.ts';
import { Search } from '../runtime/mechanics/search.ts';
import { ACTIVE_SEAT } from '../runtime/world/memory.ts';
import { type TaggedArea, taggedArea } from '../runtime/world/tags.ts';
import type { World } from '../runtime/world/world.ts';
import { Formulas } from './formulas.ts';
import { LISTS, fewOfAll } from './list-terms.ts';
import { NUMBERS } from './number-terms.ts';
import { THINGS } from './thing-terms.ts';
import { TRUTHS } from './truth-terms.ts';

/** How each of a family of constructs is compiled. A construct that lacks an entry is a type error. */
export type Compilers<Names extends ExpressionName, Result> = {
  [Name in Names]: (fields: ExpressionFields<Name>, compiler: Compiler) => Result;
};

type CompilerMap<Result> = Record<string, (fields: never, compiler: Compiler) => Result>;
const VALUES: CompilerMap<Value | Operand> = { ...NUMBERS, ...TRUTHS, ...THINGS };

/** A step's variables live in its frame and outlast a decision; an expression's live in registers. */
type Storage = { register: number } | { local: number };

const MOST_COUNTED = 2 ** 31 - 1;
const PLACES_PER_STEP = 512;
const SEARCHES: ExpressionName[] = ['all', 'hexesOf', 'numbered', 'island', 'line', 'placesTagged'];

const searchesBoard = (term: Term): boolean =>
  term.form === 'construct' &&
  SEARCHES.includes(term.name) &&
  !['player[]', 'kind[]'].includes(term.type);

function checkBounds(bounds: Bounds, machine: Machine, number: number): number {
  const fault = outOfBounds(bounds, number);
  if (fault) fail(machine, fault);
  return number;
}

export class Compiler {
  readonly world: World;
  readonly ruleGraph: RuleGraph;
  readonly formulas: Formulas;
  /** By the fields of the construct that makes each. */
  readonly searches = new Map<object, Search>();
  /** Register 0 is never written, and stands in for a value that is not there. */
  registerCount = 1;
  private readonly storage = new Map<Variable, Storage>();
  /** The parameters of the formula that is being written out in place, and what they stand for. */
  private readonly aliases = new Map<Variable, Operand>();
  private readonly areas = new Map<string, TaggedArea>();

  constructor(world: World, checked: CheckedRules) {
    this.world = world;
    this.ruleGraph = checked.graph;
    this.formulas = new Formulas(this, checked);
  }

  value(term: Term): Value {
    return this.operand(term).compute;
  }

  /** One that is left out always holds. */
  condition(term: Term | undefined): Condition {
    return conditionOf(term ? this.operand(term) : constant(1));
  }

  operand(term: Term): Operand {
    const known = this.constant(term);
    if (known !== undefined) return constant(known);
    if (term.form === 'variable') return this.variable(term.variable);
    if (term.form === 'bounded') {
      const { bounds } = term;
      const number = this.operand(term.term);
      const { least, most = MOST_COUNTED } = bounds;
      return computed((machine) => {
        const value = load(machine, number);
        return value >= least && value <= most ? value : checkBounds(bounds, machine, value);
      });
    }
    if (term.form !== 'narrowed') {
      const compiled = this.construct(term, VALUES);
      return typeof compiled === 'function' ? computed(compiled) : compiled;
    }
    const wide = this.value(term.term);
    const belongs = this.membership(term.type as ValueType);
    return computed((machine) => {
      const value = wide(machine);
      return belongs(value) ? value : 0;
    });
  }

  list(term: Term): List {
    const constants = this.constants(term);
    if (constants) return (machine) => machine.pushAll(constants);
    if (term.form === 'variable') return this.namedList(term.variable);
    if (term.form === 'list') return this.joined(term.parts, term.type as RuleType);
    if (term.form === 'bounded') {
      const numbers = this.list(term.term);
      return (machine) => {
        for (const number of membersOfList(machine, numbers))
          machine.push(checkBounds(term.bounds, machine, number));
      };
    }
    if (term.form !== 'narrowed') return this.charged(term, this.construct(term, LISTS));
    const wide = this.list(term.term);
    const belongs = this.membership(elementType(term.type as RuleType));
    return (machine) => {
      const { list } = machine;
      let kept = machine.top;
      let next = kept;
      wide(machine);
      for (; next < machine.top; next++) if (belongs(list[next])) list[kept++] = list[next];
      machine.top = kept;
    };
  }

  /** A value that is known before the game starts. */
  constant(term: Term): number | undefined {
    if (term.form === 'constant') return term.value;
    if (term.form !== 'named') return undefined;
    const { things } = this.world;
    if (term.type === 'word') return things.words.add(term.id);
    if (term.type === 'piece') return things.kindFacts[things.kinds.of(term.id)].firstPiece;
    return this.numbering(term.type as RuleType).of(term.id);
  }

  constants(term: Term): number[] | undefined {
    if (term.type === 'unknown') return [];
    if (!term.type.endsWith('[]')) {
      const constant = this.constant(term);
      return constant === undefined ? undefined : [constant];
    }
    if (term.form === 'named') return this.world.things.members(this.numbering(term.type), term.id);
    if (term.form === 'construct' && term.name === 'placesTagged')
      return this.area(term.fields.placesTagged).listed.size === 0 ? [] : undefined;
    if (term.form === 'construct' && term.name === 'all')
      return fewOfAll(term.fields.all, this.world);
    if (term.form !== 'list') return undefined;
    const parts = term.parts.map((part) => this.constants(part));
    if (!parts.every((part) => part !== undefined)) return undefined;
    // Groups may overlap, but what is written twice is meant twice.
    const hasGroup = term.parts.some(({ form, type }) => form === 'named' && type.endsWith('[]'));
    return hasGroup ? [...new Set(parts.flat())] : parts.flat();
  }

  /** Gives the variables consecutive registers, and the number of the first. */
  inRegisters(variables: readonly Variable[], first = this.newRegisters(variables.length)): number {
    variables.forEach((variable, index) => this.storage.set(variable, { register: first + index }));
    return first;
  }

  /** Compiles a term in which variables stand for other operands, which must not change while it runs. */
  withAliases(term: Term, variables: readonly Variable[], operands: readonly Operand[]): Operand {
    variables.forEach((variable, index) => this.aliases.set(variable, operands[index]));
    const operand = this.operand(term);
    for (const variable of variables) this.aliases.delete(variable);
    return operand;
  }

  newRegisters(count: number): number {
    this.registerCount += count;
    return this.registerCount - count;
  }

  inFrame(variable: Variable, local: number): void {
    this.storage.set(variable, { local });
  }

  read(variable: Variable): Value {
    return this.variable(variable).compute;
  }

  write(variable: Variable): (machine: Machine, value: number) => void {
    const storage = this.storageOf(variable);
    if ('register' in storage)
      return ({ registers }, value) => void (registers[storage.register] = value);
    return ({ cells, frame }, value) => void (cells[frame + storage.local] = value);
  }

  wording(template: Template): Wording {
    const parts = template.map((part): Wording => {
      if (typeof part === 'string') return () => part;
      const type = elementType(part.type as RuleType);
      if (!part.type.endsWith('[]')) {
        const value = this.read(part);
        return (machine) => labelOf(machine, type, value(machine));
      }
      const members = this.namedList(part);
      return (m) => listOf(membersOfList(m, members).map((member) => labelOf(m, type, member)));
    });
    return (machine) => parts.map((part) => part(machine)).join('');
  }

  /** A die of the rules' own, with the value of each face. */
  die(id: string): { die: Linked<'dice'>; values: number[] } {
    const die = this.world.ruleset.dice.get(id);
    if (!die) throw new Error(`The die ${id} was not checked.`);
    const type = die.holds ?? 'number';
    const values = die.faces.map(({ shows }) =>
      typeof shows === 'number' ? shows : (this.constant({ form: 'named', type, id: shows }) ?? 0),
    );
    return { die, values };
  }

  area(tag: string): TaggedArea {
    const area = this.areas.get(tag) ?? taggedArea(tag, this.world.layout, this.world.graph);
    this.areas.set(tag, area);
    return area;
  }

  private variable(variable: Variable): Operand {
    if (variable === ACTIVE || variable === DEFAULT_PLAYER) return stored(CELL, ACTIVE_SEAT);
    const alias = this.aliases.get(variable);
    if (alias) return alias;
    const storage = this.storageOf(variable);
    return 'register' in storage
      ? stored(REGISTER, storage.register)
      : stored(LOCAL, storage.local);
  }

  /** The variable holds the cell of the stack that has the list's length. Its members follow. */
  private namedList(variable: Variable): List {
    const first = this.read(variable);
    return (machine) => {
      const { cells } = machine;
      const length = first(machine);
      // A game that starts from a position may have passed the step that names it.
      if (length === 0) return;
      machine.spend(cells[length]);
      for (let index = 1; index <= cells[length]; index++) machine.push(cells[length + index]);
    };
  }

  private storageOf(variable: Variable): Storage {
    const storage = this.storage.get(variable);
    if (!storage)
      throw new Error(`The variable $${variable.name} was used before it was given storage.`);
    return storage;
  }

  private construct<Result>(term: Term, table: CompilerMap<Result>): Result {
    if (term.form !== 'construct')
      throw new Error(`A ${term.form} cannot be compiled as ${term.type}.`);
    return table[term.name](term.fields as never, this);
  }

  /** A list that goes over the whole of a large board costs more than one step. */
  private charged(term: Term, list: List): List {
    const steps = Math.floor(this.world.graph.size / PLACES_PER_STEP);
    if (steps === 0 || !searchesBoard(term)) return list;
    return (machine) => {
      machine.spend(steps);
      list(machine);
    };
  }

  /** A single value that is nothing adds no member. */
  private joined(terms: Term[], type: RuleType): List {
    const keepsZero = type === 'number[]' || type === 'truth[]';
    const parts = terms.map((term): List => {
      if (term.type === 'unknown' || term.type.endsWith('[]')) return this.list(term);
      const value = this.operand(term);
      return (machine) => {
        const member = load(machine, value);
        if (member !== 0 || keepsZero) machine.push(member);
      };
    });
    if (parts.length === 1) return parts[0];
    return (machine) => {
      for (let index = 0; index < parts.length; index++) {
        const start = machine.top;
        parts[index](machine);
        machine.spend(1 + machine.top - start);
      }
    };
  }

  private numbering(type: RuleType): World['things']['items'] {
    const { items, kinds, terrains, holders } = this.world.things;
    const byType: Partial<Record<ValueType, typeof items>> = {
      item: items,
      kind: kinds,
      terrain: terrains,
    };
    return byType[elementType(type)] ?? holders;
  }

  private membership(type: ValueType): (value: number) => boolean {
    const { graph, seats } = this.world;
    if (type === 'player') return (holder) => holder <= seats;
    if (type === 'hex') return (place) => graph.isHex(place);
    return type === 'edge' ? (place) => graph.isEdge(place) : (place) => graph.isCorner(place);
  }
}
