/** The `pieces` construct: pieces of some kinds, narrowed by owner, place or host. */
import { type ExpressionFields, NO_TERM, type Term } from '../rules/check/terms.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import { type Operand, load } from '../runtime/machine/operand.ts';
import type { List } from '../runtime/machine/program.ts';
import {
  hostOf,
  kindOf,
  occupant,
  ownerOf,
  placeOf,
  pushAllPieces,
  pushOwnPieces,
} from '../runtime/mechanics/pieces.ts';
import type { KindFacts } from '../runtime/world/thing-facts.ts';
import { soleMember } from './apply.ts';
import type { Compiler } from './compiler.ts';

/** Pushes one kind's pieces; `given` is the value of the field that narrows them. */
type Source = (machine: Machine, kind: KindFacts, given: number) => void;

export function piecesList(fields: ExpressionFields<'pieces'>, compiler: Compiler): List {
  const { of, at, beside, on, offBoard } = fields;
  const every: Source = (m, kind) => pushAllPieces(m, kind, offBoard);

  // The narrowest field picks the pieces out, and the others sift them.
  const place = at && !beside && !offBoard ? soleMember(at) : undefined;
  const source = beside ? pushBeside : place ? pushAt : of ? pushOwnPieces : every;
  const narrowing = compiler.operand(beside ?? place ?? of ?? NO_TERM);
  let pieces = byKind(fields.pieces, source, narrowing, compiler);
  const sift = (term: Term, property: typeof ownerOf): void => {
    const wanted = compiler.list(
      term.type.endsWith('[]') ? term : { form: 'list', type: 'place[]', parts: [term] },
    );
    pieces = sifted(pieces, wanted, property);
  };
  if (of && (beside || place)) sift(of, ownerOf);
  if (at && !place) sift(at, placeOf);
  if (on) sift(on, hostOf);
  return pieces;
}

/** For a kind that takes up its place, it is quicker to look there than to go through the stock. */
function pushAt(machine: Machine, kind: KindFacts, place: number): void {
  if (!occupies(kind)) return keepPlaced(machine, kind, place);
  const piece = occupant(machine, place);
  if (piece !== 0 && kindOf(machine, piece) === kind.number) machine.push(piece);
}

function keepPlaced(machine: Machine, kind: KindFacts, place: number): void {
  const { list, top } = machine;
  pushAllPieces(machine, kind);
  let kept = top;
  for (let index = top; index < machine.top; index++)
    if (placeOf(machine, list[index]) === place) list[kept++] = list[index];
  machine.top = kept;
}

const occupies = ({ on, shares }: KindFacts): boolean =>
  (on === 'corner' || on === 'edge') && !shares;

function byKind(kindsTerm: Term, source: Source, narrowing: Operand, compiler: Compiler): List {
  const { kindFacts } = compiler.world.things;
  const fixed = compiler.constants(kindsTerm)?.map((kind) => kindFacts[kind]);
  if (fixed) {
    return (machine) => {
      const given = load(machine, narrowing);
      for (let index = 0; index < fixed.length; index++) source(machine, fixed[index], given);
    };
  }
  const kinds = compiler.list(kindsTerm);
  return (machine) => {
    const given = load(machine, narrowing);
    const start = machine.top;
    kinds(machine);
    const end = machine.top;
    for (let index = start; index < end; index++)
      source(machine, kindFacts[machine.list[index]], given);
    dropBefore(machine, start, end);
  };
}

function pushBeside(machine: Machine, facts: KindFacts, place: number): void {
  const { graph, list } = machine;
  const around =
    facts.on === 'piece'
      ? [...graph.cornersBy[place], ...graph.edgesBy[place]]
      : facts.on === 'corner'
        ? graph.cornersBy[place]
        : (facts.on === 'edge' ? graph.edgesBy : graph.hexesBy)[place];
  if (occupies(facts)) {
    let { top } = machine;
    for (let index = 0; index < around.length; index++) {
      list[top] = occupant(machine, around[index]);
      top += +(kindOf(machine, list[top]) === facts.number);
    }
    machine.top = top;
    return;
  }
  let kept = machine.top;
  let next = kept;
  pushAllPieces(machine, facts);
  for (; next < machine.top; next++)
    if (around.includes(placeOf(machine, list[next]))) list[kept++] = list[next];
  machine.top = kept;
}

function sifted(pieces: List, wanted: List, property: typeof ownerOf): List {
  return (machine) => {
    const { list } = machine;
    const start = machine.top;
    wanted(machine);
    const first = machine.top;
    pieces(machine);
    let kept = first;
    for (let index = first; index < machine.top; index++) {
      const value = property(machine, list[index]);
      let found = start;
      while (found < first && list[found] !== value) found++;
      if (found < first) list[kept++] = list[index];
    }
    machine.top = kept;
    dropBefore(machine, start, first);
  };
}

/** Takes the members from `start` up to `end` out of the list, and keeps those above them. */
function dropBefore(machine: Machine, start: number, end: number): void {
  const { list, top } = machine;
  for (let index = end; index < top; index++) list[start + index - end] = list[index];
  machine.top -= end - start;
}
