/** Looks for a sequence of a seat's own moves that is sure to win in this turn. */
import { countLegalMoves } from '../game/queries.ts';
import { Trial } from '../game/trial.ts';
import { DONE_MOVE } from '../runtime/machine/program.ts';
import { type GameState, moveHead, turnOf } from '../runtime/machine/state.ts';
import { boardHash, combineHash, handHash } from './evaluation/cache.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { standingOf } from './evaluation/teams.ts';
import { type Shortlist, endOfKind, moveHash } from './shortlist.ts';

const MOST_TRIALS = 60;
/** A choice in the midst of an action is only glanced at if it has more answers than this. */
const LONG = 16;
/** A win that takes more purchases than this is not looked for. */
const MOST_PURCHASES = 4;

/** Moves from the decision at hand, and how many purchases a win takes after them. */
interface Line {
  moves: number[];
  needed: number;
}

/** A best-first search. It leaves out moves that depend on chance or on other players. */
export class WinFinder {
  private readonly evaluator: Evaluator;
  private readonly shortlist: Shortlist;
  private readonly seat: number;
  private readonly parent: Trial;
  private readonly child: Trial;
  private metChance = false;
  /** These are for one turn: the positions that have been met, and the moves of a win by position. */
  private turn = -1;
  private readonly seen = new Set<number>();
  private readonly winning = new Map<number, number>();

  constructor(evaluator: Evaluator, shortlist: Shortlist, seat: number) {
    const { program } = evaluator.analysis;
    const chance = (): number => {
      this.metChance = true;
      return 0;
    };
    this.evaluator = evaluator;
    this.shortlist = shortlist;
    this.seat = seat;
    this.parent = new Trial(program, { chance, takesShortcuts: true });
    this.child = new Trial(program, { chance, takesShortcuts: true });
  }

  /** The next move of a win, or -1. A search starts only from a phase, in a position that is new. */
  moveFor(from: GameState): number {
    const { seen, winning } = this;
    if (turnOf(from) !== this.turn) {
      this.turn = turnOf(from);
      seen.clear();
      winning.clear();
    }
    const position = this.hashOf(from);
    if (from.pending?.asking.kind === 'phase' && !seen.has(position) && !winning.has(position)) {
      seen.add(position);
      if (this.isWorthSearching(from)) this.note(from, this.search(from));
    }
    const wanted = winning.get(position);
    winning.delete(position);
    for (let move = 0; wanted !== undefined && move < countLegalMoves(from); move++)
      if (moveHash(from, move) === wanted) return move;
    return -1;
  }

  /** One purchase alone is a goal like any other, and needs no search. A card to play may stand for one. */
  private isWorthSearching(from: GameState): boolean {
    const { hand } = this.evaluator;
    const needed = Math.max(2, this.purchasesNeeded(from));
    return needed <= MOST_PURCHASES && hand.paysFor(from, needed - +hand.hasCardToPlay());
  }

  /** At best: one for each point, or for each step towards an award. */
  private purchasesNeeded(state: GameState): number {
    const pointsLeft = state.program.target - standingOf(state, this.seat, true);
    return this.evaluator.races.stepsToGain(state, pointsLeft);
  }

  private search(from: GameState): number[] {
    const { child, seen, seat } = this;
    const after = child.state;
    const open: Line[] = [{ moves: [], needed: 0 }];
    for (let left = MOST_TRIALS, line; left > 0 && (line = takeBest(open));) {
      const state = this.replay(from, line.moves);
      for (const move of this.movesAt(state)) {
        left--;
        this.metChance = false;
        child.playFrom(state, move);
        const { outcome } = after;
        if (this.metChance) continue;
        if (outcome?.kind === 'won' && outcome.winners.includes(seat)) return [...line.moves, move];
        if (outcome || !this.isStillAsked(from)) continue;
        const position = this.hashOf(after);
        if (seen.has(position)) continue;
        seen.add(position);
        const needed = this.purchasesNeeded(after);
        const isMidway = after.pending !== from.pending;
        if (isMidway || this.evaluator.hand.paysFor(after, needed))
          open.push({ moves: [...line.moves, move], needed });
      }
    }
    return [];
  }

  private note(from: GameState, moves: readonly number[]): void {
    moves.forEach((move, index) => {
      const state = this.replay(from, moves.slice(0, index));
      countLegalMoves(state);
      this.winning.set(this.hashOf(state), moveHash(state, move));
    });
  }

  /** Whether the last trial has left the seat in the same phase, or in the midst of an action. */
  private isStillAsked(from: GameState): boolean {
    const { state } = this.child;
    if (state.decider !== this.seat || turnOf(state) !== turnOf(from)) return false;
    return state.pending === from.pending || state.frame > from.frame;
  }

  private replay(from: GameState, moves: readonly number[]): GameState {
    if (moves.length === 0) return from;
    const { parent } = this;
    parent.playFrom(from, moves[0]);
    for (let index = 1; index < moves.length; index++) parent.play(moves[index]);
    return parent.state;
  }

  private movesAt(state: GameState): number[] {
    const { barred, analysis } = this.evaluator;
    const isPhase = state.pending?.asking.kind === 'phase';
    const moves: number[] = [];
    for (let first = 0, end, count = countLegalMoves(state); first < count; first = end) {
      const head = moveHead(state, first);
      end = endOfKind(state, first);
      if (isPhase && (head === DONE_MOVE || barred.actions[head] || analysis.opensTrade[head]))
        continue;
      moves.push(...this.shortlist.of(state, first, end, !isPhase && end - first > LONG, 0));
    }
    return moves;
  }

  /** Counters are left out, so a few positions that differ are taken for the same. */
  private hashOf(state: GameState): number {
    return combineHash(handHash(state, this.seat) + boardHash(state, true), state.instruction);
  }
}

/** Of equals the latest, so that one way is followed to its end. */
function takeBest(lines: Line[]): Line | undefined {
  let best = 0;
  for (let index = 1; index < lines.length; index++)
    if (lines[index].needed <= lines[best].needed) best = index;
  return lines.splice(best, 1)[0];
}
