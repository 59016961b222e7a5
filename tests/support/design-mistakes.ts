import { expect, test } from 'vitest';
import { findProblems } from '../../engine/design/checks/find-problems.ts';
import { applyFix } from '../../engine/design/fix.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { validate } from '../../schema/validation/validate.ts';
import { deepFreeze } from './design-maps.ts';

/** A scenario with one thing wrong, and what the designer is told. */
type Mistake = [code: string, severity: 'error' | 'warning', scenario: Scenario, message: string];

export function testMistakes(mistakes: Mistake[]) {
  test.each(mistakes)(
    '%s (%#) is one message, and its fix mends it',
    (code, severity, scenario, message) => {
      const problems = findProblems(deepFreeze(scenario));
      expect(problems).toMatchObject([{ code, severity, message }]);
      const mended = applyFix(scenario, JSON.parse(JSON.stringify(problems[0].fix)));
      expect(validate('scenario', mended)).toEqual([]);
      expect(findProblems(mended)).toEqual([]);
    },
  );
}
