import { del, entries, get, set } from 'idb-keyval';
import type { Draft, LostDraft } from '../../../schema/host/files.ts';
import type { Drafts } from '../host.ts';
import { plain } from '../plain.ts';
import type { BrowserFiles } from './browser-files.ts';
import { draftStore } from './stores.ts';

interface StoredDraft extends Draft {
  keptAt: number;
  /** When the file had last been changed, as the page that kept this saw it. */
  seen: number | undefined;
}

/** A page holds a lock on its draft's id for as long as it lives: a draft without one is lost. */
export class BrowserDrafts implements Drafts {
  readonly #id = crypto.randomUUID();
  readonly #files: BrowserFiles;

  constructor(files: BrowserFiles) {
    this.#files = files;
    void navigator.locks.request(this.#id, () => new Promise(() => {}));
  }

  keep(draft: Draft): Promise<void> {
    const seen = draft.file ? this.#files.seen.get(draft.file.id) : undefined;
    const stored: StoredDraft = { ...plain(draft), keptAt: Date.now(), seen };
    return set(this.#id, stored, draftStore);
  }

  clear(): Promise<void> {
    return this.discard(this.#id);
  }

  async lost(): Promise<LostDraft[]> {
    const { held = [] } = await navigator.locks.query();
    return (await entries<string, StoredDraft>(draftStore))
      .filter(([id]) => id !== this.#id && !held.some(({ name }) => name === id))
      .map(([id, { title, file, keptAt }]) => ({ id, title, fileName: file?.name ?? null, keptAt }))
      .sort((a, b) => b.keptAt - a.keptAt);
  }

  async recover(id: string): Promise<Draft> {
    const stored = await get<StoredDraft>(id, draftStore);
    if (!stored) throw new Error('That work has already been recovered or discarded.');
    await set(this.#id, stored, draftStore);
    await this.discard(id);
    const { title, text, file, seen } = stored;
    if (file && seen !== undefined) this.#files.seen.set(file.id, seen);
    return { title, text, file };
  }

  discard(id: string): Promise<void> {
    return del(id, draftStore);
  }
}
