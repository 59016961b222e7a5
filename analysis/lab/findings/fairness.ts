/** Whether a seat, a team or a start region decides who wins. */
import { listOf } from '../../../common/english.ts';
import { labelOf } from '../areas.ts';
import { contenderKind, evenShare, namedContenders } from '../contenders.ts';
import type { WinRate } from '../counts.ts';
import type { Evidence } from '../evidence.ts';
import { estimateText, percent } from '../format.ts';
import { type Estimate, asExtreme, atLeast, atMost } from '../statistics.ts';
import { type Hypothesis, withExampleGame } from './hypotheses.ts';

/** A share of wins that is no further than this from an even one counts as fair. */
export const FAIR_MARGIN = 0.06;

export interface Side {
  id: string;
  /** On its own, as a label. */
  name: string;
  /** As the subject of "wins". */
  who: string;
  winRate: WinRate;
  places?: string[];
  /** The one seat that it is, or is kept for. */
  seat?: number;
  /** Its games are those in which the homes go round the table. */
  isRotated?: boolean;
}

export const contenderSides = ({ subject, seats }: Evidence): Side[] =>
  namedContenders(subject).map(({ id, name, who, seats: members }, index) => {
    const side = { id, name, who, winRate: seats[index], seat: index + 1 };
    const homes = subject.homes.filter((home) => home.seats.every((s) => members.includes(s)));
    if (homes.length === 0) return side;
    const pronoun = contenderKind(subject) === 'team' ? 'which' : 'who';
    return {
      ...side,
      who: `${who}, ${pronoun} starts on ${listOf(homes.map((home) => home.name))},`,
      places: homes.flatMap(({ places }) => places),
    };
  });

/** The start regions that players choose among. */
export const startSides = ({ starts }: Evidence): Side[] =>
  starts.map(({ area, starters }, index) => ({
    id: `start:${index + 1}`,
    name: labelOf(area),
    who: `A player who starts on ${area.name}`,
    winRate: starters,
    places: area.places,
  }));

export const homeSides = ({ homes, starts }: Evidence): Side[] =>
  homes.map(({ home, owners }, index) => ({
    id: `start:${starts.length + index + 1}`,
    name: labelOf(home),
    who: `It is the place: in any seat, a player who starts on ${home.name}`,
    winRate: owners,
    places: home.places,
    seat: home.seats.length === 1 ? home.seats[0] : undefined,
    isRotated: true,
  }));

export const orderSides = ({ subject, order }: Evidence): Side[] =>
  namedContenders(subject)
    .slice(0, order.length)
    .map(({ name }, index) => ({
      id: `order:${index + 1}`,
      name,
      who: `It is the order of play: wherever it starts, ${name.toLowerCase()}`,
      winRate: order[index],
      seat: index + 1,
      isRotated: true,
    }));

/** Of the scenario as it is written. A rich home may be there to make up for a late seat. */
export const sidesOf = (evidence: Evidence): Side[] => [
  ...contenderSides(evidence),
  ...startSides(evidence),
];

/**
 * The chance of a game going to one of the entrants, if each has `share`. It varies from game to game
 * with their number, and testing against its mean errs on the safe side (Hoeffding, 1956).
 */
const chanceInGame = ({ entrants, games }: WinRate, share: number): number =>
  games && (share * entrants) / games;

export function fairnessHypotheses(evidence: Evidence): Hypothesis[] {
  const even = evenShare(evidence.subject);
  const sides = [...sidesOf(evidence), ...homeSides(evidence), ...orderSides(evidence)];
  return sides.map(({ id, who, winRate, places, isRotated }) => ({
    pValue: asExtreme(winRate.wins, winRate.games, chanceInGame(winRate, even)),
    toFinding() {
      const { estimate, won, lost, cameLast } = winRate;
      const lead = estimate.value - even;
      const finding = {
        id,
        topic: isRotated ? 'cause' : 'fairness',
        tone: Math.abs(lead) > FAIR_MARGIN && !isRotated ? 'warning' : 'info',
        text: `${who} wins ${estimateText(estimate)}, against a fair ${percent(even)}.`,
        places,
      } as const;
      const seed = lead > 0 ? won.seed : (cameLast.seed ?? lost.seed);
      return withExampleGame(seed, finding, { isRotated });
    },
  }));
}

/** How likely the wins would look this even if some side were in truth at or past the margin. */
export function pValueIfUnfair(evidence: Evidence): number {
  const fair = evenShare(evidence.subject);
  const winRates = sidesOf(evidence).map(({ winRate }) => winRate);
  const chances = winRates
    .filter(({ games }) => games > 0)
    .flatMap((winRate) => [
      atMost(winRate.wins, winRate.games, chanceInGame(winRate, fair + FAIR_MARGIN)),
      atLeast(winRate.wins, winRate.games, chanceInGame(winRate, fair - FAIR_MARGIN)),
    ]);
  return chances.length > 0 ? chances.reduce((a, b) => Math.max(a, b)) : 1;
}

export interface Gap {
  name: string;
  estimate: Estimate;
  /** Its share of wins, less a fair one. */
  lead: number;
}

/** The furthest from fair comes first. */
export function gapsOf(evidence: Evidence): Gap[] {
  return sidesOf(evidence)
    .filter(({ winRate }) => winRate.games > 0)
    .map(({ name, winRate: { estimate } }) => ({
      name,
      estimate,
      lead: estimate.value - evenShare(evidence.subject),
    }))
    .sort((a, b) => Math.abs(b.lead) - Math.abs(a.lead));
}
