import { findModule } from '../../../engine/rules/modules.ts';
import type { ModuleUse, Scenario } from '../../../schema/format/scenario.ts';

/** The modules in play that cannot do without this one, directly or through another. */
export function dependantsOf(scenario: Scenario, id: string): string[] {
  const lost = new Set([id]);
  for (const gone of lost) {
    for (const use of scenario.modules) {
      if (findModule(scenario, use.id, use.version)?.requires?.includes(gone)) lost.add(use.id);
    }
  }
  return [...lost].slice(1);
}

export function withoutModule(scenario: Scenario, id: string): ModuleUse[] {
  const lost = [id, ...dependantsOf(scenario, id)];
  return scenario.modules.filter((use) => !lost.includes(use.id));
}
