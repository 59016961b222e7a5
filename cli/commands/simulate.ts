import { Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import {
  type Assessment,
  BOTS_ARE_NOT_PEOPLE,
  type Tally,
  type Trouble,
  assess,
  estimateText,
  riskAfter,
  shareOf,
  withHabits,
} from '../../analysis/lab.ts';
import { type StudyReport, progressText, reportOf } from '../../analysis/study.ts';
import { counted } from '../../common/english.ts';
import { BOT_NAMES, type BotName, isBotName } from '../../engine/bots.ts';
import { DEFAULT_TURN_LIMIT } from '../../engine/game.ts';
import { STUDY_CACHE } from '../../platform/disk.ts';
import { loadPlayable } from '../checks.ts';
import { EXIT, UsageError } from '../failure.ts';
import {
  playerCount,
  playersOption,
  scenarioArgument,
  seedOption,
  wholeNumber,
} from '../options.ts';
import { type JsonOption, printResult, progress, table } from '../output.ts';
import { simulationResult } from '../results.ts';
import { Simulator, type StudyRun } from '../simulation/simulator.ts';

interface SimulateOptions extends JsonOption {
  games: number;
  seed: number;
  players?: number;
  bots: BotName[];
  workers: number;
  trades: boolean;
  study: boolean;
  turnLimit: number;
}

const countOption = (flags: string, text: string, most: number, usual: number): Option =>
  new Option(flags, text).argParser(wholeNumber(1, most)).default(usual);

export const simulateCommand = (): Command =>
  new Command('simulate')
    .description('have bots play many games, and count wins and uses of each rule')
    .addArgument(scenarioArgument())
    .addOption(countOption('--games <n>', 'how many games', 100_000_000, 100))
    .addOption(seedOption())
    .addOption(playersOption())
    .addOption(
      new Option('--bots <names>', `${BOT_NAMES.join(' or ')}: one for all seats, or one for each`)
        .argParser(botNames)
        .default(['planner'], 'planner'),
    )
    .addOption(countOption('--workers <n>', 'how many threads', 256, availableParallelism()))
    .option('--no-trades', 'players do not trade with each other')
    .option(
      '--no-study',
      'planners play no practice games first: quicker, but they may miss things',
    )
    .addOption(
      countOption('--turn-limit <n>', 'a game stalls at this turn', 1_000_000, DEFAULT_TURN_LIMIT),
    )
    .action(simulate);

function botNames(text: string): BotName[] {
  return text.split(',').map((word) => {
    const name = word.trim();
    if (isBotName(name)) return name;
    throw new InvalidArgumentError(`“${name}” is not a bot. There are ${BOT_NAMES.join(' and ')}.`);
  });
}

async function simulate(argument: string, options: SimulateOptions): Promise<void> {
  const { games, seed, trades, turnLimit } = options;
  const { scenario } = await loadPlayable(argument);
  const named = options.bots.length > 1 ? options.bots.length : undefined;
  const players = playerCount(scenario, options.players ?? named);
  if (named && named !== players)
    throw new UsageError(`--bots names ${named} bots for ${players} players.`);
  const bots = Array.from({ length: players }, (_, seat) => options.bots[named ? seat : 0]);

  const job = { scenario, settings: { players, trades, turnLimit } };
  const run = await Simulator.run(job, options.workers, async (simulator) => {
    const study = options.study && bots.includes('planner') ? await studyOn(simulator) : undefined;
    const played = await simulator.play(
      withHabits(bots, study?.habits),
      { first: seed, count: games },
      (done) => progress(`${done} of ${counted(games, 'game')}`),
    );
    return { ...played, study };
  });
  const { tally, seconds, evidence, study } = run;
  progress('');
  const assessment = evidence && assess(evidence, riskAfter(games, games));
  const result = simulationResult({ tally, bots, seconds, assessment, study });
  const parts = [
    study && describeStudy(study),
    describe(tally, bots, seconds),
    conclude(assessment),
  ];
  printResult(options, result, parts.filter(Boolean).join('\n\n'));
  if (tally.errors > 0) process.exitCode = EXIT.faulty;
}

async function studyOn(simulator: Simulator): Promise<StudyRun & StudyReport> {
  const study = await simulator.study(STUDY_CACHE, (at) =>
    progress(`Studying (--no-study skips it): ${progressText(at)}`),
  );
  return { ...study, ...reportOf(study, simulator.program) };
}

function describeStudy({
  summary,
  lessons,
  games,
  seconds,
  cached,
}: StudyRun & StudyReport): string {
  const cost = cached ? 'That was in an earlier run.' : `That took ${seconds.toFixed(1)} s.`;
  const lines = lessons.map(({ text }) => `- ${text}`);
  return [games > 0 ? `${summary} ${cost}` : summary, ...lines].join('\n');
}

function describe(tally: Tally, bots: BotName[], seconds: number): string {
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
  const uses = table([
    ['Rule', 'Uses', 'Per game'],
    ...Object.entries(rules).map(([rule, count]) => [rule, count, (count / games).toFixed(2)]),
  ]);
  return [summary, seats, uses, troubles.map(troubleLine).join('\n')].filter(Boolean).join('\n\n');
}

function conclude(assessment: Assessment | undefined): string {
  if (!assessment) return 'There are findings only when planners fill every seat.';
  const { fairness, mechanics, findings } = assessment;
  const verdicts = [fairness, mechanics].map(
    ({ question, answer, text }) => `${question} ${answer}. ${text}`,
  );
  const lines = findings.map(({ text, game }) => `- ${text} See seed ${game.seed}.`);
  const found = lines.length > 0 ? ['Findings', ...lines] : ['The evidence carries no finding.'];
  return [verdicts.join('\n'), found.join('\n'), BOTS_ARE_NOT_PEOPLE].join('\n\n');
}

const troubleLine = ({ seed, outcome, turns }: Trouble): string =>
  outcome.kind === 'failed'
    ? `Seed ${seed} failed in turn ${turns}: ${outcome.message}`
    : `Seed ${seed} stalled in turn ${turns}.`;
