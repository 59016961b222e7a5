/** Picks the moves that are worth a trial, where a choice has too many to try them all. */
import { below } from '../../common/random.ts';
import { countLegalMoves, kindBeingPlaced } from '../game/queries.ts';
import { MOVE_SIZE } from '../runtime/machine/program.ts';
import { type GameState, moveHead, moveValue } from '../runtime/machine/state.ts';
import { occupant } from '../runtime/mechanics/pieces.ts';
import type { KindFacts } from '../runtime/world/thing-facts.ts';
import { combineHash } from './evaluation/cache.ts';
import type { Evaluator } from './evaluation/evaluator.ts';

const CORNERS_TRIED = 4;
const ROUTES_TRIED = 6;
const STEPS_TRIED = 4;
const BLOCKADES_TRIED = 4;
/** Each trial copies the whole game, so even on a vast map no choice gets more. */
const MOST_TRIED = 128;
/** A choice that is only being looked at, and not made, gets about this many, once it has been surveyed. */
const GLANCED_AT = 8;
const SURVEY_EVERY = 16;
const FAVOURITES = 3;

/** What has been seen of one long choice of the rules. */
interface Survey {
  visits: number;
  /** The hashes of the moves that have lately been best. */
  favourites: number[];
}

/** Where the run of moves ends that share a head with `first`: the ways of one action, or a question's answers. */
export function endOfKind(from: GameState, first: number): number {
  const count = countLegalMoves(from);
  let end = first + 1;
  while (end < count && moveHead(from, end) === moveHead(from, first)) end++;
  return end;
}

/** As `span`, which is too slow for the search. */
function movesFrom(first: number, end: number): number[] {
  const moves: number[] = [];
  for (let move = first; move < end; move++) moves.push(move);
  return moves;
}

export class Shortlist {
  private readonly evaluator: Evaluator;
  private readonly surveys = new Map<number, Survey>();

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  /** Of the moves from `first` up to `end`, which share a head. `isGlance` if the choice is not being made now. */
  of(from: GameState, first: number, end: number, isGlance: boolean, seed: number): number[] {
    const { evaluator } = this;
    const size = this.sizeFor(kindPlaced(from, first), isGlance);
    const onward = end - first > STEPS_TRIED ? this.onward(from, first, end) : undefined;
    if (onward) return onward;
    if (end - first <= (size || GLANCED_AT)) return movesFrom(first, end);
    if (size > 0) {
      const worthOf = (move: number): number =>
        evaluator.placeWorth(from, moveValue(from, move, 0));
      const moves = greatest(first, end, size, worthOf);
      // With no site in sight, only a trial shows which route leads anywhere.
      if (worthOf(moves[0]) !== 0 || !from.graph.isEdge(moveValue(from, first, 0))) return moves;
    }
    if (isGlance && end - first > 2 * GLANCED_AT) {
      const survey = this.surveyOf(from, first);
      if (survey.visits++ % SURVEY_EVERY !== 0) return glance(from, first, end, survey, seed);
    }
    if (end - first <= MOST_TRIED) return movesFrom(first, end);
    const isPlace = typeChosen(from, first) === 'place';
    return greatest(
      first,
      end,
      MOST_TRIED,
      (move) =>
        (isPlace ? piecesAround(from, moveValue(from, move, 0)) : 0) +
        below(seed + move, MOST_TRIED) / MOST_TRIED,
    );
  }

  /** Notes the best of a long choice's moves, to be tried again when the choice next comes up. */
  remember(from: GameState, first: number, end: number, best: number): void {
    if (end - first <= 2 * GLANCED_AT) return;
    const { favourites } = this.surveyOf(from, first);
    const hash = moveHash(from, best);
    if (!favourites.includes(hash) && favourites.push(hash) > FAVOURITES) favourites.shift();
  }

