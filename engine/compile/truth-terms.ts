import type { TRUTH_EXPRESSIONS } from '../../schema/language.ts';
import { NO_TERM, type Term } from '../rules/check/terms.ts';
import {
  ABOVE,
  BELOW,
  LEVEL,
  comparison,
  conjunction,
  negation,
} from '../runtime/machine/condition.ts';
import { CELL, type Operand, constant, load, lookUp, stored } from '../runtime/machine/operand.ts';
import type { Value } from '../runtime/machine/program.ts';
import { roundOf } from '../runtime/machine/state.ts';
import { isAtHarbour } from '../runtime/mechanics/harbours.ts';
import { factsOf, occupant, ownerOf, placeOf } from '../runtime/mechanics/pieces.ts';
import { reachedOnlyByPortal } from '../runtime/mechanics/route-shape.ts';
import { hasDestination, mayMove } from '../runtime/mechanics/sites.ts';
import { bears, groundOf, touchesGround } from '../runtime/mechanics/terrain.ts';
import { mayTrade } from '../runtime/mechanics/trades.ts';
import { ACTIVE_SEAT, INTERRUPTED_SEAT, TURN, WAS_FIXED } from '../runtime/world/memory.ts';
import { LAND, WATER } from '../runtime/world/thing-facts.ts';
import { binary, chain, unary } from './apply.ts';
import type { Compiler, Compilers } from './compiler.ts';
import { EVERY, SOME, searcher } from './loops.ts';
import { canPay, compilePrice } from './prices.ts';

const compare = ([left, right]: Term[], orders: number, compiler: Compiler): Operand =>
  comparison(compiler.operand(left), orders, compiler.operand(right));

export const TRUTHS: Compilers<keyof typeof TRUTH_EXPRESSIONS, Value | Operand> = {
  and: ({ and }, c) => chain(and, c, conjunction),
  or: ({ or }, c) => chain(or, c, (a, b) => (m) => load(m, a) || load(m, b)),
  eq: ({ eq }, c) => compare(eq, LEVEL, c),
  ne: ({ ne }, c) => compare(ne, BELOW | ABOVE, c),
  gt: ({ gt }, c) => compare(gt, ABOVE, c),
  gte: ({ gte }, c) => compare(gte, LEVEL | ABOVE, c),
  lt: ({ lt }, c) => compare(lt, BELOW, c),
  lte: ({ lte }, c) => compare(lte, BELOW | LEVEL, c),
  not: (f, c) => negation(c.operand(f.not)),
  exists: (f, c) => compare([f.exists, NO_TERM], BELOW | ABOVE, c),

  is(f, c) {
    const value = c.operand(f.is);
    const constants = c.constants(f.in);
    if (constants?.length === 1) return comparison(value, LEVEL, constant(constants[0]));
    if (constants?.every((member) => member >= 0 && member < 30)) {
      const bits = constants.reduce((all, member) => all | (1 << member), 0);
      return (m) => {
        const wanted = load(m, value);
        return wanted >= 0 && wanted < 30 ? (bits >> wanted) & 1 : 0;
      };
    }
    if (constants) return (m) => +constants.includes(load(m, value));
    const members = c.list(f.in);
    return (m) => {
      const wanted = load(m, value);
      const start = m.top;
      members(m);
      let found = 0;
      while (m.top > start) found |= +(m.list[--m.top] === wanted);
      return found;
    };
  },

  any({ any, as, where }, c) {
    if (!where && any.form === 'construct' && any.name === 'destinations') {
      return unary(
        c,
        any.fields.destinations,
        (m, piece) => +hasDestination(m, piece, m.cells[ACTIVE_SEAT]),
      );
    }
    if (!where && any.form === 'construct' && any.name === 'placesTagged') {
      const { listed } = c.area(any.fields.placesTagged);
      const seats = [...listed.values()].reduce((all, own) => all | own, 0);
      if (seats !== 0)
        return unary(c, any.fields.for ?? NO_TERM, (_, player) => (seats >> player) & 1);
    }
    return c.constants(any)?.length === 0 ? constant(0) : searcher(c, any, as, where, SOME);
  },

  every: ({ every, as, where }, c) => searcher(c, every, as, where, EVERY),

  touches({ touches, ground }, c) {
    const wanted = ground === 'land' ? LAND : WATER;
    return unary(c, touches, (m, place) => +touchesGround(m, place, wanted));
  },

  tagged(f, c) {
    const { seats, listed } = c.area(f.tag);
    if (listed.size === 0) return constant(0);
    return binary(c, f.tagged, f.for, (_, place, player) => (seats[place] >> player) & 1);
  },

  isLand: (f, c) => unary(c, f.isLand, (m, hex) => +(groundOf(m, hex) === LAND)),
  isFree: (f, c) =>
    unary(
      c,
      f.isFree,
      (m, place) => +((m.graph.isCorner(place) || m.graph.isEdge(place)) && !occupant(m, place)),
    ),
  onBoard: (f, c) =>
    comparison(lookUp(c.world.memory.placeOf, c.operand(f.onBoard)), ABOVE, constant(0)),
  canTrade(f, c) {
    if (!c.formulas.isModified('can-trade')) return constant(1);
    const [given, player, partner] = [f.canTrade, f.by, f.with].map((term) => c.value(term));
    const taken = f.for && c.value(f.for);
    return (m) =>
      +(
        mayTrade(m, given(m), player(m), partner(m), true) &&
        (!taken || mayTrade(m, taken(m), player(m), partner(m), false))
      );
  },
  everyRound: (f, c) =>
    unary(c, f.everyRound, (m, every) => +(roundOf(m) > 0 && roundOf(m) % every === 0)),
  throwWas: ({ throwWas }) =>
    comparison(stored(CELL, WAS_FIXED), throwWas === 'fixed' ? ABOVE : LEVEL, constant(0)),
  turnIs: ({ turnIs }) =>
    comparison(stored(CELL, INTERRUPTED_SEAT), turnIs === 'extra' ? ABOVE : LEVEL, constant(0)),
  canStand: (f, c) =>
    unary(c, f.canStand, (m, piece) => +bears(m, placeOf(m, piece), factsOf(m, piece))),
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
    comparison(stored(CELL, TURN), stage === 'setup' ? LEVEL : ABOVE, constant(0)),
};
