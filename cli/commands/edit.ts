import { Command } from 'commander';
import { scenarioArgument } from '../options.ts';
import { type JsonOption, printJson, printResult } from '../output.ts';
import { findTarget } from '../source.ts';

export const editCommand = (): Command =>
  new Command('edit')
    .description('open the editor')
    .addArgument(scenarioArgument('[scenario]'))
    .action(edit);

async function edit(argument: string | undefined, options: JsonOption): Promise<void> {
  const target = argument === undefined ? {} : findTarget(argument);
  const { openEditor } = await import('../editor/open-editor.ts');
  const opened = await openEditor(target);
  if ('url' in opened) {
    const { url, reason } = opened;
    const text = `${reason}, so Hexwright runs in your browser (Ctrl+C stops it): ${url}`;
    return printResult(options, { ok: true, url }, text);
  }
  if (opened.exitCode !== 0) throw new Error(`The app stopped with code ${opened.exitCode}.`);
  if (options.json) printJson({ ok: true, url: null });
}
