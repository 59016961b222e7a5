// The speed of play on one thread: beside Catanatron's if CATANATRON names a checkout of it, beside
// the release's, and in each shipped scenario beside `classic`'s. ONLY=planners, random or scenarios.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { simulate } from '../../analysis/simulation/simulate.ts';
import type { BotName } from '../../engine/bots.ts';
import { compileGame } from '../../engine/game.ts';
import { nearestPlayerCount } from '../../schema/format/scenario.ts';
import { SHIPPED_SCENARIOS, findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { ensureBuilt } from '../support/build.ts';
import { ROOT } from '../support/programs.ts';
import { numberFromEnvironment } from './matches/match.ts';
import { CATANATRON, PYTHON, startPython } from './matches/python.ts';
import { loadRelease } from './matches/release.ts';
import { processorTime, report } from './measure.ts';

/** Some games, and the time that they took. */
type Spell = Record<'games' | 'turns' | 'seconds', number>;
type Runner = () => Spell | Promise<Spell>;

const total = (spells: Spell[], of: keyof Spell) => spells.reduce((sum, one) => sum + one[of], 0);
const speed = (spells: Spell[], per: keyof Spell) => total(spells, per) / total(spells, 'seconds');

/** A shared machine's pace drifts by a third within seconds, so those that are compared take turns. */
async function inTurns(runners: Runner[], warmUp: number, rounds: number) {
  const spells = runners.map((): Spell[] => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [index, run] of runners.entries()) {
      const spell = await run();
      if (round >= 0) spells[index].push(spell);
    }
  }
  return spells;
}

/** Plays the next so many seeds in this process, by processor time. */
function inProcess(
  id: string,
  bot: BotName,
  games: number,
  engine = { compileGame, findShippedScenario, simulate },
) {
  const scenario = engine.findShippedScenario(id)!;
  const players = nearestPlayerCount(scenario);
  const program = engine.compileGame(scenario, { players, trades: false });
  let first = numberFromEnvironment('SEED', 1);
  return (): Spell => {
    let turns = 0;
    const time = processorTime(
      () =>
        ({ turns } = engine.simulate(program, Array(players).fill(bot), { first, count: games })),
    );
    first += games;
    return { games, turns, seconds: time / 1000 };
  };
}

/** The seconds of play that the built command reports: by the clock, with its warm-up and its statistics. */
function throughCommand(games: number, id = 'classic', ...flags: string[]) {
  let seed = numberFromEnvironment('SEED', 1);
  return (): Spell => {
    const call = `simulate ${id} --no-trades --workers 1 --games ${games} --seed ${seed} --json`;
    const env = { ...process.env, HEXWRIGHT_CACHE: join(ROOT, '.cache') };
    const output = execFileSync(
      process.execPath,
      ['dist/cli/main.js', ...call.split(' '), ...flags],
      { env },
    );
    const { turns, seconds } = JSON.parse(output.toString());
    seed += games;
    return { games, turns: turns.total, seconds };
  };
}

async function planners() {
  await ensureBuilt('cli');
  const games = numberFromEnvironment('GAMES', 3000);
  const python = CATANATRON ? startPython('catanatron_speed.py', 'value') : undefined;
  const rival = python ? [() => python.ask<Spell>(Math.ceil(games / 200))] : [];
  const [ours, theirs] = await inTurns([throughCommand(games), ...rival], 0, 3);
  python?.close();
  report('classic, four planners, through the command', speed(ours, 'games'), 'games/s');
  if (!theirs) return console.log('  Not compared with Catanatron: set CATANATRON to its folder.');
  report(`Catanatron, four value bots, on ${PYTHON}`, speed(theirs, 'games'), 'games/s');
  report('four planners, against Catanatron', speed(ours, 'games') / speed(theirs, 'games'), '×', {
    atLeast: 150,
  });
}

async function random() {
  const python = CATANATRON ? startPython('catanatron_speed.py', 'random') : undefined;
  const runners = [
    inProcess('classic', 'random', 250),
    inProcess('classic', 'random', 250, await loadRelease()),
    ...(python ? [() => python.ask<Spell>(5)] : []),
  ];
  const [ours, released, theirs] = (await inTurns(runners, 5, 30)).map((all) =>
    speed(all, 'turns'),
  );
  python?.close();
  report('classic, random play', ours, 'turns/s');
  report('random play, against the release', ours / released, '×', { atLeast: 1 });
  if (!theirs) return;
  report(`Catanatron, four random bots, on ${PYTHON}`, theirs, 'turns/s');
  report('random play, against Catanatron', ours / theirs, '×');
}

/** Each has a process of its own, as in the command: code that has met other rules runs slower. */
async function scenarios() {
  await ensureBuilt('cli');
  const games = numberFromEnvironment('GAMES', 300);
  const pace = (id: string) => speed([throughCommand(games, id, '--no-study')()], 'turns');
  const ids = process.env.SCENARIOS?.split(',') ?? SHIPPED_SCENARIOS.map(({ id }) => id);
  let before = pace('classic');
  for (const id of ids.filter((each) => each !== 'classic')) {
    const [own, after] = [pace(id), pace('classic')];
    report(`${id}, turns a second against classic’s`, (2 * own) / (before + after), '×', {
      atLeast: 0.25,
    });
    before = after;
  }
}

for (const [name, run] of Object.entries({ planners, random, scenarios }))
  if ((process.env.ONLY ?? name) === name) await run();
