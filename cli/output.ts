/** Results go to standard output; warnings and progress go to standard error. */
import { printable } from '../common/english.ts';
import type { LocatedProblem } from '../schema/format.ts';

/** A field that has no value is `null`, never left out. */
type Json = null | boolean | number | string | readonly Json[] | Result;
export interface Result {
  readonly [field: string]: Json;
}

export interface JsonOption {
  json?: boolean;
}

/** A file's own words must not be able to send commands to the terminal. */
const safe = (text: string): string => text.split('\n').map(printable).join('\n');

export function printJson(value: Result | Result[]): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Prints `value` under `--json`, and otherwise `text`. */
export function printResult({ json }: JsonOption, value: Result | Result[], text: string): void {
  if (json) printJson(value);
  else process.stdout.write(`${safe(text)}\n`);
}

export function note(text: string): void {
  process.stderr.write(`${safe(text)}\n`);
}

/** One line that rewrites itself, on a terminal only. Empty text clears it. */
export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${printable(text)}`);
}

/** In the form that editors and terminals turn into a link. */
export function problemLine(name: string, problem: LocatedProblem): string {
  const { file, line, column, severity, message, code } = problem;
  const where = `${name}${file ? `/${file}` : ''}:${line}:${column}`;
  return printable(`${where}: ${severity}: ${message} [${code}]`);
}

/** Aligned columns. One that holds only figures below its heading is set to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const columns = rows[0].map((_, column) => ({
    width: rows.reduce((widest, row) => Math.max(widest, String(row[column]).length), 0),
    figures: rows.slice(1).every((row) => /^-?[\d.,]+%?$/.test(String(row[column]))),
  }));
  const cell = (value: string | number, column: number): string => {
    const { width, figures } = columns[column];
    return figures ? String(value).padStart(width) : String(value).padEnd(width);
  };
  return rows.map((row) => row.map(cell).join('  ').trimEnd()).join('\n');
}
