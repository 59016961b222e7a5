/** Finds out which items the bank trades, by handing a player plenty of everything. */
import { span } from '../../../common/lists.ts';
import { Game } from '../../game/game.ts';
import { bankRate, countLegalMoves } from '../../game/queries.ts';
import { Trial, stateOf } from '../../game/trial.ts';
import { RuleFault } from '../../runtime/machine/faults.ts';
import type { CompiledAction } from '../../runtime/machine/program.ts';
import type { ProgramView } from '../../runtime/machine/state.ts';
import { amountHeld } from '../../runtime/mechanics/holdings.ts';

const PLENTY = 10;
const SEAT = 1;

export interface Bank {
  /** The items that it both takes at its rate and gives. */
  goods: number[];
  /** By action number: whether it is such a trade. */
  trades: boolean[];
}

const found = new WeakMap<ProgramView, Bank>();

export function bankOf(program: ProgramView): Bank {
  const bank = found.get(program) ?? findBank(program);
  found.set(program, bank);
  return bank;
}

function findBank(program: ProgramView): Bank {
  const goods = program.actions.map((action) => {
    const { price, choices } = action;
    const namesItems = choices.length > 0 && choices.every(({ type }) => type === 'item');
    try {
      return namesItems && price.items.length === 0 ? tryExchanges(program, action) : [];
    } catch (error) {
      // Nobody has built yet, which a rule need not allow for.
      if (error instanceof RuleFault) return [];
      throw error;
    }
  });
  return { goods: goods.flat(), trades: [false, ...goods.map(({ length }) => length > 0)] };
}

function tryExchanges(program: ProgramView, action: CompiledAction): number[] {
  const { things } = program;
  const items = span(1, things.items.size);
  const [before, after] = [new Trial(program), new Trial(program)];
  before.copyFrom(stateOf(Game.start(program, 0))).supposeSetupOver();
  for (const item of items)
    for (const holder of [SEAT, things.bank]) before.supposeItems(holder, item, PLENTY);
  if (!before.askOnly(action, SEAT)) return [];
  const taken = new Set<number>();
  const given = new Set<number>();
  for (const move of span(0, countLegalMoves(before.state))) {
    after.playFrom(before.state, move);
    for (const item of items) {
      const gain = amountHeld(after.state, SEAT, item) - amountHeld(before.state, SEAT, item);
      if (gain === 1) given.add(item);
      if (gain < 0 && -gain === bankRate(before.state, SEAT, item)) taken.add(item);
    }
  }
  return [...taken].filter((item) => given.has(item));
}
