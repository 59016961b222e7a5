/**
 * The lab looks for dozens of things, so luck alone would turn some up. Each is a hypothesis, fixed
 * before play, and they share one significance level, the `risk` (Bonferroni's method).
 */
import type { Player } from '../../simulation/play.ts';

/** The highest probability of any false finding in a run, however often its results are read. */
export const FALSE_FINDING_RISK = 0.05;

export const BAR_FOR_FINDINGS = `At most 1 run in ${1 / FALSE_FINDING_RISK} has a finding that is only luck.`;

/** The part of that risk which is spent on interim results, before the last game. */
const EARLY_RISK = 0.01;

export const riskAfter = (played: number, planned: number): number =>
  played >= planned ? FALSE_FINDING_RISK - EARLY_RISK : EARLY_RISK / planned;

/** A run that experiments on mechanics gives them this share of that risk. */
export const EXPERIMENTS_SHARE = 0.4;

export interface GameToWatch {
  seed: number;
  /** It opens where this rule is first used, or else at its end. */
  rule?: string;
  /** Its homes were moved round the table. */
  isRotated?: boolean;
  /** Who played, if not the usual bots, and which seats had a habit of their own. */
  players?: Player[];
  seats?: number[];
}

export interface Finding {
  /** Its kind, then what it is about: `seat:2`. */
  id: string;
  topic: 'trouble' | 'fairness' | 'cause' | 'neglect' | 'flow' | 'change';
  tone: 'error' | 'warning' | 'info';
  text: string;
  advice?: string;
  /** A game that shows it. */
  game: GameToWatch;
  /** The rule that it is about. */
  rule?: string;
  places?: string[];
}

export interface Hypothesis {
  /** How likely evidence as strong as this would be if the hypothesis were false. */
  pValue: number;

  /** Nothing, if no game shows it. */
  toFinding: () => Finding | undefined;
}

/** The findings that are significant when the hypotheses share `risk` evenly. */
export function significantFindings(hypotheses: readonly Hypothesis[], risk: number): Finding[] {
  const significant = hypotheses.filter(({ pValue }) => pValue <= risk / hypotheses.length);
  return significant.flatMap(({ toFinding }) => toFinding() ?? []);
}

export const withExampleGame = (
  seed: number | undefined,
  finding: Omit<Finding, 'game'>,
  more: Omit<GameToWatch, 'seed'> = {},
): Finding | undefined =>
  seed === undefined ? undefined : { ...finding, game: { seed, ...more } };
