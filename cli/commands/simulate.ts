import { Command, InvalidArgumentError, Option } from 'commander';
import {
  type Assessment,
  BOTS_ARE_NOT_PEOPLE,
  type Simulator,
  type Tally,
  type Trouble,
  assess,
  estimateText,
  riskAfter,
  shareOf,
  stageText,
  withHabits,
} from '../../analysis/lab.ts';
import { progressText } from '../../analysis/study.ts';
import { counted } from '../../common/english.ts';
import { BOT_NAMES, type BotName, isBotName } from '../../engine/bots.ts';
import { linkRules, ruleTitle } from '../../engine/rules.ts';
import type { Scenario } from '../../schema/format.ts';
import { loadPlayable } from '../checks.ts';
import { EXIT, UsageError } from '../failure.ts';
import { scenarioArgument } from '../options.ts';
import { printResult, progress, table } from '../output.ts';
import { type StudyRun, simulationResult } from '../results.ts';
import {
  type LabOptions,
  gamesOption,
  settingsFor,
  withLabOptions,
} from '../simulation/lab-options.ts';
import { findingLines, paragraphs, verdictLine } from '../simulation/lab-text.ts';
import { playGames } from '../simulation/play-games.ts';
import { withSimulator } from '../simulation/threads.ts';

interface SimulateOptions extends LabOptions {
  bots: BotName[];
}

export const simulateCommand = (): Command =>
  withLabOptions(
    new Command('simulate')
      .description('have bots play many games, and count wins and uses of each rule')
      .addArgument(scenarioArgument())
      .addOption(gamesOption('how many games', 100_000_000, 100))
      .addOption(
        new Option(
          '--bots <names>',
          `${BOT_NAMES.join(' or ')}: one for all seats, or one for each`,
        )
          .argParser(botNames)
          .default(['planner'], 'planner'),
      ),
  ).action(simulate);

function botNames(text: string): BotName[] {
  return text.split(',').map((word) => {
    const name = word.trim();
    if (isBotName(name)) return name;
    throw new InvalidArgumentError(`“${name}” is not a bot. There are ${BOT_NAMES.join(' and ')}.`);
  });
}

async function simulate(argument: string, options: SimulateOptions): Promise<void> {
  const { games, seed } = options;
  const { scenario } = await loadPlayable(argument);
  const named = options.bots.length > 1 ? options.bots.length : undefined;
  const settings = settingsFor(scenario, { ...options, players: options.players ?? named });
  const { players } = settings;
  if (named && named !== players)
    throw new UsageError(`--bots names ${named} bots for ${players} players.`);
  const bots = Array.from({ length: players }, (_, seat) => options.bots[named ? seat : 0]);

  const run = await withSimulator(settings, options.workers, async (simulator) => {
    const study =
      options.study && bots.includes('planner') ? await studyOn(simulator, scenario) : undefined;
    const seats = withHabits(bots, study?.habits);
    const played = await playGames(
      simulator,
      scenario,
      seats,
      { first: seed, count: games },
      {
        onStage: (stage) => progress(stageText(stage)),
      },
    );
    return { ...played, study };
  });
  const { tally, seconds, evidence, study } = run;
  progress('');
  const assessment = evidence && assess(evidence, riskAfter(games, games));
  const result = simulationResult({ tally, bots, seconds, assessment, study });
  const text = paragraphs(
    study && describeStudy(study),
    describe(scenario, tally, bots, seconds),
    conclude(assessment),
  );
  printResult(options, result, text);
  if (tally.errors > 0) process.exitCode = EXIT.faulty;
}

async function studyOn(simulator: Simulator, scenario: Scenario): Promise<StudyRun> {
  const start = performance.now();
  const study = await simulator.study(scenario, (at) =>
    progress(`Studying (--no-study skips it): ${progressText(at)}`),
  );
  return { ...study, seconds: study.cached ? 0 : (performance.now() - start) / 1000 };
}

function describeStudy({ summary, lessons, games, seconds, cached }: StudyRun): string {
  const cost = cached ? 'That was in an earlier run.' : `That took ${seconds.toFixed(1)} s.`;
  const lines = lessons.map(({ text }) => `- ${text}`);
  return [games > 0 ? `${summary} ${cost}` : summary, ...lines].join('\n');
}

function describe(scenario: Scenario, tally: Tally, bots: BotName[], seconds: number): string {
  const {
    games,
    finished,
    stalled,
    errors,
    turns,
    extraTurns,
    rounds,
    teams,
    wins,
    rules,
    troubles,
  } = tally;
  const mean = (total: number): string => (total / games).toFixed(1);
  const extra =
    extraTurns > 0 ? ` That is ${mean(rounds)} rounds, with ${mean(extraTurns)} extra turns.` : '';
  const summary =
    `${counted(games, 'game')} in ${seconds.toFixed(1)} s: ${finished} finished, ` +
    `${stalled} stalled, ${errors} failed. A game took ${mean(turns)} turns on average.${extra}`;
  const won = (at: number): [number, string] => [
    wins[at],
    estimateText(shareOf(wins[at], finished)),
  ];
  const seats = table(
    teams.length > 0
      ? [
          ['Team', 'Seats', 'Bots', 'Wins', 'Share (95% interval)'],
          ...teams.map((members, at) => [
            at + 1,
            members.join(', '),
            members.map((seat) => bots[seat - 1]).join(', '),
            ...won(members[0] - 1),
          ]),
        ]
      : [
          ['Seat', 'Bot', 'Wins', 'Share (95% interval)'],
          ...bots.map((bot, at) => [at + 1, bot, ...won(at)]),
        ],
  );
  const ruleset = linkRules(scenario);
  const uses = table([
    ['Rule', 'Id', 'Uses', 'Per game'],
    ...Object.entries(rules).map(([rule, count]) => [
      ruleTitle(ruleset, rule),
      rule,
      count,
      (count / games).toFixed(2),
    ]),
  ]);
  return paragraphs(summary, seats, uses, troubles.map(troubleLine).join('\n'));
}

function conclude(assessment: Assessment | undefined): string {
  if (!assessment) return 'There are findings only when planners fill every seat.';
  const { fairness, mechanics, findings } = assessment;
  const verdicts = [fairness, mechanics].map(verdictLine).join('\n');
  return paragraphs(verdicts, findingLines(findings), BOTS_ARE_NOT_PEOPLE);
}

const troubleLine = ({ seed, outcome, turns }: Trouble): string =>
  outcome.kind === 'failed'
    ? `Seed ${seed} failed in turn ${turns}: ${outcome.message}`
    : `Seed ${seed} stalled in turn ${turns}.`;
