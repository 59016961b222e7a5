import { span } from '../../common/lists.ts';
import { type EFFECT_STEPS, TURN_PROCEDURE, type ValueType } from '../../schema/language.ts';
import { NO_TERM } from '../rules/check/terms.ts';
import { localId } from '../rules/ruleset.ts';
import { counted } from '../runtime/machine/faults.ts';
import { membersOfList } from '../runtime/machine/lists.ts';
import { load } from '../runtime/machine/operand.ts';
import type { List } from '../runtime/machine/program.ts';
import { fixDice, pickAtRandom, throwDice, throwOwnDie } from '../runtime/mechanics/dice.ts';
import { EXTRA_TURN_CELLS, queueExtraTurn } from '../runtime/mechanics/extra-turns.ts';
import { revealHex } from '../runtime/mechanics/fog.ts';
import { moveHarbour } from '../runtime/mechanics/harbours.ts';
import { drawItem, refill, transfer } from '../runtime/mechanics/holdings.ts';
import { renumber, signalMarkers } from '../runtime/mechanics/markers.ts';
import {
  liftPiece,
  movePiece,
  placePiece,
  removePiece,
  replacePiece,
} from '../runtime/mechanics/piece-effects.ts';
import { withPartners } from '../runtime/mechanics/points.ts';
import { collect, produce } from '../runtime/mechanics/production.ts';
import { give, giveEach, reportShortage } from '../runtime/mechanics/shortfalls.ts';
import { pushNumbered, transformHex } from '../runtime/mechanics/terrain.ts';
import { exchange } from '../runtime/mechanics/trades.ts';
import { ACTIVE_SEAT } from '../runtime/world/memory.ts';
import { binary, soleMember, unary, valueOrNothing } from './apply.ts';
import type { StepCompilers } from './assembler.ts';
import { compilePaying } from './chosen-payment.ts';
import { counterCell, writeCounter } from './counters.ts';
import { filtered } from './loops.ts';
import { compilePrice } from './prices.ts';

