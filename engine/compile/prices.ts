/** Costs: whether they can be met, and paying the items that they name. */
import type { Bundle } from '../../schema/format.ts';
import type { CheckedCost } from '../rules/check/terms.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import type { FamilyPart, Price, Value } from '../runtime/machine/program.ts';
import { amountHeld, signalItems } from '../runtime/mechanics/holdings.ts';
import { give } from '../runtime/mechanics/shortfalls.ts';
import type { Compiler } from './compiler.ts';

/** The amount of a family's member that the cost does not also name. */
export const NONE_OWED: Value = () => 0;

export function compilePrice(cost: CheckedCost | undefined, compiler: Compiler): Price {
  const { things } = compiler.world;
  const named = (cost ?? []).filter(({ isFamily }) => !isFamily);
  const items = named.map(({ item }) => things.items.of(item));
  const amounts = named.map(({ amount }) => compiler.value(amount));
  const open = cost?.find(({ isFamily }) => isFamily);
  if (!open) return { items, amounts };
  const byValue = compiler.world.ruleset.groups.get(open.item)?.byValue ?? false;
  const members = things
    .members(things.items, open.item)
    .filter((item) => !byValue || things.itemFacts[item].number > 0);
  const others = members.filter((member) => !items.includes(member));
  return {
    items: [...items, ...others],
    amounts: [...amounts, ...others.map(() => NONE_OWED)],
    family: { id: open.item, items: members, amount: compiler.value(open.amount), byValue },
  };
}

export function canPay(machine: Machine, price: Price, player: number): boolean {
  const { items, amounts, family } = price;
  for (let index = 0; index < items.length; index++)
    if (amountHeld(machine, player, items[index]) < amounts[index](machine)) return false;
  if (!family) return true;
  const spare = (item: number): number =>
    amountHeld(machine, player, item) - Math.max(0, amounts[items.indexOf(item)](machine));
  return covers(machine, family, spare);
}

/** How much of a family's part one of its members pays. */
export const valueIn = ({ things }: Machine, { byValue }: FamilyPart, item: number): number =>
  byValue ? things.itemFacts[item].number : 1;

/** Whether what a player has to spare of each member pays a family's part. */
export function covers(
  machine: Machine,
  family: FamilyPart | undefined,
  spare: (item: number) => number,
): boolean {
  if (!family) return true;
  const worth = (item: number): number => spare(item) * valueIn(machine, family, item);
  return family.items.reduce((sum, item) => sum + worth(item), 0) >= family.amount(machine);
}

/** A fair way to pay a family's part: with what there is most of or, by value, with little left over. */
export function likelyShares(
  machine: Machine,
  family: FamilyPart,
  owed: number,
  spare: (item: number) => number,
): Map<number, number> {
  const value = (item: number): number => valueIn(machine, family, item);
  const members = family.items.toSorted((a, b) => value(b) - value(a) || spare(b) - spare(a));
  const shares = new Map<number, number>();
  let left = owed;
  for (const item of members) {
    shares.set(item, Math.max(0, Math.min(Math.floor(left / value(item)), spare(item))));
    left -= (shares.get(item) ?? 0) * value(item);
  }
  const smallest = members.findLast((item) => spare(item) > (shares.get(item) ?? 0));
  const last = smallest ?? members.at(0);
  if (left > 0 && last) shares.set(last, (shares.get(last) ?? 0) + Math.ceil(left / value(last)));
  return shares;
}

export function pay(machine: Machine, { items, amounts }: Price, player: number, to: number): void {
  const owed = amounts.map((amount) => amount(machine));
  items.forEach((item, index) =>
    signalItems(machine, 'paid', item, player, give(machine, item, owed[index], player, to), to),
  );
}

/** An amount for each of the price's items, with a family's part shared out among them. */
export function likelyPayment(machine: Machine, price: Price, player: number): number[] {
  const { items, family } = price;
  const owed = price.amounts.map((amount) => amount(machine));
  if (!family) return owed;
  const spare = (item: number): number =>
    amountHeld(machine, player, item) - (owed[items.indexOf(item)] ?? 0);
  const named = { ...family, items: items.filter((item) => family.items.includes(item)) };
  const shares = likelyShares(machine, named, Math.max(0, family.amount(machine)), spare);
  return owed.map((amount, index) => amount + (shares.get(items[index]) ?? 0));
}

/** A family's part is under the id of its group. */
export function priceAsBundle(machine: Machine, { items, amounts, family }: Price): Bundle {
  const entries = items.map(
    (item, index) => [machine.things.items.ids[item], amounts[index](machine)] as const,
  );
  if (family) entries.push([family.id, family.amount(machine)]);
  return Object.fromEntries(entries.filter(([, amount]) => amount > 0));
}
