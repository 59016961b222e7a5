/** The whole of what a page can ask of Electron's main process, and of what it can be told. */
import Type, { type Static } from 'typebox';
import {
  type Draft,
  DraftSchema,
  type FileHandle,
  FileHandleSchema,
  FileKindSchema,
  type LostDraft,
  type OpenedFile,
  type RecentFile,
} from './files.ts';
import { type LabRecord, LabRecordSchema } from './lab-records.ts';
import {
  DocumentStateSchema,
  MenuSchema,
  type OpenRequest,
  OpenRequestSchema,
  type Platform,
} from './windows.ts';

const Text = Type.String();
const Bytes = Type.Unsafe<Uint8Array>(
  Type.Refine(Type.Unknown(), (value) => value instanceof Uint8Array),
);
const DraftId = Type.String({ pattern: '^[0-9a-f-]{36}$' });
const StudyKey = Type.String({ pattern: '^[0-9a-f]{64}$' });
const None = Type.Tuple([]);

/** The arguments of each call. The main process checks them before it acts. */
export const CALLS = {
  'files.open': Type.Tuple([Type.Array(FileKindSchema, { minItems: 1 })]),
  'files.read': Type.Tuple([FileHandleSchema]),
  'files.peek': Type.Tuple([FileHandleSchema]),
  'files.save': Type.Tuple([FileHandleSchema, Bytes, Type.Boolean()]),
  'files.saveAs': Type.Tuple([FileKindSchema, Text, Bytes]),
  'files.export': Type.Tuple([FileKindSchema, Text, Type.Array(Bytes, { minItems: 1 })]),
  'recent.list': None,
  'recent.add': Type.Tuple([FileHandleSchema, Text]),
  'recent.forget': Type.Tuple([FileHandleSchema]),
  'drafts.keep': Type.Tuple([DraftSchema]),
  'drafts.clear': None,
  'drafts.lost': None,
  'drafts.resume': None,
  'drafts.read': Type.Tuple([DraftId]),
  'drafts.recover': Type.Tuple([DraftId]),
  'drafts.discard': Type.Tuple([DraftId]),
  'window.listen': None,
  'window.setDocument': Type.Tuple([Type.Union([DocumentStateSchema, Type.Null()])]),
  'window.openEditor': Type.Tuple([Type.Union([OpenRequestSchema, Type.Null()])]),
  'window.doneOpening': None,
  'window.answerClose': Type.Tuple([Type.Boolean()]),
  'menus.set': Type.Tuple([Type.Array(MenuSchema)]),
  /** A message for the other window of the pair, and whether to open or raise that window. */
  'playtest.send': Type.Tuple([Text, Type.Boolean()]),
  'clipboard.write': Type.Tuple([Text]),
  'clipboard.read': None,
  'settings.get': Type.Tuple([Text]),
  'settings.set': Type.Tuple([Text, Text]),
  'studies.get': Type.Tuple([StudyKey]),
  'studies.set': Type.Tuple([StudyKey, Type.String({ maxLength: 2 ** 18 })]),
  'labRecords.list': None,
  'labRecords.read': Type.Tuple([LabRecordSchema.properties.id]),
  'labRecords.keep': Type.Tuple([LabRecordSchema, Text]),
  'labRecords.forget': Type.Tuple([LabRecordSchema.properties.id]),
  print: Type.Tuple([Bytes, Text]),
  openManual: Type.Tuple([Type.String({ pattern: '^[a-z0-9-]+(#[\\w-]+)?$' })]),
};

interface Results {
  'files.open': OpenedFile | null;
  'files.read': OpenedFile;
  'files.peek': Uint8Array;
  'files.save': 'saved' | 'changed-on-disk';
  'files.saveAs': FileHandle | null;
  'files.export': string[] | null;
  'recent.list': RecentFile[];
  'drafts.lost': LostDraft[];
  'drafts.resume': Draft | null;
  'drafts.read': Draft | null;
  'drafts.recover': Draft;
  'clipboard.read': string;
  'settings.get': string | undefined;
  'studies.get': string | undefined;
  'labRecords.list': LabRecord[];
  'labRecords.read': string;
}

export type CallName = keyof typeof CALLS;
export type Arguments<Name extends CallName> = Static<(typeof CALLS)[Name]>;
export type Result<Name extends CallName> = Name extends keyof Results ? Results[Name] : void;

/** Electron would wrap a thrown error in words of its own, so failures travel as values. */
export type Reply<Value> = { value: Value } | { error: string };

export type HostEvent =
  | { kind: 'open'; request: OpenRequest }
  | { kind: 'file'; change: 'changed' | 'removed' }
  | { kind: 'close-requested' }
  | { kind: 'command'; command: string }
  | { kind: 'playtest'; json: string }
  | { kind: 'setting'; key: string; json: string };

/** What the preload script puts on `window.hexwrightBridge`. */
export interface Bridge<DroppedFile> {
  platform: Platform;
  call<Name extends CallName>(name: Name, args: Arguments<Name>): Promise<Reply<Result<Name>>>;
  openDropped(file: DroppedFile): Promise<Reply<OpenedFile>>;
  listen(listener: (event: HostEvent) => void): void;
}
