/** Safe reading and saving of files, for the desktop app and the command. It needs Node. */
export { type AppFile, appHeaders, readAppFile } from './disk/app-files.ts';
export { DiskCache, STUDY_CACHE } from './disk/cache.ts';
export { errorCode, fileError } from './disk/file-error.ts';
export { KeyedQueue } from './disk/keyed-queue.ts';
export { readUserFile, removeAbandonedSaves, replaceFile } from './disk/user-files.ts';
