// Whether `hexwright tune` cures broken designs, as `assess` judges the result on other seeds.
// SCENARIOS names some of the cases, with commas.
import { BOT_CASES } from '../support/bot-cases.ts';
import { RICH_HOME } from '../support/homes.ts';
import { timedCommand } from './commands.ts';
import { report } from './measure.ts';

for (const scenario of [BOT_CASES.chain, BOT_CASES.wonder, RICH_HOME]) {
  if (process.env.SCENARIOS && !process.env.SCENARIOS.split(',').includes(scenario.id)) continue;
  const run = timedCommand(scenario);
  const { json, seconds } = run('tune', '--out', run.spare);
  console.log(
    `  ${scenario.id}: ${json.text} ${json.games} games, ${seconds.toFixed(0)} s of processor time`,
  );
  for (const { changes, goals } of json.offers) {
    const words = changes.map(({ title, before, after }) => `${title}: ${before} → ${after}`);
    console.log(`    ${words.join('; ')}\n      ${goals[0].text}`);
  }
  report('  offers', json.offers.length, '', { atLeast: 1 });
  if (json.offers.length === 0) continue;
  const { mechanics, verdicts } = timedCommand(run.spare)('assess', '--seed', '50000').json;
  const fairness = verdicts.find(({ id }) => id === 'fairness');
  console.log(
    `    Afterwards: ${mechanics[0] ? `${mechanics[0].verdict}. ${mechanics[0].text}` : fairness.text}`,
  );
  const isCured = mechanics[0]
    ? ['strong', 'minor'].includes(mechanics[0].verdict)
    : fairness.answer !== 'No';
  report('  cured', Number(isCured), '', { atLeast: 1 });
}
