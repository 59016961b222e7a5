/** What the lab knows of a scenario before any game is played. Plain data, for passing between threads. */
import { capitalised, nameFor } from '../../common/english.ts';
import type { BotName } from '../../engine/bots.ts';
import type { CompiledScenario } from '../../engine/game.ts';
import { cornersOfHex } from '../../engine/hex.ts';
import {
  type Linked,
  type Ruleset,
  addedModules,
  checkRules,
  impliedTriggers,
  fixedValue,
  isInBaseGame,
} from '../../engine/rules.ts';
import { transformations } from '../maps/parts/needed-parts.ts';
import { type Survey, surveyOf } from '../maps/survey/survey.ts';
import { teamsOf } from '../simulation/teams.ts';
import { type Areas, areasOf } from './areas.ts';
import { type Home, homesOf } from './homes.ts';

export interface RuleFacts {
  id: string;
  title: string;
  kind: 'action' | 'trigger' | 'award' | 'ending';
  module: string;
  moduleTitle: string;
  /** The base game does not have it. */
  added: boolean;
  shipped: boolean;
  /** A trigger that sets the game up, comes round in every turn or round, or only notes something down. Or an action that only shows cards, which bots have no use for. */
  isBookkeeping: boolean;
}

export interface Named {
  id: string;
  name: string;
  colour?: string;
}

export interface PointSource extends Named {
  /** The base game does not have it. */
  added: boolean;
}

export interface Subject extends Areas {
  players: number;
  homes: Home[];
  /** The seats of each team, if there are teams. */
  teams: number[][];
  /** Whether any rule gives one. Turns are then no measure of rounds. */
  hasExtraTurns: boolean;
  /** Whether planners fill every seat. Otherwise who wins says nothing about the scenario. */
  allPlanners: boolean;
  rules: RuleFacts[];
  /** Those that the base game lacks. Some have no rule whose uses can be counted. */
  modules: Named[];
  items: Named[];
  /** Their ids are the keys of a record's `pointsFrom`. */
  pointSources: PointSource[];
  /** The corners that touch land, or what may turn out to be. */
  sites: string[];
}

export const plannersFor = (players: number): BotName[] => Array<BotName>(players).fill('planner');

export const areAllPlanners = (bots: readonly BotName[]): boolean =>
  bots.every((bot) => bot === 'planner');

export function subjectOf(program: CompiledScenario, bots: readonly BotName[]): Subject {
  const { scenario, ruleset, players } = program;
  const survey = surveyOf(scenario, players, ruleset);
  const land = survey.tiles.filter((tile) => tile.mayBeLand);
  return {
    ...areasOf(program),
    homes: homesOf(program),
    players,
    teams: teamsOf(program),
    hasExtraTurns: checkRules(ruleset)
      .graph.uses('writes', 'turn')
      .some(({ visit }) => visit?.step?.name === 'extraTurn'),
    allPlanners: areAllPlanners(bots),
    rules: rulesOf(program, survey),
    modules: addedModules(ruleset).map(({ id, title }) => ({ id, name: title })),
    items: [...ruleset.items.values()].map((item) => ({
      id: item.id,
      name: nameFor(item, 2),
      colour: item.look?.colour,
    })),
    pointSources: pointSourcesOf(ruleset),
    sites: [...new Set(land.flatMap(({ hex }) => cornersOfHex(hex)))],
  };
}

type Countable = Linked<'actions' | 'triggers' | 'awards' | 'endings'>;

function isBookkeepingTrigger(rule: Countable, ruleset: Ruleset): boolean {
  if (!('on' in rule)) return false;
  const setsUp = rule.on === 'game-start' || rule.on === 'setup-end';
  const always = rule.if === undefined || fixedValue(rule.if) === true;
  const everyTurn =
    always && ['round-start', 'turn-start', 'turn-end', 'between-turns'].includes(rule.on);
  return setsUp || everyTurn || (rule.module.shipped && onlyKeepsCount(rule.id, ruleset));
}

