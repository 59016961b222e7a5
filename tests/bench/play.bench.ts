// The speed of play on one thread, beside Catanatron's. Set CATANATRON to the folder of its repository.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { simulate } from '../../analysis/simulation/simulate.ts';
import type { BotName } from '../../engine/bots/bot.ts';
import { compileGame } from '../../engine/compile/compile.ts';
import { type Scenario, nearestPlayerCount } from '../../schema/format/scenario.ts';
import { SHIPPED_SCENARIOS, findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { report } from './measure.ts';

const WARM_UP_ROUNDS = 5;
const ROUNDS = 40;
const folder = process.env.CATANATRON;

/** Some games, and the processor time that they took. */
type Spell = Record<'games' | 'turns' | 'seconds', number>;

const total = (spells: Spell[], of: keyof Spell) => spells.reduce((sum, one) => sum + one[of], 0);
const speed = (spells: Spell[], per: keyof Spell) => total(spells, per) / total(spells, 'seconds');

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Gives a function that plays the next so many seeds. */
function hexwright(scenario: Scenario, bot: BotName) {
  const players = nearestPlayerCount(scenario);
  const program = compileGame(scenario, { players, trades: false });
  let first = 1;
  return (games: number): Spell => {
    const start = cpuSeconds();
    const { turns } = simulate(program, Array(players).fill(bot), { first, count: games });
    first += games;
    return { games, turns, seconds: cpuSeconds() - start };
  };
}

function catanatron(folder: string, bot: 'random' | 'value') {
  const args = ['-B', 'tests/bench/matches/catanatron_speed.py', folder, bot];
  const python = spawn(process.env.PYTHON ?? 'python3', args, {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    async play(games: number): Promise<Spell> {
      python.stdin.write(`${games}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`Catanatron did not run from ${folder}.`);
      return JSON.parse(value);
    },
    close: () => python.stdin.end(),
  };
}

const CONTESTS = [
  {
    title: 'random play',
    bot: 'random',
    games: 500,
    rival: 'random',
    rivalGames: 10,
    per: 'turns',
    target: 50,
  },
  {
    title: 'four planners',
    bot: 'planner',
    games: 100,
    rival: 'value',
    rivalGames: 1,
    per: 'games',
    target: 100,
  },
] as const;

for (const { title, bot, games, rival, rivalGames, per, target } of CONTESTS) {
  const ours = hexwright(findShippedScenario('classic')!, bot);
  const theirs = folder ? catanatron(folder, rival) : undefined;
  const own: Spell[] = [];
  const rivals: Spell[] = [];
  // A shared machine's pace drifts by a third within seconds, so the two take many short turns.
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    own.push(ours(games));
    if (theirs) rivals.push(await theirs.play(rivalGames));
  }
  theirs?.close();
  const [ownSpeed, rivalSpeed] = [own, rivals].map((all) => speed(all.slice(WARM_UP_ROUNDS), per));
  report(`classic, ${title}`, ownSpeed, `${per}/s`);
  if (!theirs) continue;
  report(`Catanatron, four ${rival} bots`, rivalSpeed, `${per}/s`);
  report(`${title}, against Catanatron`, ownSpeed / rivalSpeed, '×', { atLeast: target });
}
if (!folder) console.log('  Not compared with Catanatron: set CATANATRON to its folder.');

for (const [bot, games, per] of [
  ['random', 20, 'turns'],
  ['planner', 8, 'games'],
] as const) {
  const speeds = SHIPPED_SCENARIOS.map((scenario) => {
    const play = hexwright(scenario, bot);
    play(games / 4);
    return { id: scenario.id, speed: speed([play(games)], per) };
  });
  const [slowest] = speeds.sort((a, b) => a.speed - b.speed);
  report(`slowest for ${bot} bots: ${slowest.id}`, slowest.speed, `${per}/s`);
}
