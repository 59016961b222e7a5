import { type PeoplesGame, type Results, figuresCsv, gamesCsv } from '../../../analysis/lab.ts';
import { encodeText } from '../../../common/bytes.ts';
import type { FileKind } from '../../../platform/host.ts';
import { host } from '../../host/current.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import { reportHtml } from '../report/report.ts';

interface Export {
  label: string;
  kind: FileKind;
  write: (results: Results, people: readonly PeoplesGame[]) => string | Promise<string>;
}

export const EXPORTS = {
  report: { label: 'Export the balance report (HTML)…', kind: 'html', write: reportHtml },
  figures: { label: 'Export the figures (CSV)…', kind: 'csv', write: figuresCsv },
  games: { label: 'Export every game (CSV)…', kind: 'csv', write: gamesCsv },
} satisfies Record<string, Export>;

export type ExportName = keyof typeof EXPORTS;

export const EXPORT_NAMES = Object.keys(EXPORTS) as ExportName[];

export async function exportResults(
  results: Results,
  people: readonly PeoplesGame[],
  name: ExportName,
): Promise<void> {
  const { kind, write }: Export = EXPORTS[name];
  const content = encodeText(await write(results, people));
  const saved = await host.files.export(kind, `${results.plan.title} ${name}`, [content]);
  if (saved) toast(`Saved ${saved[0]}.`, { tone: 'success' });
}
