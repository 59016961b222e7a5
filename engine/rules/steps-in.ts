import { SWITCHED_OFF, stepName } from '../../schema/language/constructs.ts';
import { type Step, isConstruct } from '../../schema/language/grammar.ts';
import type { Path } from './references.ts';

const STEP_LISTS = ['do', 'then', 'else'];

/** Every step in `text` that is switched on, however deep, with its path. */
export function* stepsIn(text: unknown, path: Path = []): Generator<[Step, Path]> {
  if (typeof text !== 'object' || text === null) return;
  const isStepList = Array.isArray(text) && STEP_LISTS.includes(String(path.at(-1)));
  for (const [key, part] of Array.isArray(text) ? text.entries() : Object.entries(text)) {
    const step = part as Step;
    const isStep = isStepList && isConstruct(step) && stepName(step) !== undefined;
    if (isStep && step[SWITCHED_OFF] === true) continue;
    if (isStep) yield [step, [...path, key]];
    yield* stepsIn(part, [...path, key]);
  }
}
