/** Opens the picker on a value: all that fits there, and the ways to make something that does. */
import Ban from '@lucide/svelte/icons/ban';
import CornerLeftUp from '@lucide/svelte/icons/corner-left-up';
import ListPlus from '@lucide/svelte/icons/list-plus';
import MapPin from '@lucide/svelte/icons/map-pin';
import Plus from '@lucide/svelte/icons/plus';
import Sliders from '@lucide/svelte/icons/sliders-horizontal';
import Trash from '@lucide/svelte/icons/trash-2';
import { type Path, valueAt } from '../../../engine/rules/references.ts';
import { NOTHING } from '../../../schema/language/constructs.ts';
import {
  type Expression,
  type ExpressionSpec,
  type NameKind,
  type RuleType,
  type TypePattern,
  elementType,
  isConstruct,
  isListType,
  isPlaceType,
} from '../../../schema/language/grammar.ts';
import { addEntries } from '../entry-edits.ts';
import { followUp } from '../model/follow-ups.ts';
import { blankEntry } from '../model/new-entries.ts';
import { idFor, setAt } from '../model/paths.ts';
import { SECTIONS, SECTION_NAMES, type SectionName } from '../model/sections.ts';
import { expressionSpec } from '../model/slots.ts';
import { valueOffers } from '../model/value-offers.ts';
import { thingArt } from '../pictures.ts';
import type { Workbench } from '../workbench.svelte.ts';
import type { Choice } from './picker-request.ts';

/** A chip that was clicked. */
export interface Clicked {
  bench: Workbench;
  anchor: HTMLElement;
  path: Path;
  help: string;
  /** Takes it out of its sentence, if it can be left out. */
  remove?: () => void;
}

export const removal = ({ remove }: Clicked): Choice[] =>
  remove ? [{ label: 'Remove', icon: Trash, run: remove }] : [];

/** Makes a new entry and puts it at `path`, in one step. */
function create(
  bench: Workbench,
  section: SectionName,
  name: string,
  path: Path,
  valueFor: (id: string) => unknown,
  given: object = {},
): ReturnType<typeof addEntries> {
  const setting = bench.settingAt(path);
  return addEntries(bench, {
    label: `Add “${name}”`,
    make: (maker) => blankEntry(section, name, maker),
    then(sections, id) {
      Object.assign(valueAt(sections, [section, id]) as object, given);
      setAt(sections, path, valueFor(id));
      followUp(sections, path, setting);
    },
  });
}

const LARGEST_OPTION = 9999;

const CREATABLE: readonly NameKind[] = [
  'item',
  'kind',
  'terrain',
  'pile',
  'counter',
  'tag',
  'event',
  'procedure',
];

/** “New token or card “pearl””, for a name that nothing has yet. */
export function creations(
  { bench, path }: Clicked,
  kinds: readonly NameKind[],
  query: string,
  valueFor: (id: string) => unknown,
): Choice[] {
  const name = query.trim();
  if (!/\p{L}/u.test(name)) return [];
  return SECTION_NAMES.filter(
    (section) =>
      kinds.includes(SECTIONS[section].kind) && CREATABLE.includes(SECTIONS[section].kind),
  ).map((section) => ({
    label: `New ${SECTIONS[section].noun} “${name}”`,
    icon: Plus,
    typed: true,
    run: () => create(bench, section, name, path, valueFor),
  }));
}

/** Turns a number into an option of the module, which can then be set, and swept in the lab. */
export function optionActions({ bench, path }: Clicked): Choice[] {
  const value = bench.get(path);
  if (typeof value !== 'number' || Math.abs(value) > LARGEST_OPTION) return [];
  const given = {
    default: value,
    ...(value < 0 && { min: value }),
    ...(value > 99 && { max: value }),
  };
  const request = {
    kind: 'name',
    title: 'Make it an option',
    question: 'What is it called?',
    hint: 'An option is set in one place, and the Balance tab can try it at several values.',
    example: SECTIONS.options.example,
    done: (name: string) => create(bench, 'options', name, path, (option) => ({ option }), given),
  } as const;
  return [{ label: 'Make it an option…', icon: Sliders, run: () => (bench.dialog = request) }];
}

