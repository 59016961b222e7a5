import { Command } from 'commander';
import {
  type MechanicReport,
  type Results,
  VERDICT_NAMES,
  answersOf,
  mechanicTables,
  notesOn,
} from '../../analysis/lab.ts';
import { loadPlayable } from '../checks.ts';
import { assessmentResult } from '../lab-results.ts';
import { scenarioArgument } from '../options.ts';
import { printResult } from '../output.ts';
import {
  type LabOptions,
  gamesOption,
  runLab,
  settingsFor,
  withLabOptions,
} from '../simulation/lab-options.ts';
import {
  findingLines,
  footerOf,
  paragraphs,
  tableText,
  verdictLine,
} from '../simulation/lab-text.ts';

export const assessCommand = (): Command =>
  withLabOptions(
    new Command('assess')
      .description('find out by experiment whether each mechanic matters, and can be abused')
      .addArgument(scenarioArgument())
      .addOption(gamesOption('how many ordinary games, and how many a full experiment has')),
  ).action(assess);

async function assess(argument: string, options: LabOptions): Promise<void> {
  const { scenario } = await loadPlayable(argument);
  const versions = [{ name: 'This version', phrase: 'this version', scenario }];
  const results = await runLab(
    { kind: 'test', title: scenario.title, versions },
    settingsFor(scenario, options),
    options,
  );
  printResult(options, assessmentResult(results), describe(results));
}

function describe(results: Results): string {
  const { matters, abuse, change, exploits } = answersOf(results);
  const [{ fairness, findings }] = results.versions;
  return paragraphs(
    [
      verdictLine(matters),
      verdictLine(abuse),
      ...exploits.map(({ text }) => `- ${text}`),
      verdictLine(change),
    ].join('\n'),
    ...(results.experiments?.mechanics ?? []).map(describeMechanic),
    verdictLine(fairness),
    findings.length > 0 && findingLines(findings),
    footerOf(results),
  );
}

function describeMechanic(mechanic: MechanicReport): string {
  const { id, name, verdict } = mechanic;
  const lines = [
    `${name} (${id}): ${VERDICT_NAMES[verdict]}`,
    ...notesOn({ ...mechanic, exploits: [] }),
  ];
  return paragraphs(lines.join('\n'), ...mechanicTables(mechanic).map(tableText));
}