/** Whether all that a trigger's steps do is to set counters. */
function onlyKeepsCount(id: string, ruleset: Ruleset): boolean {
  const { triggers, graph } = checkRules(ruleset);
  const trigger = triggers.find(({ rule }) => rule.id === id);
  const steps = trigger ? graph.visitsIn(trigger).filter(({ step }) => step) : [];
  const uses = trigger ? graph.usesIn(trigger) : [];
  return steps.every((visit) => {
    const own = uses.filter((use) => use.visit === visit);
    return (
      own.length > 0 && own.every(({ verb, topic }) => verb === 'writes' && topic === 'counters')
    );
  });
}

export function onlyShowsCards(id: string, ruleset: Ruleset): boolean {
  const { actions, graph } = checkRules(ruleset);
  const action = actions.find(({ rule }) => rule.id === id);
  const steps = action ? graph.visitsIn(action).flatMap(({ step }) => step?.name ?? []) : [];
  return (
    steps.includes('look') && steps.every((name) => ['look', 'if', 'forEach', 'say'].includes(name))
  );
}

/** The terrains that are never on this map, whatever is dealt, discovered or made. */
function absentTerrains(survey: Survey): Set<string> {
  const dealt = survey.tiles.flatMap(({ terrain, odds }) => [terrain, ...odds.keys()]);
  const present = new Set([...dealt, ...transformations(survey).keys()].map((each) => each?.id));
  return new Set([...survey.ruleset.terrains.keys()].filter((id) => !present.has(id)));
}

/** Those that can happen with the map, the options and the settings as they are. */
function rulesOf({ ruleset, actions }: CompiledScenario, survey: Survey): RuleFacts[] {
  const absent = absentTerrains(survey);
  // A designer's own rule stays, as they will want to hear that it never came up.
  const isForOtherMaps = (rule: Countable): boolean =>
    rule.module.shipped && 'for' in rule && Boolean(rule.for?.every((id) => absent.has(id)));
  const facts = (kind: RuleFacts['kind'], rules: Countable[]): RuleFacts[] =>
    rules
      .filter((rule) => !('if' in rule) || fixedValue(rule.if) !== false)
      .filter((rule) => !isForOtherMaps(rule))
      .map((rule) => ({
        id: rule.id,
        title: rule.title,
        kind,
        module: rule.module.id,
        moduleTitle: rule.module.title,
        added: !isInBaseGame(rule.module),
        shipped: rule.module.shipped,
        isBookkeeping: isBookkeepingTrigger(rule, ruleset) || onlyShowsCards(rule.id, ruleset),
      }));
  const offered = actions.map(({ rule }) => rule);
  const all = [
    ...facts('action', offered),
    ...facts('trigger', [...impliedTriggers(ruleset), ...ruleset.triggers.values()]),
    ...facts('award', [...ruleset.awards.values()]),
    ...facts('ending', [...ruleset.endings.values()]),
  ];
  return ruleset.modules.flatMap(({ id }) => all.filter(({ module }) => module === id));
}

function pointSourcesOf({ pieces, items, awards, scores }: Ruleset): PointSource[] {
  const things = (source: string, all: Iterable<Linked<'pieces' | 'items'>>): PointSource[] =>
    [...all]
      .filter(({ points }) => points)
      .map((thing) => ({
        id: `${source}:${thing.id}`,
        name: capitalised(nameFor(thing, 2)),
        added: !isInBaseGame(thing.module),
      }));
  const rules = (source: string, all: Iterable<Linked<'awards' | 'scores'>>): PointSource[] =>
    [...all].map(({ id, title, module }) => ({
      id: `${source}:${id}`,
      name: title,
      added: !isInBaseGame(module),
    }));
  return [
    ...things('piece', pieces.values()),
    ...things('item', items.values()),
    ...rules('award', awards.values()),
    ...rules('score', scores.values()),
  ];
}
