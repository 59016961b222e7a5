// How `hexwright simulate` scales with threads, and how its memory grows with the number of games.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { ensureBuilt } from '../support/build.ts';
import { report } from './measure.ts';

/** Makes the command's last words its peak resident memory, in kilobytes. */
const TELL_PEAK = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

function simulate(bot: string, games: number, workers: number) {
  const call = `simulate classic --no-trades --json --bots ${bot} --games ${games} --workers ${workers}`;
  const preload = `--import=data:text/javascript,${encodeURIComponent(TELL_PEAK)}`;
  const args = [preload, 'dist/cli/main.js', ...call.split(' ')];
  const lines = execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n');
  const megabytes = Number(lines.pop()) / 1024;
  const { seconds, ...result } = JSON.parse(lines.join('\n'));
  return { seconds, result, megabytes };
}

await ensureBuilt('cli');

const [one, two] = [1, 2].map((workers) => simulate('planner', 2000, workers));
report('2,000 games of planners, one worker', one.seconds, 's');
report('2,000 games of planners, two workers', two.seconds, 's');
const target = availableParallelism() > 1 ? { atLeast: 1.7 } : {};
report('two workers against one', one.seconds / two.seconds, '×', target);
report('results that differ', +!isDeepStrictEqual(one.result, two.result), '', { atMost: 0 });

const [few, many] = [2000, 20_000].map((games) => simulate('random', games, 2).megabytes);
report('peak memory, 2,000 random games', few, 'MB');
report('peak memory, 20,000 random games', many, 'MB');
report('20,000 games against 2,000', many / few, '×', { atMost: 1.5 });
