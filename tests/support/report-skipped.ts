import { PROGRAMS } from './programs.ts';

/** Vitest's global set-up: a missing program is named at the end, or fails a run that needs all. */
export default function reportSkipped() {
  const lines = Object.entries(PROGRAMS)
    .filter(([, { path }]) => !path)
    .map(([name, { tests, get }]) => `Skipped ${tests}: there is no ${name}. To get it: ${get}.`);
  if (lines.length > 0 && process.env.HEXWRIGHT_NO_SKIPS) throw new Error(lines.join('\n'));
  return () => lines.forEach((line) => console.warn(line));
}
