/**
 * Tunes the planner's base weights by self-play. In each game every seat has each weight a step up,
 * a step down or as it is, by chance, so one run measures them all. It prints what each step does.
 * npm run script -- build/tune-weights.ts [--games N] [--seed N] [--step S] [--weights a,b] [SCENARIO…]
 */
import { Command } from 'commander';
import { loadPlayable } from '../cli/checks.ts';
import { seedOption, wholeNumber } from '../cli/options.ts';
import { table } from '../cli/output.ts';
import { span, sum } from '../common/lists.ts';
import { Random } from '../common/random.ts';
import { WEIGHTS, createBot } from '../engine/bots.ts';
import { type CompiledScenario, Game, compileGame } from '../engine/game.ts';
import { nearestPlayerCount } from '../schema/format.ts';

type Name = keyof typeof WEIGHTS;

interface Options {
  games: number;
  seed: number;
  step: number;
  weights?: string;
  trades?: boolean;
}

/** One seat of one game: its level of each weight, from -1 to 1, and how it did against the table. */
interface Sample {
  levels: number[];
  score: number;
}

/** A point's lead is worth about this share of wins. Points say more in a game than the win alone. */
const WINS_A_POINT = 0.13;
/** A change is suggested only for an effect of so many standard errors. */
const SURE = 2;

const command = new Command('tune-weights')
  .argument('[scenario...]', 'files or shipped ids, which are played in turn', ['classic'])
  .option('--games <n>', 'in all', wholeNumber(1, 1e7), 10_000)
  .option('--step <percent>', 'of each weight', wholeNumber(1, 90), 30)
  .option('--weights <names>', 'with commas between; all of them by default')
  .option('--trades', 'players trade with each other')
  .addOption(seedOption())
  .parse();
const options = command.opts<Options>();

const BASE = { ...WEIGHTS };
const isName = (name: string): name is Name => Object.hasOwn(BASE, name);
const asked = options.weights?.split(',') ?? Object.keys(BASE).filter((name) => name !== 'win');
const names = asked.map((name) => (isName(name) ? name : command.error(`No weight is ${name}.`)));

const valueAt = (name: Name, level: number): number =>
  BASE[name] * (1 + (level * options.step) / 100);

async function programOf(source: string): Promise<CompiledScenario> {
  const { scenario } = await loadPlayable(source);
  const players = nearestPlayerCount(scenario);
  const program = compileGame(scenario, { players, trades: options.trades ?? false });
  // A planner studies the rules once for all games, which must be with the weights as they are.
  createBot('planner', 0, 1).choose(Game.start(program, 0));
  return program;
}

function play(program: CompiledScenario, seed: number): Sample[] {
  const random = new Random(seed, 'weights');
  const seats = span(1, program.players + 1).map((seat) => {
    const levels = names.map(() => random.below(3) - 1);
    const weights = Object.fromEntries(names.map((name, at) => [name, valueAt(name, levels[at])]));
    return { seat, levels, weights, bot: createBot('planner', seed, seat) };
  });
  const game = Game.start(program, seed);
  for (let last = 0; !game.outcome;) {
    const { seat, weights, bot } = seats[game.seat - 1];
    if (seat !== last) Object.assign(WEIGHTS, weights);
    last = seat;
    game.playMove(bot.choose(game));
  }
  const winners = game.outcome.kind === 'won' ? game.outcome.winners : [];
  const scoreOf = (seat: number): number =>
    (+winners.includes(seat) + WINS_A_POINT * game.pointsOf(seat)) / 2;
  const mean = sum(seats, ({ seat }) => scoreOf(seat)) / seats.length;
  return seats.map(({ seat, levels }) => ({ levels, score: 100 * (scoreOf(seat) - mean) }));
}

/** The levels are independent, so each weight's effect is a difference of plain means. */
function rowFor(name: Name, index: number, samples: Sample[], error: number): string[] {
  const [down, same, up] = [-1, 0, 1].map((level) => {
    const group = samples.filter(({ levels }) => levels[index] === level);
    return sum(group, ({ score }) => score) / group.length;
  });
  const slope = (up - down) / 2;
  // A curve that seems flat is taken to bend by the noise, or its top would lie far off.
  const bend = Math.max(error, same - (up + down) / 2);
  const level = Math.max(-1, Math.min(1, slope / (2 * bend)));
  const suggestion = Math.abs(slope) > SURE * error ? valueAt(name, level).toPrecision(3) : '';
  return [name, String(BASE[name]), (down - same).toFixed(2), (up - same).toFixed(2), suggestion];
}

const programs = await Promise.all((command.processedArgs[0] as string[]).map(programOf));
const samples = span(0, options.games).flatMap((game) =>
  play(programs[game % programs.length], options.seed + game),
);
const error = Math.sqrt(1.5 * sum(samples, ({ score }) => score * score)) / samples.length;
const rows = names.map((name, index) => rowFor(name, index, samples, error));
console.log(table([['Weight', 'Now', 'Step down', 'Step up', 'Try'], ...rows]));
console.log(`Steps are in wins of 100 games, each give or take ${(4 * error).toFixed(1)}.`);
