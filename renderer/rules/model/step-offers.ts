/** The steps that can be added at one spot. */
import { toPassage } from '../../../drawing/prose/lines.ts';
import { linesOf } from '../../../drawing/prose/steps.ts';
import { EFFECT_STEPS } from '../../../schema/language/effect-steps.ts';
import { CONTROL_STEPS, DECISION_STEPS } from '../../../schema/language/flow-steps.ts';
import type { ConstructSpec, Step } from '../../../schema/language/grammar.ts';
import { blankConstruct } from './blanks.ts';
import { commonSteps } from './phrasebook.ts';
import { type Setting, proseScope } from './setting.ts';
import { type Offer, hasGap } from './value-offers.ts';

const FAMILIES: [string, Record<string, ConstructSpec>][] = [
  ['Change the game', EFFECT_STEPS],
  ['Ask a player', DECISION_STEPS],
  ['Steer the rule', CONTROL_STEPS],
];

/** How the step would read as it is added or, if it is still too empty to read, what it is about. */
function sample(name: string, spec: ConstructSpec, step: Step, setting: Setting): string {
  const [line] = hasGap(step) ? [] : linesOf([step], proseScope(setting));
  return line && !line.nested ? toPassage(line).text : spec.fields[name].help;
}

export function stepOffers(setting: Setting): Offer<Step>[] {
  return [
    ...commonSteps(setting).map(({ title, hint, step }) => ({
      value: step,
      label: title,
      hint,
      group: 'Common',
    })),
    ...FAMILIES.flatMap(([group, family]) =>
      Object.entries(family).map(([name, spec]) => {
        const value = blankConstruct(name, spec, setting);
        return { value, label: spec.title, hint: sample(name, spec, value, setting), group };
      }),
    ),
  ];
}
