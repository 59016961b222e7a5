/** What a designer may ask of a scenario: a quick measure of each for the search, and a strict one to confirm it. */
import { quoted } from '../../../common/english.ts';
import { sum } from '../../../common/lists.ts';
import { evenShare } from '../contenders.ts';
import { Evidence } from '../evidence.ts';
import type { Bench, Match } from '../experiments/bench.ts';

import { shareUsing } from '../experiments/neglect.ts';
import { ODDS, VERDICT_NAMES } from '../experiments/report.ts';
import { MechanicTrial, SERIES_FOR_A_MECHANIC } from '../experiments/verdict.ts';
import { ChosenWorth, worthOf } from '../experiments/worth.ts';
import { FAIR_MARGIN, gapsOf, pValueIfUnfair } from '../findings/fairness.ts';
import { estimateText, hundredths, percent } from '../format.ts';
import { MINUTES, TURNS } from '../measures.ts';
import type { Mechanic } from '../mechanics/mechanics.ts';

import { idsOf } from '../mechanics/simple-habits.ts';
import { Mean } from '../statistics.ts';
import type { Parameter } from '../versions/variants.ts';

export interface LengthGoal {
  unit: 'turns' | 'minutes';
  least: number;
  most: number;
}

export interface Goals {
  fair: boolean;
  length?: LengthGoal;
  /** The ids of those that should be worth having, but not dominant. */
  mechanics: string[];
}

export interface Standing {
  isMet: boolean;
  text: string;
}

export interface Goal {
  name: string;
  /** Whether a parameter may bear on it. */
  turnsOn(parameter: Parameter): boolean;
  /** Whether more of a parameter is likely to raise the miss (1) or lower it (−1); 0 if there is no telling. */
  slopeOf(parameter: Parameter): number;
  /** How far a version is from it: 0 if near enough, and else signed. 1 is far. */
  miss(bench: Bench): Promise<number>;
  confirm(bench: Bench): Promise<Standing>;
}

/** A version that misses by no more is worth confirming, since the search measures roughly. */
export const NEAR = 0.25;

/** Of games, in any version that is offered. */
const LEAST_FINISHED = 0.95;

/** The search, with its few games, gives a version the benefit of the doubt. */
export const finishes = ({ ordinary }: Bench, by: 'value' | 'high' = 'value'): boolean =>
  ordinary.decided[by] >= LEAST_FINISHED;

const outside = (value: number, least: number, most: number): number =>
  Math.log(value / Math.max(least, Math.min(most, value)));

/** The odds that the search aims at. They lie well inside what counts as sound, so that fresh games bear them out. */
const AIMS = { alone: [1.8, 3], outright: [0.95, 1.6], rewarded: [0, ODDS.holding] } as const;
/** Of games: those in which anyone must use it, and those in which the search wants one player to. */
const LEAST_USED = 0.5;
const AIMED_USE = 0.35;

async function missIn(match: Match, [least, most]: readonly [number, number]): Promise<number> {
  await match.growWhile(() => match.odds.low < most && match.odds.high > (least || most), 1 / 4);
  return match.games < match.records.length / 2 ? Infinity : outside(match.odds.value, least, most);
}

export function mechanicGoal({ id, name, parameters }: Mechanic): Goal {
  const find = async ({ setting: { simulator, scenario } }: Bench): Promise<Mechanic | undefined> =>
    (await simulator.first.ask('mechanics', scenario)).find((mechanic) => mechanic.id === id);
  return {
    name: `${quoted(name)} is worth having, but not dominant`,
    turnsOn: (parameter) => parameters.some((start) => parameter.id.startsWith(start)),
    slopeOf: ({ role }) => (role === 'price' ? -1 : role === 'points' ? 1 : 0),
    async miss(bench) {
      const mechanic = await find(bench);
      const worth = mechanic && worthOf(mechanic, bench);
      if (!worth) return Infinity;
      const miss = await missIn(worth.alone, AIMS.alone);
      if (miss > NEAR) return miss;
      // It is as strong as the best way of using it.
      if (worth instanceof ChosenWorth) {
        const used = worth.alone.shareUsing(idsOf(mechanic.actions)).value;
        const strength = Math.max(miss, await missIn(worth.outright, AIMS.outright));
        return strength > 0 ? strength : Math.min(strength, 3 * (used - AIMED_USE));
      }
      const narrow = mechanic.habits.find(({ isNarrow }) => isNarrow);
      return (narrow && (await missIn(bench.match(`${id} narrow`, narrow), AIMS.rewarded))) || miss;
    },
    async confirm(bench) {
      const mechanic = await find(bench);
      if (!mechanic) return { isMet: false, text: 'It is no longer there.' };
      await bench.ordinary.growWhile(() => true, 1 / 8);
      const trial = new MechanicTrial(mechanic, bench);
      const { verdict, text } = await trial.run({ isBrief: true });
      const { worth } = trial;
      if (!worth || verdict === 'trap')
        return { isMet: false, text: `${VERDICT_NAMES[verdict]}. ${text}` };
      const { best } = worth;
      await best.growWhile(
        () =>
          verdict !== 'dominant' &&
          !worth.isWorthHaving &&
          best.odds.value > (best === worth.alone ? 1 : ODDS.holding),
      );
      const used = shareUsing(bench.ordinary, mechanic.actions).value;
      const isChosen = worth instanceof ChosenWorth;
      const isMet =
        verdict !== 'dominant' &&
        worth.isWorthHaving &&
        !worth.mayDominate &&
        (!isChosen || used >= LEAST_USED);
      const lead = isMet ? 'Sound' : verdict === 'dominant' ? 'Dominant' : 'Not shown to be sound';
      const use = isChosen ? ` It is used in ${percent(used)} of games.` : '';
      return { isMet, text: `${lead}. ${worth.text}${use}` };
    },
  };
}

