/**
 * Questions about a game that its rules have a say in. They run rules, on the machine's scratch
 * space and step budget, but leave the game as it was. A faulty rule makes them throw a `RuleFault`.
 */
import { isUsedUp } from '../compile/phases.ts';
import { likelyPayment, valueIn } from '../compile/prices.ts';
import { withinBudget } from '../runtime/machine/faults.ts';
import { membersOfList } from '../runtime/machine/lists.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import { ask } from '../runtime/machine/modifiers.ts';
import type { CompiledAction, CompiledAward } from '../runtime/machine/program.ts';
import type { GameState } from '../runtime/machine/state.ts';
import { tradeRate } from '../runtime/mechanics/harbours.ts';
import { pointsNeededBy, pointsOf } from '../runtime/mechanics/points.ts';
import { pushMixedTakings, yieldOf } from '../runtime/mechanics/production.ts';
import { mayMove, obstacleAt, pushSites } from '../runtime/mechanics/sites.ts';
import type { KindFacts } from '../runtime/world/thing-facts.ts';
import { countMoves } from './moves.ts';

/** Lets a function that changes nothing take a `GameState`, which is always a machine. */
const query = <Args extends unknown[], Result>(
  read: (machine: Machine, ...args: Args) => Result,
): ((state: GameState, ...args: Args) => Result) =>
  read as (state: GameState, ...args: Args) => Result;

/** Also lists the moves, for `moveHead` and `moveValue`. */
export const countLegalMoves = query(countMoves);

export const totalPoints = query(pointsOf);
export const pointsNeeded = query(pointsNeededBy);
export const bankRate = query(tradeRate);
export const pieceYield = query(yieldOf);
export const placementObstacle = query(obstacleAt);
export const modifiersAllowMove = query(mayMove);

export const modifiersAllowPlacing = query(
  (machine, { number }: KindFacts, seat: number, place: number): boolean =>
    ask(machine, machine.program.modifiers['can-place'][number], 1, number, seat, place) !== 0,
);

/** Makes queries on a step budget of their own. Undefined if a rule fails. */
export const tryQueries = query((machine, work: () => number): number | undefined =>
  withinBudget(machine, work),
);

/** As `pieceYield`, but undefined if a rule fails. */
export const tryPieceYield = query((machine, piece: number, hex: number): number | undefined =>
  withinBudget(machine, () => yieldOf(machine, piece, hex)),
);

/** Each item that a piece with this share takes from a hex whose own yield is `crop`, followed by its amount. */
export const pieceTakings = query(
  (machine, piece: number, hex: number, crop: number, share: number): number[] =>
    membersOfList(machine, (m) => pushMixedTakings(m, piece, hex, crop, share)),
);

/** Where a seat may build a kind: by its routes or, with `anywhere`, as in set-up. */
export const legalSites = query(
  (machine, kind: KindFacts, seat: number, anywhere: boolean): number[] =>
    membersOfList(machine, (m) => pushSites(m, kind, seat, anywhere)),
);

export const awardMeasure = query((machine, award: CompiledAward, seat: number): number =>
  award.measure(machine, seat),
);

/** What an action costs a seat, in the order of its price's items. */
export const priceFor = query((machine, action: CompiledAction, seat: number): number[] => {
  machine.registers[action.playerRegister] = seat;
  return likelyPayment(machine, action.price, seat);
});

export interface PriceParts {
  /** In the order of the price's items. */
  amounts: readonly number[];
  /** The part that any mix of some items pays, each at its value. */
  open?: { items: readonly number[]; values: readonly number[]; amount: number };
}

/** What an action costs a seat, with what it may choose how to pay kept apart. */
export const priceParts = query((machine, action: CompiledAction, seat: number): PriceParts => {
  const { family } = action.price;
  machine.registers[action.playerRegister] = seat;
  const amounts = action.price.amounts.map((amount) => amount(machine));
  if (!family || family.items.length === 0) return { amounts };
  const values = family.items.map((item) => valueIn(machine, family, item));
  return { amounts, open: { items: family.items, values, amount: family.amount(machine) } };
});

/** Whether the seat has taken an action as often as it may in this turn. */
export const isActionUsedUp = query(isUsedUp);

/** The kind of piece that the pending choice finds a place for, or 0. */
export const kindBeingPlaced = query((machine): number => {
  const asking = machine.pending?.asking;
  return asking?.kind === 'choose' ? (asking.placing?.(machine) ?? 0) : 0;
});

/** For a pending pick: 1 if the cards come to the player who picks, -1 if they leave, and else 0. */
export const pickDirection = query((machine): number => {
  const asking = machine.pending?.asking;
  if (asking?.kind !== 'pick') return 0;
  return +(asking.to(machine) === machine.decider) - +(asking.from(machine) === machine.decider);
});

/** Whose offer the pending decision is about, or 0. */
export const proposerOf = query((machine): number => machine.pending?.proposer?.(machine) ?? 0);
