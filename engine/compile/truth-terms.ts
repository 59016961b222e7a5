import type { TRUTH_EXPRESSIONS } from '../../schema/language/truth-expressions.ts';
import { isAtHarbour } from '../board/harbours.ts';
import { factsOf, ownerOf, placeOf } from '../board/pieces.ts';
import { reachedOnlyByPortal } from '../board/route-shape.ts';
import { mayMove } from '../board/sites.ts';
import { groundOf, touchesGround } from '../board/terrain.ts';
import { load } from '../machine/operand.ts';
import type { Value } from '../machine/program.ts';
import { ACTIVE_SEAT, TURN } from '../world/memory.ts';
import { LAND, WATER } from '../world/things.ts';
import { binary, chain, pair, unary } from './apply.ts';
import type { Compilers } from './compiler.ts';
import { searcher } from './loops.ts';
import { canPay, compilePrice } from './prices.ts';

export const TRUTHS: Compilers<keyof typeof TRUTH_EXPRESSIONS, Value> = {
  and: ({ and }, c) => chain(and, c, (a, b) => (m) => a(m) && b(m)),
  or: ({ or }, c) => chain(or, c, (a, b) => (m) => a(m) || b(m)),
  eq: ({ eq }, c) => pair(eq, c, (a, b) => (m) => (load(m, a) === load(m, b) ? 1 : 0)),
  ne: ({ ne }, c) => pair(ne, c, (a, b) => (m) => (load(m, a) !== load(m, b) ? 1 : 0)),
  gt: ({ gt }, c) => pair(gt, c, (a, b) => (m) => (load(m, a) > load(m, b) ? 1 : 0)),
  gte: ({ gte }, c) => pair(gte, c, (a, b) => (m) => (load(m, a) >= load(m, b) ? 1 : 0)),
  lt: ({ lt }, c) => pair(lt, c, (a, b) => (m) => (load(m, a) < load(m, b) ? 1 : 0)),
  lte: ({ lte }, c) => pair(lte, c, (a, b) => (m) => (load(m, a) <= load(m, b) ? 1 : 0)),
  not: (f, c) => unary(c, f.not, (_, truth) => +!truth),
  exists: (f, c) => unary(c, f.exists, (_, value) => +(value !== 0)),

  is(f, c) {
    const value = c.value(f.is);
    const constants = c.constants(f.in);
    if (constants) return (m) => +constants.includes(value(m));
    const members = c.list(f.in);
    return (m) => {
      const wanted = value(m);
      const start = m.top;
      members(m);
      let found = 0;
      while (m.top > start) found |= +(m.list[--m.top] === wanted);
      return found;
    };
  },

  any({ any, as, where }, c) {
    const search = searcher(c, any, as, where, true);
    return (m) => +(search(m) !== undefined);
  },

  every({ every, as, where }, c) {
    const search = searcher(c, every, as, where, false);
    return (m) => +(search(m) === undefined);
  },

  touches({ touches, ground }, c) {
    const wanted = ground === 'land' ? LAND : WATER;
    return unary(c, touches, (m, place) => +touchesGround(m, place, wanted));
  },

  tagged(f, c) {
    const { seats } = c.area(f.tag);
    return binary(c, f.tagged, f.for, (_, place, player) => (seats[place] >> player) & 1);
  },

  isLand: (f, c) => unary(c, f.isLand, (m, hex) => +(groundOf(m, hex) === LAND)),
  canStand: (f, c) =>
    unary(
      c,
      f.canStand,
      (m, piece) => +((groundOf(m, placeOf(m, piece)) & factsOf(m, piece).ground) !== 0),
    ),
  onHarbour: (f, c) => unary(c, f.onHarbour, (m, corner) => +isAtHarbour(m, corner)),
  throughPortal: (f, c) =>
    binary(c, f.throughPortal, f.for, (m, place, player) => +reachedOnlyByPortal(m, place, player)),
  canMove: (f, c) =>
    binary(
      c,
      f.canMove,
      f.to,
      (m, piece, to) => +mayMove(m, piece, ownerOf(m, piece) || m.cells[ACTIVE_SEAT], to),
    ),

  canPay(f, c) {
    const price = compilePrice(f.canPay, c);
    return unary(c, f.from, (m, player) => +canPay(m, price, player));
  },

  holdsAward({ holdsAward, who }, c) {
    const cell = c.world.memory.awards.get(holdsAward);
    return cell === undefined
      ? () => 0
      : unary(c, who, (m, player) => (m.cells[cell] >> player) & 1);
  },

  stage: ({ stage }) =>
    stage === 'setup' ? (m) => +(m.cells[TURN] === 0) : (m) => +(m.cells[TURN] > 0),
};
