import type { NUMBER_EXPRESSIONS } from '../../schema/language/number-expressions.ts';
import { tradeRate } from '../board/harbours.ts';
import { amountHeld, totalHeld } from '../board/holdings.ts';
import { stockLeft } from '../board/pieces.ts';
import { pointsOf } from '../board/points.ts';
import { shareOf } from '../board/production.ts';
import { routeLength } from '../board/route-length.ts';
import { SIX } from '../hex/coordinates.ts';
import { markedSide } from '../hex/marks.ts';
import type { Machine } from '../machine/machine.ts';
import { load } from '../machine/operand.ts';
import type { Value } from '../machine/program.ts';
import { NO_TERM } from '../rules/check/terms.ts';
import { DICE, TURN } from '../world/memory.ts';
import { binary, chain, pair, unary } from './apply.ts';
import type { Compilers } from './compiler.ts';
import { filtered, folded } from './loops.ts';
import { markedPlace } from './thing-terms.ts';

export const roundOf = ({ cells, program }: Machine): number =>
  Math.ceil(cells[TURN] / program.players);

export const NUMBERS: Compilers<keyof typeof NUMBER_EXPRESSIONS, Value> = {
  plus: ({ plus }, c) => chain(plus, c, (a, b) => (m) => (a(m) + b(m)) | 0),
  minus: ({ minus }, c) => chain(minus, c, (a, b) => (m) => (a(m) - b(m)) | 0),
  times: ({ times }, c) => chain(times, c, (a, b) => (m) => Math.imul(a(m), b(m))),
  divide: ({ divide }, c) => chain(divide, c, (a, b) => (m) => Math.floor(a(m) / b(m)) | 0),
  min: ({ min }, c) => chain(min, c, (a, b) => (m) => Math.min(a(m), b(m))),
  max: ({ max }, c) => chain(max, c, (a, b) => (m) => Math.max(a(m), b(m))),
  sum: ({ sum, as, of }, c) => folded(c, sum, as, of, (total, figure) => (total + figure) | 0),
  highest: ({ highest, as, of }, c) => folded(c, highest, as, of, Math.max),

  count({ count, as, where }, c) {
    const members = filtered(c, count, as, where);
    return (m) => {
      const start = m.top;
      members(m);
      const size = m.top - start;
      m.top = start;
      return size;
    };
  },

  amount({ amount, of }, c) {
    if (amount.form === 'list' && amount.parts.length === 1 && amount.parts[0].type === 'item') {
      return pair(
        [of, amount.parts[0]],
        c,
        (holder, item) => (m) => amountHeld(m, load(m, holder), load(m, item)),
      );
    }
    const holder = c.operand(of);
    const fixed = c.constants(amount);
    if (fixed) return (m) => totalHeld(m, load(m, holder), fixed);
    const items = c.list(amount);
    return (m) => {
      const whose = load(m, holder);
      const start = m.top;
      items(m);
      let total = 0;
      while (m.top > start) total += amountHeld(m, whose, m.list[--m.top]);
      return total;
    };
  },

  drawnThisTurn: (f, c) => unary(c, f.drawnThisTurn, (m, item) => m.cells[m.at.drawn + item]),
  numberOn: (f, c) => unary(c, f.numberOn, (m, item) => m.things.itemFacts[item].number),
  points: (f, c) => unary(c, f.points, (m, player) => pointsOf(m, player, true)),
  shownPoints: (f, c) => unary(c, f.shownPoints, (m, player) => pointsOf(m, player, false)),
  routeLength: (f, c) => unary(c, f.routeLength, routeLength),
  seatOf: (f, c) => c.value(f.seatOf),
  stock: (f, c) =>
    binary(c, f.stock, f.of, (m, kind, player) => stockLeft(m, m.things.kindFacts[kind], player)),
  tradeRate: (f, c) =>
    pair(
      [f.tradeRate, f.for ?? NO_TERM],
      c,
      (player, item) => (m) => tradeRate(m, load(m, player), load(m, item)),
    ),
  die: (f, c) =>
    unary(c, f.die, ({ cells }, die) => (die >= 1 && die <= cells[DICE] ? cells[DICE + die] : 0)),

  share({ share, of, by }, c) {
    if (by) return binary(c, share, by, (m, hex, piece) => piece && shareOf(m, hex, 0, piece));
    return binary(c, share, of, (m, hex, player) => shareOf(m, hex, player));
  },

  mark: (f, c) =>
    binary(c, f.mark, f.on, (m, place, hex) => {
      const sort = m.graph.isEdge(place) ? 'side' : 'corner';
      return place && SIX.findIndex((index) => markedPlace(m, sort, index + 1, hex) === place) + 1;
    }),

  facing: (f, c) =>
    binary(
      c,
      f.facing,
      f.on,
      (m, mark, hex) => hex && markedSide(m.program.layout.hexes[hex - 1], mark) + 1,
    ),

  regionValue({ regionValue, tag }, c) {
    const { values } = c.area(tag);
    return unary(c, regionValue, (_, place) => values[place]);
  },

  game({ game }, { world }) {
    if (game === 'turn') return ({ cells }) => cells[TURN];
    if (game === 'round') return roundOf;
    const figure = game === 'players' ? world.players : world.target;
    return () => figure;
  },
};
