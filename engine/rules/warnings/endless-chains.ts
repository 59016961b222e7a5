/** Triggers that set each other off whatever happens. In play they would meet the step budget. */
import { SWITCHED_OFF } from '../../../schema/language/constructs.ts';
import type { Step } from '../../../schema/language/grammar.ts';
import { type Linked, type Ruleset, localId } from '../ruleset.ts';
import type { Doubt, Usage } from './usage.ts';

type Trigger = Linked<'triggers'>;

/** The events that these steps are sure to signal. */
function signalled(
  steps: readonly Step[],
  ruleset: Ruleset,
  followed = new Set<string>(),
): string[] {
  const live = steps.filter((step) => step[SWITCHED_OFF] !== true);
  const stop = live.findIndex((step) => step.stop !== undefined || step.endGame !== undefined);
  return live.slice(0, stop < 0 ? undefined : stop).flatMap(({ emit, call }) => {
    if (typeof emit === 'string') return [emit];
    if (typeof call !== 'string' || followed.has(call)) return [];
    return signalled(ruleset.procedures.get(call)?.do ?? [], ruleset, followed.add(call));
  });
}

export function* endlessChains({ ruleset }: Usage): Generator<Doubt> {
  const certain = [...ruleset.triggers.values()].filter(
    (trigger) => (trigger.if ?? true) === true && ruleset.events.has(trigger.on),
  );
  const next = new Map(
    certain.map((trigger) => {
      const events = signalled(trigger.do, ruleset);
      return [trigger, certain.filter(({ on }) => events.includes(on))];
    }),
  );
  const visited = new Set<Trigger>();

  function* follow(trigger: Trigger, chain: Trigger[]): Generator<Trigger[]> {
    if (chain.includes(trigger)) yield chain.slice(chain.indexOf(trigger));
    if (visited.has(trigger)) return;
    visited.add(trigger);
    for (const other of next.get(trigger) ?? []) yield* follow(other, [...chain, trigger]);
  }

  for (const loop of certain.flatMap((trigger) => [...follow(trigger, [])])) {
    const { module, id } = loop.find((trigger) => !trigger.module.shipped) ?? loop[0];
    const titles = loop.map(({ title }) => `“${title}”`).join(' and ');
    const message = `${titles} ${loop.length === 1 ? 'sets itself' : 'set each other'} off for ever. Add a condition that ends it.`;
    yield { module, path: ['triggers', localId(id)], code: 'endless-chain', message };
  }
}
