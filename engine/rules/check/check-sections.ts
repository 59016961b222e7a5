/** Checks the names and types in every section of a ruleset. */
import type { DefinitionSection, RuleSection } from '../../../schema/format.ts';
import { impliedFormulas, impliedTriggers } from '../implied-rules.ts';
import { entriesOf } from '../link.ts';
import type { Report } from '../report.ts';
import { type Linked, type Ruleset, localId } from '../ruleset.ts';
import {
  checkCounter,
  checkDie,
  checkGroup,
  checkItem,
  checkPhases,
  checkPieceKind,
  checkPile,
  checkTerrain,
} from './definitions.ts';
import { type Recorded, Site } from './site.ts';
import * as bodies from './rule-bodies.ts';

type Section = DefinitionSection | RuleSection;

type Checked<Of extends Section, Body> = Body & { section: Of; rule: Linked<Of>; site: Site };

interface Bodies {
  formulas: bodies.CheckedFormula;
  procedures: bodies.CheckedProcedure;
  actions: bodies.CheckedAction;
  triggers: bodies.CheckedTrigger;
  modifiers: bodies.CheckedModifier;
  awards: bodies.CheckedAward;
  scores: bodies.CheckedFormula;
  endings: bodies.CheckedEnding;
  checks: bodies.CheckedDesignCheck;
}

/** What is in play, of each section that has steps or values. */
export type CheckedSections = { [Of in keyof Bodies]: Checked<Of, Bodies[Of]>[] };
export type CheckedRule = CheckedSections[keyof Bodies][number];

export function checkSections(
  ruleset: Ruleset,
  report: Report,
  recorded: Recorded[],
): CheckedSections {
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
      const site = new Site({ ruleset, module, title, report, recorded }, [section, localId(id)]);
      const body = check(rule, site);
      const inPlay = ruleset[section].get(id)?.module === module || implied.includes(rule);
      return body && inPlay ? [{ ...body, section, rule, site }] : [];
    });
  }

  const unreplaced = impliedFormulas(ruleset).filter(
    ({ id }) => !ruleset.modules.some(({ sections }) => sections.formulas?.[id]),
  );
  each('items', checkItem);
  each('pieces', checkPieceKind);
  each('terrains', checkTerrain);
  each('piles', checkPile);
  each('groups', checkGroup);
  each('counters', checkCounter);
  each('dice', checkDie);
  each('phases', (phase, site) => checkPhases(phase.includes, site.at('includes')));
  return {
    formulas: each('formulas', bodies.checkFormula, unreplaced),
    procedures: each('procedures', bodies.checkProcedure),
    actions: each('actions', bodies.checkAction),
    triggers: each('triggers', bodies.checkTrigger, impliedTriggers(ruleset)),
    modifiers: each('modifiers', bodies.checkModifier),
    awards: each('awards', bodies.checkAward),
    scores: each('scores', (score, site) =>
      bodies.checkForPlayer(score.points, 'number', site.at('points')),
    ),
    endings: each('endings', bodies.checkEnding),
    checks: each('checks', bodies.checkDesignCheck),
  };
}
