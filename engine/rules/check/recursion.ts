/** Finds formulas and procedures that depend on themselves, which would never finish. */
import type { BuiltInQuestionName } from '../../../schema/language/built-ins.ts';
import type { ExpressionName } from '../../../schema/language/constructs.ts';
import type { Site } from './site.ts';

/** A player's points ask every score, as a question asks its modifiers. */
export const POINTS = 'all points';

export const QUESTIONS_ASKED: Partial<
  Record<ExpressionName, (BuiltInQuestionName | typeof POINTS)[]>
> = {
  sitesFor: ['can-place', 'can-adjoin'],
  destinations: ['can-place', 'can-adjoin', 'can-move'],
  canMove: ['can-move'],
  share: ['yield'],
  playersAt: ['yield'],
  tradeRate: ['trade-rate'],
  points: [POINTS],
  shownPoints: [POINTS],
};

/** Formulas are worked out on JavaScript's own stack, and each may nest as deeply as a file can. */
const DEEPEST_FORMULA = 10;

interface Visit {
  name: string;
  uses: { site: Site; used: string }[];
  /** The use that is being followed. */
  next: number;
  /** How many formulas deep it goes, itself included. */
  depth: number;
}

/** `parts` gives, for each formula or procedure, the rules that run when it does. */
export function reportRecursion(parts: ReadonlyMap<string, readonly Site[]>): void {
  const visits = new Map<string, Visit>();
  // A stack of our own, since procedures may call one another in a chain of any length.
  const running: Visit[] = [];

  function open(name: string): void {
    const uses = (parts.get(name) ?? []).flatMap((site) =>
      [...site.subject.uses].map((used) => ({ site, used })),
    );
    const visit = { name, uses, next: 0, depth: 1 };
    visits.set(name, visit);
    running.push(visit);
  }

  for (const name of parts.keys()) {
    if (!visits.has(name)) open(name);
    for (let visit = running.at(-1); visit; visit = running.at(-1)) {
      const use = visit.uses.at(visit.next);
      const target = use && visits.get(use.used);
      if (!use) running.pop();
      else if (!target) open(use.used);
      else {
        if (target.next < target.uses.length) reportLoop(running.slice(running.indexOf(target)));
        else if (visit.name.startsWith('formula ')) deepen(visit, target, use.site);
        visit.next++;
      }
    }
  }
}

/** Blames a rule that the designer can edit, if the loop has one. */
function reportLoop(loop: Visit[]): void {
  const sites = loop.map(({ uses, next }) => uses[next].site);
  const site = sites.findLast(({ subject }) => !subject.module.shipped) ?? sites[sites.length - 1];
  site.fail('recursion', 'the rule depends on its own result, so it could never finish.');
}

function deepen(visit: Visit, used: Visit, site: Site): void {
  if (used.depth < visit.depth) return;
  visit.depth = used.depth + 1;
  if (used.depth !== DEEPEST_FORMULA) return;
  site.fail('recursion', `formulas rely on one another more than ${DEEPEST_FORMULA} deep.`);
}
