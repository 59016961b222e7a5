/** The `pieces` construct: pieces of some kinds, narrowed by owner, place or host. */
import { hostOf, ownerOf, placeOf, pushAllPieces, pushOwnPieces } from '../board/pieces.ts';
import type { Machine } from '../machine/machine.ts';
import type { List } from '../machine/program.ts';
import type { ExpressionFields, Term } from '../rules/check/terms.ts';
import type { Compiler } from './compiler.ts';

/** Pushes one kind's pieces; `given` is the value of the field that narrows them. */
type Source = (machine: Machine, kind: number, given: number) => void;

export function piecesList(fields: ExpressionFields<'pieces'>, compiler: Compiler): List {
  const { of, at, beside, on, offBoard } = fields;
  const kinds = compiler.list(fields.pieces);
  const every: Source = (m, kind) => pushAllPieces(m, m.things.kindFacts[kind], offBoard);
  const owned: Source = (m, kind, player) => pushOwnPieces(m, m.things.kindFacts[kind], player);

  // The narrowest field picks the pieces out, and the others sift them.
  const leading = beside ?? of;
  let pieces = byKind(
    kinds,
    beside ? pushBeside : of ? owned : every,
    leading && compiler.value(leading),
  );
  const sift = (term: Term, property: typeof ownerOf): void => {
    const wanted = compiler.list(
      term.type.endsWith('[]') ? term : { form: 'list', type: 'place[]', parts: [term] },
    );
    pieces = sifted(pieces, wanted, property);
  };
  if (of && beside) sift(of, ownerOf);
  if (at) sift(at, placeOf);
  if (on) sift(on, hostOf);
  return pieces;
}

function byKind(kinds: List, source: Source, narrowing?: (machine: Machine) => number): List {
  return (machine) => {
    const given = narrowing?.(machine) ?? 0;
    const start = machine.top;
    kinds(machine);
    const end = machine.top;
    for (let index = start; index < end; index++) source(machine, machine.list[index], given);
    dropBefore(machine, start, end);
  };
}

function pushBeside(machine: Machine, kind: number, place: number): void {
  const { graph, cells, at, list } = machine;
  const facts = machine.things.kindFacts[kind];
  if (facts.on === 'corner' || facts.on === 'edge') {
    for (const near of (facts.on === 'corner' ? graph.cornersBy : graph.edgesBy)[place]) {
      const piece = cells[at.occupant + near];
      if (piece && cells[at.kindOf + piece] === kind) machine.push(piece);
    }
    return;
  }
  const near =
    facts.on === 'hex'
      ? graph.hexesBy[place]
      : [...graph.cornersBy[place], ...graph.edgesBy[place]];
  let kept = machine.top;
  let next = kept;
  pushAllPieces(machine, facts);
  for (; next < machine.top; next++)
    if (near.includes(placeOf(machine, list[next]))) list[kept++] = list[next];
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
