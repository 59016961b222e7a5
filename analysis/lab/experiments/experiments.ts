/** Tests each of a scenario's mechanics in turn, and then the ways to open. */
import type { GameRecord } from '../../simulation/record.ts';
import type { Evidence } from '../evidence.ts';
import { EXPERIMENTS_SHARE, FALSE_FINDING_RISK } from '../findings/hypotheses.ts';
import { openingsByWins } from '../mechanics/openings.ts';
import { Bench, type Setting } from './bench.ts';
import { MOST_CONFIRMED, candidateFor, findExploits } from './exploits.ts';
import type { Experiments } from './report.ts';
import { MechanicTrial, SERIES_FOR_A_MECHANIC } from './verdict.ts';

/**
 * The most work for each of the designer's own mechanics, as a multiple of the run's games. Shipped
 * modules share what the last of those leaves over.
 */
const ALLOWANCE = 3;
const FOR_OPENINGS = 0.5;
/** What a game's length is taken to be, where most do not finish. */
const ORDINARY_ROUNDS = 20;
/** Of the games of the run, so many are kept, to be paired and counted. */
export const GAMES_KEPT = 1000;

export interface ExperimentProgress {
  /** The mechanic that is being tested, if not the openings. */
  name?: string;
  /** How many mechanics have their verdict. */
  step: number;
  /** From 0 to 1. */
  done: number;
}

/** Fills `results` in as answers come. `played` are the first of the games that `evidence` is from. */
export async function runExperiments(
  setting: Omit<Setting, 'risk' | 'turns' | 'subject' | 'onGame'>,
  evidence: Evidence,
  played: GameRecord[],
  results: Experiments,
  onProgress: (progress: ExperimentProgress) => void,
): Promise<void> {
  const { simulator, scenario, seeds } = setting;
  const mechanics = await simulator.first.ask('mechanics', scenario);
  const isFixed = scenario.board.hexes.every(
    ({ terrain, pool, numbers }) => terrain && (numbers || !pool),
  );
  const openings = [
    ...(await simulator.first.ask('openings', scenario)),
    ...(isFixed ? openingsByWins(evidence) : []),
  ];
  const series = mechanics.length * SERIES_FOR_A_MECHANIC + MOST_CONFIRMED;
  const allowance = ALLOWANCE * seeds.count;
  const mostFinish = 2 * evidence.decided >= evidence.games;
  let start = 0;
  const report = (): void => {
    const { length } = results.mechanics;
    const part = Math.min(1, (bench.spent - start) / Math.max(1, bench.limit - start));
    const done = (length + part) / (mechanics.length + Math.sign(openings.length) || 1);
    onProgress({ name: mechanics.at(length)?.name, step: length, done });
  };
  const bench: Bench = new Bench(
    {
      ...setting,
      subject: evidence.subject,
      turns: mostFinish
        ? evidence.turns.estimate.value
        : ORDINARY_ROUNDS * evidence.subject.players,
      risk: (EXPERIMENTS_SHARE * FALSE_FINDING_RISK) / series,
      onGame({ outcome, seed }, order) {
        if (outcome.kind === 'failed' && order.scenario === scenario)
          results.failure ??= {
            id: 'failed',
            topic: 'trouble',
            tone: 'error',
            text: 'A game failed in an experiment, where a player did what planners would not.',
            advice: outcome.message,
            game: { seed, players: [...order.players] },
            rule: outcome.rules.at(-1),
          };
        results.games++;
        report();
      },
    },
    played,
  );

  let end = allowance;
  for (const [index, mechanic] of mechanics.entries()) {
    results.waiting = mechanics.slice(index).map(({ name }) => name);
    start = bench.spent;
    if (mechanic.isOwn) end = start + allowance;
    bench.limit = mechanic.isOwn ? end : start + (end - start) / (mechanics.length - index);
    report();
    results.mechanics.push(await new MechanicTrial(mechanic, bench).run());
  }
  results.waiting = [];
  start = bench.spent;
  bench.limit = start + (mostFinish ? FOR_OPENINGS * seeds.count : 0);
  report();
  results.openings = await findExploits('openings', openings.map(candidateFor), bench);
}
