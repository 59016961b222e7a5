/** How the rules in play use a counter or a procedure, which decides how best to speak of it. */
import type { Linked, Ruleset } from '../../engine/rules/ruleset.ts';
import { stepsIn } from '../../engine/rules/steps-in.ts';
import { type Step, isConstruct } from '../../schema/language/grammar.ts';
import { mentions } from './scope.ts';

interface Written {
  step: Step;
  module: string;
}

const known = new WeakMap<Ruleset, Written[]>();

function stepsInPlay(ruleset: Ruleset): Written[] {
  const { actions, triggers, procedures } = ruleset;
  const steps =
    known.get(ruleset) ??
    [...actions.values(), ...triggers.values(), ...procedures.values()].flatMap((rule) =>
      [...stepsIn({ do: rule.do })].map(([step]) => ({ step, module: rule.module.id })),
    );
  known.set(ruleset, steps);
  return steps;
}

/** A tally counts things: “2 flood markers”. Any other counter notes a figure: “their throw”. */
export function isTally(ruleset: Ruleset, id: string): boolean {
  const { holds = 'number', look } = ruleset.counters.get(id) ?? {};
  const noted = stepsInPlay(ruleset).some(
    ({ step }) => step.set === id && typeof step.to !== 'number',
  );
  return holds === 'number' && (look !== undefined || !noted);
}

/** Whether `setting` is all that ever changes a yes-or-no counter, which then stays set. */
export function isOnlySetting(ruleset: Ruleset, id: string, setting: Step): boolean {
  const sets = stepsInPlay(ruleset).filter(({ step }) => step.set === id);
  return !ruleset.counters.get(id)?.resets && sets.length === 1 && setting.to === true;
}

const MOST_STEPS_IN_PLACE = 4;
const MOST_STEPS_RETOLD = 3;

/** A short procedure that only its own module follows reads best where it is followed. */
export function isToldInPlace(ruleset: Ruleset, procedure: Linked<'procedures'>): boolean {
  const callers = stepsInPlay(ruleset).filter(({ step }) => step.call === procedure.id);
  const steps = [...stepsIn({ do: procedure.do })].map(([step]) => step);
  // Told for someone else, each of its lines would have to name them again.
  const isForOthers = callers.some(({ step }) => isConstruct(step.with) && step.with.player);
  const most = callers.length === 1 ? MOST_STEPS_IN_PLACE : isForOthers ? 0 : MOST_STEPS_RETOLD;
  return (
    callers.length > 0 &&
    callers.every(({ module }) => module === procedure.module.id) &&
    !procedure.replaces &&
    procedure.text === undefined &&
    steps.length <= most &&
    !steps.some((step) => step.stop !== undefined || step.call !== undefined)
  );
}

/** Whether `steps`, or any rule that they hand the variable `name` on to, reads it. */
export function isHeeded(
  ruleset: Ruleset,
  steps: unknown,
  name: string,
  seen = new Set<unknown>(),
): boolean {
  if (seen.has(steps)) return false;
  seen.add(steps);
  const text = JSON.stringify(steps);
  const takesIt = [...ruleset.formulas.values()].some(
    ({ id, params = {} }) => Object.hasOwn(params, name) && text.includes(`"formula":"${id}"`),
  );
  if (takesIt || mentions(steps, name) > 0) return true;
  return [...stepsIn({ do: steps })].some(([{ call, emit, change }]) => {
    if (change === name) return true;
    const procedure = ruleset.procedures.get(call as string);
    const params = (procedure ?? ruleset.events.get(emit as string))?.params ?? {};
    if (!Object.hasOwn(params, name)) return false;
    if (procedure) return isHeeded(ruleset, procedure.do, name, seen);
    return [...ruleset.triggers.values()].some(
      (trigger) =>
        trigger.on === emit &&
        (isHeeded(ruleset, trigger.do, name, seen) || isHeeded(ruleset, [trigger.if], name)),
    );
  });
}