export const EFFECTS: StepCompilers<keyof typeof EFFECT_STEPS> = {
  give(f, code, c) {
    const [amount, from, to] = [f.amount, f.from, f.to].map((term) => c.operand(term));
    const sole = soleMember(f.give);
    if (sole) {
      const item = c.operand(sole);
      return code.emit(
        (m) => void give(m, load(m, item), load(m, amount), load(m, from), load(m, to)),
      );
    }
    const items = c.list(f.give);
    code.emit((m) => {
      const count = load(m, amount);
      const giver = load(m, from);
      const receiver = load(m, to);
      giveEach(m, membersOfList(m, items), count, giver, receiver);
    });
  },

  pay(f, code, c) {
    compilePaying(compilePrice(f.pay, c), c.value(f.from), c.value(f.to), code);
  },

  exchange(f, code, c) {
    const [by, partner, given, amount, taken, taking] = [
      f.by,
      f.with,
      f.exchange,
      f.amount,
      f.for,
      f.taking,
    ].map((term) => c.operand(term));
    code.emit((m) =>
      exchange(
        m,
        load(m, by),
        load(m, partner),
        load(m, given),
        load(m, amount),
        load(m, taken),
        load(m, taking),
      ),
    );
  },
  return(f, code, c) {
    const items = c.list(f.return);
    code.emit(
      binary(c, f.amount, f.from, (m, amount, from) => {
        const { itemFacts, conceals } = m.things;
        for (const item of membersOfList(m, items))
          transfer(m, item, amount, from, itemFacts[item].home, conceals[itemFacts[item].home]);
      }),
    );
  },
  draw(f, code, c) {
    const everything = span(1, c.world.things.items.size);
    const items: List = f.of ? c.list(f.of) : (m) => m.pushAll(everything);
    const [count, from, to] = [f.draw, f.from, f.to].map((term) => c.operand(term));
    const { holders } = c.world.things;
    const refills = holders.ids.map((id) => holders.of(c.world.ruleset.piles.get(id)?.refillsFrom));
    const last = code.local(f.as);
    code.emit((m) => {
      const giver = load(m, from);
      const receiver = load(m, to);
      let left = load(m, count);
      const start = m.top;
      items(m);
      m.cells[m.frame + last] = 0;
      for (; left > 0; left--, m.spend(1)) {
        if (refills[giver] && receiver) refill(m, giver, refills[giver]);
        const item = drawItem(m, start, giver, receiver);
        if (!item) break;
        m.cells[m.frame + last] = item;
      }
      if (receiver) reportShortage(m, giver, left);
      m.top = start;
    });
  },

  // Each rule throws dice of its own, so a new hazard leaves the production rolls as they were.
  roll(f, code, c) {
    const stream = c.world.memory.stream(`dice ${localId(code.rule)}`);
    const [count, player] = [f.roll, f.by].map((term) => c.operand(term ?? NO_TERM));
    const total = code.local(f.as);
    const again = code.next;
    code.emit((m) => {
      m.cells[m.frame + total] = throwDice(m, load(m, count), load(m, player), stream);
    });
    const isDone = f.until && c.value(f.until);
    if (isDone) code.emit((m) => (isDone(m) ? undefined : again));
  },

  throw(f, code, c) {
    const { die, values } = c.die(f.throw);
    const stream = c.world.memory.stream(`die ${die.id}`);
    const player = c.operand(f.by);
    const face = code.local(f.as);
    code.emit((m) => {
      m.cells[m.frame + face] = values[throwOwnDie(m, die, load(m, player), stream)];
    });
  },
  fixDice(f, code, c) {
    const faces = c.list(f.fixDice);
    code.emit((m) => fixDice(m, membersOfList(m, faces)));
  },
  random(f, code, c) {
    const stream = c.world.memory.stream(`pick ${localId(code.rule)}`);
    const options = filtered(c, f.random, f.as, f.where);
    const picked = code.local(f.as);
    const type = f.as.type as ValueType;
    code.emit((m) => {
      m.cells[m.frame + picked] = pickAtRandom(m, type, membersOfList(m, options), stream);
    });
  },
  produce(f, code, c) {
    const number = c.operand(f.produce);
    const hasMarkers = c.world.markerPlaces.length > 0;
    code.emit((m) => {
      const start = m.top;
      const rolled = load(m, number);
      pushNumbered(m, rolled, true);
      produce(m, start);
      if (hasMarkers) signalMarkers(m, rolled);
    });
  },

  harvest: (f, code, c) =>
    code.emit(
      unary(c, f.harvest, (m, hex) => {
        if (!hex) return;
        m.push(hex);
        produce(m, m.top - 1);
      }),
    ),

  collect(f, code, c) {
    const [item, hex, player] = [f.collect, f.at, f.by].map((term) => c.value(term));
    code.emit((m) => collect(m, item(m), hex(m), player(m)));
  },
  place(f, code, c) {
    const [kind, at, player, cause] = [f.place, f.at, f.for, f.cause].map((term) =>
      valueOrNothing(c, term),
    );
    const placed = code.local(f.as);
    code.emit((m) => {
      m.cells[m.frame + placed] = placePiece(
        m,
        m.things.kindFacts[kind(m)],
        player(m),
        at(m),
        cause(m),
      );
    });
  },

  remove(f, code, c) {
    const pieces = c.list(f.remove);
    const cause = valueOrNothing(c, f.cause);
    code.emit((m) => {
      const why = cause(m);
      for (const piece of membersOfList(m, pieces)) removePiece(m, piece, why);
    });
  },

  lift: (f, code, c) => code.emit(unary(c, f.lift, liftPiece)),
  move(f, code, c) {
    const cause = valueOrNothing(c, f.cause);
    code.emit(
      binary(c, f.move, f.to, (m, piece, to) =>
        movePiece(m, piece, to, m.cells[ACTIVE_SEAT], cause(m)),
      ),
    );
  },

  replace(f, code, c) {
    const cause = valueOrNothing(c, f.cause);
    code.emit(
      binary(
        c,
        f.replace,
        f.with,
        (m, piece, kind) => void replacePiece(m, piece, m.things.kindFacts[kind], cause(m)),
      ),
    );
  },

  transform: (f, code, c) => code.emit(binary(c, f.transform, f.into, transformHex)),
  reveal: (f, code, c) => code.emit(binary(c, f.reveal, f.by, revealHex)),

  renumber(f, code, c) {
    const numbers = c.list(f.to);
    code.emit(unary(c, f.renumber, (m, place) => renumber(m, place, membersOfList(m, numbers))));
  },

  moveHarbour: (f, code, c) =>
    code.emit(
      binary(c, f.moveHarbour, f.to, (m, from, to) => {
        // A place that turns out to be nothing is not the same as no place being named.
        if (to || !f.to) moveHarbour(m, from, to);
      }),
    ),
  set(f, code, c) {
    const { cells, cell } = counterCell(f.set, f, c);
    code.emit(unary(c, f.to, (m, value) => writeCounter(m, cells, cell(m), value)));
  },

  increase(f, code, c) {
    const { cells, cell } = counterCell(f.increase, f, c);
    code.emit(
      unary(c, f.by, (m, by) => {
        const at = cell(m);
        writeCounter(m, cells, at, counted(m, m.cells[at] + by));
      }),
    );
  },

  extraTurn({ extraTurn, following = TURN_PROCEDURE }, code, c) {
    code.extraTurns ||= c.world.memory.reserve(EXTRA_TURN_CELLS);
    if (!code.turnProcedures.includes(following)) code.turnProcedures.push(following);
    const routine = code.turnProcedures.indexOf(following);
    code.emit(unary(c, extraTurn, (m, seat) => queueExtraTurn(m, seat, routine)));
  },
  say(f, code, c) {
    const text = c.wording(f.say);
    const place = valueOrNothing(c, f.at);
    code.emit((m) => {
      if (m.observer)
        m.report({
          kind: 'say',
          text: text(m),
          at: place(m) ? m.graph.places.ids[place(m)] : undefined,
        });
    });
  },

  endGame(f, code, c) {
    const winners = c.list(f.endGame);
    const { rule } = code;
    code.emit((m) =>
      m.finish({ kind: 'won', winners: withPartners(m, membersOfList(m, winners)), rule }),
    );
  },
};
