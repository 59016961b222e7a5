/** What the lab has kept: its runs, and games that people have played. */
import Type, { type Static } from 'typebox';

/** Enough to list one. Its content is read only when it is shown. */
export const LabRecordSchema = Type.Object({
  id: Type.String({ pattern: '^[0-9a-f-]{36}$' }),
  kind: Type.Enum(['run', 'tuning', 'game']),
  /** The id and title of the scenario, and the hash of its rules and board as they were. */
  scenario: Type.String(),
  title: Type.String(),
  rulesHash: Type.String(),
  label: Type.String(),
  /** Milliseconds since 1970. */
  keptAt: Type.Number(),
});
export type LabRecord = Static<typeof LabRecordSchema>;
