import { mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { listOf } from '../common/english.ts';
import { fileError, readUserFile, replaceFile } from '../platform/disk.ts';
import { UsageError } from './failure.ts';

type Content = Uint8Array | string;

export interface ForceOption {
  force?: boolean;
}

/** Writes the file whole or not at all, and makes its folder if there is none. */
export async function save(path: string, content: Content): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((cause: unknown) => {
    throw fileError('save', path, cause);
  });
  await replaceFile(path, content);
}

/**
 * Saves files that people go on to edit. Unless forced, it saves none of them if one would replace
 * something else. `isReplaceable` says that old content can be made again.
 */
export async function saveUnlessTaken(
  files: readonly (readonly [path: string, content: Content])[],
  { force }: ForceOption,
  isReplaceable: (old: Uint8Array) => boolean = () => false,
): Promise<void> {
  const taken: string[] = [];
  for (const [path, content] of force ? [] : files) {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile() || found.size === 0) continue;
    const old = await readUserFile(path).catch(() => undefined);
    if (!old || !(Buffer.from(content).equals(old) || isReplaceable(old))) taken.push(path);
  }
  if (taken.length > 0) throw takenError(taken);
  for (const [path, content] of files) await save(path, content);
}

/** For a command that takes long to find out what it would write. */
export async function refuseIfTaken(path: string, { force }: ForceOption): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!force && found?.isFile() && found.size > 0) throw takenError([path]);
}

function takenError(paths: string[]): UsageError {
  const [exist, them] = paths.length > 1 ? ['exist', 'them'] : ['exists', 'it'];
  return new UsageError(
    `${listOf(paths)} already ${exist} with other content, so nothing was written. Choose another --out, or add --force to replace ${them}.`,
    'file-exists',
  );
}
