/** Checks a whole ruleset, and gives what is in play with the graph of what each rule does. */
import { type Problem, RULE_SECTIONS } from '../../schema/format.ts';
import { SETUP_PROCEDURE, TURN_PROCEDURE } from '../../schema/language.ts';
import { type CheckedSections, checkSections } from './check/check-sections.ts';
import { type Context, type Recorded, contextsOf } from './check/site.ts';
import { reportRecursion } from './graph/recursion.ts';
import { RuleGraph } from './graph/rule-graph.ts';
import { type Report, reportTo } from './report.ts';
import { type Ruleset, modulePointer } from './ruleset.ts';

export interface CheckedRules extends CheckedSections {
  ruleset: Ruleset;
  /** Besides the ruleset's own. */
  problems: readonly Problem[];
  /** For every expression, step and list of steps, by `MODULE/section/id/…`. */
  readonly contexts: ReadonlyMap<string, Context>;
  graph: RuleGraph;
}

const known = new WeakMap<Ruleset, CheckedRules>();

/** Each ruleset is checked once, however many ask. */
export function checkRules(ruleset: Ruleset): CheckedRules {
  const checked = known.get(ruleset) ?? check(ruleset);
  known.set(ruleset, checked);
  return checked;
}

function check(ruleset: Ruleset): CheckedRules {
  const problems: Problem[] = [];
  const report = reportTo(problems);
  const recorded: Recorded[] = [];
  const sections = checkSections(ruleset, report, recorded);
  const graph = new RuleGraph(ruleset, sections);
  reportRecursion(graph);
  reportRepeatedRuleIds(ruleset, report);
  reportMissingGame(ruleset, report);
  let contexts: Map<string, Context> | undefined;
  return {
    ...sections,
    ruleset,
    problems,
    graph,
    // Only the rule builder reads these, and spelling them out is a third of the whole check.
    get contexts() {
      return (contexts ??= contextsOf(recorded));
    },
  };
}

function reportRepeatedRuleIds({ modules }: Ruleset, report: Report): void {
  for (const module of modules) {
    const taken = new Set<string>();
    for (const section of [...RULE_SECTIONS, 'procedures'] as const) {
      for (const id of Object.keys(module.sections[section] ?? {})) {
        const message = `Two rules in “${module.title}” have the id “${id}”.`;
        if (taken.has(id)) report('repeated-name', message, modulePointer(module, section, id));
        taken.add(id);
      }
    }
  }
}

function reportMissingGame({ procedures, problems }: Ruleset, report: Report): void {
  if (problems.length > 0 || (procedures.has(SETUP_PROCEDURE) && procedures.has(TURN_PROCEDURE)))
    return;
  report('no-game', 'No module says how set-up and a turn go. Switch on “Base game”.', '/modules');
}
