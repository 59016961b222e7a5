import { Command } from 'commander';
import { scenarioArgument } from '../options.ts';
import { findTarget } from '../source.ts';

export const editCommand = (): Command =>
  new Command('edit')
    .description('open the editor')
    .addArgument(scenarioArgument('[scenario]'))
    .action(edit);

async function edit(argument: string | undefined): Promise<void> {
  const target = argument === undefined ? {} : findTarget(argument);
  const { openEditor } = await import('../editor/open-editor.ts');
  process.exitCode = await openEditor(target);
}
