/** Costs: whether they can be met, and paying them. */
import type { Bundle } from '../../schema/format/play.ts';
import { amountHeld, transfer } from '../board/holdings.ts';
import type { Machine } from '../machine/machine.ts';
import type { Price } from '../machine/program.ts';
import type { CheckedCost } from '../rules/check/terms.ts';
import type { Compiler } from './compiler.ts';

export const compilePrice = (cost: CheckedCost | undefined, compiler: Compiler): Price => ({
  items: (cost ?? []).map(({ item }) => compiler.world.things.items.of(item)),
  amounts: (cost ?? []).map(({ amount }) => compiler.value(amount)),
});

export const canPay = (machine: Machine, { items, amounts }: Price, player: number): boolean =>
  items.every((item, index) => amountHeld(machine, player, item) >= amounts[index](machine));

export function pay(machine: Machine, { items, amounts }: Price, player: number, to: number): void {
  const owed = amounts.map((amount) => amount(machine));
  items.forEach((item, index) => transfer(machine, item, owed[index], player, to));
}

export function priceAsBundle(machine: Machine, { items, amounts }: Price): Bundle {
  const entries = items.map(
    (item, index) => [machine.things.items.ids[item], amounts[index](machine)] as const,
  );
  return Object.fromEntries(entries.filter(([, amount]) => amount > 0));
}
