/** Finds the numbers in a designer's own rules, by following the schema of the file. */
import { capitalised, nameFor, quoted, uncapitalised } from '../../../common/english.ts';
import { entryOf } from '../../../common/records.ts';
import { type Path, type Ruleset, membersOf } from '../../../engine/rules.ts';
import {
  type JsonSchema,
  RuleSections,
  constructKey,
  constructSchema,
  fieldSchema,
  isObject,
  schemaFor,
} from '../../../schema/format.ts';
import { type ConstructSpec, EXPRESSIONS, STEPS } from '../../../schema/language.ts';

export interface WrittenNumber {
  /** From the section on. */
  path: Path;
  title: string;
  value: number;
  range: [number, number];
  /** A `label` names something, as the face of a die does, so more of it is not stronger or weaker. */
  role: 'price' | 'points' | 'amount' | 'label';
}

/** Looks, orders and the like, which no designer would call a number of the rules. */
const SKIPPED = new Set([
  'options',
  'checks',
  'plainDice',
  'look',
  'order',
  'faces',
  'track',
  'crossroads',
]);

/** The constructs and fields whose numbers are labels. */
const LABELS = new Set(
  `eq ne is nth die corner side mark numbered produce roll fixDice renumber throwWas turnIs range
  remainder set level number teams neutrals`.split(/\s+/),
);

const THRESHOLDS = ['gt', 'gte', 'lt', 'lte'];
const HIGHEST = 99;

/** Where a value stands in its entry. */
interface Spot {
  path: Path;
  /** The innermost construct round it, and the field of that, or of the entry. */
  construct?: string;
  /** What that construct's key holds. */
  about?: unknown;

  field: string;
  schema: JsonSchema;
}

function* spotsIn(value: unknown, spot: Spot): Generator<Spot & { value: number }> {
  const schema = schemaFor(spot.schema, value);
  if (typeof value === 'number') yield { ...spot, value };
  else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      const inner = { ...schema.items, description: spot.schema.description };
      yield* spotsIn(item, { ...spot, path: [...spot.path, index], schema: inner });
    }
  } else if (isObject(value) && value.off !== true) {
    const own = constructKey(schema, value);
    const { construct, about } = own ? { construct: own, about: value[own] } : spot;
    const shape = constructSchema(schema, value);
    for (const [key, child] of Object.entries({ ...omittedAmounts(shape), ...value })) {
      const inner = fieldSchema(shape, key);
      const field = shape.properties ? key : spot.field;
      if (inner && !(shape.properties && SKIPPED.has(key)))
        yield* spotsIn(child, {
          path: [...spot.path, key],
          construct,
          about,
          field,
          schema: inner,
        });
    }
  }
}

/** A step that gives no amount gives 1, which can be changed too. */
function omittedAmounts({ properties = {} }: JsonSchema): Record<string, unknown> {
  const defaults = Object.entries(properties).map(
    ([key, field]) => [key, 'default' in field && field.default] as const,
  );
  return Object.fromEntries(defaults.filter(([, value]) => typeof value === 'number'));
}

export function numbersIn(sections: RuleSections, ruleset: Ruleset): WrittenNumber[] {
  const { properties = {} } = RuleSections as JsonSchema;
  const played = Object.entries(sections).filter(([section]) => Object.hasOwn(properties, section));
  const root = { path: [], field: '', schema: RuleSections as JsonSchema };
  const spots = [...spotsIn(Object.fromEntries(played), root)].filter(
    ({ path }) => path.length > 2,
  );
  const titles = spots.map((spot) => titleOf(spot, sections, ruleset));
  return spots.map((spot, index): WrittenNumber => {
    const { path, value, schema } = spot;
    const { minimum = -Infinity, maximum = Infinity } = schemaFor(schema, value);
    const most = Math.max(HIGHEST, 4 * Math.abs(value));
    const [low, high] = value < 0 ? [-most, -1] : [Math.min(1, value), most];
    const alike = titles.flatMap((title, at) => (title === titles[index] ? [at] : []));
    return {
      path,
      title: alike.length > 1 ? `${titles[index]} (${alike.indexOf(index) + 1})` : titles[index],
      value,
      range: [Math.max(low, minimum), Math.min(high, maximum)],
      role: roleOf(spot),
    };
  });
}

const isPrice = ({ field, path }: Spot): boolean =>
  (field === 'cost' || field === 'pay') && path.at(-2) === field;

function roleOf(spot: Spot & { value: number }): WrittenNumber['role'] {
  const { construct = '', field, value } = spot;
  if (isPrice(spot)) return 'price';
  if (value === 0 || LABELS.has(construct) || LABELS.has(field)) return 'label';
  return field === 'points' ? 'points' : 'amount';
}

function titleOf(spot: Spot, sections: RuleSections, { items, groups, counters }: Ruleset): string {
  const { path, construct = '', about, field, schema } = spot;
  const [section, id] = path as [keyof RuleSections, string];
  const entry = entryOf(sections[section] as Record<string, { title?: string; name?: string }>, id);
  const owner = quoted(capitalised(entry?.title ?? entry?.name ?? id));
  const key = String(path.at(-1));
  const things = nameFor(items.get(key) ?? groups.get(key) ?? { name: key }, 2);
  if (isPrice(spot)) return `${capitalised(things)} in the price of ${owner}`;
  if (field === 'contents') return `${capitalised(things)} in ${owner}`;
  const spec = entryOf<ConstructSpec>({ ...EXPRESSIONS, ...STEPS }, construct);
  const slot = spec && entryOf(spec.fields, field);
  if (slot?.slot === 'operands')
    return THRESHOLDS.includes(construct)
      ? `${owner}: the threshold`
      : `${owner}: the number in ${quoted(`… ${slot.joinedBy} …`)}`;
  const thing = typeof about === 'string' ? (items.get(about) ?? counters.get(about)) : undefined;
  if (thing && spec) return `${owner}: how many ${nameFor(thing, 2)}, in ${quoted(spec.title)}`;
  if (!spec && field === 'value') return `${owner}: its number`;
  const [meaning] = (schema.description ?? field).replace(/^For [^:]*: /, '').split(/[,;.] /);
  const what = uncapitalised(meaning.replace('$player', 'player'));
  return `${owner}: ${what}${spec ? ` in ${quoted(spec.title)}` : ''}`;
}

/** Whether an item, or a group, has uses beyond one mechanic, as a resource has. */
export const isCurrency = (ruleset: Ruleset, id: string): boolean =>
  membersOf(ruleset, id).some((item) => ruleset.items.get(item)?.tradable);
