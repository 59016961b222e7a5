import { Command } from 'commander';
import { SHIPPED_SCENARIOS } from '../../schema/shipped.ts';
import { type JsonOption, printResult, table } from '../output.ts';
import { listedScenario } from '../results.ts';

export const listCommand = (): Command =>
  new Command('list').description('list the shipped scenarios').action(list);

function list(options: JsonOption): void {
  const rows = SHIPPED_SCENARIOS.map(({ id, title, players: { min, max } }) => [
    id,
    title,
    min === max ? min : `${min}–${max}`,
  ]);
  const text = table([['Id', 'Title', 'Players'], ...rows]);
  printResult(options, SHIPPED_SCENARIOS.map(listedScenario), text);
}
