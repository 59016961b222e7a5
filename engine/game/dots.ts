/** The odds of numbers as a map shows them. They follow from the rules alone, so painting leaves them be. */
import { sum } from '../../common/lists.ts';
import { FORMAT_VERSION, type Scenario } from '../../schema/format.ts';
import { RulesError, compileLinked } from '../compile/compile.ts';
import { hexesWithin } from '../hex/coordinates.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { type NumberOdds, TWO_DICE, numberOdds } from './number-odds.ts';

export interface Dots {
  /** By number: how often it produces in 36 rolls, to the nearest one. Only one that never does has 0. */
  readonly byNumber: readonly number[];
  /** The likeliest numbers, as many as bring under half of all that is produced. */
  readonly reds: readonly number[];
}

function dotsFor({ perTurn, rolls }: NumberOdds): Dots {
  const byNumber = perTurn.map(
    (chance) => chance && Math.max(1, Math.round((36 * chance) / rolls)),
  );
  const total = sum(byNumber, Number);
  const isRed = (dots: number): boolean =>
    dots > 0 && 2 * sum(byNumber, (other) => (other >= dots ? other : 0)) < total;
  return { byNumber, reds: [...byNumber.keys()].filter((number) => isRed(byNumber[number])) };
}

export const TWO_DICE_DOTS = dotsFor(TWO_DICE);

const known = new WeakMap<Ruleset, Dots>();

/** Rules with errors get those of two dice. */
export function dotsOf(ruleset: Ruleset): Dots {
  const dots = known.get(ruleset) ?? tryOut(ruleset);
  known.set(ruleset, dots);
  return dots;
}

function tryOut(ruleset: Ruleset): Dots {
  try {
    return dotsFor(numberOdds(compileLinked(sampleIsland(ruleset), ruleset, { players: 4 })));
  } catch (error) {
    if (error instanceof RulesError) return TWO_DICE_DOTS;
    throw error;
  }
}

function sampleIsland({ terrains }: Ruleset): Scenario {
  const land = [...terrains.values()].find(({ ground, numbered }) => ground === 'land' && numbered);
  const hexes = hexesWithin({ q: 0, r: 0 }, 2).map((hex, index) => ({
    ...hex,
    terrain: land?.id,
    numbers: [2 + (index % 11)],
  }));
  return {
    formatVersion: FORMAT_VERSION,
    id: 'sample',
    title: 'Sample',
    players: { min: 4, max: 4 },
    pointsToWin: 10,
    modules: [],
    board: { hexes },
  };
}
