import { describe, expect, it } from 'vitest';
import { type Block, payoffsOf, rotation } from '../../../analysis/simulation/study/block.ts';
import { MOST_STUDY_GAMES, runStudy } from '../../../analysis/simulation/study/study.ts';
import { upTo } from '../../../common/lists.ts';
import {
  type MadeUpGame,
  featuresNamed,
  playMadeUp,
  studyMadeUp,
} from '../../support/made-up-study.ts';

const features = featuresNamed(4);
const studies = (game: MadeUpGame, count: number) =>
  Promise.all(upTo(count).map((luck) => studyMadeUp({ ...game, luck })));
const studyWith = (play: (block: Block) => ReturnType<typeof playMadeUp>, workers = [0]) =>
  runStudy({ features, sides: 4 }, { workers, play: async (_, block) => play(block) });

describe('a study', () => {
  it('plays nothing where there are no features, and one round where they change nothing', async () => {
    expect(await studyMadeUp({ features: [] })).toMatchObject({
      games: 0,
      habits: { weights: {} },
    });
    const payoffs = Array(3).fill(payoffsOf([10, 7, 5, 4], [true, false, false, false]));
    expect((await studyWith(() => ({ payoffs, turns: [70, 70, 70] }))).games).toBe(96);
  });

  it('seldom takes luck for a lesson, and soon stops', async () => {
    const all = await studies({ features: featuresNamed(3) }, 40);
    expect(all.filter(({ habits }) => Object.keys(habits.weights!).length > 0).length).toBeLessThan(
      5,
    );
    expect(all.reduce((sum, { games }) => sum + games, 0) / all.length).toBeLessThan(350);
  });

  it.each<[string, MadeUpGame['gain'], number]>([
    ['a benefit that takes a marked habit', ({ f0 }) => (f0 >= 2 ? 0.8 : 0), 0.8],
    ['a hidden cost', ({ f1 }) => (f1 < 0 ? 0.8 : 0), 0.8],
    ['a best weight between the first steps', ({ f0 }) => 0.8 - 0.8 * (f0 - 1) ** 2, 0.8],
    ['a benefit that grows to the limit', ({ f0 }) => 0.8 * f0, 0.8 * 3],
    ['two things that pay only together', ({ f2, f3 }) => (f2 > 0 && f3 > 0 ? 2 : 0), 2],
  ])('finds %s', async (_, gain, best) => {
    const all = await studies({ features, gain }, 6);
    const found = all.filter(({ habits }) => gain!({ f0: 0, f1: 0, ...habits.weights }) === best);
    expect(found.length).toBeGreaterThanOrEqual(5);
    for (const { games } of all) expect(games).toBeLessThanOrEqual(MOST_STUDY_GAMES);
  });

  it('keeps a weight that is right, though one way is far worse than the other', async () => {
    const gain = ({ f0 }) => (f0 < 0 ? f0 : -0.2 * f0);
    for (const { habits } of await studies({ features, gain }, 10))
      expect(habits.weights!.f0).toBeUndefined();
  });

  it('starts from another’s result: it keeps what is still right, and its bars', async () => {
    const from = { weights: { f0: 2, f1: -3, gone: 1 }, barred: ['a/b'] };
    const gain = ({ f0, f1 }) => -0.3 * (f0 - 2) ** 2 + (f1 < 0 ? -1 : -f1);
    const { habits } = await studyMadeUp({ features, gain }, { from });
    expect(habits).toEqual({ weights: { f0: 2 }, barred: ['a/b'] });
  });

  it('is the same on any number of workers, whichever is quickest', async () => {
    const game = { features, gain: ({ f0 }) => 0.3 * f0 };
    async function play(delay: number, block: Block) {
      for (let tick = 0; tick < delay; tick++) await undefined;
      return playMadeUp(game, block);
    }
    const many = await runStudy({ features, sides: 4 }, { workers: [40, 0, 7], play });
    expect(many).toEqual(await studyMadeUp(game));
  });

  it('gives up on rules that fail, and counts long games against its budget', async () => {
    expect(await studyWith(() => ({ turns: [1] }))).toMatchObject({
      games: 32,
      habits: { weights: {} },
    });
    let turns = 0;
    await studyWith((block) => {
      const lengths = [70, 70, block.seed % 2 ? Math.min(1000, block.lastTurn) : 70];
      turns += lengths[0] + lengths[1] + lengths[2];
      return { ...playMadeUp({ features, gain: ({ f0 }) => f0 }, block), turns: lengths };
    });
    expect(turns / 70).toBeLessThanOrEqual(1500);
  });
});

describe('a block', () => {
  it('gives each side every arm, and mixes the arms in every game', () => {
    for (const sides of [2, 3, 4, 6]) {
      const grid = rotation([0, -2, 2], sides, 5, 'item:yarn');
      for (const side of upTo(sides)) expect(new Set(grid.map((game) => game[side])).size).toBe(3);
      for (const game of grid) expect(new Set(game).size).toBe(Math.min(3, sides));
    }
  });

  it('ranks losers by points, unless points did not decide the game', () => {
    const standings = (points: number[], winner: number) =>
      payoffsOf(
        points,
        [0, 1, 2].map((side) => side === winner),
      ).map(({ standing }) => standing);
    const [first, second, third] = standings([10, 8, 3], 0);
    expect(first > second && second > third).toBe(true);
    const [rich, poor, builder] = standings([9, 3, 2], 2);
    expect(rich).toBe(poor);
    expect(builder).toBeGreaterThan(rich);
    expect(standings([5, 3, 4], -1)[0]).toBeGreaterThan(0);
    expect(standings([0, 0, 0], -1)).toEqual([0, 0, 0]);
  });
});
