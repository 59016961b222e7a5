/** A study in a designer's words. */
import { counted, listOf, nameFor, quoted } from '../../../common/english.ts';
import type { CompiledScenario } from '../../../engine/game.ts';
import type { Ruleset } from '../../../engine/rules.ts';
import { isTooLargeToStudy } from './block.ts';
import type { Study, StudyProgress } from './study.ts';

export const STUDY_TITLE = 'What the planner learnt';

export interface Lesson {
  feature: string;
  weight: number;
  text: string;
}

export interface StudyReport {
  summary: string;
  /** The greatest change first. */
  lessons: Lesson[];
}

/** A feature's id is a kind of thing and the id of one, as in `item:yarn`. */
function nameOf(feature: string, { items, pieces, counters }: Ruleset): string {
  const [kind, id] = feature.split(':');
  if (kind === 'counter') return `the ${quoted(counters.get(id)?.name ?? id)} counter`;
  return nameFor((kind === 'item' ? items : pieces).get(id) ?? { name: id }, 2);
}

function lessonText(name: string, weight: number): string {
  if (weight >= 2) return `It pays to go after ${name} much more than it first seemed.`;
  if (weight > 0) return `It pays to go after ${name} a little more than it first seemed.`;
  if (weight > -2) return `It pays to care a little less for ${name} than it first seemed.`;
  return `It pays to keep away from ${name}.`;
}

const MOST_NAMED = 4;

export function reportOf(
  { habits, features, games }: Study,
  program: CompiledScenario,
): StudyReport {
  const { ruleset } = program;
  const lessons = Object.entries(habits.weights ?? {})
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .map(([feature, weight]) => ({
      feature,
      weight,
      text: lessonText(nameOf(feature, ruleset), weight),
    }));
  if (isTooLargeToStudy(program))
    return {
      summary: 'The map is too large to practise on, so the planner plays without.',
      lessons,
    };
  if (features.length === 0)
    return {
      summary:
        'There was no practice: the planner found no token, counter or special piece whose worth was in doubt.',
      lessons,
    };
  const things =
    features.length > MOST_NAMED
      ? `${features.length} kinds of token, counter and piece`
      : listOf(features.map((feature) => nameOf(feature, ruleset)));
  const tried = `In ${counted(games, 'practice game')} the planner tried caring more and less for ${things}`;
  const outcome = lessons.length > 0 ? '' : ', and found no better way to play';
  return { summary: `${tried}${outcome}.`, lessons };
}

export const progressText = ({ games, open }: StudyProgress): string =>
  `${counted(games, 'practice game')} played, ` +
  (open > 0 ? `${counted(open, 'habit')} still on trial` : 'checking what was learnt');
