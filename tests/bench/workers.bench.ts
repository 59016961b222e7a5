// How `hexwright simulate` scales with threads, and how its memory grows with the number of games.
import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { ensureBuilt } from '../support/build.ts';
import { report, runWithPeak } from './measure.ts';

function simulate(bot: string, games: number, workers: number) {
  const call = `simulate classic --no-trades --no-study --bots ${bot} --games ${games} --workers ${workers}`;
  const { json, megabytes } = runWithPeak(...call.split(' '));
  if (json.games !== games || json.errors > 0) throw new Error(JSON.stringify(json));
  const { seconds, ...result } = json;
  return { seconds, result, megabytes };
}

await ensureBuilt('cli');

// Each worker spends seconds compiling the engine, so a short run would measure that instead.
// They take turns, so that a drift in the machine's pace falls on both.
const runs = [1, 2, 2, 1].map((workers) => ({ workers, ...simulate('planner', 12_000, workers) }));
const [one, two] = [1, 2].map((count) =>
  runs.reduce((sum, { workers, seconds }) => sum + (workers === count ? seconds / 2 : 0), 0),
);
report('12,000 games of planners, one worker', one, 's');
report('12,000 games of planners, two workers', two, 's');
report(
  'two workers against one',
  one / two,
  '×',
  availableParallelism() > 1 ? { atLeast: 1.7 } : {},
);
const differing = runs.filter(({ result }) => !isDeepStrictEqual(result, runs[0].result));
report('results that differ', differing.length, '', { atMost: 0 });

const [few, many] = [2000, 20_000].map((games) => simulate('random', games, 2).megabytes);
report('peak memory, 2,000 random games', few, 'MB');
report('peak memory, 20,000 random games', many, 'MB');
report('20,000 games against 2,000', many / few, '×', { atMost: 1.5 });
