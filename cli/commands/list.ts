import { Command } from 'commander';
import { SHIPPED_SCENARIOS } from '../../schema/shipped.ts';
import { type JsonOption, printResult, table } from '../output.ts';

export const listCommand = (): Command =>
  new Command('list').description('list the shipped scenarios').action(list);

function list(options: JsonOption): void {
  const scenarios = SHIPPED_SCENARIOS.map(({ id, title, summary, players: { min, max } }) => ({
    id,
    title,
    players: [min, max],
    summary,
  }));
  const rows = scenarios.map(({ id, title, players }) => [
    id,
    title,
    [...new Set(players)].join('–'),
  ]);
  printResult(options, scenarios, table([['Id', 'Title', 'Players'], ...rows]));
}
