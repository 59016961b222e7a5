// The planner against three of Catanatron's alpha-beta bots. JOBS says how many games run at once.
import { availableParallelism } from 'node:os';
import { runOnPool } from '../../common/worker-pool.ts';
import { compileGame } from '../../engine/game.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { studiedHabits } from '../support/studied.ts';
import { type RefereedScore, againstCatanatron } from './matches/catanatron.ts';
import { PLAYERS, fixtures, numberFromEnvironment, reportMatch } from './matches/match.ts';
import { CATANATRON, startPython } from './matches/python.ts';
import { report } from './measure.ts';

if (!CATANATRON) {
  console.log('  Not played: set CATANATRON to a checkout of Catanatron.');
  process.exit();
}

const [classic, settings] = [findShippedScenario('classic')!, { players: PLAYERS, trades: false }];
const program = compileGame(classic, settings);
const habits = await studiedHabits(classic, settings);
const jobs = numberFromEnvironment('JOBS', availableParallelism());
const pythons = Array.from({ length: jobs }, () => startPython('catanatron_seat.py'));
const scores: RefereedScore[] = [];
const start = performance.now();
await runOnPool(
  pythons,
  fixtures(200),
  (python, fixture) => againstCatanatron(python, program, fixture, habits),
  (score) => {
    scores.push(score);
    if (scores.length % 20 === 0)
      console.log(`  ${scores.filter(({ won }) => won).length} wins in ${scores.length} games`);
  },
);
for (const python of pythons) python.close();

const total = (of: 'compared' | 'overruled') => scores.reduce((sum, score) => sum + score[of], 0);
const disagreements = scores.flatMap((score) => score.disagreements);
reportMatch('classic, against Catanatron’s alpha-beta bot', scores, 68);
report('a game, in one process', (jobs * (performance.now() - start)) / 1000 / scores.length, 's');
report(
  'disagreements about legal moves',
  disagreements.length,
  `in ${total('compared')} decisions`,
);
report('moves of Catanatron’s that could not be played', total('overruled'), '');
for (const line of disagreements.slice(0, 10)) console.log(`    ${line}`);
