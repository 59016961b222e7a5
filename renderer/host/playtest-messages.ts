/**
 * What an editor and its sandbox say to each other. Messages travel as JSON, so the receiver gets
 * a plain copy. A file's content travels as its text, and is read as any file is.
 */
import type { Example } from '../../schema/format/example.ts';

export type ToSandbox =
  /** Play this scenario, with one rule in mind if the designer chose "Try this rule". */
  | { kind: 'play'; scenario: string; rule?: string; guided?: boolean }
  /** The scenario was edited: replay the game under the new rules. */
  | { kind: 'scenario-updated'; scenario: string }
  /** Show a saved game, at its end or after `step` entries of its log. */
  | { kind: 'open-game'; game: string; step?: number };

export type ToEditor =
  | { kind: 'keep-example'; example: Example }
  | { kind: 'come-forward' }
  /** `rule` is `module/rule`. */
  | { kind: 'show-rule'; rule: string };
