// The verdicts of `hexwright assess`, and its cost in games of the same scenario: its processor time,
// study included, against that of `simulate`. SCENARIOS names some of the cases, with commas.
import { BOT_CASES } from '../support/bot-cases.ts';
import { PLACEBO } from '../support/lab.ts';
import { timedCommand } from './commands.ts';
import { report } from './measure.ts';

const { loan, chain, wonder } = BOT_CASES;
const CASES = [
  [PLACEBO, 'inert'],
  [loan, 'trap'],
  [chain, 'dominant'],
  [wonder, 'dominant'],
] as const;
const [FEW, MANY] = [200, 1200];

for (const [scenario, wanted] of CASES) {
  if (process.env.SCENARIOS && !process.env.SCENARIOS.split(',').includes(scenario.id)) continue;
  const run = timedCommand(scenario);
  const { json, seconds } = run('assess');
  const [few, many] = [FEW, MANY].map((games) => run('simulate', '--games', `${games}`).seconds);
  const [{ verdict, text }] = json.mechanics;
  console.log(`  ${scenario.id} is ${verdict}. ${text}`);
  report(`  called ${wanted}`, Number(verdict === wanted), '', { atLeast: 1 });
  report('  cost', (seconds * (MANY - FEW)) / (many - few), 'games', { atMost: 6000 });
}
