// The speed of play on one thread, beside Catanatron's. Set CATANATRON to the folder of its repository.
import { execFileSync } from 'node:child_process';
import type { BotName } from '../../engine/bots/bot.ts';
import { compileGame } from '../../engine/compile/compile.ts';
import { simulate } from '../../engine/simulation/simulate.ts';
import { type Scenario, nearestPlayerCount } from '../../schema/format/scenario.ts';
import { SHIPPED_SCENARIOS, findShippedScenario } from '../../schema/shipped.ts';
import { median, report } from './measure.ts';

const ROUNDS = 3;
const folder = process.env.CATANATRON;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Gives a function that times the next so many seeds, in processor time. */
function hexwright(scenario: Scenario, bot: BotName) {
  const players = nearestPlayerCount(scenario);
  const program = compileGame(scenario, { players, trades: false });
  let first = 1;
  return (count: number) => {
    const start = cpuSeconds();
    const { turns } = simulate(program, Array(players).fill(bot), { first, count });
    const seconds = cpuSeconds() - start;
    first += count;
    return { turns: turns / seconds, games: count / seconds };
  };
}

function catanatron(bot: 'random' | 'value', count: number) {
  const args = ['-B', 'tests/bench/catanatron.py', folder!, bot, String(count)];
  const output = execFileSync(process.env.PYTHON ?? 'python3', args, { encoding: 'utf8' });
  const { turns, seconds } = JSON.parse(output);
  return { turns: turns / seconds, games: count / seconds };
}

const CONTESTS = [
  {
    title: 'random play',
    bot: 'random',
    games: 1500,
    rival: 'random',
    rivalGames: 50,
    per: 'turns',
    target: 50,
  },
  {
    title: 'four planners',
    bot: 'planner',
    games: 200,
    rival: 'value',
    rivalGames: 4,
    per: 'games',
    target: 100,
  },
] as const;

for (const { title, bot, games, rival, rivalGames, per, target } of CONTESTS) {
  const ours = hexwright(findShippedScenario('classic')!, bot);
  ours(games);
  // The two take turns, so that a busy spell of the machine falls on both.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    own: ours(games)[per],
    theirs: folder ? catanatron(rival, rivalGames)[per] : NaN,
  }));
  const [own, theirs] = [
    median(rounds.map((one) => one.own)),
    median(rounds.map((one) => one.theirs)),
  ];
  report(`classic, ${title}`, own, `${per}/s`);
  if (!folder) continue;
  report(`Catanatron, four ${rival} bots`, theirs, `${per}/s`);
  report(`${title}, against Catanatron`, own / theirs, '×', { atLeast: target });
}
if (!folder) console.log('  Not compared with Catanatron: set CATANATRON to its folder.');

for (const [bot, games, per] of [
  ['random', 20, 'turns'],
  ['planner', 8, 'games'],
] as const) {
  const speeds = SHIPPED_SCENARIOS.map((scenario) => {
    const play = hexwright(scenario, bot);
    play(games / 4);
    return { id: scenario.id, speed: play(games)[per] };
  });
  const [slowest] = speeds.sort((a, b) => a.speed - b.speed);
  report(`slowest for ${bot} bots: ${slowest.id}`, slowest.speed, `${per}/s`);
}
