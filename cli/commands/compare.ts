import { Command } from 'commander';
import { type Version, addedRules, withoutRule } from '../../analysis/lab.ts';
import { quoted } from '../../common/english.ts';
import { didYouMean } from '../../common/suggest.ts';
import { linkRules, localId } from '../../engine/rules.ts';
import type { Scenario } from '../../schema/format.ts';
import { loadPlayable } from '../checks.ts';
import { UsageError } from '../failure.ts';
import { comparisonResult } from '../lab-results.ts';
import { scenarioArgument } from '../options.ts';
import { printResult } from '../output.ts';
import {
  type LabOptions,
  gamesOption,
  runLab,
  settingsFor,
  withLabOptions,
} from '../simulation/lab-options.ts';
import { comparisonText } from '../simulation/lab-text.ts';

export const compareCommand = (): Command =>
  withLabOptions(
    new Command('compare')
      .description('play two versions on the same deals and dice, and say how they differ')
      .addArgument(scenarioArgument('<before>'))
      .addArgument(scenarioArgument('[after]'))
      .option(
        '--without <rule>',
        'in place of a second scenario: compare with this rule switched off',
      )
      .addOption(gamesOption('how many games of each')),
  ).action(compare);

async function compare(
  first: string,
  second: string | undefined,
  options: LabOptions & { without?: string },
): Promise<void> {
  const { without } = options;
  if ((second === undefined) === (without === undefined))
    throw new UsageError('Name either a second scenario, or a rule after --without.');
  const versions: Version[] = [];
  for (const name of second === undefined ? [first] : [first, second])
    versions.push({ name, phrase: quoted(name), scenario: (await loadPlayable(name)).scenario });
  const { scenario } = versions[versions.length - 1];
  if (without !== undefined) versions.unshift(lacking(scenario, without));
  const results = await runLab(
    { kind: 'compare', title: scenario.title, versions },
    settingsFor(scenario, options),
    options,
  );
  printResult(options, comparisonResult(results), comparisonText(results));
}

function lacking(scenario: Scenario, wanted: string): Version {
  const rules = addedRules(linkRules(scenario));
  const rule =
    rules.find(({ id }) => id === wanted) ??
    rules.find(({ id, title }) => localId(id) === wanted || title === wanted);
  if (!rule) {
    const guess = didYouMean(
      wanted,
      rules.flatMap(({ id }) => [id, localId(id)]),
    );
    throw new UsageError(`It adds no rule called ${quoted(wanted)} to the base game.${guess}`);
  }
  const title = quoted(rule.title);
  return {
    name: `Without ${title}`,
    phrase: `${title} off`,
    scenario: withoutRule(scenario, rule.id),
  };
}
