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

export function barredBy({ barred = [] }: Habits, program: ProgramView): Barred {
  const isNamed = (id: string): boolean => barred.includes(id) || barred.includes(localId(id));
  const actions = [false, ...program.actions.map(({ rule }) => isNamed(rule.id))];
  const kinds = program.things.kindFacts.map((kind) => {
    const builders = program.actions.filter(({ builds }) => builds && builds === kind.number);
    return builders.length > 0 && builders.every(({ number }) => actions[number]);
  });
  return { actions, kinds };
}
