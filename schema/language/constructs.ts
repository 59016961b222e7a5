/** Every construct of the rules language. The JSON Schema, checker, builder and prose read these. */
import { EFFECT_STEPS } from './effect-steps.ts';
import { CONTROL_STEPS, DECISION_STEPS } from './flow-steps.ts';
import type { Construct, ExpressionSpec, Slot, StepSpec } from './grammar.ts';
import { LIST_EXPRESSIONS } from './list-expressions.ts';
import { NUMBER_EXPRESSIONS } from './number-expressions.ts';
import { THING_EXPRESSIONS } from './thing-expressions.ts';
import { TRUTH_EXPRESSIONS } from './truth-expressions.ts';

export const EXPRESSIONS = {
  ...NUMBER_EXPRESSIONS,
  ...TRUTH_EXPRESSIONS,
  ...THING_EXPRESSIONS,
  ...LIST_EXPRESSIONS,
} as const satisfies Record<string, ExpressionSpec>;

export const STEPS = {
  ...EFFECT_STEPS,
  ...DECISION_STEPS,
  ...CONTROL_STEPS,
} as const satisfies Record<string, StepSpec>;

export type ExpressionName = keyof typeof EXPRESSIONS;
export type StepName = keyof typeof STEPS;

/** Any step may carry this key, set to true, to be skipped. */
export const SWITCHED_OFF = 'off';

/** The holder that is neither a player nor a pile. */
export const BANK = 'bank';

/** Stands for no player, place, piece or item. */
export const NOTHING = 'nothing';

export function expressionName(construct: Construct): ExpressionName | undefined {
  return Object.keys(construct).find((key): key is ExpressionName =>
    Object.hasOwn(EXPRESSIONS, key),
  );
}

export function stepName(construct: Construct): StepName | undefined {
  return Object.keys(construct).find((key): key is StepName => Object.hasOwn(STEPS, key));
}

export const isRequired = (slot: Slot): boolean => !slot.optional && !('fallback' in slot);
