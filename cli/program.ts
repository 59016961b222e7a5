import { Command, CommanderError } from 'commander';
import { fileProblem } from '../schema/files.ts';
import { messageOf } from '../schema/format.ts';
import { assessCommand } from './commands/assess.ts';
import { boardCommand } from './commands/board.ts';
import { compareCommand } from './commands/compare.ts';
import { editCommand } from './commands/edit.ts';
import { exportCommand } from './commands/export.ts';
import { generateCommand } from './commands/generate.ts';
import { importCommand } from './commands/import.ts';
import { listCommand } from './commands/list.ts';
import { newCommand } from './commands/new.ts';
import { packCommand } from './commands/pack.ts';
import { printCommand } from './commands/print.ts';
import { replayCommand } from './commands/replay.ts';
import { schemasCommand } from './commands/schemas.ts';
import { simulateCommand } from './commands/simulate.ts';
import { sweepCommand } from './commands/sweep.ts';
import { testCommand } from './commands/test.ts';
import { tuneCommand } from './commands/tune.ts';
import { unpackCommand } from './commands/unpack.ts';
import { validateCommand } from './commands/validate.ts';
import { EXIT, InvalidFileError, UsageError } from './failure.ts';
import { note, printJson, problemLine } from './output.ts';
import { problemsResult } from './results.ts';
import { isReadFrom } from './source.ts';

/** In the order of the help. Each gains `--json`. */
const COMMANDS = [
  editCommand,
  listCommand,
  newCommand,
  generateCommand,
  validateCommand,
  boardCommand,
  testCommand,
  simulateCommand,
  assessCommand,
  tuneCommand,
  compareCommand,
  sweepCommand,
  replayCommand,
  printCommand,
  packCommand,
  unpackCommand,
  importCommand,
  exportCommand,
  schemasCommand,
];

const FOOTER = `
SCENARIO is a file, a pack (PACK#ID where it holds several) or an id from "hexwright list".
Exit codes: 0 success, 1 a faulty file or a failed check, 2 a wrong call.`;

function createProgram(): Command {
  const program = new Command('hexwright')
    .description('Design, check, test and print Catan-compatible scenarios.')
    .version(__APP_VERSION__)
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', FOOTER)
    .hook('preAction', (_program, command) => refuseToReplaceInput(command))
    .exitOverride();
  for (const create of COMMANDS) {
    const command = create().option('--json', 'print the result as one JSON value');
    program.addCommand(command.copyInheritedSettings(program));
  }
  return program;
}

/** A slip such as `export mine.json --out mine.json` would destroy the scenario. */
function refuseToReplaceInput(command: Command): void {
  const { out } = command.opts<{ out?: string }>();
  if (out === undefined || !command.args.some((argument) => isReadFrom(argument, out))) return;
  throw new UsageError(`--out names ${out}, which is the file being read. Choose another name.`);
}

export async function run(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = explainFailure(error, args.includes('--json'));
  }
}

/** Says what went wrong, with no stack trace unless HEXWRIGHT_DEBUG is set, and gives the exit code. */
function explainFailure(error: unknown, json: boolean): number {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.success;
  if (process.env.HEXWRIGHT_DEBUG) console.error(error);
  if (error instanceof InvalidFileError) {
    for (const problem of error.problems) note(problemLine(error.file, problem));
    if (json) printJson(problemsResult(error.problems));
    return EXIT.faulty;
  }
  const isUsage = error instanceof UsageError || error instanceof CommanderError;
  const message = messageOf(error).replace(/^error: /, '');
  // Commander has printed its own.
  if (!(error instanceof CommanderError)) note(`error: ${message}`);
  const code = error instanceof UsageError ? error.code : isUsage ? 'wrong-call' : 'failed';
  const problem = fileProblem('error', code, message);
  if (json) printJson(problemsResult([problem]));
  return isUsage ? EXIT.usage : EXIT.faulty;
}
