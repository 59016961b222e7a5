/** What the games of one version show, with no experiment on its rules. */
import { counted, figure, words } from '../../../common/english.ts';
import { lowest } from '../../../common/lists.ts';
import type { Trouble } from '../../simulation/simulate.ts';
import { contenderKind, evenShare } from '../contenders.ts';
import type { Evidence } from '../evidence.ts';
import { RANDOM_BOTS, estimateText, hundredths, percent } from '../format.ts';
import { FAIR_MARGIN, fairnessHypotheses, pValueIfUnfair, sidesOf } from './fairness.ts';
import { type Finding, type Hypothesis, significantFindings } from './hypotheses.ts';
import { usageHypotheses } from './usage.ts';

export interface Verdict {
  question: string;
  tone: 'success' | 'warning' | 'info';
  answer: string;
  text: string;
}

export interface Assessment {
  /** The most severe first. */
  findings: Finding[];
  fairness: Verdict;
  /** A seat or a start is shown to be favoured, and by much. */
  isUnfair: boolean;

  /** Only says whether mechanics are used. What they do to a game takes experiments. */
  mechanics: Verdict;
}

type Answer = Omit<Verdict, 'question'>;

/** How the risk is shared out. Fairness is the first question, and the hardest to see. */
const RISK_SHARES = { unfair: 0.5, fair: 0.25, usage: 0.25 };
const SEVERITY_RANK = { error: 0, warning: 1, info: 2 };
export const CANNOT_TELL: Answer = {
  tone: 'info',
  answer: 'These bots cannot tell',
  text: RANDOM_BOTS,
};

const strongestFirst = (a: Hypothesis, b: Hypothesis): number => a.pValue - b.pValue;

/** `risk` is the highest probability that any finding or verdict is false. */
export function assess(evidence: Evidence, risk: number): Assessment {
  const { allPlanners } = evidence.subject;
  const significant = allPlanners
    ? [
        ...significantFindings(
          fairnessHypotheses(evidence).sort(strongestFirst),
          risk * RISK_SHARES.unfair,
        ),
        ...significantFindings(
          usageHypotheses(evidence).sort(strongestFirst),
          risk * RISK_SHARES.usage,
        ),
      ]
    : [];
  const isFair = pValueIfUnfair(evidence) <= risk * RISK_SHARES.fair;
  return {
    findings: [...troubleFindings(evidence), ...significant].sort(
      (a, b) => SEVERITY_RANK[a.tone] - SEVERITY_RANK[b.tone],
    ),
    isUnfair: significant.some(({ topic, tone }) => topic === 'fairness' && tone === 'warning'),
    fairness: {
      question: 'Is it fair?',
      ...(allPlanners ? fairnessAnswer(evidence, significant, isFair) : CANNOT_TELL),
    },
    mechanics: {
      question: 'Do your mechanics matter?',
      ...(allPlanners ? mechanicsAnswer(evidence, significant) : CANNOT_TELL),
    },
  };
}

function fairnessAnswer(evidence: Evidence, findings: Finding[], isFair: boolean): Answer {
  const fair = evenShare(evidence.subject);
  const sides = sidesOf(evidence).filter(({ winRate }) => winRate.games > 0);
  const kind = contenderKind(evidence.subject);
  const what = evidence.starts.length > 0 ? `${kind} and start region` : kind;
  if (sides.length === 0)
    return {
      tone: 'info',
      answer: 'Too soon to tell',
      text: 'No game has had a winner and a loser.',
    };
  if (isFair) {
    const text = `Every ${what} is within ${hundredths(FAIR_MARGIN)} percentage points of a fair ${percent(fair)}.`;
    return { tone: 'success', answer: 'Yes, near enough', text };
  }
  const shown = sides.flatMap(({ id, winRate }) => {
    const gap = Math.abs(winRate.estimate.value - fair);
    return findings.filter((finding) => finding.id === id).map(({ text }) => ({ text, gap }));
  });
  const worst = lowest(shown, ({ gap }) => -gap);
  const cause = findings.find(({ topic }) => topic === 'cause');
  if (worst)
    return {
      tone: 'warning',
      answer: worst.gap > FAIR_MARGIN ? 'No' : 'Not quite',
      text: words(worst.text, cause?.text),
    };
  const uncertainty = sides.reduce(
    (most, { winRate: { estimate } }) => Math.max(most, estimate.high - fair, fair - estimate.low),
    0,
  );
  return {
    tone: 'info',
    answer: 'Too soon to tell',
    text: `Nothing is shown to be unfair, but after ${counted(evidence.decided, 'game')} a ${kind}’s share of wins could still be ${hundredths(uncertainty)} percentage points from fair.`,
  };
}

function mechanicsAnswer({ games, rules, modules }: Evidence, findings: Finding[]): Answer {
  const neglected = findings.find(({ topic }) => topic === 'neglect');
  if (neglected) return { tone: 'warning', answer: 'Some go unused', text: neglected.text };
  const idle = rules
    .filter((rule) => rule.added && !rule.isBookkeeping)
    .find(({ used, possible, shipped }) => !used.hits.games && (!shipped || possible.hits.games));
  if (idle) {
    const text = `“${idle.title}” has not been used in ${counted(games, 'game')}.`;
    return { tone: 'info', answer: 'Not used so far', text };
  }
  if (modules.length === 0)
    return { tone: 'info', answer: 'None to test', text: 'It adds no rules to the base game.' };
  const text = 'Counting uses cannot tell. “hexwright assess” finds out by experiment.';
  return { tone: 'info', answer: 'Not tested', text };
}

export const troubleText = ({ outcome, turns }: Trouble): string =>
  outcome.kind === 'failed'
    ? `Failed ${turns ? `in turn ${turns}` : 'during set-up'}: ${outcome.message}`
    : `Still had no winner in turn ${figure(turns)}.`;

/** Stalls and failures. One game proves each, so they need no significance test. */
function troubleFindings(evidence: Evidence): Finding[] {
  return (['failed', 'stalled'] as const).flatMap((kind): Finding[] => {
    const { share, first } = evidence[kind];
    if (!first) return [];
    const { seed, outcome } = first;
    const games = `${figure(share.hits.games)} of ${counted(share.games, 'game')}`;
    return [
      {
        id: kind,
        topic: 'trouble',
        tone: kind === 'failed' ? 'error' : 'warning',
        text: `${games} ${kind}: ${estimateText(share.estimate)}.`,
        advice:
          outcome.kind === 'failed'
            ? outcome.message
            : 'Nobody had won by the turn limit. Points or room to build may run out.',
        game: { seed },
        rule: outcome.kind === 'failed' ? outcome.rules.at(-1) : undefined,
      },
    ];
  });
}
