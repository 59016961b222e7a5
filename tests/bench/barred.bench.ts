// What a mechanic is worth to the planner: one that may use it, against three that may not.
// ONLY names one scenario, and TRADES=1 lets players trade.
import { playGame } from '../../analysis/simulation/play.ts';
import type { Habits } from '../../engine/bots.ts';
import { type CompiledScenario, compileGame } from '../../engine/game.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { studiedHabits } from '../support/studied.ts';
import {
  type Fixture,
  PLAYERS,
  type Score,
  fixtures,
  numberFromEnvironment,
  reportMatch,
  scoreOf,
} from './matches/match.ts';
import { report } from './measure.ts';

/** Each scenario, and the module whose actions are barred. */
const MATCHES = { knights: 'knights', wagons: 'wagons', seafaring: 'ships' };

function againstBarred(
  program: CompiledScenario,
  habits: Habits,
  barred: string[],
  { seed, seat }: Fixture,
) {
  const players = Array.from({ length: PLAYERS }, (_, index) => ({
    bot: 'planner' as const,
    habits: index + 1 === seat ? habits : { ...habits, barred },
  }));
  let score: Score | undefined;
  const { outcome } = playGame(program, seed, players, {
    atEnd: (game) => (score = scoreOf(game, seat)),
  });
  if (!score) throw new Error(`Seed ${seed}: ${JSON.stringify(outcome)}`);
  return score;
}

/** For each attack of the barbarians after the first, whether the island repelled it. */
function laterAttacks(program: CompiledScenario, habits: Habits, seed: number) {
  const repelled: boolean[] = [];
  playGame(program, seed, Array(PLAYERS).fill({ bot: 'planner', habits }), {
    observer({ kind, rule }) {
      if (kind !== 'say') return;
      if (rule === 'barbarians/barbarian-attack') repelled.push(false);
      if (rule === 'barbarians/reward-defenders') repelled[repelled.length - 1] = true;
    },
  });
  return repelled.slice(1);
}

function reportAttacks(program: CompiledScenario, habits: Habits, seeds: number[]) {
  const games = seeds.map((seed) => laterAttacks(program, habits, seed));
  const attacks = games.flat().length;
  const share = games.flat().filter(Boolean).length / attacks;
  // The attacks of one game go together, so the interval is that of a ratio over games.
  const errors = games.map((game) => game.filter(Boolean).length - share * game.length);
  const reach = (1.96 * Math.hypot(...errors)) / attacks;
  const range = [share - reach, share + reach]
    .map((end) => (100 * Math.min(1, Math.max(0, end))).toFixed(1))
    .join(' to ');
  report(
    'knights, attacks after the first that are repelled',
    100 * share,
    `% (${range}) of ${attacks}`,
    { atLeast: 50 },
  );
}

const settings = { players: PLAYERS, trades: numberFromEnvironment('TRADES', 0) > 0 };
const games = fixtures(400);
for (const [id, module] of Object.entries(MATCHES)) {
  if ((process.env.ONLY ?? id) !== id) continue;
  const scenario = findShippedScenario(id)!;
  const program = compileGame(scenario, settings);
  const habits = await studiedHabits(scenario, settings);
  const barred = [...program.ruleset.actions.keys()].filter((rule) =>
    rule.startsWith(`${module}/`),
  );
  const scores = games.map((fixture) => againstBarred(program, habits, barred, fixture));
  reportMatch(`${id}, against copies barred from ${module}`, scores, 40);
  if (id === 'knights') reportAttacks(program, habits, [...new Set(games.map(({ seed }) => seed))]);
}
