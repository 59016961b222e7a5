/** A designer's three questions, each answered in a word or two. */
import { counted, listOf, quoted } from '../../../common/english.ts';
import { sum } from '../../../common/lists.ts';
import type {
  Exploit,
  Experiments,
  MechanicReport,
  MechanicVerdict,
} from '../experiments/report.ts';
import { CANNOT_TELL, type Verdict } from '../findings/assess.ts';
import { FAIR_MARGIN } from '../findings/fairness.ts';
import { UNFINISHED } from '../measures.ts';
import type { Results, VersionResults } from './results.ts';

export interface Answers {
  matters: Verdict;
  abuse: Verdict;
  /** It `hasCure` if tuning may mend the fault. */
  change: Verdict & { hasCure?: boolean };
  /** All that were confirmed, the gravest first. */
  exploits: Exploit[];
}

type Answer = Omit<Verdict, 'question'>;

const WAITING: Answer = { tone: 'info', answer: 'Not tested yet', text: '' };

const namesOf = (mechanics: readonly MechanicReport[]): string =>
  listOf(mechanics.map(({ name }) => quoted(name)));

const judged = (
  experiments: Experiments | undefined,
  ...verdicts: MechanicVerdict[]
): MechanicReport[] =>
  (experiments?.mechanics ?? []).filter(({ verdict }) => verdicts.includes(verdict));

export function answersOf({ versions: [version], experiments }: Results): Answers {
  const exploits = [...(experiments?.mechanics ?? []), experiments?.openings ?? { exploits: [] }]
    .flatMap((search) => search.exploits)
    .sort((a, b) => Number(b.dominates) - Number(a.dominates));
  const ifTested = (answer: (tested: Experiments) => Answer): Answer =>
    !version.subject.allPlanners ? CANNOT_TELL : experiments ? answer(experiments) : WAITING;
  return {
    matters: { question: 'Does it matter?', ...ifTested(mattersAnswer) },
    abuse: {
      question: 'Can it be abused?',
      ...ifTested((tested) => abuseAnswer(tested, exploits)),
    },
    change: { question: 'What should I change?', ...changeAnswer(version, experiments) },
    exploits,
  };
}

function mattersAnswer(experiments: Experiments): Answer {
  const { mechanics, waiting, openings } = experiments;
  if (mechanics.length === 0 && (waiting.length > 0 || !openings)) return WAITING;
  if (mechanics.length === 0)
    return { tone: 'info', answer: 'Nothing to test', text: 'It adds no rules to the base game.' };
  const count = (...verdicts: MechanicVerdict[]): number => judged(experiments, ...verdicts).length;
  const answer = (tone: Answer['tone'], words: string): Answer => ({
    tone,
    answer: words,
    text: '',
  });
  const [idle, weighty] = [count('inert', 'trap'), count('strong', 'minor')];
  if (count('dominant') > 0) return answer('warning', 'Too much');
  if (waiting.length > 0) return answer('info', 'Not all tested yet');
  if (idle > 0 && idle < mechanics.length) return answer('warning', 'Not all of it');
  if (idle > 0) return answer('warning', count('trap') > 0 ? 'Only as a trap' : 'No');
  if (weighty === 0) return answer('info', 'Not known');
  return count('strong') > 0 ? answer('success', 'Yes') : answer('info', 'A little');
}

function abuseAnswer({ mechanics, openings }: Experiments, exploits: Exploit[]): Answer {
  if (exploits.length > 0)
    return { tone: 'warning', answer: exploits[0].dominates ? 'Yes' : 'A little', text: '' };
  if (!openings) return WAITING;
  const habits = sum([...mechanics, openings], (search) => search.habits);
  const untried = sum([...mechanics, openings], (search) => search.untried);
  if (habits === 0 && untried > 0)
    return {
      ...WAITING,
      text: 'There were too few games, or too few that finished, to try any habit.',
    };
  if (habits === 0)
    return {
      tone: 'info',
      answer: 'Nothing to try',
      text: 'Bots know no simple habit that might abuse what it adds to the base game.',
    };
  const text = `Bots tried ${counted(habits, 'simple habit')}, and none was shown to beat their usual play. People may find others.`;
  const isInDoubt =
    untried > 0 ||
    mechanics.some(
      ({ mayDominate, verdict }) => mayDominate || verdict === 'unknown' || verdict === 'dominant',
    );
  return {
    tone: isInDoubt ? 'info' : 'success',
    answer: isInDoubt ? 'None shown so far' : 'No abuse found',
    text,
  };
}

function changeAnswer(
  { findings, fairness, isUnfair, gap, subject }: VersionResults,
  experiments?: Experiments,
): Answer & { hasCure?: boolean } {
  const warn = (answer: string, text: string): Answer => ({ tone: 'warning', answer, text });
  const cure = (answer: string, text: string): Answer & { hasCure: true } => ({
    ...warn(answer, text),
    hasCure: true,
  });
  const trouble = findings.find(({ topic }) => topic === 'trouble');
  const [dominant, traps, inert] = (['dominant', 'trap', 'inert'] as const).map((verdict) =>
    judged(experiments, verdict).filter(({ isOwn }) => isOwn || verdict === 'dominant'),
  );
  if (trouble?.tone === 'error')
    return warn('Mend the rule that fails', `${trouble.text} ${trouble.advice}`);
  if (!subject.allPlanners && !trouble) return CANNOT_TELL;
  if (dominant.length > 0)
    return cure(
      `Weaken ${namesOf(dominant)}`,
      'Make it harder to come by, or worth less, until other ways to win can keep up. Tuning can find by how much.',
    );
  const unfairness = cure(
    `Even out the ${subject.homes.length + subject.starts.length > 0 ? 'starts' : 'seats'}`,
    fairness.text,
  );
  if (isUnfair && Math.abs(gap?.lead ?? 0) > 2 * FAIR_MARGIN) return unfairness;
  const stalling = (experiments?.mechanics ?? []).filter(({ effects }) =>
    effects.some(
      ({ id, shown, difference }) => id === UNFINISHED.id && shown && difference.value > 0,
    ),
  );
  const cause =
    stalling.length > 0 ? `Far fewer do without ${namesOf(stalling)}.` : trouble?.advice;
  if (trouble) return warn('Make sure that games end', `${trouble.text} ${cause}`);
  const suspects = judged(experiments, 'strong').filter(
    ({ mayDominate, isOwn }) => mayDominate && isOwn,
  );
  if (suspects.length > 0)
    return cure(
      `Perhaps weaken ${namesOf(suspects)}`,
      'It may be dominant. More games would tell.',
    );
  if (traps.length > 0)
    return cure(
      `Sweeten ${namesOf(traps)}`,
      'Make it cheaper or worth more, until it is sometimes the right move. Tuning can find by how much.',
    );
  if (inert.length > 0)
    return warn(
      `Rework or drop ${namesOf(inert)}`,
      'Players would have a rule to learn that makes no difference.',
    );
  if (isUnfair) return unfairness;
  if (!experiments?.openings) return WAITING;
  const isSettled = fairness.tone === 'success' && judged(experiments, 'unknown').length === 0;
  return {
    tone: isSettled ? 'success' : 'info',
    answer: isSettled ? 'Nothing' : 'No fault found so far',
    text: fairness.text,
  };
}
