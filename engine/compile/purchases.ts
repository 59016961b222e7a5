/** Paying for an action. Modifiers may change its price, and wild tokens may stand in for cards. */
import { span } from '../../common/lists.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import { ask } from '../runtime/machine/modifiers.ts';
import {
  ANSWER_MOVE,
  type CompiledAction,
  DONE_MOVE,
  type Modifiers,
  type Price,
  type Value,
} from '../runtime/machine/program.ts';
import { amountHeld, payItem, totalHeld } from '../runtime/mechanics/holdings.ts';
import type { Things } from '../runtime/world/thing-facts.ts';
import type { CheckedAction } from './actions.ts';
import type { Assembler } from './assembler.ts';
import { compileChosenPayment } from './chosen-payment.ts';
import type { Compiler } from './compiler.ts';
import { decide } from './deciding.ts';
import { NONE_OWED, canPay, compilePrice, covers } from './prices.ts';

export function purchasePrice(
  { cost }: CheckedAction,
  playerRegister: number,
  modifiers: Modifiers | undefined,
  compiler: Compiler,
): Price {
  const { things } = compiler.world;
  const { items, amounts, family } = compilePrice(cost, compiler);
  const modified = (plain: Value, item: number): Value =>
    modifiers && plain !== NONE_OWED
      ? (m) => Math.max(0, ask(m, modifiers, plain(m), item, m.registers[playerRegister]))
      : plain;
  return {
    items,
    amounts: amounts.map((amount, index) => modified(amount, items[index])),
    family: family && {
      ...family,
      items: family.byValue
        ? family.items
        : [...new Set([...family.items, ...family.items.flatMap((of) => wildsFor(things, of))])],
      amount: modified(family.amount, 0),
    },
  };
}

const wildsFor = (things: Things, item: number): number[] =>
  span(1, things.items.size).filter(
    (wild) => wild !== item && things.itemFacts[wild].standsFor.includes(item),
  );

export function fixedPartsOf(
  { cost }: CheckedAction,
  compiler: Compiler,
): CompiledAction['fixedParts'] {
  const { things } = compiler.world;
  return cost.flatMap((part) => {
    const [item, amount] = [things.items.of(part.item), compiler.constant(part.amount)];
    const varies = part.isFamily || amount === undefined || wildsFor(things, item).length > 0;
    return varies ? [] : [[item, amount]];
  });
}

export function affordability(price: Price, things: Things): CompiledAction['affordable'] {
  const wilds = price.items.map((item) => wildsFor(things, item));
  const tokens = [...new Set(wilds.flat())];
  if (tokens.length === 0) return (m, player) => canPay(m, price, player);
  return (m, player) =>
    totalHeld(m, player, tokens) > 0 || price.family
      ? canPayWithWilds(m, price, wilds, player)
      : canPay(m, price, player);
}

function canPayWithWilds(
  machine: Machine,
  price: Price,
  wilds: number[][],
  player: number,
): boolean {
  const spent = new Map<number, number>();
  const spend = (item: number, wanted: number): number => {
    const before = spent.get(item) ?? 0;
    const taken = Math.max(0, Math.min(wanted, amountHeld(machine, player, item) - before));
    spent.set(item, before + taken);
    return wanted - taken;
  };
  const lacking = price.items.map((item, index) => spend(item, price.amounts[index](machine)));
  const isMadeUp = (amount: number, from: number[]): boolean =>
    from.reduce((left, item) => spend(item, left), amount) <= 0;
  const spare = (item: number): number =>
    amountHeld(machine, player, item) - (spent.get(item) ?? 0);
  return (
    lacking.every((amount, index) => isMadeUp(amount, wilds[index])) &&
    covers(machine, price.family, spare)
  );
}

const payer: Value = ({ cells, frame }) => cells[frame];

export function compilePayment(
  { price, playerRegister }: CompiledAction,
  payee: number,
  code: Assembler,
  compiler: Compiler,
): void {
  const { items, amounts, family } = price;
  const { things } = compiler.world;
  const owed = items.map(() => code.local());
  const owedOfFamily = code.local();
  const computeOwed = (m: Machine): void => {
    m.registers[playerRegister] = m.cells[m.frame];
    for (let index = 0; index < items.length; index++)
      m.cells[m.frame + owed[index]] = amounts[index](m);
    if (family) m.cells[m.frame + owedOfFamily] = family.amount(m);
  };
  const settle = (m: Machine): void => {
    const { cells, frame } = m;
    for (let index = 0; index < items.length; index++)
      payItem(m, items[index], cells[frame + owed[index]], cells[frame], payee);
  };
  code.emit(computeOwed);
  const wilds = items.map((item) => wildsFor(things, item));
  if (wilds.flat().length > 0) compileWildPayment(price, wilds, owed, code);
  if (!family) return code.emit(settle);
  const amount: Value = ({ cells, frame }) => cells[frame + owedOfFamily];
  compileChosenPayment({ family: { ...family, amount }, payer, payee: () => payee, settle }, code);
}

/** Tokens cover what the player lacks. They may then spend more, in order to keep cards. */
function compileWildPayment(
  { items, family }: Price,
  wilds: number[][],
  owed: number[],
  code: Assembler,
): void {
  const spareWild = (m: Machine, index: number): number | undefined =>
    wilds[index].find((wild) => {
      const dueItself = items.includes(wild) ? m.cells[m.frame + owed[items.indexOf(wild)]] : 0;
      return amountHeld(m, payer(m), wild) > dueItself;
    });
  const spendWild = (m: Machine, index: number): boolean => {
    const spent = payItem(m, spareWild(m, index) ?? 0, 1, payer(m), m.things.bank);
    m.cells[m.frame + owed[index]] -= spent;
    return spent > 0;
  };
  code.emit((m) => {
    items.forEach((item, index) => {
      while (m.cells[m.frame + owed[index]] > amountHeld(m, payer(m), item) && spendWild(m, index))
        m.spend(1);
    });
  });
  /** A token that the family's part may need is not given up for a card that cannot pay that part. */
  const maySwap = (wild: number | undefined, item: number): boolean =>
    wild !== undefined && (!family?.items.includes(wild) || family.items.includes(item));
  const [asking, end] = [code.next, code.next + 1];
  code.emit(
    decide({
      asking: { kind: 'choose', type: 'item' },
      seat: payer,
      prompt: () => 'Spend a token to keep one of these cards?',
      listMoves(m) {
        items.forEach((item, index) => {
          if (m.cells[m.frame + owed[index]] > 0 && maySwap(spareWild(m, index), item))
            m.addMove(ANSWER_MOVE, item);
        });
        m.addMove(DONE_MOVE);
      },
      resolve: (m, head, item) =>
        head !== DONE_MOVE && spendWild(m, items.indexOf(item)) ? asking : end,
    }),
  );
}
