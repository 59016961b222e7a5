/** The evidence of one version as plain data, which can be shown, exported and kept. */
import type { Evidence } from '../evidence.ts';
import { type Gap, gapsOf } from '../findings/fairness.ts';
import type { Estimate } from '../statistics.ts';
import type { PointSource, RuleFacts, Subject } from '../subject.ts';
import { type Figure, figuresOf } from './figures.ts';

export interface RuleFigures extends RuleFacts {
  /** These two are shares of games. */
  possible: Estimate;
  used: Estimate;
  uses: Estimate;
}

export interface Length {
  turns: Estimate;
  extraTurns: Estimate;
  rounds: Estimate;
  /** How many games took each number of turns. */
  spread: { turns: number; games: number }[];
}

export interface Digest {
  subject: Subject;
  games: number;
  finished: number;
  /** The games that have a winner. */
  decided: number;
  /** Of the games that finished, if any did. */
  length?: Length;
  /** Each seat's share of the wins. Empty until a game has had a winner and a loser. */
  seats: Estimate[];
  /** The contender or start region that is furthest from fair. */
  gap?: Gap;
  figures: Figure[];
  rules: RuleFigures[];
  points: (PointSource & { total: Estimate })[];
  /** By place: in how many games it had a piece, an opening, and a winner's opening. */
  places: Record<'built' | 'opened' | 'winners', Record<string, number>>;
}

export function digestOf(evidence: Evidence): Digest {
  const { subject, games, decided, turns, extraTurns, rounds, lengths } = evidence;
  const length: Length = {
    turns: turns.estimate,
    extraTurns: extraTurns.estimate,
    rounds: rounds.estimate,
    spread: [...lengths].map(([turns, games]) => ({ turns, games })),
  };
  return {
    subject,
    games,
    finished: turns.count,
    decided,
    length: turns.count > 0 ? length : undefined,
    seats: evidence.seats.flatMap((winRate) => (winRate.games > 0 ? [winRate.estimate] : [])),
    gap: gapsOf(evidence).at(0),
    figures: figuresOf(evidence),
    rules: evidence.rules.map((rule) => ({
      ...rule,
      possible: rule.possible.estimate,
      used: rule.used.estimate,
      uses: rule.uses.estimate,
    })),
    points: evidence.points.map(({ id, name, added, total }) => ({
      id,
      name,
      added,
      total: total.estimate,
    })),
    places: {
      built: Object.fromEntries(evidence.built),
      opened: Object.fromEntries(evidence.opened),
      winners: Object.fromEntries(evidence.openedByWinner),
    },
  };
}
