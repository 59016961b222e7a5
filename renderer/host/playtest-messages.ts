/**
 * What an editor and its sandbox say to each other. Messages travel as JSON, so the receiver gets
 * a plain copy. A file's content travels as its text, and is read as any file is.
 */

export type ToSandbox =
  /** Start a new game, with one rule in mind if the designer chose "Try this rule". */
  | { kind: 'play'; scenario: string; rule?: string }
  /** The scenario was edited: replay the game under the new rules. */
  | { kind: 'scenario-updated'; scenario: string }
  /** Show a saved game, at its end or after `step` choices. */
  | { kind: 'open-game'; scenario: string; game: string; step?: number };

export type ToEditor =
  /** `example` is the JSON of one example. */
  | { kind: 'keep-example'; example: string; rule?: string }
  /** `rule` is `module/rule`. */
  | { kind: 'show-rule'; rule: string };
