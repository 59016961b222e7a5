/** What the lab keeps between runs of the app, as text. Scenarios are in their file's form, so they migrate as files do. */
import botCode from 'virtual:bot-code';
import { readText, writeScenario } from '../../../schema/files.ts';
import { type Scenario, isObject } from '../../../schema/format.ts';
import type { PeoplesGame } from '../results/people.ts';
import type { Results, TableSettings } from '../results/results.ts';
import type { Tuning, TuningPlan } from '../tuning/tune.ts';

export interface TuningResults {
  plan: TuningPlan & { settings: TableSettings };
  tuning: Tuning;
}

export type Kept =
  | { kind: 'run'; results: Results }
  | { kind: 'tuning'; results: TuningResults }
  | { kind: 'game'; game: PeoplesGame };

const VERSION = 1;
const UNREADABLE = 'That run cannot be read. It is damaged, or from a newer Hexwright.';

export const writeKept = (kept: Kept): string =>
  JSON.stringify({ version: VERSION, botCode, kept }, (key, value: unknown) =>
    key === 'scenario' && isObject(value) ? writeScenario(value as Scenario) : value,
  );

/** Throws, with a sentence. Other bots would play other games from the same seeds, so it says whose these were. */
export function readKept(text: string): Kept & { hasSameBots: boolean } {
  try {
    const read = JSON.parse(text, (key, value: unknown) =>
      key === 'scenario' && typeof value === 'string' ? scenarioIn(value) : value,
    ) as { version: number; botCode: string; kept: Kept };
    if (read.version !== VERSION) throw new Error(`Its version is ${read.version}.`);
    return { ...read.kept, hasSameBots: read.botCode === botCode };
  } catch (cause) {
    throw new Error(UNREADABLE, { cause });
  }
}

function scenarioIn(text: string): Scenario {
  const file = readText(text, 'scenario');
  if (!file.ok) throw new Error(file.problems[0].message);
  return file.value;
}
