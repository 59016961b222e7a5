/** What goes unused, and what spoils the flow of a game. */
import { evenShare } from '../contenders.ts';
import type { Share } from '../counts.ts';
import type { Evidence, RuleEvidence } from '../evidence.ts';
import { estimateText } from '../format.ts';
import { atLeast, atMost, shareOf } from '../statistics.ts';

import { type Finding, type Hypothesis, withExampleGame } from './hypotheses.ts';

/** Each is a share of games, which a finding must be shown to pass. */
const RARELY_USED = 0.1;
const SELDOM_REACHED = 0.5;
const OFTEN_SHORT = 0.5;

const pValueIfCommon = ({ hits, games }: Share, rate: number): number =>
  atMost(hits.games, games, rate);

const howRarely = ({ hits, estimate }: Share): string =>
  hits.games === 0 ? 'in no game at all' : `in only ${estimateText(estimate)} of games`;

export const usageHypotheses = (evidence: Evidence): Hypothesis[] => [
  ...neglectHypotheses(evidence),
  ...reachHypotheses(evidence),
  runawayHypothesis(evidence),
  ...shortageHypotheses(evidence),
];

/** A shipped module's triggers are often book-keeping for rare cases, so they are reported only if none is used. */
function neglectHypotheses({ rules, modules }: Evidence): Hypothesis[] {
  const isWatched = ({ kind, shipped, isBookkeeping }: RuleEvidence): boolean =>
    kind === 'action' ? !isBookkeeping : !shipped;
  const unwatched = modules.filter(
    ({ rules }) => rules.some(({ kind }) => kind !== 'action') && !rules.some(isWatched),
  );
  const ofModules = unwatched.map(({ id, name, used, rules }) => ({
    pValue: pValueIfCommon(used, RARELY_USED),
    toFinding: () =>
      withExampleGame(used.misses.seed, {
        id: `unused:${id}`,
        topic: 'neglect',
        tone: 'warning',
        text: `The rules of “${name}” came into play ${howRarely(used)}.`,
        rule: rules[0].id,
      }),
  }));
  const ofRules = rules.filter(isWatched).map((rule) => ({
    pValue: pValueIfCommon(rule.used, RARELY_USED),
    toFinding: () => neglectFinding(rule),
  }));
  return [...ofModules, ...ofRules];
}

/** An action was ignored only if bots mostly passed it by when they could have taken it. */
function neglectFinding(rule: RuleEvidence): Finding | undefined {
  const { id, title, kind, added, shipped, used, possible } = rule;
  const isIgnored = kind === 'action' && possible.hits.games > 2 * used.hits.games;
  // If the base game's cards go unplayed, that follows from their not being bought.
  if (!added && !isIgnored) return undefined;
  const matters = added && (isIgnored || !shipped);
  const wording = isIgnored
    ? {
        text: `Bots ignored “${title}”: they used it ${howRarely(used)}.`,
        advice: `It was on offer in ${estimateText(possible.estimate)} of games.`,
      }
    : {
        text: `“${title}” came into play ${howRarely(used)}.`,
        advice: kind === 'action' ? 'Its price or its conditions were too seldom met.' : undefined,
      };
  return withExampleGame(used.misses.seed, {
    id: `unused:${id}`,
    topic: matters ? 'neglect' : 'flow',
    tone: matters ? 'warning' : 'info',
    rule: id,
    ...wording,
  });
}

const reachHypotheses = ({ destinations }: Evidence): Hypothesis[] =>
  destinations.map(({ area: { name, places }, reached }, index) => ({
    pValue: pValueIfCommon(reached, SELDOM_REACHED),
    toFinding: () =>
      withExampleGame(reached.misses.seed, {
        id: `unreached:${index + 1}`,
        topic: 'neglect',
        tone: 'warning',
        text: `No one reached ${name} in ${estimateText(shareOf(reached.misses.games, reached.games))} of games.`,
        places,
      }),
  }));

/** A lead should help, but it is a runaway if the leader's chance is nearer to 1 than to an even share. */
function runawayHypothesis({ earlyLeader, subject }: Evidence): Hypothesis {
  const { wins, games, estimate, won } = earlyLeader;
  return {
    pValue: atLeast(wins, games, (1 + evenShare(subject)) / 2),
    toFinding: () =>
      withExampleGame(won.seed, {
        id: 'runaway',
        topic: 'flow',
        tone: 'warning',
        text: `Whoever leads at half-way goes on to win ${estimateText(estimate)} of games.`,
        advice: 'The others may need a way to catch up.',
      }),
  };
}

const shortageHypotheses = ({ items }: Evidence): Hypothesis[] =>
  items.map(({ id, name, starved }) => ({
    pValue: atLeast(starved.hits.games, starved.games, OFTEN_SHORT),
    toFinding: () =>
      withExampleGame(starved.hits.seed, {
        id: `shortage:${id}`,
        topic: 'flow',
        tone: 'warning',
        text: `The bank ran out of ${name} in ${estimateText(starved.estimate)} of games.`,
      }),
  }));
