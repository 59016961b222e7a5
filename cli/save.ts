import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileError } from '../schema/disk/file-error.ts';
import { replaceFile } from '../schema/disk/replace-file.ts';

/** Writes the file whole or not at all, and makes its folder if there is none. */
export async function save(path: string, content: Uint8Array | string): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((cause: unknown) => {
    throw fileError('save', path, cause);
  });
  await replaceFile(path, content);
}
