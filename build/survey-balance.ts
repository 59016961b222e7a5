/**
 * Runs the lab over the catalogue, with every number of players, and lists what is not fair.
 * npm run script -- build/survey-balance.ts [--games N] [--workers N] [--seed N] [SCENARIO…]
 * Each run's result is kept in .cache/survey, so a survey that is cut short goes on where it was.
 */
import { Command } from 'commander';
import { availableParallelism } from 'node:os';
import {
  type Evidence,
  FAIR_MARGIN,
  amount,
  assess,
  estimateText,
  gapsOf,
  hundredths,
  percent,
  plannersFor,
  riskAfter,
  stageText,
  withHabits,
} from '../analysis/lab.ts';
import { progressText, studyKey } from '../analysis/study.ts';
import { loadPlayable } from '../cli/checks.ts';
import { seedOption, wholeNumber } from '../cli/options.ts';
import { progress, table } from '../cli/output.ts';
import { playGames } from '../cli/simulation/play-games.ts';
import { withSimulator } from '../cli/simulation/threads.ts';
import { counted } from '../common/english.ts';

import { DiskCache } from '../platform/disk.ts';
import { type Scenario, playerCounts } from '../schema/format.ts';
import { SHIPPED_SCENARIOS } from '../schema/shipped.ts';

interface Options {
  games: number;
  workers: number;
  seed: number;
  study: boolean;
  resume: boolean;
}

const command = new Command('survey-balance')
  .argument('[scenario...]', 'files or shipped ids; the whole catalogue by default')
  .option('--games <n>', 'for each scenario and number of players', wholeNumber(1, 1e6), 2000)
  .option('--workers <n>', 'how many threads', wholeNumber(1, 256), availableParallelism())
  .option('--no-study', 'planners play no practice games first')
  .option('--no-resume', 'play again what an earlier survey has played')
  .addOption(seedOption())
  .parse();
const { games, workers, seed, study: studies, resume } = command.opts<Options>();

/** Of one scenario with one number of players. */
interface Entry {
  summary: string;
  remarks: string[];
  /** A seat or region, its wins and a fair share. */
  unfair: string[][];
}

function entryOf(evidence: Evidence, lessons: string[]): Entry {
  const gaps = gapsOf(evidence);
  const shares = gaps
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, estimate }) => `${name} ${percent(estimate.value)}`);
  const { findings } = assess(evidence, riskAfter(games, games));
  const unfair = gaps
    .filter(({ lead }) => Math.abs(lead) > FAIR_MARGIN)
    .map(({ name, estimate, lead }) => [
      name,
      estimateText(estimate),
      percent(estimate.value - lead),
    ]);
  return {
    summary: [`${amount(evidence.turns.estimate.value)} turns`, ...shares].join(', '),
    remarks: [
      ...lessons,
      ...findings
        .filter(({ tone, topic }) => tone !== 'info' || topic === 'cause')
        .map(({ text }) => text),
    ],
    unfair: evidence.decided === 0 ? [['No game had a winner', '', ''], ...unfair] : unfair,
  };
}

function play(scenario: Scenario, players: number): Promise<Entry> {
  const show = (text: string): void => progress(`${scenario.id}, ${players} players: ${text}`);
  return withSimulator({ players }, workers, async (simulator) => {
    const study = studies
      ? await simulator.study(scenario, (at) => show(progressText(at)))
      : undefined;
    const { evidence } = await playGames(
      simulator,
      scenario,
      withHabits(plannersFor(players), study?.habits),
      { first: seed, count: games },
      { onStage: (stage) => show(stageText(stage)) },
    );
    progress('');
    if (!evidence) throw new Error('A table of planners gave no evidence.');
    const lessons = study?.lessons ?? [];
    return entryOf(
      evidence,
      lessons.map(({ text }) => text),
    );
  });
}

const kept = new DiskCache('survey', '.cache');

async function entryFor(scenario: Scenario, players: number): Promise<Entry> {
  const key = [studyKey(scenario, { players }), games, seed, studies].join('-');
  const text = resume && (await kept.get(key));
  if (text) return JSON.parse(text) as Entry;
  const entry = await play(scenario, players);
  await kept.set(key, JSON.stringify(entry));
  return entry;
}

const sources = await Promise.all(command.args.map(loadPlayable));
const scenarios = sources.length > 0 ? sources.map(({ scenario }) => scenario) : SHIPPED_SCENARIOS;
const unfair: (string | number)[][] = [];
for (const scenario of scenarios) {
  for (const players of playerCounts(scenario)) {
    const entry = await entryFor(scenario, players);
    console.log(
      [`${scenario.id}, ${players} players: ${entry.summary}`, ...entry.remarks].join('\n  '),
    );
    unfair.push(...entry.unfair.map((row) => [scenario.id, players, ...row]));
  }
}

const limit = `than ${hundredths(FAIR_MARGIN)} points from fair over ${counted(games, 'game')}`;
const heading = ['Scenario', 'Players', 'Seat or region', 'Wins', 'Fair'];
console.log(
  unfair.length > 0
    ? `\nMore ${limit}:\n${table([heading, ...unfair])}`
    : `\nNo seat or start region is more ${limit}.`,
);
