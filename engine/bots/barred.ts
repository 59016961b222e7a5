/** What a planner's habits bar it from. */
import { localId } from '../rules/ruleset.ts';
import type { ProgramView } from '../runtime/machine/state.ts';
import type { Habits } from './habits.ts';

export interface Barred {
  /** By action number. */
  actions: readonly boolean[];
  /** By kind number: whether actions build it, and all of those are barred. */
  kinds: readonly boolean[];
}

/** By action number: whether it is among these, by its whole id or by its id within its module. */
export const actionsNamed = (ids: readonly string[] = [], { actions }: ProgramView): boolean[] => [
  false,
  ...actions.map(({ rule: { id } }) => ids.includes(id) || ids.includes(localId(id))),
];

export function barredBy({ barred }: Habits, program: ProgramView): Barred {
  const actions = actionsNamed(barred, program);
  const kinds = program.things.kindFacts.map((kind) => {
    const builders = program.actions.filter(({ builds }) => builds && builds === kind.number);
    return builders.length > 0 && builders.every(({ number }) => actions[number]);
  });
  return { actions, kinds };
}
