/** Chooses the move to make in the game itself, where each action is one step of a whole turn. */
import { countLegalMoves } from '../game/queries.ts';
import { DONE_MOVE } from '../runtime/machine/program.ts';
import {
  type GameState,
  activeSeat,
  moveHead,
  moveValue,
  turnOf,
} from '../runtime/machine/state.ts';
import { bankOf } from './evaluation/bank.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { INERTIA, type Search } from './search.ts';
import { endOfKind } from './shortlist.ts';
import { WinFinder } from './win-finder.ts';

/** With so few points to go, every way to win is looked for. */
const POINTS_IN_REACH = 3;
/** To play a card or shift a piece rests, if it takes more trials than this and does no good: the longer, the more it took. */
const DEAR = 16;
const MOST_ROUNDS_OF_REST = 3;

export class MoveChooser {
  private readonly evaluator: Evaluator;
  private readonly search: Search;
  private readonly seat: number;
  private wins: WinFinder | undefined = undefined;
  /** These are by action number. */
  private readonly bankTakings: readonly number[];
  private readonly restsUntil: Int32Array;

  constructor(evaluator: Evaluator, search: Search, seat: number) {
    const { program } = evaluator.analysis;
    this.evaluator = evaluator;
    this.search = search;
    this.seat = seat;
    this.bankTakings = bankOf(program).takings;
    this.restsUntil = new Int32Array(program.actions.length + 1);
  }

  /** The next move of a sure win, or -1. `from` must be the evaluator's baseline, here and in `choose`. */
  winningMove(from: GameState): number {
    const { evaluator, seat } = this;
    if (evaluator.pointsLeft > POINTS_IN_REACH || activeSeat(from) !== seat) return -1;
    return (this.wins ??= new WinFinder(evaluator, this.search.shortlist, seat)).moveFor(from);
  }

  choose(from: GameState, luck: number): number {
    const { evaluator, search } = this;
    const asking = from.pending?.asking;
    if (asking?.kind !== 'phase' || moveHead(from, 0) !== DONE_MOVE)
      return search.decide(from, luck);
    search.begin(from, luck, 'move');
    const idle = evaluator.worth(from) + INERTIA;
    evaluator.hand.spendOn(asking.actions);
    const move = this.bestAction(from, idle, false);
    evaluator.hand.spendOn(undefined);
    // An action that ends the phase waits until there is nothing else to do.
    return move || this.bestAction(from, idle, true);
  }

  /** The best move of the actions that do, or do not, end a phase; 0, which is "done", if none gains. */
  private bestAction(from: GameState, idle: number, ends: boolean): number {
    const { evaluator, search } = this;
    let best = -Infinity;
    let bestMove = 0;
    let planned = NaN;
    for (let first = 1, end, count = countLegalMoves(from); first < count; first = end) {
      end = endOfKind(from, first);
      const head = moveHead(from, first);
      const action = from.program.actions[head - 1];
      if (!!action.rule.ends !== ends || !this.isWorthTrying(from, head)) continue;
      const trades = this.bankTakings[head] < 0 ? undefined : this.usefulTrades(from, first, end);
      if (trades?.length === 0) continue;
      // A hand is credited with what it is about to buy. Only a goal itself need not improve on that.
      const isGoal = evaluator.hand.isGoal(action);
      if (!isGoal && Number.isNaN(planned)) planned = evaluator.worth(from) + INERTIA;
      const { trialCount } = search;
      const worth = trades ? search.exploreMoves(trades) : search.exploreAction(first, end);
      if (worth <= (isGoal ? idle : planned)) {
        this.rest(from, head, search.trialCount - trialCount);
      } else if (worth > best) {
        best = worth;
        bestMove = search.bestMove;
      }
    }
    return bestMove;
  }

  private isWorthTrying(from: GameState, action: number): boolean {
    const { barred, analysis, pointsLeft } = this.evaluator;
    if (barred.actions[action] || analysis.opensTrade[action]) return false;
    return turnOf(from) >= this.restsUntil[action] || pointsLeft <= POINTS_IN_REACH;
  }

  private usefulTrades(from: GameState, first: number, end: number): number[] {
    const wanted = this.evaluator.hand.wantedFromBank(from);
    const taking = this.bankTakings[moveHead(from, first)];
    const moves: number[] = [];
    for (let move = first; move < end; move++)
      if (wanted.includes(moveValue(from, move, taking))) moves.push(move);
    return moves;
  }

  /** A purchase never rests, since the hand is saved for it; nor does a step of a journey. */
  private rest(from: GameState, head: number, trials: number): void {
    const { actions, players } = from.program;
    const { purchases, travellers } = this.evaluator.analysis;
    const action = actions[head - 1];
    if (trials <= DEAR || purchases.includes(action)) return;
    const isCard = action.price.items.length > 0;
    const shiftsPiece = action.choices.length > 1 && action.choices[0].type === 'piece';
    if (!(isCard || shiftsPiece) || travellers.some(({ moves }) => moves.includes(action))) return;
    const rounds = Math.min(MOST_ROUNDS_OF_REST, Math.floor(trials / DEAR) - +isCard);
    this.restsUntil[head] = turnOf(from) + 1 + rounds * players;
  }
}
