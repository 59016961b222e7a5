// What a study costs, in games of its scenario: its processor time against that of games played with
// its result, on one thread. SCENARIOS names others, with commas, or is `all`.
import { withHabits } from '../../analysis/simulation/play.ts';
import { simulate } from '../../analysis/simulation/simulate.ts';
import { playBlock, studySubjectOf } from '../../analysis/simulation/study/block.ts';
import { runStudy } from '../../analysis/simulation/study/study.ts';
import { compileGame } from '../../engine/game.ts';
import { type Scenario, nearestPlayerCount } from '../../schema/format/scenario.ts';
import { SHIPPED_SCENARIOS } from '../../schema/shipped/catalogue.ts';
import { BOT_CASES } from '../support/bot-cases.ts';
import { numberFromEnvironment } from './matches/match.ts';
import { processorTime, report } from './measure.ts';

const wanted = (process.env.SCENARIOS ?? 'classic,chain,seafaring,wagons,knights').split(',');
const scenarios: Scenario[] = [...SHIPPED_SCENARIOS, ...Object.values(BOT_CASES)];
const first = numberFromEnvironment('SEED', 1);
const count = numberFromEnvironment('GAMES', 100);

for (const scenario of scenarios.filter(({ id }) => wanted.includes(id) || wanted[0] === 'all')) {
  const players = nearestPlayerCount(scenario);
  const program = compileGame(scenario, { players });
  const start = process.cpuUsage();
  const { habits, games, features } = await runStudy(studySubjectOf(program), {
    workers: [program],
    play: async (worker, block) => playBlock(worker, block),
  });
  const { user, system } = process.cpuUsage(start);
  const seats = withHabits(Array(players).fill('planner'), habits);
  const game = processorTime(() => simulate(program, seats, { first, count })) / count;
  const label = `${scenario.id}: ${features.length} features, ${games} games played`;
  report(label, (user + system) / 1000 / game, 'games', { atMost: 1500 });
}
