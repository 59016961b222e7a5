/** What the planner reads from the engine must be what the rules would do. */
import { describe, expect, it } from 'vitest';
import { Random } from '../../../common/random.ts';
import { IncomeTracker } from '../../../engine/bots/evaluation/income.ts';
import { barredBy } from '../../../engine/bots/barred.ts';
import { WayMap } from '../../../engine/bots/evaluation/sites/way-map.ts';
import { span } from '../../../common/lists.ts';
import { WEIGHTS } from '../../../engine/bots/evaluation/weights.ts';
import { Planner } from '../../../engine/bots/planner.ts';
import { readRules } from '../../../engine/bots/rule-analysis.ts';
import { analysisOf } from '../../../engine/bots/study/study.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { Trial, stateOf } from '../../../engine/game/trial.ts';
import { Change } from '../../../engine/runtime/world/memory.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { HOMES, LAND, playTurn } from '../../support/planners.ts';
import { type Setting, type Table, scenarioFor, table } from '../../support/table.ts';

const studyOf = (setting: Setting) =>
  analysisOf(compileGame(scenarioFor({ ...LAND, ...setting }), { players: 3 }));
const LOOK = { colour: '#999999', motif: 'none' };
const FOREST = { hexes: { '0,0': 'forest 6' } };

/** By item, in 36 rolls. */
function incomeIn({ game }: Table, analysis = readRules(stateOf(game).program)) {
  const tracker = new IncomeTracker(analysis);
  tracker.setBaseline(stateOf(game));
  const { ids } = analysis.program.things.items;
  const amounts = [...tracker.incomeOf(1)].map((amount, item) => [
    ids[item],
    +(36 * amount).toFixed(3),
  ]);
  return Object.fromEntries(amounts.filter(([, amount]) => amount));
}

/** What is left of five rolls in 36 while the robber stays. */
const BLOCKED = expect.closeTo(5 * (1 - WEIGHTS.blockade));

describe('income', () => {
  it.each([
    ['settlement 0,0@4 1', { lumber: 5 }],
    ['city 0,0@4 1', { lumber: 5, paper: 5 }],
    ['city 0,0@4 1; robber 0,0', { lumber: BLOCKED, paper: BLOCKED }],
  ])('follows the modifiers of single items: %s', (pieces, income) => {
    expect(incomeIn(table({ ...FOREST, modules: ['commodities'], pieces }))).toEqual(income);
  });

  it('counts once what a terrain also yields, and what a modifier brings in', () => {
    const reef = {
      name: 'reef',
      ground: 'land',
      numbered: true,
      yields: 'ore',
      alsoYields: ['wool'],
      look: LOOK,
    };
    const mud = {
      title: 'Mud',
      modify: 'yield-of',
      for: ['brick'],
      if: { eq: ['$crop', 'ore'] },
      effect: 'add',
      value: 1,
    };
    const rules = { terrains: { reef }, modifiers: { mud } };
    const game = table({
      ...LAND,
      hexes: { ...LAND.hexes, '0,-3': 'reef 6' },
      rules,
      pieces: 'city 0,-3@12 1',
    });
    expect(incomeIn(game, analysisOf(stateOf(game.game).program))).toEqual({
      ore: 10,
      wool: 10,
      brick: 5,
    });
  });

  it('falls by the same whether a blockade is followed or all is worked out again', () => {
    const state = stateOf(
      table({ ...FOREST, modules: ['commodities'], pieces: 'city 0,0@4 1; robber 2,0' }).game,
    );
    const { program, things, graph } = state;
    const tracker = new IncomeTracker(readRules(program));
    tracker.setBaseline(state);
    const trial = new Trial(program).copyFrom(state);
    trial.supposeMoved(things.kindFacts[things.kinds.of('robber')].firstPiece, graph.find('0,0'));
    const gain = (changes: number) =>
      tracker.gain(trial.state, changes, Float64Array.of(0, 1, 0, 0));
    expect(gain(Change.pieces)).toBeLessThan(0);
    expect(gain(Change.pieces)).toBeCloseTo(gain(Change.other), 10);
  });
});

