/** Triggers that set each other off with no condition to end it. In play they meet the step budget. */
import type { BuiltInEventName } from '../../../schema/language/built-ins.ts';
import { SWITCHED_OFF, type StepName, stepName } from '../../../schema/language/constructs.ts';
import type { Step } from '../../../schema/language/grammar.ts';
import { type Linked, type Ruleset, localId, membersOf } from '../ruleset.ts';
import type { Doubt, Usage } from './usage.ts';

type Trigger = Linked<'triggers'>;

interface Signal {
  event: string;
  /** The ids, or the variable, that tell which terrain, piece or card it is about. */
  subject?: unknown;
}

/** The event that a step causes, and the field that names its subject. */
const CAUSES: Partial<Record<StepName, [BuiltInEventName, string?]>> = {
  harvest: ['hex-rolled', 'harvest'],
  place: ['placed', 'place'],
  remove: ['removed', 'remove'],
  move: ['moved', 'move'],
  replace: ['replaced', 'with'],
  transform: ['transformed', 'into'],
  draw: ['drawn', 'of'],
};

/** A chain of one of these alone ends when the stock, the board or the pile is empty. */
const RUN_OUT = ['placed', 'removed', 'drawn'];

const SUBJECT_VARIABLES: unknown[] = ['$hex', '$piece', '$kind', '$item'];

/** The events that these steps cause without asking anyone or testing anything. */
function signalsOf(steps: readonly Step[], usage: Usage, followed = new Set<string>()): Signal[] {
  const live = steps.filter((step) => step[SWITCHED_OFF] !== true);
  const stop = live.findIndex((step) => step.stop !== undefined || step.endGame !== undefined);
  return live.slice(0, stop < 0 ? undefined : stop).flatMap((step): Signal[] => {
    const { emit, call, forEach, repeat } = step;
    const name = stepName(step);
    const [event, field = ''] = (name && CAUSES[name]) ?? [];
    if (event) return [{ event, subject: step[field] }];
    if (name === 'produce') {
      const hexes = usage.board.hexes.filter(({ numbers }) =>
        numbers?.some((n) => n === step.produce),
      );
      return [{ event: 'hex-rolled', subject: hexes.map(({ terrain }) => terrain) }];
    }
    if (typeof emit === 'string') return [{ event: emit }];
    if ((forEach ?? repeat) !== undefined && (step.where ?? step.while) === undefined) {
      return signalsOf(step.do as Step[], usage, followed).map((signal) =>
        signal.subject === `$${step.as as string}` ? { event: signal.event } : signal,
      );
    }
    if (typeof call !== 'string' || followed.has(call)) return [];
    return signalsOf(usage.ruleset.procedures.get(call)?.do ?? [], usage, followed.add(call));
  });
}

function setsOff(
  source: Trigger,
  { event, subject }: Signal,
  other: Trigger,
  ruleset: Ruleset,
): boolean {
  if (other.on !== event) return false;
  if (!other.for?.length) return true;
  const named = SUBJECT_VARIABLES.includes(subject) ? (source.for ?? []) : [subject].flat();
  const subjects = named.flatMap((id) => (typeof id === 'string' ? membersOf(ruleset, id) : []));
  return other.for.some((id) => membersOf(ruleset, id).some((one) => subjects.includes(one)));
}

export function* endlessChains(usage: Usage): Generator<Doubt> {
  const { ruleset } = usage;
  const certain = [...ruleset.triggers.values()].filter((trigger) => (trigger.if ?? true) === true);
  const next = new Map(
    certain.map((trigger) => {
      const signals = signalsOf(trigger.do, usage);
      const others = certain.filter((other) =>
        signals.some((signal) => setsOff(trigger, signal, other, ruleset)),
      );
      return [trigger, others];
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
    if (RUN_OUT.some((event) => loop.every(({ on }) => on === event))) continue;
    const { module, id } = loop.find((trigger) => !trigger.module.shipped) ?? loop[0];
    const titles = loop.map(({ title }) => `“${title}”`).join(' and ');
    // A step on the board can come to nothing, as when a piece has no room.
    const isSure = loop.every(({ on }) => ruleset.events.has(on));
    const [verb, whom] = loop.length === 1 ? ['sets', 'itself'] : ['set', 'each other'];
    const message = `${titles} ${isSure ? verb : 'can set'} ${whom} off for ever. Add a condition that ends it.`;
    yield { module, path: ['triggers', localId(id)], code: 'endless-chain', message };
  }
}
