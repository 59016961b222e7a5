/** The contract between the windows and their host. */
export {
  type Arguments,
  type Bridge,
  CALLS,
  type CallName,
  type HostEvent,
  type Reply,
  type Result,
} from './host/bridge.ts';
export {
  numberedNames,
  stalePages,
  staleWarning,
  suggestFileName,
  withEnding,
} from './host/file-names.ts';
export {
  type Draft,
  DraftSchema,
  FILE_KINDS,
  type FileHandle,
  type FileKind,
  type LostDraft,
  MAX_FILE_BYTES,
  MAX_RECENT_FILES,
  type OpenedFile,
  type RecentFile,
  TOO_LARGE,
} from './host/files.ts';
export { type LabRecord, LabRecordSchema } from './host/lab-records.ts';
export {
  type CommandItem,
  type DocumentState,
  type Menu,
  type MenuItem,
  type OpenRequest,
  manualPath,
} from './host/windows.ts';
