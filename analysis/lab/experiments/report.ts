/** What the experiments on a scenario have shown, as plain data, and the words that they share. */
import { evenShare } from '../contenders.ts';
import type { Finding, GameToWatch } from '../findings/hypotheses.ts';
import { estimateText, percent } from '../format.ts';
import type { Mechanic } from '../mechanics/mechanics.ts';
import type { Estimate } from '../statistics.ts';
import type { Change } from '../versions/comparison.ts';
import type { Bench, Match } from './bench.ts';

/** A player's odds of winning, as multiples of even ones. At a table of four they are 29, 40, 50, 63 and 17%. */
export const ODDS = {
  /** A mechanic is strong, and a habit beats the planner, if shown to be worth more than this. */
  marked: 1.25,
  /** A mechanic is minor only if shown to be worth less. A habit that gives up the rest of the game dominates. */
  modest: 2,
  /** Any other habit dominates. */
  crushing: 3,
  /** A mechanic dominates, against players who do without it. */
  essential: 5,
  /** Whoever buys one thing and nothing else still holds their own. */
  holding: 0.6,
};

export const VERDICT_NAMES = {
  dominant: 'Dominant',
  strong: 'Strong',
  minor: 'Minor',
  trap: 'A trap',
  inert: 'Inert',
  unknown: 'Unknown',
};

export type MechanicVerdict = keyof typeof VERDICT_NAMES;

export interface MatchReport {
  /** The odd one out, as a label. */
  who: string;
  games: number;
  wins: Estimate;
}

export interface Exploit {
  text: string;
  /** It makes the rest of the game pointless, and does not merely beat the planner. */
  dominates: boolean;
  games: number;
  wins: Estimate;
  game: GameToWatch;
}

/** Why planners leave some actions alone. */
export interface Neglect {
  actions: string[];
  reason: 'trap' | 'seldom-possible' | 'overlooked';
  text: string;
}

export interface HabitSearch {
  exploits: Exploit[];
  /** How many simple habits were tried, and how many there were too few games for. */
  habits: number;
  untried: number;
}

export interface MechanicReport
  extends HabitSearch, Pick<Mechanic, 'id' | 'name' | 'isOwn' | 'rules'> {
  verdict: MechanicVerdict;
  text: string;
  /** The same without its exploit, for where that is told apart. */
  summary: string;
  /** It is strong, and the games were too few to show that it is not dominant. */
  mayDominate: boolean;
  matches: MatchReport[];
  neglects: Neglect[];

  /** What it changes, and over how many pairs of games. */
  effects: Change[];
  pairs: number;
}

export interface Experiments {
  mechanics: MechanicReport[];
  /** The names of those that have not had their turn. */
  waiting: string[];
  /** Ways to open that beat the planner's, once they have been tried. */
  openings?: HabitSearch;
  /** The first game in which a habit made the rules fail. */
  failure?: Finding;
  games: number;
}

/** All that there is to say of a mechanic, each thing once. */
export function notesOn({ summary, exploits, neglects }: MechanicReport): string[] {
  const others = [...exploits, ...neglects].map(({ text }) => text);
  return [summary, ...others.filter((text) => !summary.includes(text))];
}

export const reportOn = (who: string, { games, wins }: Match): MatchReport => ({
  who,
  games,
  wins,
});

export const winsText = ({ wins }: Match): string => `wins ${estimateText(wins)}`;

export const againstEven = ({ setting }: Bench): string =>
  `against an even ${percent(evenShare(setting.subject))}`;

/** Such as “9 games in 10”. */
function inTen(share: number): string {
  const tenths = Math.round(10 * share);
  if (tenths === 10) return 'nearly every game';
  return tenths === 1 ? '1 game in 10' : `${tenths} games in 10`;
}

export function exploitOf(
  words: string,
  rivals: string,
  match: Match,
  { setting }: Bench,
  dominates: boolean,
): Exploit {
  const { wins, games } = match;
  const fair = percent(evenShare(setting.subject));
  const text = `A player who ${words} wins ${inTen(wins.value)} against ${rivals}: ${estimateText(wins)}, where ${fair} is an even share.`;
  return { text, dominates, games, wins, game: match.example() };
}
