/** Trades with other players: which offer to make, and whether to take one. */
import { countLegalMoves, proposerOf } from '../game/queries.ts';
import type { Trial } from '../game/trial.ts';
import { type GameState, moveValue } from '../runtime/machine/state.ts';
import { amountHeld } from '../runtime/mechanics/holdings.ts';
import { gainFromOffer } from '../runtime/mechanics/trades.ts';
import type { Evaluator } from './evaluation/evaluator.ts';
import { arePartners, partnersOf, standingOf } from './evaluation/teams.ts';
import { WEIGHTS } from './evaluation/weights.ts';

/** `count` of one item for one of another, as the engine lists offers. */
export interface Offer {
  given: number;
  wanted: number;
  count: number;
}

/** No rival trades with a player who is this near to winning. */
const EMBARGO_POINTS = 2;

/** With so many of a card in others' hands, one is as likely to be spared as not. */
const EVEN_CHANCE = 3;

const isAboutToWin = (state: GameState, seat: number): boolean =>
  standingOf(state, seat, false) >= state.program.target - EMBARGO_POINTS;

/** The offer that would help most, of those that have not been turned down. It overwrites `trial`. */
export function bestOffer(
  guess: GameState,
  trial: Trial,
  evaluator: Evaluator,
  seat: number,
  tried: readonly Offer[],
): Offer | undefined {
  if (isAboutToWin(guess, seat) && partnersOf(guess.program, seat).length === 0) return undefined;
  const { tradableItems } = guess.things;
  const asking = guess.pending?.asking;
  evaluator.hand.spendOn(asking?.kind === 'phase' ? asking.actions : undefined);
  const before = evaluator.handWorth(guess) + WEIGHTS.offerMargin;
  let best: Offer | undefined;
  let bestGain = 0;
  trial.copyFrom(guess);
  for (const wanted of tradableItems) {
    const chance = evaluator.hand.isWanted(guess, wanted)
      ? chanceOfGetting(guess, seat, wanted)
      : 0;
    if (chance === 0) continue;
    trial.supposeItems(seat, wanted, 1);
    for (const given of tradableItems) {
      // An offer that was turned down is made once more, with a second card.
      const count = 1 + tried.filter((old) => old.given === given && old.wanted === wanted).length;
      if (given === wanted || count > Math.min(2, amountHeld(guess, seat, given))) continue;
      trial.supposeItems(seat, given, -count);
      const gain = chance * (evaluator.handWorth(trial.state) - before);
      trial.supposeItems(seat, given, count);
      if (gain > bestGain) [best, bestGain] = [{ given, wanted, count }, gain];
    }
    trial.supposeItems(seat, wanted, -1);
  }
  evaluator.hand.spendOn(undefined);
  return best;
}

/** Nobody's hand can be seen, but what the bank has left tells how many are about. */
function chanceOfGetting(guess: GameState, seat: number, item: number): number {
  let about = 0;
  for (let other = 1; other <= guess.program.players; other++)
    if (other !== seat) about += amountHeld(guess, other, item);
  return about / (about + EVEN_CHANCE);
}

/** The index of the move that makes an offer, or else of the last, which is "done". */
export function offerMove(game: GameState, offer: Offer | undefined): number {
  const done = countLegalMoves(game) - 1;
  const values = offer ? [offer.given, offer.wanted, offer.count] : [];
  for (let move = 0; offer && move < done; move++) {
    if (values.every((value, index) => moveValue(game, move, index) === value)) return move;
  }
  return done;
}

/** Whether the seat should take the offer that it is asked about. It overwrites `trial`. */
export function accepts(
  guess: GameState,
  trial: Trial,
  evaluator: Evaluator,
  seat: number,
): boolean {
  const proposer = proposerOf(guess);
  const isPartner = arePartners(guess.program, seat, proposer);
  if (!isPartner && isAboutToWin(guess, proposer)) return false;
  // A partner would not ask without gaining this much, so a smaller loss is the team's gain.
  const margin = isPartner
    ? -WEIGHTS.offerMargin
    : WEIGHTS.acceptMargin - WEIGHTS.proposerGain * evaluator.shares[proposer];
  const before = evaluator.handWorth(guess);
  trial.copyFrom(guess);
  for (const item of guess.things.tradableItems)
    trial.supposeItems(seat, item, gainFromOffer(guess, item));
  return evaluator.handWorth(trial.state) - before > margin;
}

/** Of the players who accept, a partner, or else the one who is furthest behind. */
export function counterpartMove(guess: GameState, seat: number): number {
  const points = Array.from({ length: countLegalMoves(guess) }, (_, move) => {
    const player = moveValue(guess, move, 0);
    return arePartners(guess.program, seat, player) ? -Infinity : standingOf(guess, player, false);
  });
  return points.indexOf(Math.min(...points));
}
