/** Studies of a made-up game, whose truth is known and whose games cost nothing. */
import { type Block, type BlockResult, payoffsOf } from '../../analysis/simulation/study/block.ts';
import { type StudyOptions, runStudy } from '../../analysis/simulation/study/study.ts';
import { Random } from '../../common/random.ts';

export interface MadeUpGame {
  features: string[];
  /** The points that a side gains by its weights. Half a point is about 6 more wins in 100. */
  gain?: (weights: Record<string, number>) => number;
  sides?: number;
  /** Another value gives other luck. */
  luck?: number;
}

const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());

/** A third of the variance of a side's points comes with the seed. */
export function playMadeUp({ features, gain, luck = 0 }: MadeUpGame, block: Block): BlockResult {
  const random = new Random(block.seed, `luck ${luck}`);
  const dealt = block.habits[0].map(() => 1.3 * normal(random));
  const none = Object.fromEntries(features.map((feature) => [feature, 0]));
  const payoffs = block.habits.map((sides) => {
    const points = sides.map(
      ({ weights }, side) =>
        7 + (gain?.({ ...none, ...weights }) ?? 0) + dealt[side] + 1.8 * normal(random),
    );
    return payoffsOf(
      points,
      points.map((own) => own === Math.max(...points)),
    );
  });
  return { payoffs, turns: payoffs.map(() => 70) };
}

export const studyMadeUp = (game: MadeUpGame, options?: StudyOptions) =>
  runStudy(
    { features: game.features, sides: game.sides ?? 4 },
    { workers: [game], play: async (worker, block) => playMadeUp(worker, block) },
    options,
  );

export const featuresNamed = (count: number) =>
  Array.from({ length: count }, (_, index) => `f${index}`);
