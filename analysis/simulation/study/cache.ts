/** Keeps studies by all that they depend on. A store that is missing or spoilt costs only time. */
import botCode from 'virtual:bot-code';
import { checksum, encodeText } from '../../../common/bytes.ts';
import type { Habits } from '../../../engine/bots.ts';
import { DEFAULT_TURN_LIMIT, type GameSettings } from '../../../engine/game.ts';
import type { Scenario } from '../../../schema/format.ts';
import { rulesHash } from '../../../schema/shipped.ts';
import type { Study } from './study.ts';

/** A host's place for texts. Its keys are 64 hexadecimal digits. Either method may reject. */
export interface StudyStore {
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string): Promise<void>;
}

const hashOf = (value: unknown): string => checksum(encodeText(JSON.stringify(value)));

export function studyKey(
  scenario: Scenario,
  { players, trades = true, turnLimit = DEFAULT_TURN_LIMIT }: GameSettings,
  from: Habits = {},
): string {
  return hashOf([botCode, rulesHash(scenario), players, trades, turnLimit, from]);
}

export async function findStudy(store: StudyStore, key: string): Promise<Study | undefined> {
  try {
    const text = await store.get(key);
    const { study, seal } = JSON.parse(text ?? '{}') as { study?: Study; seal?: string };
    return seal === hashOf([key, study]) ? study : undefined;
  } catch {
    return undefined;
  }
}

/** The seal tells a damaged entry, or one under the wrong key, from the one that was written. */
export async function keepStudy(store: StudyStore, key: string, study: Study): Promise<void> {
  await store.set(key, JSON.stringify({ study, seal: hashOf([key, study]) })).catch(() => {});
}
