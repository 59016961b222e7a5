/** Plays a range of seeds in memory that does not grow with their number. */
import {
  Evidence,
  type Player,
  type SeedRange,
  type Simulator,
  type Stage,
  type Tally,
  addGame,
  addTally,
  areAllPlanners,
  emptyTally,
  playRotated,
  seedsOf,
} from '../../analysis/lab.ts';
import { compileGame } from '../../engine/game.ts';
import type { Scenario } from '../../schema/format.ts';

export interface Played {
  tally: Tally;
  /** The wall time of those games. */
  seconds: number;
  /** There is none unless planners fill every seat: other games are not worth recording. */
  evidence?: Evidence;
}

/** With `rotates`, further games move any homes round the table. They are in the evidence alone. */
export async function playGames(
  simulator: Simulator,
  scenario: Scenario,
  players: Player[],
  seeds: SeedRange,
  { rotates = true, onStage = (_: Stage): void => {} } = {},
): Promise<Played> {
  const bots = players.map((player) => (typeof player === 'string' ? player : player.bot));
  const subject = await simulator.first.ask('subject', scenario, bots);
  const evidence = areAllPlanners(bots) ? new Evidence(subject) : undefined;
  const tally = emptyTally(compileGame(scenario, simulator.settings));
  const report = (): void => onStage({ kind: 'playing', played: tally.games, total: seeds.count });
  function* orders(): Generator<{ scenario: Scenario; seed: number; players: Player[] }> {
    for (const seed of seedsOf(seeds)) yield { scenario, seed, players };
  }
  const start = performance.now();
  if (evidence) {
    await simulator.play(orders(), seeds.count, (record) => {
      addGame(tally, record);
      evidence.add(record);
      report();
    });
  } else {
    await simulator.tally(scenario, players, seeds, (batch) => {
      addTally(tally, batch);
      report();
    });
  }
  const seconds = (performance.now() - start) / 1000;
  if (evidence && rotates)
    await playRotated(simulator, scenario, players, seeds, evidence, onStage);
  return { tally, seconds, evidence };
}
