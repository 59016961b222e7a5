/** Finds out which items the bank trades, by handing a player plenty of everything. */
import { span } from '../../../common/lists.ts';
import { Game } from '../../game/game.ts';
import { bankRate, countLegalMoves } from '../../game/queries.ts';
import { Trial, stateOf } from '../../game/trial.ts';
import { RuleFault } from '../../runtime/machine/faults.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import { type ProgramView, moveValue } from '../../runtime/machine/state.ts';
import { amountHeld } from '../../runtime/mechanics/holdings.ts';

const PLENTY = 10;
const SEAT = 1;

export interface Bank {
  /** The items that it both takes at its rate and gives. */
  goods: number[];
  /** By action number: for such a trade, which of its choices says what the player gets; else -1. */
  takings: number[];
}

const found = new WeakMap<ProgramView, Bank>();

export function bankOf(program: ProgramView): Bank {
  const bank = found.get(program) ?? findBank(program);
  found.set(program, bank);
  return bank;
}

function findBank(program: ProgramView): Bank {
  const bank: Bank = { goods: [], takings: Array<number>(program.actions.length + 1).fill(-1) };
  for (const action of program.actions) {
    const { price, choices } = action;
    if (price.items.length > 0 || choices.length === 0) continue;
    try {
      if (choices.every(({ type }) => type === 'item')) tryExchanges(program, action, bank);
    } catch (error) {
      // Nobody has built yet, which a rule need not allow for.
      if (!(error instanceof RuleFault)) throw error;
    }
  }
  return bank;
}

function tryExchanges(program: ProgramView, action: CompiledAction, bank: Bank): void {
  const { things } = program;
  const items = span(1, things.items.size);
  const [before, after] = [new Trial(program), new Trial(program)];
  const { state } = before;
  before.copyFrom(stateOf(Game.start(program, 0))).supposeSetupOver();
  for (const item of items)
    for (const holder of [SEAT, things.bank]) before.supposeItems(holder, item, PLENTY);
  if (!before.askOnly(action, SEAT)) return;
  const sold = new Set<number>();
  const bought = new Set<number>();
  const takings = new Set<number>();
  for (const move of span(0, countLegalMoves(state))) {
    after.playFrom(state, move);
    const gainOf = (item: number): number =>
      amountHeld(after.state, SEAT, item) - amountHeld(state, SEAT, item);
    const given = items.find((item) => gainOf(item) === -bankRate(state, SEAT, item));
    const taken = items.find((item) => gainOf(item) === 1);
    const isPlain = given && taken && items.filter(gainOf).length === 2;
    takings.add(
      isPlain ? action.choices.findIndex((_, at) => moveValue(state, move, at) === taken) : -1,
    );
    if (given) sold.add(given);
    if (given && taken) bought.add(taken);
  }
  bank.goods.push(...[...sold].filter((item) => bought.has(item)));
  if (takings.size === 1) [bank.takings[action.number]] = takings;
}
