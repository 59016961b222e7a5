/** For benchmarks and the sweep, which study on all cores and keep the result in the checkout. */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { withSimulator } from '../../cli/simulation/threads.ts';
import type { GameSettings } from '../../engine/game.ts';
import { DiskCache } from '../../platform/disk.ts';
import type { Scenario } from '../../schema/format.ts';
import { ROOT } from './programs.ts';

export const OWN_STUDIES = new DiskCache('studies', join(ROOT, '.cache'));

/** With `STUDY=0` in the environment there are none. */
export async function studiedHabits(scenario: Scenario, settings: GameSettings) {
  if (process.env.STUDY === '0') return {};
  const { habits, games } = await withSimulator(
    settings,
    availableParallelism(),
    (simulator) => simulator.study(scenario),
    OWN_STUDIES,
  );
  const learnt = Object.entries(habits.weights ?? {}).map((pair) => pair.join(' '));
  console.log(
    `  ${scenario.id}: a study of ${games} games learnt ${learnt.join(', ') || 'nothing'}`,
  );
  return habits;
}
