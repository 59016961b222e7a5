import { describe, expect, test } from 'vitest';
import {
  MOST_OF_A_KIND,
  findProblems,
  reviewDesign,
} from '../../../analysis/maps/checks/find-problems.ts';
import { acceptWarning, applyFix } from '../../../analysis/maps/fix.ts';
import { hexesWithin } from '../../../engine/hex/coordinates.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';
import { SHIPPED_SCENARIOS, findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { changed, home, island, islandWith, scenarioOn } from '../../support/design-maps.ts';
import { sampleOf } from '../../support/release.ts';

const classic = findShippedScenario('classic')!;
const { terrains } = classic.board.pools!.island;
const overseas = { '3,0': { terrain: 'sea' }, '4,0': { terrain: 'forest', numbers: [5] } };

// The gallery's test goes through them all.
test.each(sampleOf(SHIPPED_SCENARIOS, 4))('$id has no problems', (scenario) => {
  expect(findProblems(scenario).map(({ message }) => message)).toEqual([]);
});

const codes = (scenario: Scenario) => findProblems(scenario).map(({ code }) => code);

test('a blank map is told one thing', () => {
  expect(codes(scenarioOn({ hexes: [] }))).toEqual(['no-land']);
});

test('a misspelt module is not echoed by every hex that needs it', () => {
  const scenario = changed({ '0,0': { terrain: 'gold', numbers: [2] } });
  expect(
    codes({ ...scenario, modules: [...scenario.modules, { id: 'glod', version: 1 }] }),
  ).toEqual(['unknown-module']);
});

test('faults in the rules are among the problems', () => {
  const rules = { triggers: { gift: { title: 'Gift', on: 'turn-start', do: [{ give: 'wol' }] } } };
  expect(findProblems(scenarioOn({}, [], { rules }))).toMatchObject([
    { severity: 'error', message: expect.stringContaining('Did you mean “wool”?') },
  ]);
});

test('a seat whose own start region is too small is named', () => {
  const regions = {
    ...home,
    tiny: { name: 'Rock', tag: 'start', seats: [2], places: ['0,0@12', '0,0@2'] },
  };
  regions.home = { ...home.home, seats: [1, 3, 4] } as never;
  expect(findProblems(scenarioOn({ regions }))).toMatchObject([
    {
      severity: 'error',
      message: 'There is room for 1 opening building, but seat 2 needs 2 opening sites.',
    },
  ]);
});

test('the number of opening buildings comes from the rules', () => {
  const regions = { a: { name: 'Rock', tag: 'start', places: ['0,0'] } };
  const opening = (rounds: number) => {
    const modules = classic.modules.with(0, {
      id: 'base',
      version: 1,
      options: { 'opening-rounds': rounds },
    });
    return findProblems(scenarioOn({ regions }, [], { modules, players: { min: 3, max: 3 } }));
  };
  expect(opening(0)).toEqual([]);
  expect(opening(1)).toMatchObject([{ severity: 'warning' }]);
  expect(opening(2)).toMatchObject([{ severity: 'error' }]);
});

test('land is within reach by ship only over drawn water, and by a portal of a network in play', () => {
  const far = { '4,0': overseas['4,0'] };
  const gates = { ...far, '0,0': { terrain: 'portal' }, '5,0': { terrain: 'portal' } };
  expect(codes(changed(overseas, ['ships'], { regions: home }))).toEqual([]);
  expect(codes(changed(far, ['ships'], { regions: home }))).toEqual(['unreachable-land']);
  expect(codes(changed(gates, ['portals'], { regions: home }))).toEqual([]);
});

test('a river may end in another, and hexes for different counts may share a place', () => {
  const rivers = [{ path: ['0,0', '1,0', '2,0', '3,0'] }, { path: ['0,1', '1,0'] }];
  expect(codes(scenarioOn({ rivers }, ['rivers']))).toEqual([]);
  const twins = [3, 4].map((count) => ({ q: 3, r: 0, terrain: 'sea', players: [count] }));
  expect(codes(scenarioOn({ hexes: [...island(), ...twins] }))).toEqual([]);
});

test('a pool that one count outgrows is mended for that count alone', () => {
  const hexes = [...classic.board.hexes, { q: 3, r: -3, pool: 'island', players: [4] }];
  let scenario: Scenario = { ...classic, board: { ...classic.board, hexes } };
  expect(findProblems(scenario)).toMatchObject([
    { message: 'With 4 players, the pool “Island” has 19 hexes, but needs 20.' },
  ]);
  scenario = applyFix(scenario, findProblems(scenario)[0].fix!);
  scenario = applyFix(scenario, findProblems(scenario)[0].fix!);
  expect(findProblems(scenario)).toEqual([]);
  expect(scenario.board.pools!.island.terrains).toEqual(terrains);
});

test('a fix leaves pinned hexes alone', () => {
  const scenario = changed({ '0,0': { terrain: 'hills', numbers: [6], pinned: true } });
  const mended = applyFix(scenario, findProblems(scenario)[0].fix!);
  expect(mended.board.hexes.find(({ pinned }) => pinned)).toMatchObject({ numbers: [6] });
  expect(findProblems(mended)).toEqual([]);
});

describe('an accepted warning', () => {
  const scenario = changed({ '0,0': { terrain: 'hills', numbers: [6] } });
  const [{ key }] = findProblems(scenario);
  const accepted = acceptWarning(scenario, key);

  test('stays accepted through unrelated edits, and can be shown again', () => {
    const hexes = [{ q: 3, r: 0, terrain: 'sea' }, ...accepted.board.hexes.toReversed()];
    expect(reviewDesign({ ...accepted, board: { hexes } })).toMatchObject({
      problems: [],
      accepted: [{ key }],
    });
    expect(acceptWarning(accepted, key, false)).toEqual(scenario);
  });

  test('does not hide the same fault elsewhere, nor any error', () => {
    const hexes = islandWith({
      '0,0': { terrain: 'hills', numbers: [6] },
      '3,0': { terrain: 'hills', numbers: [6] },
    });
    expect(findProblems({ ...accepted, board: { hexes } })).toMatchObject([
      { places: ['2,0', '3,0'] },
    ]);
    const lone = changed({ '0,0': { terrain: 'portal' } }, ['portals']);
    expect(codes(acceptWarning(lone, findProblems(lone)[0].key))).toEqual(['lone-portal']);
  });
});

test('a flood of one kind of problem is summed up, with all of its places', () => {
  const hexes = hexesWithin({ q: 0, r: 0 }, 5).map((hex) => ({
    ...hex,
    terrain: 'gold',
    numbers: [6],
  }));
  const problems = findProblems(scenarioOn({ hexes }, ['gold']));
  expect(problems).toHaveLength(MOST_OF_A_KIND + 1);
  expect(problems.at(-1)!.message).toMatch(/There are 199 more problems like this\.$/);
  expect(new Set(problems.flatMap(({ places }) => places)).size).toBe(hexes.length);
});

test('six players are offered the cards of the large game, unless the designer has chosen', () => {
  const large = findShippedScenario('classic-large')!;
  const withBank = (options?: { bank: number }) => ({
    ...large,
    modules: large.modules.map((use) => ({
      ...use,
      options: use.id === 'base' ? options : undefined,
    })),
  });
  const [{ message, fix }, ...others] = findProblems(withBank());
  expect([message, others]).toEqual([
    'The cards are counted out for 4 players, so 6 may run short.',
    [],
  ]);
  expect(applyFix(withBank(), fix!).modules).toEqual(large.modules);
  const chosen = withBank({ bank: 19 });
  expect(applyFix(chosen, findProblems(chosen)[0].fix!).modules[0].options).toEqual({ bank: 19 });
});
