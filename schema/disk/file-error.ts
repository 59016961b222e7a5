import { basename } from 'node:path';
import { messageOf } from '../problem.ts';

type Attempt = 'open' | 'save';

const NOT_ALLOWED = {
  open: 'you do not have permission to read it',
  save: 'the file or its folder is read-only',
};

const REASONS = new Map<string, string | Record<Attempt, string>>([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your share of the disk is full'],
  ['EFBIG', 'there is no room for a file of this size'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', NOT_ALLOWED],
  ['EPERM', NOT_ALLOWED],
  ['EBUSY', 'another program is using it'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'its folder does not exist'],
  ['ENAMETOOLONG', 'its name is too long'],
  ['EIO', 'the disk reported a fault'],
  ['ENOENT', { open: 'it has been moved or deleted', save: 'its folder does not exist' }],
]);

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** A failure of the file system, as a sentence for the user. */
export function fileError(attempt: Attempt, path: string, cause: unknown): Error {
  const known = REASONS.get(errorCode(cause) ?? '');
  const reason = (typeof known === 'object' ? known[attempt] : known) ?? messageOf(cause);
  return new Error(`Could not ${attempt} “${basename(path)}”: ${reason}.`, { cause });
}
