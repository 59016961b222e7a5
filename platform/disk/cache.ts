/** Results that can be worked out again, kept in the system's folder for caches. */
import { mkdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { replaceFile } from './user-files.ts';

const LARGEST_ENTRY = 2 ** 20;

/** The command and the desktop app share it. `HEXWRIGHT_CACHE` names another. */
export function cacheFolder(env = process.env, platform = process.platform): string {
  if (env.HEXWRIGHT_CACHE) return env.HEXWRIGHT_CACHE;
  if (platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'Hexwright');
  if (platform === 'win32')
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Hexwright', 'Cache');
  const chosen = env.XDG_CACHE_HOME;
  return join(chosen && isAbsolute(chosen) ? chosen : join(homedir(), '.cache'), 'hexwright');
}

/** Texts by key, a file for each. Keys must be fit for file names. */
export class DiskCache {
  readonly #name: string;
  readonly #parent: string | undefined;

  constructor(name: string, parent?: string) {
    this.#name = name;
    this.#parent = parent;
  }

  /** Nothing, if it is not there or cannot be read. */
  async get(key: string): Promise<string | undefined> {
    try {
      const file = join(this.#folder, `${key}.json`);
      const entry = await stat(file);
      return entry.isFile() && entry.size <= LARGEST_ENTRY
        ? await readFile(file, 'utf8')
        : undefined;
    } catch {
      return undefined;
    }
  }

  async set(key: string, text: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    await replaceFile(join(this.#folder, `${key}.json`), text);
  }

  /** Found only when it is needed, since an account may have no home folder. */
  get #folder(): string {
    return join(this.#parent ?? cacheFolder(), this.#name);
  }
}

export const STUDY_CACHE = new DiskCache('studies');
