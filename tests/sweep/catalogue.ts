// npm run sweep [-- --games N] [--no-study] [ID...]: planners study and play every shipped scenario at every number of players.
// It fails if too few games finish, if one fails, or if neither a game nor an example uses some rule.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { type Tally, withHabits } from '../../analysis/lab.ts';
import { playGames } from '../../cli/simulation/play-games.ts';
import { withSimulator } from '../../cli/simulation/threads.ts';
import type { Scenario } from '../../schema/format.ts';
import { SHIPPED_SCENARIOS } from '../../schema/shipped/catalogue.ts';
import { faultsIn, idleRules, playerCounts } from './sweep.ts';

const { values, positionals: ids } = parseArgs({
  options: { games: { type: 'string', default: '200' }, 'no-study': { type: 'boolean' } },
  allowPositionals: true,
});
const games = Number(values.games);
const scenarios = SHIPPED_SCENARIOS.filter(({ id }) => ids.length === 0 || ids.includes(id));
if (!Number.isInteger(games) || games < 1 || scenarios.length < ids.length) {
  console.error(
    'Usage: npm run sweep -- [--games N] [--no-study] [ID...], with ids from "hexwright list".',
  );
  process.exit(2);
}

const play = (scenario: Scenario, players: number) =>
  withSimulator({ players }, availableParallelism(), async (simulator) => {
    const study = values['no-study'] ? undefined : await simulator.study(scenario);
    const seats = withHabits(Array(players).fill('planner'), study?.habits);
    const seeds = { first: 1, count: games };
    return (await playGames(simulator, scenario, seats, seeds, { rotates: false })).tally;
  });

const faulty = new Set<string>();
for (const scenario of scenarios) {
  const complain = (fault: string) => {
    console.log(`  FAULT: ${fault}`);
    faulty.add(scenario.id);
  };
  const tallies: Tally[] = [];
  for (const players of playerCounts(scenario)) {
    const tally = await play(scenario, players);
    console.log(
      `${scenario.id.padEnd(22)} ${players} players: ${tally.finished} of ${games} finished, ` +
        `${tally.errors} failed, ${(tally.turns / games).toFixed(0)} turns, wins ${tally.wins.join(' ')}`,
    );
    faultsIn(tally).forEach(complain);
    tallies.push(tally);
  }
  const { inExamplesOnly, neverUsed } = idleRules(scenario, tallies);
  if (inExamplesOnly.length > 0)
    console.log(`  used in examples only: ${inExamplesOnly.join(', ')}`);
  for (const rule of neverUsed) complain(`${rule} was never used`);
}

console.log(faulty.size > 0 ? `\nFaults in ${[...faulty].join(', ')}.` : '\nNo faults.');
process.exitCode = faulty.size > 0 ? 1 : 0;
