/** Stops rules that would never finish, and says which they are. */
import type { Outcome } from '../game/game-view.ts';
import { ruleTitle } from '../rules/rule-title.ts';
import type { Machine } from './machine.ts';
import type { Program } from './program.ts';

export class Runaway extends Error {}

/** Works something out between two moves, with a budget of its own. Undefined if it runs away. */
export function withinBudget<Result>(machine: Machine, work: () => Result): Result | undefined {
  const { top } = machine;
  machine.refuel();
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Runaway)) throw error;
    machine.top = top;
    machine.program.workspace.followed.fill(0);
    return undefined;
  } finally {
    machine.refuel();
  }
}

/** A rule that is on the stack this often is part of a loop, not merely the way into it. */
const LOOPING = 10;

export function runawayOutcome({ ruleAt, ruleset }: Program, running: number[]): Outcome {
  const depths = new Map<string, number>();
  for (const rule of running.map((instruction) => ruleAt[instruction]).filter(Boolean)) {
    depths.set(rule, (depths.get(rule) ?? 0) + 1);
  }
  const looping = [...depths.keys()].filter((rule) => (depths.get(rule) ?? 0) >= LOOPING).sort();
  const rules = looping.length > 0 ? looping : [...depths.keys()].slice(0, 1);
  const titles = rules.map((rule) => `“${ruleTitle(ruleset, rule)}”`).join(' and ') || 'A rule';
  const fault =
    looping.length === 0
      ? 'takes more steps than a game allows between two decisions'
      : `${looping.length === 1 ? 'sets itself' : 'set each other'} off for ever`;
  return { kind: 'failed', message: `${titles} ${fault}.`, rules };
}
