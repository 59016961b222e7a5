/** Ways to open that a planner may undervalue. */
import { listOf, nameFor } from '../../../common/english.ts';
import { grouped } from '../../../common/lists.ts';
import type { CompiledScenario } from '../../../engine/game.ts';
import { describePlace, hexId } from '../../../engine/hex.ts';
import { checkRules, isInBaseGame } from '../../../engine/rules.ts';
import { surveyOf } from '../../maps/survey/survey.ts';
import { sitesOf } from '../areas.ts';
import type { Evidence } from '../evidence.ts';
import { shareOf } from '../statistics.ts';
import type { SimpleHabit } from './simple-habits.ts';

const MOST_FROM_RULES = 4;
const MOST_CORNERS = 3;

const opening = (where: string, opens: string[]): SimpleHabit => ({
  words: `opens ${where} whenever they can`,
  habits: { opens },
});

/** Beside whatever the added rules bring to the map, or look for on it. */
export function openingsByRules({
  scenario,
  players,
  ruleset,
  layout,
}: CompiledScenario): SimpleHabit[] {
  const { graph } = checkRules(ruleset);
  const added = graph.rules.filter(
    ({ rule, section }) => !isInBaseGame(rule.module) && section !== 'checks',
  );
  const named = new Set(added.flatMap((rule) => [...graph.namedIn(rule)]));
  const uses = added.flatMap((rule) => graph.usesIn(rule));
  const { tiles } = surveyOf(scenario, players, ruleset);
  const terrains = [
    ...new Set(tiles.flatMap(({ fog, odds }) => (fog ? [] : [...odds.keys()]))),
  ].filter(
    ({ id, module, ground }) => ground === 'land' && (named.has(id) || !isInBaseGame(module)),
  );
  const tagged = [
    ...layout.hexes.flatMap((hex) => (hex.tags ?? []).map((tag) => ({ tag, at: hexId(hex) }))),
    ...layout.markers,
  ];
  const byTag = [...grouped(tagged, ({ tag = '' }) => ruleset.tags.get(tag))].flatMap(
    ([tag, places]) =>
      tag
        ? opening(`by the ${nameFor(tag, places.length)}`, sitesOf(places.map(({ at }) => at)))
        : [],
  );
  const harbours = sitesOf(layout.harbours.map(({ at }) => at));
  return [
    ...terrains.map((terrain) => opening(`beside the ${terrain.name}`, [terrain.id])),
    ...byTag,
    ...(uses.some(({ topic }) => topic === 'harbours') ? [opening('on a harbour', harbours)] : []),
  ].slice(0, MOST_FROM_RULES);
}

/** The corners from which players have won most surely. That is only a hint, and on a fixed board alone. */
export function openingsByWins({ opened, openedByWinner }: Evidence): SimpleHabit[] {
  const corners = [...opened]
    .map(([corner, games]) => ({
      corner,
      low: shareOf(openedByWinner.get(corner) ?? 0, games).low,
    }))
    .sort((a, b) => b.low - a.low || (a.corner < b.corner ? -1 : 1))
    .slice(0, MOST_CORNERS)
    .map(({ corner }) => corner);
  return corners.length > 0
    ? [opening(`on ${listOf(corners.map(describePlace), 'or')}`, corners)]
    : [];
}
