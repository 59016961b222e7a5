/** The moves that a planner makes out of habit, whatever it thinks of them. */
import { span } from '../../common/lists.ts';
import type { Random } from '../../common/random.ts';
import { countLegalMoves, kindBeingPlaced } from '../game/queries.ts';
import {
  type GameState,
  type ProgramView,
  moveHead,
  moveValue,
  turnOf,
} from '../runtime/machine/state.ts';
import { terrainOf } from '../runtime/mechanics/terrain.ts';
import { actionsNamed } from './barred.ts';
import type { Habits } from './habits.ts';
import type { Search } from './search.ts';
import { endOfKind } from './shortlist.ts';

/** An action that is free and has no limit could be taken for ever. */
const MOST_IN_A_TURN = 8;

export class HabitualMoves {
  private readonly habits: Habits;
  private readonly search: Search;
  /** These are by action number. */
  private readonly always: readonly boolean[];
  private once: readonly boolean[];
  private turn = 0;
  private taken = 0;

  constructor(habits: Habits, search: Search, program: ProgramView) {
    this.habits = habits;
    this.search = search;
    this.always = actionsNamed(habits.always, program);
    this.once = actionsNamed(habits.once, program);
  }

  /** The index of a move, or -1 if no habit bears on this decision. `from` must be the evaluator's baseline. */
  moveFor(from: GameState, random: Random): number {
    const { slips, opens, always, once } = this.habits;
    if (slips && random.fraction() < slips) return random.below(countLegalMoves(from));
    if (opens && turnOf(from) === 0) return this.opening(from, opens, random);
    const isPhase = from.pending?.asking.kind === 'phase';
    return isPhase && (always || once) ? this.action(from, random) : -1;
  }

  private action(from: GameState, random: Random): number {
    const { search } = this;
    if (turnOf(from) !== this.turn) [this.turn, this.taken] = [turnOf(from), 0];
    if (this.taken >= MOST_IN_A_TURN) return -1;
    let [best, bestMove] = [-Infinity, -1];
    for (let first = 0, end, count = countLegalMoves(from); first < count; first = end) {
      end = endOfKind(from, first);
      const action = moveHead(from, first);
      if (!this.always[action] && !this.once[action]) continue;
      search.begin(from, random.fraction(), 'move');
      const worth = search.exploreAction(first, end);
      if (worth > best) [best, bestMove] = [worth, search.bestMove];
    }
    if (bestMove < 0) return -1;
    this.taken++;
    if (this.once[moveHead(from, bestMove)]) this.once = [];
    return bestMove;
  }

  private opening(from: GameState, opens: readonly string[], random: Random): number {
    const { graph, things } = from;
    if (!things.kindFacts[kindBeingPlaced(from)].keepsDistance) return -1;
    const moves = span(0, countLegalMoves(from)).filter((move) => {
      const corner = moveValue(from, move, 0);
      return (
        opens.includes(graph.places.ids[corner]) ||
        graph.hexesBy[corner].some((hex) =>
          opens.includes(things.terrains.ids[terrainOf(from, hex)]),
        )
      );
    });
    if (moves.length === 0) return -1;
    this.search.begin(from, random.fraction(), 'move');
    this.search.exploreMoves(moves);
    return this.search.bestMove;
  }
}
