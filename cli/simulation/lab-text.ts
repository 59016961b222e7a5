/** The lab's verdicts, findings and tables, for a terminal. */
import {
  BAR_FOR_FINDINGS,
  BOTS_ARE_NOT_PEOPLE,
  type Finding,
  type Results,
  type Table,
  type Verdict,
  changeTable,
  changeVerdict,
  runFindings,
  runSummary,
  versionTable,
} from '../../analysis/lab.ts';
import { sentence, words } from '../../common/english.ts';
import { table } from '../output.ts';

export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

export const verdictLine = ({ question, answer, text }: Verdict): string =>
  words(question, sentence(answer), text);

export function findingLines(findings: readonly Finding[]): string {
  const lines = findings.map(({ text, game }) =>
    game.isRotated ? `- ${text}` : `- ${text} See seed ${game.seed}.`,
  );
  return lines.length > 0 ? ['Findings', ...lines].join('\n') : 'The evidence carries no finding.';
}

export const tableText = ({ title, note, headings, rows }: Table): string =>
  `${title}. ${note}\n${table([headings, ...rows.map(({ label, cells, marked }) => [label, ...cells.map((cell, at) => (at === marked ? `${cell} *` : cell))])])}`;

export const footerOf = (results: Results): string =>
  `${runSummary(results)}\n${BOTS_ARE_NOT_PEOPLE} ${BAR_FOR_FINDINGS}`;

export const comparisonText = (results: Results): string =>
  paragraphs(
    verdictLine(changeVerdict(results)),
    findingLines(runFindings(results)),
    tableText(versionTable(results)),
    results.differences && tableText(changeTable(results, results.differences)),
    footerOf(results),
  );
