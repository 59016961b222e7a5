/** The JSON Schemas as they are published, and as Ajv compiles them. */
import { type Format, SCHEMAS } from './formats.ts';
import { DEFINITIONS, type JsonObject } from './json-schema.ts';
import { Board, BoardPiece } from '../format/board.ts';
import { Example } from '../format/example.ts';
import { Look, Pictures } from '../format/looks.ts';
import { Choice, LogEntry, Position } from '../format/play.ts';
import { RuleModule, RuleSections } from '../format/rule-module.ts';
import { Scenario } from '../format/scenario.ts';

const DIALECT = 'https://json-schema.org/draft/2020-12/schema';

/** Parts that occur more than once, and are stated once under these names. */
const SHARED: Record<string, object> = {
  scenario: Scenario,
  module: RuleModule,
  board: Board,
  boardPiece: BoardPiece,
  example: Example,
  position: Position,
  logEntry: LogEntry,
  choice: Choice,
  look: Look,
  pictures: Pictures,
  ...RuleSections.properties,
};

/** `root` with its shared parts, and the rules language where it is used, moved to `$defs`. */
export function withDefinitions(root: object): JsonObject {
  const names = new Map(Object.entries(SHARED).map(([name, part]) => [JSON.stringify(part), name]));
  const $defs: JsonObject = {};
  const copy = (schema: object): JsonObject =>
    JSON.parse(
      JSON.stringify(schema, (key, part: { description?: unknown } | undefined) => {
        if (key === '' || typeof part?.description !== 'string') return part;
        const name = names.get(JSON.stringify(part));
        if (name === undefined) return part;
        $defs[name] ??= copy(part);
        return { description: part.description, $ref: `#/$defs/${name}` };
      }),
    ) as JsonObject;
  const top = copy(root);
  const hasRules = JSON.stringify(root).includes('#/$defs/');
  return { $schema: DIALECT, ...top, $defs: { ...$defs, ...(hasRules && DEFINITIONS) } };
}

export function publishedSchema(format: Format): string {
  return `${JSON.stringify(withDefinitions(SCHEMAS[format]), null, 2)}\n`;
}
