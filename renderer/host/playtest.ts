/**
 * What an editor and its sandbox say to each other. Messages travel as JSON, so the receiver gets
 * a plain copy. A file's content travels as its text, and is read as any file is.
 */
import type { Habits } from '../../engine/bots.ts';
import type { FileHandle } from '../../platform/host.ts';
import type { Example } from '../../schema/format.ts';
import type { Mailbox, Unsubscribe } from './messaging.ts';

export interface EditorDocument {
  /** The same for as long as the document is open, whatever is edited, and after its recovery. */
  id: string;
  file: FileHandle | null;
  scenario: string;
}

export type ToSandbox =
  /** Play this scenario, with one rule in mind if the designer chose "Try this rule". */
  | { kind: 'play'; document: EditorDocument; rule?: string; guided?: boolean }
  /** The document as it stands. A game of it is replayed if its rules have changed. */
  | { kind: 'document'; document: EditorDocument }
  /** The editor has another document, or none. */
  | { kind: 'document-changed' }
  /** Show a saved game, where it was left or after `step` entries of its log. Its bots had these `habits`. */
  | { kind: 'open-game'; document: EditorDocument; game: string; step?: number; habits?: Habits }
  /** Show the game in a lost draft. */
  | { kind: 'recover'; document: EditorDocument; draft: string };

export type ToEditor =
  /** The sandbox wants the document, and word of every edit. */
  | { kind: 'listening' }
  | { kind: 'keep-example'; example: Example }
  | { kind: 'come-forward' }
  /** `rule` is `module/rule`. */
  | { kind: 'show-rule'; rule: string };

/** Each editor window has at most one sandbox window. Messages wait for a listener. */
export interface PlaytestChannel {
  /** In an editor: opens its sandbox or brings it forward, and sends the message. */
  open(message: ToSandbox): Promise<void>;
  /** In an editor: sends the message if its sandbox is open. */
  tellSandbox(message: ToSandbox): void;
  onSandboxMessage(listener: (message: ToEditor) => void): Unsubscribe;
  /** In a sandbox: sends the message to its editor, and brings that forward if it is to show something. */
  tellEditor(message: ToEditor): void;
  onEditorMessage(listener: (message: ToSandbox) => void): Unsubscribe;
}

/** Sends JSON to the other window of the pair, which `raise` opens or brings forward. */
type Send = (json: string, raise: boolean) => Promise<void>;

const RAISING: readonly ToEditor['kind'][] = ['come-forward', 'show-rule'];

export function createPlaytestChannel(send: Send, inbox: Mailbox<string>): PlaytestChannel {
  return {
    open: (message) => send(JSON.stringify(message), true),
    tellSandbox: (message) => void send(JSON.stringify(message), false),
    tellEditor: (message) => void send(JSON.stringify(message), RAISING.includes(message.kind)),
    onSandboxMessage: (listener) => inbox.listen((json) => listener(JSON.parse(json) as ToEditor)),
    onEditorMessage: (listener) => inbox.listen((json) => listener(JSON.parse(json) as ToSandbox)),
  };
}
