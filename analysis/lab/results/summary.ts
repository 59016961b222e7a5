/** The findings and the verdict of a run of several versions. */
import type { Results } from './results.ts';
import { CANNOT_TELL, type Verdict } from '../findings/assess.ts';
import type { Finding } from '../findings/hypotheses.ts';
import { isNotable } from '../versions/comparison.ts';
import { parameterName } from '../versions/variants.ts';

export interface VersionFinding extends Finding {
  /** The index of the version whose game shows it. */
  version: number;
}

/** How the versions differ, and the stalls and failures of each. Nothing for a run of one version. */
export function runFindings({ versions, differences }: Results): VersionFinding[] {
  if (!differences) return [];
  const troubles = versions.flatMap(({ findings, phrase }, version) =>
    findings
      .filter(({ topic }) => topic === 'trouble')
      .map((finding) => ({ ...finding, text: `With ${phrase}, ${finding.text}`, version })),
  );
  const { version } = differences;
  return [...troubles, ...differences.findings.map((finding) => ({ ...finding, version }))];
}

export function changeVerdict({ plan, versions, differences }: Results): Verdict {
  const question = plan.swept
    ? `Does ${parameterName({ title: plan.swept })} matter?`
    : 'Does the change matter?';
  const first = differences?.findings.find(isNotable);
  if (first) return { question, tone: 'success', answer: 'Yes', text: first.text };
  if (!versions[0].subject.allPlanners) return { question, ...CANNOT_TELL };
  const moved = differences?.changes.find(({ shown }) => shown);
  if (moved) {
    const text = `It changes how often “${moved.name}” is used. More games would show whether it changes who wins, or how soon.`;
    return { question, tone: 'info', answer: 'It changes how bots play', text };
  }
  if (differences?.identical) {
    const text = 'Every figure came out the same in every pair of games.';
    return { question, tone: 'warning', answer: 'Not to these bots', text };
  }
  const text =
    'The games differ, but by no more than luck would explain. More games would show a smaller effect.';
  return { question, tone: 'info', answer: 'No effect shown so far', text };
}
