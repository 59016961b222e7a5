/** The second pass: everything about a well-formed scenario that its schema cannot check. */
import { counted, listOf } from '../../../common/english.ts';
import { grouped } from '../../../common/lists.ts';
import { type Ruleset, linkRules } from '../../../engine/rules.ts';
import { type Scenario, isError, playerCounts } from '../../../schema/format.ts';
import { limitedFix } from '../fix.ts';
import { type Survey, surveysOf } from '../survey/survey.ts';
import { checkDeals, onDealtBoards } from './across-deals.ts';
import { checkConditions } from './conditions.ts';
import { checkDealtNumbers } from './dealt-numbers.ts';
import {
  type DesignProblem,
  type Finding,
  type Findings,
  keyOf,
  prefixed,
} from './design-problem.ts';
import { checkHarbours } from './harbours.ts';
import { checkHexes, checkRepeatedHexes } from './hexes.ts';
import { checkMarkerRules, checkMarkers } from './markers.ts';
import { checkByModules } from './module-checks.ts';
import { checkNames } from './names.ts';
import { checkNumbers } from './numbers.ts';
import { checkPieces } from './pieces.ts';
import { checkPlayability } from './playability.ts';
import { checkCardSupply, checkPlayerCounts } from './player-counts.ts';
import { checkPools } from './pools.ts';
import { checkRegions } from './regions.ts';
import { checkRivers } from './rivers.ts';
import { ruleFindings } from './rules.ts';
import { checkUnrolledNumbers } from './unrolled-numbers.ts';
import { checkWholeBoard } from './whole-board.ts';

/** More problems of one kind than this are summed up in one. */
export const MOST_OF_A_KIND = 40;

export interface DesignReview {
  /** Errors first. */
  problems: DesignProblem[];
  /** The warnings that still hold, but that the designer has accepted. */
  accepted: DesignProblem[];
}

export function findProblems(scenario: Scenario): DesignProblem[] {
  return reviewDesign(scenario).problems;
}

/** With `only`, each fix is for the board of that number of players, and no other board has any. */
export function reviewDesign(scenario: Scenario, only?: number): DesignReview {
  const acceptedKeys = new Set(scenario.acceptedWarnings);
  const isAccepted = (finding: Finding): boolean =>
    !isError(finding) && acceptedKeys.has(keyOf(finding));
  const findings = allFindings(scenario, linkRules(scenario), only);
  const open = summedUp(findings.filter((finding) => !isAccepted(finding)));
  const problems = open.filter((finding) => !isAccepted(finding));
  return {
    problems: [...problems.filter(isError), ...problems.filter((it) => !isError(it))].map(
      toDesignProblem,
    ),
    accepted: [...findings, ...open]
      .filter(isAccepted)
      .map((finding) => toDesignProblem({ ...finding, fix: undefined })),
  };
}

function allFindings(scenario: Scenario, ruleset: Ruleset, only?: number): Finding[] {
  const general = [
    ...ruleFindings(scenario, ruleset),
    ...checkPlayerCounts(scenario),
    ...checkNames(scenario, ruleset),
    ...checkRepeatedHexes(scenario),
    ...checkRegions(scenario),
  ];
  const rulesAreValid = !general.some(isError);
  const perLayout = surveysOf(scenario, ruleset).flatMap((survey) =>
    [...checkLayout(survey, rulesAreValid)].map((finding) => ({ finding, counts: survey.counts })),
  );
  const merged = [...grouped(perLayout, ({ finding }) => keyOf(finding)).values()].map((same) =>
    mergedFinding(scenario, same, only),
  );
  return [...general, ...merged, ...checkCardSupply(scenario)];
}

/** A finding, and the numbers of players on whose layout it was made. */
interface Found {
  finding: Finding;
  counts: number[];
}

const holdsFor = ({ finding, counts }: Found): number[] => finding.players ?? counts;

/** One finding for a fault that several layouts may have. Its fix leaves the others alone. */
function mergedFinding(scenario: Scenario, same: Found[], only?: number): Finding {
  const own = same.find((each) => only !== undefined && holdsFor(each).includes(only));
  const errors = same.filter((each) => isError(each.finding));
  const chosen =
    own && (errors.length === 0 || errors.includes(own)) ? own : (errors[0] ?? same[0]);
  const { finding } = chosen;
  const alike = same.filter((each) => each.finding.message === finding.message);
  const [counts, players] = [alike.flatMap((each) => each.counts), alike.flatMap(holdsFor)].map(
    (all) => [...new Set(all)].sort(),
  );
  const everyCount = playerCounts(scenario).length;
  const isPlain = finding.namesPlayers || counts.length === everyCount;
  return {
    ...finding,
    message: isPlain
      ? finding.message
      : prefixed(`With ${listOf(counts, 'or')} players`, finding.message),
    players: players.length < everyCount ? players : undefined,
    fix() {
      const fix = only === undefined || chosen === own ? finding.fix?.() : undefined;
      return fix && chosen.counts.length < everyCount ? limitedFix(fix, scenario, counts) : fix;
    },
  };
}

/** `rulesAreValid` says that the rules, and the names on the board, have no errors. */
function* checkLayout(survey: Survey, rulesAreValid: boolean): Findings {
  const checks = [checkHexes, checkPools, checkNumbers, checkHarbours, checkRivers, checkPieces];
  const findings = [checkWholeBoard, ...checks, checkMarkers].flatMap((check) => [
    ...check(survey),
  ]);
  yield* findings;
  // How a game would go means little while the board cannot be laid out, and would echo its errors.
  if (!rulesAreValid || findings.some(isError)) return;
  yield* checkPlayability(survey);
  yield* checkMarkerRules(survey);
  yield* checkConditions(survey);
  yield* checkDealtNumbers(survey);
  yield* checkUnrolledNumbers(survey);
  yield* checkDeals(survey, onDealtBoards(checkTerrain));
  yield* checkDeals(survey, checkByModules);
}

/** The checks whose answer depends on which terrain lies where. */
function checkTerrain(survey: Survey): Finding[] {
  const checks = [checkHexes, checkHarbours, checkRivers, checkPieces, checkPlayability];
  return checks.flatMap((check) => [...check(survey)]);
}

function summedUp(findings: Finding[]): Finding[] {
  const kinds = grouped(findings, ({ severity, code }) => `${severity} ${code}`);
  return [...kinds.values()].flatMap((kind) => {
    if (kind.length <= MOST_OF_A_KIND + 1) return kind;
    const rest = kind.slice(MOST_OF_A_KIND);
    const { severity, code, pointer, message } = rest[0];
    const summary: Finding = {
      severity,
      code,
      pointer,
      subject: 'and the rest',
      message: `${message} There are ${counted(rest.length - 1, 'more problem')} like this.`,
      places: [...new Set(rest.flatMap(({ places = [] }) => places))],
    };
    return [...kind.slice(0, MOST_OF_A_KIND), summary];
  });
}

function toDesignProblem(finding: Finding): DesignProblem {
  const { severity, code, message, pointer, places = [], players } = finding;
  const fix = finding.fix?.();
  return {
    severity,
    code,
    message,
    pointer,
    places,
    key: keyOf(finding),
    ...(players && { players }),
    ...(fix && { fix }),
  };
}
