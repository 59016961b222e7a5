/** How a game of four planners grows from 1,000 hexes of land to 10,000, on one island and at sea. */
import { generateScenario } from '../../analysis/maps/generate/generate.ts';
import { playGame } from '../../analysis/simulation/play.ts';
import { span, sum } from '../../common/lists.ts';
import { analysisOf } from '../../engine/bots/study/study.ts';
import { compileGame } from '../../engine/compile/compile.ts';
import { median, processorTime, report } from './measure.ts';

const ROUNDS = 3;
const BOTS = Array(4).fill('planner');

function prepare(land: number, islands: number) {
  const program = compileGame(generateScenario({ land, islands, seed: 1 }), { players: 4 });
  return { program, learning: processorTime(() => analysisOf(program)) };
}

/** In milliseconds, with each game's deal and set-up included. */
function timeATurn({ program }: ReturnType<typeof prepare>, seeds: number[]) {
  let turns = 0;
  const time = processorTime(() => {
    turns = sum(seeds, (seed) => {
      const game = playGame(program, seed, BOTS);
      if (game.outcome.kind !== 'won') throw new Error(`Game ${seed} ${game.outcome.kind}.`);
      return game.turns;
    });
  });
  return time / turns;
}

for (const [name, islandsOf] of Object.entries({
  'one island': () => 1,
  'islands of 100': (land: number) => land / 100,
})) {
  // The first map warms the code up.
  timeATurn(prepare(200, islandsOf(200)), span(1, 11));
  const [small, large] = [1000, 10_000].map((land) => prepare(land, islandsOf(land)));
  const rounds = span(1, ROUNDS + 1).map((round) => ({
    small: timeATurn(small, span(5 * round, 5 * round + 5)),
    large: timeATurn(large, [round]),
  }));
  report(`A turn on 10,000 hexes, ${name}`, median(rounds.map((each) => each.large)), 'ms');
  const ratio = median(rounds.map((each) => each.large / each.small));
  report('  against 1,000', ratio, 'times', { atMost: 12 });
  report('Learning the rules there, before the first game', large.learning / 1000, 's');
  report('  against 1,000', large.learning / small.learning, 'times');
}