export function lengthGoal({ unit, least, most }: LengthGoal): Goal {
  const meanOf = ({ ordinary }: Bench): Mean => {
    const mean = new Mean();
    for (const record of ordinary.records)
      mean.add((unit === 'turns' ? TURNS : MINUTES).of(record));
    return mean;
  };
  const margin = (most - least) / 8;
  return {
    name: `A game takes ${least} to ${most} ${unit}`,
    turnsOn: () => true,
    slopeOf: ({ role }) => (role === 'target' ? 1 : role === 'points' ? -1 : 0),
    async miss(bench) {
      await bench.ordinary.growWhile(() => true, 1 / 16);
      if (!finishes(bench, 'high')) return Infinity;
      return 3 * outside(meanOf(bench).estimate.value, least + margin, most - margin);
    },
    async confirm(bench) {
      const standing = (): { isMet: boolean; isMissed: boolean } => {
        const { low, high } = meanOf(bench).bounds(bench.setting.risk);
        return { isMet: low >= least && high <= most, isMissed: high < least || low > most };
      };
      await bench.ordinary.growWhile(() => true, 1 / 8);
      await bench.ordinary.growWhile(() => !standing().isMet && !standing().isMissed);
      return {
        isMet: standing().isMet,
        text: `${estimateText(meanOf(bench).estimate, 'number')} ${unit} on average.`,
      };
    },
  };
}

export function evidenceOf({ setting, ordinary }: Bench): Evidence {
  const evidence = new Evidence(setting.subject);
  for (const record of ordinary.records) evidence.add(record);
  return evidence;
}

/** The search aims at a smaller gap than counts as fair. */
const AIMED_GAP = 0.04;
/** To show that every gap is small takes more games than any other claim: these multiples of a full series. */
const FAIRNESS_LOOKS = [1 / 4, 1, 2, 3];

export const FAIR_GOAL: Goal = {
  name: `Every seat is within ${hundredths(FAIR_MARGIN)} points of a fair share of wins`,
  turnsOn: () => true,
  slopeOf: () => 0,
  async miss(bench) {
    const mayBeNear = (): boolean =>
      gapsOf(evidenceOf(bench)).every(
        ({ lead, estimate: { low, high } }) => Math.abs(lead) - (high - low) < 2 * AIMED_GAP,
      );
    await bench.ordinary.growWhile(() => true, 1 / 8);
    await bench.ordinary.growWhile(mayBeNear, 3 / 4);
    const gaps = gapsOf(evidenceOf(bench));
    if (!finishes(bench, 'high') || gaps.length === 0) return Infinity;
    return 5 * sum(gaps, ({ lead }) => Math.max(0, Math.abs(lead) - AIMED_GAP));
  },
  async confirm(bench) {
    const { risk, seeds, subject } = bench.setting;
    let standing: Standing = { isMet: false, text: 'No game had a winner.' };
    for (const look of FAIRNESS_LOOKS) {
      await bench.ordinary.growTo(Math.ceil(look * seeds.count));
      const evidence = evidenceOf(bench);
      const [gap] = gapsOf(evidence);
      if (!gap) break;
      const isMet =
        pValueIfUnfair(evidence) <= (risk * SERIES_FOR_A_MECHANIC) / FAIRNESS_LOOKS.length;

      const text = `Furthest from a fair ${percent(evenShare(subject))} is ${gap.name}, with ${estimateText(gap.estimate)}.`;
      standing = { isMet, text };
      const { low, high } = gap.estimate;
      if (isMet || Math.abs(gap.lead) - (high - low) / 4 > FAIR_MARGIN) break;
    }
    return standing;
  },
};
