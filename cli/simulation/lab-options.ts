/** What the commands in which bots play have in common. */
import { type Command, Option } from 'commander';
import { availableParallelism } from 'node:os';
import {
  LabRun,
  type Parameter,
  type Plan,
  type Results,
  type TableSettings,
  plannersFor,
  stageText,
} from '../../analysis/lab.ts';
import { listOf, quoted } from '../../common/english.ts';
import { didYouMean } from '../../common/suggest.ts';
import { DEFAULT_TURN_LIMIT } from '../../engine/game.ts';
import type { Scenario } from '../../schema/format.ts';
import { EXIT, UsageError } from '../failure.ts';
import { playerCount, playersOption, seedOption, wholeNumber } from '../options.ts';
import { type JsonOption, progress } from '../output.ts';
import { withSimulator } from './threads.ts';

export interface LabOptions extends JsonOption {
  games: number;
  seed: number;
  players?: number;
  workers: number;
  trades: boolean;
  study: boolean;
  turnLimit: number;
}

const countOption = (flags: string, text: string, most: number, usual: number): Option =>
  new Option(flags, text).argParser(wholeNumber(1, most)).default(usual);

export const gamesOption = (text: string, most = 100_000, usual = 1000): Option =>
  countOption('--games <n>', text, most, usual);

export const withLabOptions = (command: Command): Command =>
  command
    .addOption(seedOption())
    .addOption(playersOption())
    .addOption(countOption('--workers <n>', 'how many threads', 256, availableParallelism()))
    .option('--no-trades', 'players do not trade with each other')
    .option(
      '--no-study',
      'planners play no practice games first: quicker, but they may miss things',
    )
    .addOption(
      countOption('--turn-limit <n>', 'a game stalls at this turn', 1_000_000, DEFAULT_TURN_LIMIT),
    );

export const settingsFor = (
  scenario: Scenario,
  { players, trades, turnLimit }: LabOptions,
): TableSettings => ({
  players: playerCount(scenario, players),
  trades,
  turnLimit,
});

/** `others` are words that would have done in its place. */
export function findParameter(
  parameters: readonly Parameter[],
  id: string,
  others: string[] = [],
): Parameter {
  const found = parameters.find((parameter) => parameter.id === id);
  if (found) return found;
  const guess = didYouMean(
    id,
    parameters.map((parameter) => parameter.id),
  );
  const more = others.length > 0 ? ` You can also give ${listOf(others, 'or')}.` : '';
  throw new UsageError(
    `There is no setting called ${quoted(id)}.${guess} “hexwright sweep --list” lists them.${more}`,
  );
}

/** Has planners carry out a run of the lab. Rules that fail in play set the exit code. */
export async function runLab(
  what: Pick<Plan, 'kind' | 'title' | 'swept' | 'versions'>,
  settings: TableSettings,
  { study, seed, games, workers }: LabOptions,
): Promise<Results> {
  const bots = plannersFor(settings.players);
  const run = new LabRun({ ...what, settings, bots, study, seeds: { first: seed, count: games } });
  await withSimulator(settings, workers, (simulator) =>
    run.run(simulator, (stage) => progress(stageText(stage))),
  );
  progress('');
  const results = run.results();
  if (!results) throw new Error('No game was played.');
  if (results.versions.some(({ findings }) => findings.some(({ tone }) => tone === 'error')))
    process.exitCode = EXIT.faulty;
  return results;
}
