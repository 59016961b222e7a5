/** The steps that can be added at one spot. */
import { capitalised } from '../../../drawing/prose/english.ts';
import { EFFECT_STEPS } from '../../../schema/language/effect-steps.ts';
import { CONTROL_STEPS, DECISION_STEPS } from '../../../schema/language/flow-steps.ts';
import type { ConstructSpec, Step } from '../../../schema/language/grammar.ts';
import { parseSays } from '../../../schema/language/says.ts';
import { blankConstruct } from './blanks.ts';
import { commonSteps } from './phrasebook.ts';
import type { Setting } from './setting.ts';
import type { Offer } from './value-offers.ts';

const FAMILIES: [string, Record<string, ConstructSpec>][] = [
  ['Change the game', EFFECT_STEPS],
  ['Ask a player', DECISION_STEPS],
  ['Steer the rule', CONTROL_STEPS],
];

/** “… takes … from …”: the shape of the sentence, before it is filled in. */
function outline({ says }: ConstructSpec): string {
  const parts = parseSays(says).flatMap((run) => (run.optional ? [] : run.parts));
  const text = parts.map((part) => ('words' in part ? part.words : '…')).join('');
  return capitalised(text.replace(/…( …)+/g, '…'));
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
      Object.entries(family).map(([name, spec]) => ({
        value: blankConstruct(name, spec, setting),
        label: spec.title,
        hint: outline(spec),
        group,
      })),
    ),
  ];
}
