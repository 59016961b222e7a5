/** What a player moves about the board: a piece, or a counter that holds a place. */
import { span } from '../../common/lists.ts';
import type { Trial } from '../game/trial.ts';
import type { CompiledAction } from '../runtime/machine/program.ts';
import { type GameState, type ProgramView, counterValue } from '../runtime/machine/state.ts';

import { kindOf, ownerOf, placeOf } from '../runtime/mechanics/pieces.ts';
import { terrainOf } from '../runtime/mechanics/terrain.ts';
import type { CounterCells } from '../runtime/world/memory.ts';
import { taggedArea } from '../runtime/world/tags.ts';
import type { KindFacts } from '../runtime/world/thing-facts.ts';
import type { Footprint, Footprints, Thing } from './footprints.ts';
import { ownPieces } from './stocks.ts';

/** Where each of a sort of traveller is. A `copy` is a piece, or the owner of a counter. */
interface Whereabouts {
  /** What habits call it. */
  feature: string;
  thing: Thing;
  /** For a piece. */
  kind?: KindFacts;
  copiesOf(state: GameState, seat: number): number[];
  placeOf(state: GameState, copy: number): number;
  /** False if there is no room for it. */
  supposeAt(trial: Trial, copy: number, place: number): boolean;
}

export interface Traveller extends Whereabouts {
  /** The actions that move it; none if it moves only as turns go by. */
  moves: CompiledAction[];
  /** The other actions that may depend on where it is. */
  stops: CompiledAction[];
  /** Whether what turns bring may depend on where it is. */
  isWatched: boolean;
  /** All that those rules read. */
  reads: Set<Thing>;
  /** The marks that are known to promise it nothing. */
  barren: ReadonlySet<string>;
  /** Gives all that those rules are likely to tell a place by. */
  marker(state: GameState, seat: number): (place: number) => string[];
}

const PLACE_TYPES: readonly (string | undefined)[] = ['hex', 'corner', 'edge', 'place'];

export const isPlaceType = (type: string | undefined): boolean => PLACE_TYPES.includes(type);

export function travellersOf(program: ProgramView, footprints: Footprints): Traveller[] {
  const { things, memory } = program;
  const { idle, standings } = footprints;
  const candidates = [
    ...things.kindFacts
      .filter(({ number, network, on }) => number && !network && on !== 'piece')
      .map((kind) => ofPiece(things.kinds.ids[kind.number], kind)),
    ...[...memory.counters.values()]
      .filter(
        ({ counter: { per, holds } }) => ['game', 'player'].includes(per) && isPlaceType(holds),
      )
      .map(ofCounter),
  ];
  return candidates.flatMap((whereabouts) => {
    const { thing, kind } = whereabouts;
    const movesIt = ({ moves, writes }: Footprint): boolean => (kind ? moves : writes).has(thing);
    const actions = (test: (footprint: Footprint) => boolean): CompiledAction[] =>
      program.actions.filter((_, index) => test(footprints.actions[index]));
    const moves = actions(movesIt);
    if (moves.length === 0 && !(kind && kind.owner !== 'nobody' && movesIt(idle))) return [];
    const readers = [...footprints.actions, ...standings, idle].filter(
      (footprint) => footprint.reads.has(thing) || movesIt(footprint),
    );
    const reads = new Set(readers.flatMap((footprint) => [...footprint.reads]));
    const named = new Set(readers.flatMap((footprint) => [...footprint.names]));
    return {
      ...whereabouts,
      moves,
      stops: actions((footprint) => footprint.reads.has(thing) && !movesIt(footprint)),
      isWatched: idle.reads.has(thing),
      reads,
      barren: new Set(),
      marker: markerOf(program, reads, named, kind),
    };
  });
}

const ofPiece = (id: string, kind: KindFacts): Whereabouts => ({
  feature: `piece:${id}`,
  thing: `pieces ${id}`,
  kind,
  copiesOf: (state, seat) =>
    kind.owner === 'nobody'
      ? span(kind.firstPiece, kind.firstPiece + kind.stock).filter((piece) => placeOf(state, piece))
      : ownPieces(state, kind, seat),
  placeOf,
  supposeAt: (trial, piece, place) => trial.supposeMoved(piece, place),
});

const ofCounter = (cells: CounterCells): Whereabouts => ({
  feature: `counter:${cells.counter.id}`,
  thing: `counters ${cells.counter.id}`,
  copiesOf: (state, seat) =>
    [cells.counter.per === 'game' ? 0 : seat].filter((copy) => counterValue(state, cells, copy)),
  placeOf: (state, copy) => counterValue(state, cells, copy),
  supposeAt(trial, copy, place) {
    trial.supposeCounter(cells, copy, place);
    return true;
  },
});

/** A place is known by its tags and harbour, and by the terrains, pieces and counters there that the rules name. */
function markerOf(
  { graph, things, memory, layout, ruleset }: ProgramView,
  reads: Set<Thing>,
  named: Set<string>,
  own: KindFacts | undefined,
): Traveller['marker'] {
  const areas = [...ruleset.tags.keys()]
    .filter((tag) => named.has(tag))
    .map((tag) => taggedArea(tag, layout, graph));
  const terrains = things.terrains.ids.map((id) => named.has(id));
  const kinds = things.kindFacts.filter(
    (kind) => kind !== own && !kind.network && named.has(things.kinds.ids[kind.number]),
  );
  const counters = [...memory.counters.values()].filter(
    ({ counter }) => counter.per.endsWith('place') && reads.has(`counters ${counter.id}`),
  );
  return (state, seat) => {
    const pieces = new Map<number, string>();
    for (const piece of kinds.length > 0 ? span(1, things.pieceCount) : []) {
      const place = placeOf(state, piece);
      if (!place || !kinds.includes(things.kindFacts[kindOf(state, piece)])) continue;
      const mark = `${kindOf(state, piece)}${ownerOf(state, piece) === seat ? '+' : '-'}`;
      const beside = graph.isHex(place) ? graph.cornersBy[place] : graph.hexesBy[place];
      for (const near of [place, ...beside]) pieces.set(near, mark + (near === place ? '' : 'by'));
    }
    return (place) => {
      const marks = [graph.isCentre(place) ? 'centre' : 'place'];
      // A tagged corner or edge is one of a kind, where a tagged hex has many.
      areas.forEach(({ listed, seats }, tag) => {
        if (seats[place])
          marks.push(listed.has(place) ? `@${place}` : `tag ${tag} ${seats[place]}`);
      });
      for (const hex of graph.isHex(place) ? [place] : graph.hexesBy[place])
        if (terrains[terrainOf(state, hex)]) marks.push(`terrain ${terrainOf(state, hex)}`);
      for (const cells of counters) {
        const value = counterValue(state, cells, seat * cells.rowLength + place);
        if (value !== cells.start) marks.push(`@${cells.first} ${value}`);
      }
      if (named.has('harbours') && state.program.mayBeHarbour[place]) marks.push('harbour');
      const piece = pieces.get(place);
      return piece ? [...marks, `piece ${piece}`] : marks;
    };
  };
}
