/** A bot that knows no scenario: it tries its moves on a guess at the game and takes the best. */
import { countMoves } from '../game/moves.ts';
import type { Machine } from '../machine/machine.ts';
import { MOVE_SIZE } from '../machine/program.ts';
import type { Random } from '../random.ts';
import { ACTIVE_SEAT, TURN } from '../world/memory.ts';
import { grantPrice, offerAlone } from './goals.ts';
import { imagine } from './imagine.ts';
import { Judge } from './judge/judge.ts';
import type { Goal } from './judge/purse.ts';
import type { Lore } from './lore/lore.ts';
import { Search } from './search.ts';
import { type Offer, accepts, bestOffer, offerMove, partnerMove } from './trading.ts';

const OFFERS_A_TURN = 2;
/** Rules may offer a gain that never runs out, and the turn must end all the same. */
const ACTIONS_A_TURN = 60;
/** Goals are thought through again after this many rounds, even if the seat has built nothing. */
const GOALS_LAST = 2;

export class Planner {
  readonly lore: Lore;
  readonly judge: Judge;
  readonly search: Search;
  /** The game as this seat imagines it. All thinking starts from here. */
  readonly guess: Machine;
  private readonly supposed: Machine;
  private readonly seat: number;
  private readonly random: Random;
  private turn = -1;
  private actions = 0;
  private offers: Offer[] = [];
  private goalsKey = NaN;

  constructor(lore: Lore, seat: number, random: Random) {
    this.lore = lore;
    this.seat = seat;
    this.random = random;
    this.judge = new Judge(lore, seat);
    this.search = new Search(lore.program, this.judge, seat);
    this.guess = this.search.newMachine(lore.program);
    this.supposed = this.search.newMachine(lore.program);
  }

  choose(game: Machine): number {
    const { pending } = game;
    if (countMoves(game) <= 1 || !pending) return 0;
    if (game.cells[TURN] !== this.turn) this.startTurn(game.cells[TURN]);
    const { kind } = pending.asking;
    if (kind === 'phase' && ++this.actions > ACTIONS_A_TURN) return 0;
    if (pending.proposer && kind === 'choose') return partnerMove(game);

    this.consider(game);
    const { guess, judge, search, seat } = this;
    if (pending.proposer) return accepts(guess, judge, seat, pending.proposer(game)) ? 0 : 1;
    if (kind === 'offer') return this.makeOffer(game);
    const opening = kind === 'phase' ? this.tradeOpening(game) : -1;
    if (opening >= 0) return opening;
    search.explore(guess, this.random.fraction());
    return search.bestMove;
  }

  /** Makes a guess at the game, with the game's own legal moves, and takes stock of it. */
  consider(game: Machine): void {
    const { guess, judge, lore, seat } = this;
    imagine(guess, game, seat, lore.secrets, this.random);
    guess.moveCount = countMoves(game);
    for (let part = 0; part < guess.moveCount * MOVE_SIZE; part++)
      guess.moves[part] = game.moves[part];
    judge.takeStock(guess);

    const { cells, program } = guess;
    const key = judge.estate + Math.ceil(cells[TURN] / (program.players * GOALS_LAST));
    const canWait = cells[ACTIVE_SEAT] !== seat && judge.purse.hasGoals;
    if (key === this.goalsKey || canWait || cells[TURN] === 0) return;
    this.goalsKey = key;
    // Purchases are tried with no goals in mind, or each would count the others' worth too.
    judge.purse.aimFor([]);
    judge.purse.aimFor(this.findGoals());
  }

  private findGoals(): Goal[] {
    const { guess, supposed, seat } = this;
    const before = this.judge.worth(guess);
    return this.lore.purchases.flatMap((action) => {
      supposed.copyFrom(guess);
      const amounts = grantPrice(supposed, action, seat);
      if (!amounts.some(Boolean) || !offerAlone(supposed, action, seat)) return [];
      const gain = this.search.explore(supposed, this.random.fraction()) - before;
      return gain > 0 ? [{ items: action.price.items, amounts, gain }] : [];
    });
  }

  private startTurn(turn: number): void {
    this.turn = turn;
    this.actions = 0;
    this.offers = [];
  }

  /** The index of the move that opens a trade, if there is an offer worth making; else -1. */
  private tradeOpening({ moves, moveCount }: Machine): number {
    if (this.offers.length >= OFFERS_A_TURN) return -1;
    for (let move = 0; move < moveCount; move++) {
      if (this.lore.opensTrade[moves[move * MOVE_SIZE]])
        return bestOffer(this.guess, this.judge, this.seat, this.offers) ? move : -1;
    }
    return -1;
  }

  private makeOffer(game: Machine): number {
    const offer = bestOffer(this.guess, this.judge, this.seat, this.offers);
    this.offers.push(offer ?? { given: 0, wanted: 0, count: 0 });
    return offerMove(game, offer);
  }
}
