import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFile } from '../../platform/disk.ts';
import { type LabRecord, LabRecordSchema } from '../../platform/host.ts';
import { StoredMap } from './stored-map.ts';

/** A file for each record, and one that lists them. */
export class LabRecords {
  readonly #folder: string;
  readonly #list: StoredMap<typeof LabRecordSchema>;

  constructor(folder: string) {
    this.#folder = folder;
    this.#list = new StoredMap(join(folder, 'list.json'), LabRecordSchema);
  }

  list(): LabRecord[] {
    return this.#list.entries.map(([, record]) => record);
  }

  read(id: string): Promise<string> {
    return readFile(this.#pathOf(id), 'utf8').catch(() => '');
  }

  async keep(record: LabRecord, text: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    await replaceFile(this.#pathOf(record.id), text);
    await this.#list.set(record.id, record);
  }

  async forget(id: string): Promise<void> {
    this.#list.forget([id]);
    await rm(this.#pathOf(id), { force: true });
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${id}.json`);
  }
}
