/** What `--json` prints for the lab's commands. As in `results.ts`, a field may be added, but none renamed or removed. */
import {
  type Estimate,
  type Exploit,
  type Finding,
  type Offer,
  type Parameter,
  type Results,
  type Tuning,
  type Verdict,
  answersOf,
  changeVerdict,
  runFindings,
} from '../analysis/lab.ts';
import type { Result } from './output.ts';

type Change = NonNullable<Results['differences']>['changes'][number];

const listedEstimate = ({ value, low, high }: Estimate): Result => ({ value, low, high });

export const listedVerdict = (id: string, { tone, question, answer, text }: Verdict): Result => ({
  id,
  tone,
  question,
  answer,
  text,
});

export const listedFinding = ({ id, tone, text, advice, game }: Finding): Result => ({
  id,
  tone,
  text,
  advice: advice ?? null,
  seed: game.seed,
});

export const listedParameter = ({ id, title, value, range, choices }: Parameter): Result => ({
  id,
  title,
  value,
  range: range ?? null,
  choices: choices?.map((choice) => choice.value) ?? null,
});

const listedChange = ({ id, name, before, after, difference, shown }: Change): Result => ({
  id,
  name,
  before: listedEstimate(before),
  after: listedEstimate(after),
  difference: listedEstimate(difference),
  shown,
});

const listedExploit = ({ text, dominates, games, wins }: Exploit): Result => ({
  text,
  dominates,
  games,
  wins: listedEstimate(wins),
});

export function assessmentResult(results: Results): Result {
  const { matters, abuse, change, exploits } = answersOf(results);
  const { experiments, games } = results;
  const [{ fairness, findings }] = results.versions;
  return {
    mechanics: (experiments?.mechanics ?? []).map((mechanic) => ({
      id: mechanic.id,
      name: mechanic.name,
      rules: mechanic.rules.map(({ id }) => id),
      verdict: mechanic.verdict,
      text: mechanic.text,
      matches: mechanic.matches.map(({ who, games, wins }) => ({
        who,
        games,
        wins: listedEstimate(wins),
      })),
      changes: mechanic.effects.map(listedChange),
      unused: mechanic.neglects.map(({ actions, reason, text }) => ({ actions, reason, text })),
    })),
    exploits: exploits.map(listedExploit),
    verdicts: Object.entries({ matters, abuse, change, fairness }).map(([id, verdict]) =>
      listedVerdict(id, verdict),
    ),
    findings: findings.map(listedFinding),
    games: games + (experiments?.games ?? 0),
  };
}

export const comparisonResult = (results: Results): Result => ({
  games: results.games,
  verdict: listedVerdict('change', changeVerdict(results)),
  versions: results.versions.map(({ name, finished, length, seats, fairness, findings }) => ({
    name,
    finished,
    turns: length ? listedEstimate(length.turns) : null,
    seats: seats.map(listedEstimate),
    fairness: listedVerdict('fairness', fairness),
    findings: findings.map(listedFinding),
  })),
  compared: results.differences?.version ?? null,
  changes: (results.differences?.changes ?? []).map(listedChange),
  findings: runFindings(results).map(listedFinding),
});

export function tuningResult(
  { goals, offers, nearest, text, versions, games }: Tuning,
  files: string[],
): Result {
  const listedOffer = ({ differences, standings }: Offer): Result => ({
    changes: differences.map(({ title, before, after }) => ({ title, before, after })),
    goals: standings.map(({ isMet, text }, index) => ({
      name: goals[index].name,
      met: isMet,
      text,
    })),
  });
  return {
    met: offers.length > 0 || goals.every(({ isMet }) => isMet),
    text,
    goals: goals.map(({ name, isMet, text }) => ({ name, met: isMet, text })),
    offers: offers.map(listedOffer),
    nearest: nearest ? listedOffer(nearest) : null,
    versions,
    games,
    files,
  };
}
