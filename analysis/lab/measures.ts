/** The figures that describe the course of one game. Means, comparisons and goals all read these. */
import type { GameRecord } from '../simulation/record.ts';
import { contendersIn, jointPoints } from './counts.ts';
import type { Unit } from './format.ts';

export interface Measure {
  id: string;
  name: string;
  unit: Unit;
  /** Undefined where a game has no such figure. */
  of: (record: GameRecord) => number | undefined;
  /** A sentence up to its comparison, about a value that is already in words. */
  says: (value: string) => string;
  rule?: string;
}

const ifFinished =
  (of: Measure['of']): Measure['of'] =>
  (record) =>
    record.outcome.kind === 'won' ? of(record) : undefined;

const SET_UP_MINUTES = 10;
const TURN_SECONDS = 30;
const ACTION_SECONDS = 15;

export const MINUTES_ASSUMED = `Minutes assume ${SET_UP_MINUTES} to set up, ${TURN_SECONDS} seconds for each turn with its trading, and ${ACTION_SECONDS} more for each action.`;

function winningMargin(record: GameRecord): number | undefined {
  const pointsOf = (haveWon: boolean): number[] =>
    contendersIn(record)
      .filter(([seat]) => record.winners.includes(seat) === haveWon)
      .map((members) => jointPoints(record, members));
  const [winners, others] = [pointsOf(true), pointsOf(false)];
  return winners.length > 0 && others.length > 0 ? winners[0] - Math.max(...others) : undefined;
}

export const TURNS: Measure = {
  id: 'turns',
  name: 'Turns in a game',
  unit: 'number',
  of: ifFinished(({ turns }) => turns),
  says: (value) => `A game takes ${value} turns`,
};

export const ROUNDS: Measure = {
  id: 'rounds',
  name: 'Rounds in a game',
  unit: 'number',
  of: ifFinished(({ rounds }) => rounds),
  says: (value) => `A game takes ${value} rounds`,
};

export const MINUTES: Measure = {
  id: 'minutes',
  name: 'Minutes at the table',
  unit: 'number',
  of: ifFinished(
    ({ turns, actions }) => SET_UP_MINUTES + (turns * TURN_SECONDS + actions * ACTION_SECONDS) / 60,
  ),
  says: (value) => `A game takes about ${value} minutes`,
};

export const UNFINISHED: Measure = {
  id: 'unfinished',
  name: 'Stalls and failures',
  unit: 'share',
  of: ({ outcome }) => Number(outcome.kind !== 'won'),
  says: (value) => `${value} of games stall or fail`,
};

/** How a game goes, besides its length in turns. */
export const FEEL: readonly Measure[] = [
  MINUTES,
  {
    id: 'margin',
    name: 'Winning margin',
    unit: 'number',
    of: winningMargin,
    says: (value) => `The winner is ${value} points ahead`,
  },
  {
    id: 'lead-changes',
    name: 'Lead changes',
    unit: 'number',
    of: ifFinished(({ leadChanges }) => leadChanges),
    says: (value) => `The lead changes ${value} times`,
  },
  {
    id: 'idle-turns',
    name: 'Turns with nothing to do',
    unit: 'number',
    of: ifFinished(({ idleTurns }) => idleTurns),
    says: (value) => `There are ${value} turns with nothing to do`,
  },
];