  /** The moves that bring a traveller nearest to its goal. Undefined unless each of them moves one that has a goal. */
  private onward(from: GameState, first: number, end: number): number[] | undefined {
    const { journeys } = this.evaluator.prospects;
    const gainOf = (move: number): number => {
      const journey = journeys.find((each) => each.goalOf(from, move) !== 0);
      const distance = journey?.distances.get(journey.goalOf(from, move)) ?? Infinity;
      return journey ? journey.slope * (journey.distance - distance) : NaN;
    };
    if (journeys.length === 0 || Number.isNaN(gainOf(first) + gainOf(end - 1))) return undefined;
    return greatest(first, end, STEPS_TRIED, gainOf);
  }

  /** How many places are tried for a kind whose places the evaluator can rank; 0 for any other. */
  private sizeFor(kind: KindFacts, isGlance: boolean): number {
    const { newBuilding, blockers, program } = this.evaluator.analysis;
    if (kind === newBuilding) return isGlance ? 1 : CORNERS_TRIED;
    if (kind.network !== 0) return isGlance ? 1 : ROUTES_TRIED;
    if (!blockers.includes(kind)) return 0;
    // The ranking sees all that a blockade does, unless some rule reacts to its moving.
    return program.listeners.moved[kind.number].length > 0 ? BLOCKADES_TRIED : 1;
  }

  private surveyOf(from: GameState, move: number): Survey {
    const head = moveHead(from, move);
    const key = from.pending?.asking.kind === 'phase' ? -head : from.instruction;
    const survey = this.surveys.get(key) ?? { visits: 0, favourites: [] };
    this.surveys.set(key, survey);
    return survey;
  }
}

/** The favourites, and some others by chance. */
function glance(
  from: GameState,
  first: number,
  end: number,
  survey: Survey,
  seed: number,
): number[] {
  const moves = movesFrom(first, end).filter((move) =>
    survey.favourites.includes(moveHash(from, move)),
  );
  for (let draw = moves.length; draw < GLANCED_AT; draw++) {
    const move = first + below(seed + draw, end - first);
    if (!moves.includes(move)) moves.push(move);
  }
  return moves;
}

/** Tells a move from the others of its decision, wherever it is listed. */
export function moveHash(from: GameState, move: number): number {
  let hash = moveHead(from, move);
  for (let index = 0; index < MOVE_SIZE - 1; index++)
    hash = combineHash(hash, moveValue(from, move, index));
  return hash;
}

/** The `size` moves with the greatest figures, the greatest first. */
function greatest(
  first: number,
  end: number,
  size: number,
  figureOf: (move: number) => number,
): number[] {
  const moves: number[] = [];
  const figures: number[] = [];
  for (let move = first; move < end; move++) {
    const figure = figureOf(move);
    let rank = moves.length;
    for (; rank > 0 && figures[rank - 1] < figure; rank--) {
      if (rank === size) continue;
      moves[rank] = moves[rank - 1];
      figures[rank] = figures[rank - 1];
    }
    if (rank === size) continue;
    moves[rank] = move;
    figures[rank] = figure;
  }
  return moves;
}

/** What is done at a place mostly bears on the pieces there. */
function piecesAround(state: GameState, place: number): number {
  const { cornersBy, edgesBy } = state.graph;
  let count = +(occupant(state, place) !== 0);
  for (const corner of cornersBy[place]) count += +(occupant(state, corner) !== 0);
  for (const edge of edgesBy[place]) count += +(occupant(state, edge) !== 0);
  return count;
}

function typeChosen(from: GameState, move: number): string | undefined {
  const asking = from.pending?.asking;
  if (asking?.kind === 'choose') return asking.type;
  if (asking?.kind !== 'phase') return undefined;
  return from.program.actions[moveHead(from, move) - 1].choices[0].type;
}

/** Kind 0 unless the move does nothing but say where a piece goes. */
function kindPlaced(from: GameState, move: number): KindFacts {
  const asking = from.pending?.asking;
  const { kindFacts } = from.things;
  if (asking?.kind === 'choose') return kindFacts[kindBeingPlaced(from)];
  const action = asking?.kind === 'phase' && from.program.actions[moveHead(from, move) - 1];
  return kindFacts[action && action.choices.length === 1 ? action.builds : 0];
}
