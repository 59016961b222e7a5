/**
 * A pile is shuffled, but for the cards that have been put or seen on top, and those put underneath.
 * Its cells are the two counts, then those cards in the order in which they will be drawn.
 */
import { span } from '../../../common/lists.ts';
import { Machine } from '../machine/machine.ts';
import type { GameState } from '../machine/state.ts';
import type { PileOrder } from '../world/memory.ts';

const CARDS = 2;

function settled({ cells }: GameState, { first }: PileOrder): [top: number[], under: number[]] {
  const [top, under]: number[][] = [[], []];
  for (let card = 0; card < cells[first] + cells[first + 1]; card++)
    (card < cells[first] ? top : under).push(cells[first + CARDS + card]);
  return [top, under];
}

function settle({ cells }: Machine, order: PileOrder, top: number[], under: number[]): void {
  if (top.length + under.length > order.capacity) return;
  let cell = order.first;
  cells[cell++] = top.length;
  cells[cell++] = under.length;
  for (const card of top) cells[cell++] = card;
  for (const card of under) cells[cell++] = card;
}

function countOf(cards: number[], item: number): number {
  let count = 0;
  for (const card of cards) count += +(card === item);
  return count;
}

function drop(cards: number[], item: number): boolean {
  const index = cards.indexOf(item);
  return index >= 0 && cards.splice(index, 1).length > 0;
}

/** After cards have come to a pile. */
export function noteArrival(machine: Machine, pile: number, item: number, amount: number): void {
  const order = machine.at.pileOrders.get(pile);
  if (!order?.returns || amount > order.capacity) return;
  const [top, under] = settled(machine, order);
  const cards = Array<number>(amount).fill(item);
  if (order.returns === 'under') settle(machine, order, top, [...under, ...cards]);
  else settle(machine, order, [...cards, ...top], under);
}

/** After cards have left one, which has `left` of that kind. Those nearest the top went. */
export function noteDeparture(
  machine: Machine,
  pile: number,
  item: number,
  amount: number,
  left: number,
): void {
  const order = machine.at.pileOrders.get(pile);
  if (!order) return;
  const [top, under] = settled(machine, order);
  let unaccounted = amount;
  while (unaccounted > 0 && drop(top, item)) unaccounted--;
  while (countOf(under, item) > left) drop(under, item);
  settle(machine, order, top, under);
}

/** One of `items` from the shuffled part, or 0 if it has none. */
function shuffledCard(machine: Machine, pile: number, items: number[], placed: number[]): number {
  const { cells, at } = machine;
  const counts = items.map((item) =>
    Math.max(0, cells[at.holdings + pile * at.itemCount + item] - countOf(placed, item)),
  );
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return 0;
  let left = machine.random(machine.at.drawStreams[pile], total, counts);
  return items[counts.findIndex((count) => (left -= count) < 0)];
}

/** The first of `items` that a pile with an order would give, or 0. */
export function nextCard(
  machine: Machine,
  pile: number,
  order: PileOrder,
  items: number[],
): number {
  const [top, under] = settled(machine, order);
  const isWanted = (card: number): boolean => items.includes(card);
  return (
    top.find(isWanted) ??
    (shuffledCard(machine, pile, items, [...top, ...under]) || (under.find(isWanted) ?? 0))
  );
}

/** Settles which cards come next, so that they can be looked at. */
export function settleTop(machine: Machine, pile: number, count: number): void {
  const order = machine.at.pileOrders.get(pile);
  if (!order) return;
  const [top, under] = settled(machine, order);
  const everything = span(1, machine.at.itemCount);
  while (top.length < count && top.length + under.length < order.capacity) {
    const card = shuffledCard(machine, pile, everything, [...top, ...under]);
    if (!card) break;
    top.push(card);
  }
  settle(machine, order, top, under);
}

/** The next cards of a pile, once they are settled. */
export function topCards(state: GameState, pile: number, count: number): number[] {
  const order = state.at.pileOrders.get(pile);
  return order ? settled(state, order).flat().slice(0, count) : [];
}

export function shuffle({ cells, at }: Machine, pile: number): void {
  const order = at.pileOrders.get(pile);
  if (order) cells.fill(0, order.first, order.first + CARDS + order.capacity);
}
