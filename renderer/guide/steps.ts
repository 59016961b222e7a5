import type { Scenario } from '../../schema/format.ts';
import type { TabId } from '../document/navigation.svelte.ts';

/** The state by which a step knows that it is done. */
export interface GuideProgress {
  scenario: Scenario;
  tab: TabId;
  playtest: number;
  labRun: number;
  print: number;
}

export interface Hint {
  title: string;
  /** A control's name stands between stars, and a key between brackets. */
  text: string;
  /** Selectors. The first control that is on show is pointed at. */
  controls: readonly string[];
}

export interface GuideStep extends Hint {
  tab?: TabId;
  isDone(now: GuideProgress, atFirst: GuideProgress): boolean;
  /** Opened when the step is done, if the scenario has it. */
  showsRule?: string;
}

const named = (label: string): string => `[aria-label="${label}"]`;
const tool = (name: string): string => `${named('Tools')} ${named(name)}`;
export const marked = (name: string): string => `[data-guide="${name}"]`;

export const ERUPTION = 'volcano/eruption';

export const STEPS: readonly GuideStep[] = [
  {
    title: 'Name your island',
    text: 'This is your own copy of the classic map. Type a *title* for it on the right, and press [Enter].',
    tab: 'map',
    controls: [`label:has(> ${named('Title')})`],
    isDone: (now, atFirst) => now.scenario.title !== atFirst.scenario.title,
  },
  {
    title: 'Draw a river',
    text: 'Choose the *River* tool [R], and drag from an inland hex to the coast. By keys: the arrows move, and [Enter] starts and ends it.',
    tab: 'map',
    controls: [tool('River')],
    isDone: ({ scenario }) => Boolean(scenario.board.rivers?.length),
  },
  {
    title: 'Add a volcano',
    text: 'Choose the *Brush* [B], pick *Volcano* among the special hexes, and click a hex. [Mod+Z] takes anything back.',
    tab: 'map',
    controls: [named('Volcano'), tool('Brush')],
    isDone: ({ scenario }) => scenario.board.hexes.some(({ terrain }) => terrain === 'volcano'),
  },
  {
    title: 'See its rules',
    text: 'The river and the volcano brought their own rules with them. Open *Rules* [Mod+2] to see them.',
    tab: 'rules',
    controls: [],
    isDone: ({ tab }) => tab === 'rules',
    showsRule: ERUPTION,
  },
  {
    title: 'Play it',
    text: 'Rules are sentences, and *Edit a copy* lets you change them by clicking. For now, press *Playtest* [F5] and play against bots.',
    controls: [marked('playtest')],
    isDone: (now, atFirst) => now.playtest > atFirst.playtest,
  },
  {
    title: 'Is it fair?',
    text: 'Open *Balance* [Mod+3] and press *Play* [Mod+Enter]. The bots practise, play, and then answer three questions. Let them finish, or *Cancel* when you have seen enough.',
    tab: 'balance',
    controls: [marked('lab-run')],
    isDone: (now, atFirst) => now.labRun > atFirst.labRun,
  },
  {
    title: 'Print the kit',
    text: 'Open *Print* [Mod+4], choose *Kit* and press *Save PDF*. It holds the rules, and only those parts that your boxes lack.',
    tab: 'print',
    controls: [`${named('Kit')}[aria-checked="false"]`, marked('print-save')],
    isDone: (now, atFirst) => now.print > atFirst.print,
  },
];

/** The step that goes on in the sandbox. */
export const PLAYING_STEP = STEPS.findIndex(({ controls }) =>
  controls.includes(marked('playtest')),
);

export type Phrase = { kind: 'words' | 'control' | 'key'; text: string };

export function phrasesOf(text: string): Phrase[] {
  return text.split(/(\*.+?\*|\[.+?\])/).map((part) => {
    const kind = part.startsWith('*') ? 'control' : part.startsWith('[') ? 'key' : 'words';
    return { kind, text: kind === 'words' ? part : part.slice(1, -1) };
  });
}
