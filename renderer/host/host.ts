import type { StudyStore } from '../../analysis/study.ts';
import type {
  DocumentState,
  Draft,
  FileHandle,
  FileKind,
  LabRecord,
  LostDraft,
  Menu,
  OpenRequest,
  OpenedFile,
  RecentFile,
} from '../../platform/host.ts';
import type { Unsubscribe } from './messaging.ts';
import type { PlaytestChannel } from './playtest.ts';

/**
 * All that a window can do beyond its own page. A dialog that the user cancels gives `null`.
 * A failure rejects with an `Error` whose message is a sentence for the user.
 */
export interface Host {
  readonly files: Files;
  readonly recent: RecentFiles;
  readonly drafts: Drafts;
  readonly window: AppWindow;
  readonly menus: Menus;
  readonly playtest: PlaytestChannel;
  readonly clipboard: Clipboard;
  readonly settings: Settings;
  /** What planners have learnt. The desktop app shares it with the command. */
  readonly studies: StudyStore;
  readonly labRecords: LabRecords;
  /** Shows the system's print dialog for a PDF. */
  print(pdf: Uint8Array, title: string): Promise<void>;
  /** Opens the manual at a page: `maps` is docs/maps.md, and `about` has the credits. */
  openManual(page?: string): Promise<void>;
}

export interface Files {
  /** Asks the user for a file of one of these kinds. */
  open(kinds: FileKind[]): Promise<OpenedFile | null>;
  /** Takes a file that the user dropped on the window. */
  openDropped(file: File): Promise<OpenedFile>;
  read(file: FileHandle): Promise<OpenedFile>;
  /** Reads it without taking the content as seen: `save` still protects it. */
  peek(file: FileHandle): Promise<Uint8Array>;
  /**
   * Replaces the file whole or not at all. If another program changed it since it was last read
   * or saved, nothing is written unless `overwrite` is set.
   */
  save(file: FileHandle, bytes: Uint8Array, overwrite?: boolean): Promise<SaveOutcome>;
  /** Asks where to save. `name` is any text, such as a title: the host makes a file name of it. */
  saveAs(kind: FileKind, name: string, bytes: Uint8Array): Promise<FileHandle | null>;
  /** Asks once where to save; several contents become numbered files. Gives the names written. */
  export(kind: FileKind, name: string, contents: Uint8Array[]): Promise<string[] | null>;
  /** Another program changed or removed the file given to `window.setDocument`. */
  onChanged(listener: (change: 'changed' | 'removed') => void): Unsubscribe;
}

export type SaveOutcome = 'saved' | 'changed-on-disk';

/** Newest first. A file joins the list when it is given to `window.setDocument`. */
export interface RecentFiles {
  list(): Promise<RecentFile[]>;
  /** For a file that was opened but is no document's own, such as a pack. */
  add(file: FileHandle, title: string): Promise<void>;
  forget(file: FileHandle): Promise<void>;
}

/** Each window has one draft, which outlives it only if it crashes. */
export interface Drafts {
  keep(draft: Draft): Promise<void>;
  clear(): Promise<void>;
  lost(): Promise<LostDraft[]>;
  /** For a sandbox that was reloaded or crashed: the draft that its window had. */
  resume(): Promise<Draft | null>;
  /** Looks at a lost draft, and leaves it on offer. */
  read(id: string): Promise<Draft | null>;
  /** Makes a lost draft this window's own. */
  recover(id: string): Promise<Draft>;
  discard(id: string): Promise<void>;
}

/** Shared by all windows. A record whose content is lost reads as empty. */
export interface LabRecords {
  list(): Promise<LabRecord[]>;
  read(id: string): Promise<string>;
  keep(record: LabRecord, text: string): Promise<void>;
  forget(id: string): Promise<void>;
}

/** An editor window holds one document, or the start screen. A sandbox's document is its game. */
export interface AppWindow {
  /** Sets the title and the unsaved mark, and watches the file. `null` is the start screen. */
  setDocument(state: DocumentState | null): void;
  /** Opens another editor window, or brings forward the one that has this file already. */
  openEditor(request?: OpenRequest): Promise<void>;
  /**
   * The window is to open something: what it was started with, a recent file, a double click.
   * Requests wait for a listener, and come only while the window shows the start screen. The
   * window counts as taken until the listener's promise settles.
   */
  onOpenRequest(listener: (request: OpenRequest) => Promise<void>): Unsubscribe;
  /** Asked when a window with a document is closed or the app quits; `false` keeps it open. */
  guardClose(mayClose: () => Promise<boolean>): Unsubscribe;
}

/** Menus only show shortcuts: the page handles every key itself, on either host. */
export interface Menus {
  /** Whether the system draws the menus. If not, the page should. */
  readonly native: boolean;
  set(menus: Menu[]): void;
  onCommand(listener: (command: string) => void): Unsubscribe;
}

/** Shared by all windows. What is read may come from any program. */
export interface Clipboard {
  write(text: string): Promise<void>;
  read(): Promise<string>;
}

/** The user's own JSON values, kept between runs and shared by all windows. Check what you get. */
export interface Settings {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  /** Another window set this key. */
  onChanged(key: string, listener: (value: unknown) => void): Unsubscribe;
}
