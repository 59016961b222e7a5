/** The scenarios and modules in `scenario-packs/`, bundled when the program is built. */
import type { RuleModule } from './format/rule-module.ts';
import type { Scenario } from './format/scenario.ts';

const MODULES = Object.values(
  import.meta.glob<RuleModule>('../scenario-packs/**/*.rules.json', {
    eager: true,
    import: 'default',
  }),
);

export const SHIPPED_SCENARIOS: readonly Scenario[] = Object.values(
  import.meta.glob<Scenario>('../scenario-packs/**/*.scenario.json', {
    eager: true,
    import: 'default',
  }),
).sort((a, b) => (a.id < b.id ? -1 : 1));

/** The newest version of each shipped module. Older ones stay, for the files that pin them. */
export const SHIPPED_MODULES: readonly RuleModule[] = MODULES.filter(
  (module) => !MODULES.some((other) => other.id === module.id && other.version > module.version),
);

export function findShippedScenario(id: string): Scenario | undefined {
  return SHIPPED_SCENARIOS.find((scenario) => scenario.id === id);
}

/** Without a version, the newest. */
export function findShippedModule(id: string, version?: number): RuleModule | undefined {
  if (version === undefined) return SHIPPED_MODULES.find((module) => module.id === id);
  return MODULES.find((module) => module.id === id && module.version === version);
}