/** Joins a second condition to the one at hand, or turns it round. */
function logicActions({ bench, path }: Clicked, current: Expression): Choice[] {
  const join = (word: 'and' | 'or') => (): void => {
    const parts = isConstruct(current) && Array.isArray(current[word]) ? current[word] : [current];
    bench.set(path, { [word]: [...parts, NOTHING] });
  };
  return [
    { label: 'and…', icon: Plus, run: join('and') },
    { label: 'or…', icon: Plus, run: join('or') },
    { label: 'The opposite', icon: Ban, run: () => bench.set(path, { not: current }) },
  ];
}

/** Places picked on the board become a named area, so that the rule works on any map. */
export function boardPick(
  { bench, path }: Clicked,
  valueFor: (tag: string) => unknown,
  on?: string,
): Choice {
  const done = async (name: string): Promise<void> => {
    const { id } = await create(bench, 'tags', name, path, valueFor);
    if (on === 'corner' || on === 'edge') bench.set(['tags', id, 'on'], on);
    bench.dialog = { kind: 'places', tag: id };
  };
  const { hint, example } = SECTIONS.tags;
  const request = {
    kind: 'name',
    title: 'Pick places on the board',
    question: 'What are they called?',
    hint,
    example,
    done,
  } as const;
  return { label: 'Pick on the board…', icon: MapPin, run: () => (bench.dialog = request) };
}

function boardActions(clicked: Clicked, type: TypePattern): Choice[] {
  if (type === 'T[]') return [boardPick(clicked, (tag) => ({ placesTagged: tag }))];
  const member = elementType(type as RuleType);
  if (type === 'truth') {
    const place = clicked.bench
      .settingAt(clicked.path)
      .variables.findLast((variable) => isPlaceType(variable.type));
    return place ? [boardPick(clicked, (tag) => ({ tagged: `$${place.name}`, tag }))] : [];
  }
  if (!isPlaceType(member)) return [];
  const valueFor = (tag: string): Expression =>
    isListType(type) ? { placesTagged: tag } : { first: { placesTagged: tag } };
  return [boardPick(clicked, valueFor, member)];
}

/** For “not”, “only some of” and the like: the value inside, which would fit here as it is. */
function wrapped(current: Expression | undefined): Expression | undefined {
  const known = isConstruct(current) ? expressionSpec(current) : undefined;
  const first = known?.spec.fields[known.name];
  const fitsAlone =
    first?.slot === 'value' && first.type === (known?.spec as ExpressionSpec).returns;
  return fitsAlone && isConstruct(current) ? current[known?.name ?? ''] : undefined;
}

export function pickValue(clicked: Clicked, declared: TypePattern, current?: Expression): void {
  const { bench, anchor, path, help } = clicked;
  const setting = bench.settingAt(path);
  const type = bench.contextAt(path)?.expected ?? declared;
  const set = (value: Expression) => (): void => bench.set(path, value);
  const member = elementType(type as RuleType);
  const choices = (query: string): Choice[] => [
    ...valueOffers(type, setting, query, current).map(({ value, thing, ...offer }) => ({
      ...offer,
      art: thing === undefined ? undefined : thingArt(bench.ruleset, bench.looks, thing),
      run: set(value),
    })),
    ...(member === 'word' && idFor(query, '')
      ? [{ label: `the word “${query.trim()}”`, typed: true, run: set(idFor(query, 'word')) }]
      : []),
    ...creations(clicked, member === 'holder' ? ['pile'] : [member as NameKind], query, (id) => id),
    ...(type === 'number'
      ? creations(clicked, ['counter'], query, (counter) => ({ counter }))
      : []),
  ];
  const inner = wrapped(current);
  const extendable =
    isListType(type) &&
    current !== undefined &&
    current !== NOTHING &&
    typeof path.at(-1) === 'string';
  const actions = [
    ...(type === 'truth' && isConstruct(current) ? logicActions(clicked, current) : []),
    ...optionActions(clicked),
    ...boardActions(clicked, type),
    ...(extendable
      ? [{ label: 'Add another', icon: ListPlus, run: set([current, NOTHING].flat()) }]
      : []),
    ...(inner === undefined
      ? []
      : [{ label: 'Keep only what is inside', icon: CornerLeftUp, run: set(inner) }]),
    ...removal(clicked),
  ];
  bench.picker = { anchor, help, choices, actions, spot: path };
}
