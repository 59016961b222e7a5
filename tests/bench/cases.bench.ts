// Whether four planners see what any player would, in rules that they were not made for.
// ONLY names some of the cases, with commas.
import { withHabits } from '../../analysis/simulation/play.ts';
import { type GameRecord, recordGame } from '../../analysis/simulation/record.ts';
import { Mean } from '../../analysis/lab/statistics.ts';
import { Game, compileGame, viewGame } from '../../engine/game.ts';
import { cornersOfHex } from '../../engine/hex.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { BOT_CASES } from '../support/bot-cases.ts';
import { studiedHabits } from '../support/studied.ts';
import { PLAYERS, numberFromEnvironment } from './matches/match.ts';
import { report } from './measure.ts';

const SCENARIOS = { ...BOT_CASES, classic: findShippedScenario('classic')! };
const [first, count] = [numberFromEnvironment('SEED', 1), numberFromEnvironment('GAMES', 100)];

async function play(id: keyof typeof SCENARIOS) {
  const settings = { players: PLAYERS };
  const program = compileGame(SCENARIOS[id], settings);
  const habits = await studiedHabits(SCENARIOS[id], settings);
  const players = withHabits(Array(PLAYERS).fill('planner'), habits);
  const games = Array.from({ length: count }, (_, at) => recordGame(program, first + at, players));

  /** Reports the mean of a figure, and gives it. */
  function measure(label: string, figure: (game: GameRecord) => number, target = {}) {
    const mean = new Mean();
    for (const game of games) mean.add(figure(game));
    const { value, low, high } = mean.estimate;
    report(`${id}: ${label}`, value, `(${low.toFixed(2)} to ${high.toFixed(2)})`, target);
    return value;
  }
  return { program, measure };
}

const uses = (rule: string) => (game: GameRecord) =>
  (game.uses[rule] ?? []).reduce((sum, times) => sum + times, 0);

/** How far the greater of two figures is above the lesser, in hundredths. */
const gap = (one: number, other: number) => 100 * (Math.max(one, other) / Math.min(one, other) - 1);

const perGame = async (id: keyof typeof SCENARIOS, what: string, rule: string, target = {}) =>
  (await play(id)).measure(`${what} a game`, uses(rule), target);

const CASES = {
  chain: () => perGame('chain', 'flags', 'scenario/hoist', { atLeast: 5 }),
  async wonder() {
    const { measure } = await play('wonder');
    measure('turns', ({ turns }) => turns, { atMost: 30 });
    measure('share of games that it ends', (game) => Math.sign(uses('scenario/wonder')(game)), {
      atLeast: 0.9,
    });
  },
  wagon: () => perGame('wagon', 'deliveries', 'scenario/deliver', { atLeast: 6 }),
  'far-island': () => perGame('far-island', 'landings', 'islands/landfall', { atLeast: 0.8 }),
  loan: () => perGame('loan', 'payments', 'scenario/interest', { atMost: 5 }),
  async doubles() {
    const doubles = await perGame('doubles', 'bets', 'scenario/gamble');
    const seven = await perGame('seven', 'bets', 'scenario/gamble');
    report('the gap between the two', gap(doubles, seven), '%', { atMost: 25 });
  },
  async 'one-die'() {
    const { program, measure } = await play('one-die');
    function highShare({ seed, seats }: GameRecord) {
      const { hexes } = viewGame(Game.start(program, seed)).board;
      const numbers = seats
        .flatMap(({ openings }) => openings)
        .flatMap((corner) => hexes.filter((hex) => cornersOfHex(hex).includes(corner)))
        .flatMap((hex) => hex.numbers ?? []);
      return numbers.filter((number) => number > 6).length / numbers.length;
    }
    measure('share of opening numbers over 6', highShare, { atMost: 0.25 });
  },
  async 'announced-trade'() {
    const offers = async (id: keyof typeof SCENARIOS, rule: string) =>
      (await play(id)).measure('offers a turn', (game) => uses(rule)(game) / game.turns);
    const announced = await offers('announced-trade', 'scenario/haggle');
    const usual = await offers('classic', 'player-trade/offer');
    report('the gap between the two', gap(announced, usual), '%', { atMost: 10 });
  },
};

const wanted = process.env.ONLY?.split(',');
for (const [id, run] of Object.entries(CASES)) if (wanted?.includes(id) ?? true) await run();
