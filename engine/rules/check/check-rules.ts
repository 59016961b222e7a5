/** Checks the names and types of a whole ruleset, and gives the compiler what is in play. */
import {
  type DefinitionSection,
  RULE_SECTIONS,
  type RuleSection,
} from '../../../schema/format/rule-module.ts';
import { SETUP_PROCEDURE, TURN_PROCEDURE } from '../../../schema/language/built-ins.ts';
import type { Problem } from '../../../schema/problem.ts';
import { chosenYieldTriggers } from '../chosen-yields.ts';
import { entriesOf } from '../link.ts';
import { type Report, reportTo } from '../report.ts';
import { type Linked, type Ruleset, localId, modulePointer } from '../ruleset.ts';
import { POINTS, reportRecursion } from './recursion.ts';
import * as bodies from './rule-bodies.ts';
import { type Context, Site } from './site.ts';
import { checkItem, checkPhases, checkPieceKind, checkPile, checkTerrain } from './things.ts';

type Section = DefinitionSection | RuleSection;

export type Checked<Of extends Section, Body> = Body & { rule: Linked<Of>; site: Site };

export interface CheckedRules {
  ruleset: Ruleset;
  /** Besides the ruleset's own. */
  problems: Problem[];
  /** For every expression, step and list of steps, by `MODULE/section/id/…`. */
  contexts: ReadonlyMap<string, Context>;
  formulas: Checked<'formulas', bodies.CheckedFormula>[];
  procedures: Checked<'procedures', bodies.CheckedProcedure>[];
  actions: Checked<'actions', bodies.CheckedAction>[];
  triggers: Checked<'triggers', bodies.CheckedTrigger>[];
  modifiers: Checked<'modifiers', bodies.CheckedModifier>[];
  awards: Checked<'awards', bodies.CheckedAward>[];
  scores: Checked<'scores', bodies.CheckedFormula>[];
  endings: Checked<'endings', bodies.CheckedFormula>[];
  checks: Checked<'checks', bodies.CheckedDesignCheck>[];
}

export function checkRules(ruleset: Ruleset): CheckedRules {
  const problems: Problem[] = [];
  const report = reportTo(problems);
  const contexts = new Map<string, Context>();

  /** What is switched off or replaced is checked too, since it is still there to be edited. */
  function each<Of extends Section, Body>(
    section: Of,
    check: (rule: Linked<Of>, site: Site) => Body | undefined,
    implied: Linked<Of>[] = [],
  ): Checked<Of, Body>[] {
    const written = ruleset.modules.flatMap((module) => entriesOf(module, section));
    return [...implied, ...written].flatMap((rule) => {
      const { id, module, ...words } = rule as Linked<Section>;
      const title = 'title' in words ? words.title : words.name;
      const subject = { ruleset, module, title, report, contexts, uses: new Set<string>() };
      const site = new Site(subject, [section, localId(id)]);
      const body = check(rule, site);
      const inPlay = ruleset[section].get(id)?.module === module || implied.includes(rule);
      return body && inPlay ? [{ ...body, rule, site }] : [];
    });
  }

  each('items', checkItem);
  each('pieces', checkPieceKind);
  each('terrains', checkTerrain);
  each('piles', checkPile);
  each('phases', (phase, site) => checkPhases(phase.includes, site.at('includes')));
  const checked: CheckedRules = {
    ruleset,
    problems,
    contexts,
    formulas: each('formulas', bodies.checkFormula),
    procedures: each('procedures', bodies.checkProcedure),
    actions: each('actions', bodies.checkAction),
    triggers: each('triggers', bodies.checkTrigger, chosenYieldTriggers(ruleset)),
    modifiers: each('modifiers', bodies.checkModifier),
    awards: each('awards', bodies.checkAward),
    scores: each('scores', (score, site) =>
      bodies.checkForPlayer(score.points, 'number', site.at('points')),
    ),
    endings: each('endings', (ending, site) =>
      bodies.checkForPlayer(ending.if, 'truth', site.at('if')),
    ),
    checks: each('checks', bodies.checkDesignCheck),
  };
  reportRecursion(partsByName(checked));
  reportRepeatedRuleIds(ruleset, report);
  reportMissingGame(ruleset, report);
  return checked;
}

function partsByName({
  formulas,
  procedures,
  modifiers,
  scores,
}: CheckedRules): Map<string, Site[]> {
  const parts = new Map<string, Site[]>();
  const add = (name: string, site: Site): unknown =>
    parts.set(name, [...(parts.get(name) ?? []), site]);
  for (const { rule, site } of formulas) add(`formula ${rule.id}`, site);
  for (const { rule, site } of procedures) add(`procedure ${rule.id}`, site);
  for (const { rule, site } of modifiers) add(`formula ${rule.modify}`, site);
  for (const { site } of scores) add(`formula ${POINTS}`, site);
  return parts;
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