describe('the site map', () => {
  function considering({ game }: Table) {
    const state = stateOf(game);
    const planner = new Planner(readRules(state.program), 1, new Random(1, 'bot'));
    return (place: string) => {
      planner.consider(state);
      return planner.evaluator.placeWorth(planner.guess, state.graph.find(place));
    };
  }

  it('follows a harbour that moves to a corner', () => {
    const steps = [
      { moveHarbour: { first: { placesTagged: 'port' } }, to: { first: { placesTagged: 'bay' } } },
    ];
    const game = table({
      ...FOREST,
      pieces: 'city 0,0@4 1',
      board: {
        harbours: [{ at: '0,3@6', trade: 'lumber' }],
        markers: [
          { at: '0,-3@12', tag: 'bay' },
          { at: '0,3@6', tag: 'port' },
        ],
      },
      rules: {
        tags: { bay: { name: 'bay', on: 'corner' }, port: { name: 'port', on: 'corner' } },
        actions: { tow: { title: 'Tow', during: ['main'], do: steps } },
      },
    });
    const worth = considering(game);
    const [port, bay] = ['0,3@6', '0,-3@12'].map(worth);
    game.play('tow');
    expect(port).toBeGreaterThan(bay);
    expect(['0,3@6', '0,-3@12'].map(worth)).toEqual([bay, port]);
  });

  it('lets roads take the paths of a crossroads, and no other spokes', () => {
    const market = { name: 'market', ground: 'land', crossroads: [1, 4], look: LOOK };
    const state = stateOf(
      table({ hexes: { '0,0': 'market' }, rules: { terrains: { market } } }).game,
    );
    const ways = new WayMap(readRules(state.program), 1, barredBy({}, state.program));
    ways.state = state;
    const spokes = span(state.graph.firstSpoke, state.graph.size);
    expect(spokes.filter((spoke) => ways.networksAt(spoke))).toHaveLength(2);
  });

  it.each([
    [{ blocksRoutes: true }, false],
    [{ anchorsRoutes: true }, false],
    [{ shares: true }, true],
  ])('has a site under a piece with %o: %s', (traits, isOpen) => {
    const rules = { pieces: { post: { name: 'post', on: 'corner', ...traits } } };
    const worth = considering(table({ ...FOREST, rules, pieces: 'post 0,0@4 2' }));
    expect([worth('0,0@4') > 0, worth('0,0@6') > 0]).toEqual([isOpen, true]);
  });
});

describe('the study', () => {
  it('finds how many turns have a roll', () => {
    const rolls = (id: string) =>
      analysisOf(compileGame(findShippedScenario(id)!, { players: 5 })).rollsPerTurn;
    expect(rolls('classic-paired')).toBeCloseTo(0.5, 1);
    const again = {
      title: 'Again',
      on: 'turn-end',
      if: { turnIs: 'regular' },
      do: [{ extraTurn: '$player' }],
    };
    expect(studyOf({ rules: { triggers: { again } } }).rollsPerTurn).toBe(1);
  });

  it('is exact beside a die of the rules’ own, and counts commodities towards the hand limit', () => {
    const { program, terrains, cardTokens, safeCards } = studyOf({
      modules: ['event-die', 'commodities', 'volcano'],
    });
    const { flows, hazards } = terrains[program.things.terrains.of('volcano')];
    expect(hazards.corner.onNumber).toBeCloseTo(1 / 6, 10);
    expect(flows).toEqual([]);
    expect([safeCards, ...cardTokens.map((item) => program.things.items.ids[item])]).toEqual([
      7,
      'paper',
      'fine-cloth',
      'coinage',
    ]);
  });
});

describe('the planner', () => {
  const FISHING = { ...LAND, modules: ['old-boot'], pieces: HOMES };

  it('passes on what raises the points that it needs', () => {
    expect(playTurn(table({ ...FISHING, hands: { 1: { 'old-boot': 1 } } }))).toContain(
      'old-boot/pass',
    );
  });

  it('finds the action that lets it end its turn, though another costs nothing', () => {
    const idle = { title: 'Idle', during: ['main'], do: [{ say: 'Idle.' }] };
    const tithe = { title: 'Tithe', during: ['main'], cost: { ore: 1 }, do: [] };
    const owed = {
      title: 'Owed',
      modify: 'can-finish',
      for: ['main'],
      if: { gt: [{ amount: 'ore' }, 0] },
      effect: 'forbid',
    };
    const rules = { actions: { idle, tithe }, modifiers: { owed } };
    const game = table({ ...LAND, pieces: HOMES, rules, hands: { 1: { ore: 1 } } });
    expect(playTurn(game).slice(-2)).toEqual(['scenario/tithe', 'done']);
  });

  it('pays by value with nothing left over, and does not take such tokens for resources', () => {
    const game = table({
      ...FISHING,
      hands: { 1: { 'one-fish': 1, 'two-fish': 1, 'three-fish': 1 } },
    });
    game.play('fish/buy-road | 0,0@3');
    expect(playTurn(game).slice(0, 2).sort()).toEqual(['three-fish', 'two-fish']);
    expect(readRules(stateOf(game.game).program).resources).toHaveLength(5);
  });
});
