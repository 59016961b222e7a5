/** Finds formulas and procedures that depend on themselves, which would never finish. */
import type { BuiltInQuestionName } from '../../../schema/language/built-ins.ts';
import type { ExpressionName } from '../../../schema/language/constructs.ts';
import type { Site } from './site.ts';

/** A player's points ask every score, as a question asks its modifiers. */
export const POINTS = 'all points';

export const QUESTIONS_ASKED: Partial<
  Record<ExpressionName, (BuiltInQuestionName | typeof POINTS)[]>
> = {
  sitesFor: ['can-place'],
  destinations: ['can-place', 'can-move'],
  canMove: ['can-move'],
  share: ['yield'],
  playersAt: ['yield'],
  tradeRate: ['trade-rate'],
  points: [POINTS],
  shownPoints: [POINTS],
};

/** `parts` gives, for each formula or procedure, the rules that run when it does. */
export function reportRecursion(parts: ReadonlyMap<string, readonly Site[]>): void {
  const finished = new Set<string>();
  const running = new Set<string>();

  function visit(name: string): void {
    if (finished.has(name)) return;
    running.add(name);
    for (const site of parts.get(name) ?? []) {
      for (const used of site.subject.uses) {
        if (!running.has(used)) visit(used);
        else
          site.fail('recursion', 'the rule depends on its own result, so it could never finish.');
      }
    }
    running.delete(name);
    finished.add(name);
  }

  for (const name of parts.keys()) visit(name);
}
