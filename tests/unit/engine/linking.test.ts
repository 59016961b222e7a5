import { describe, expect, test } from 'vitest';
import { checkRules } from '../../../engine/rules/check-rules.ts';
import { linkRules } from '../../../engine/rules/link.ts';
import { withModule } from '../../../engine/rules/modules.ts';
import type { RuleModule, RuleSections } from '../../../schema/format/rule-module.ts';
import type { ModuleUse } from '../../../schema/format/scenario.ts';
import { SHIPPED_MODULES } from '../../../schema/shipped/catalogue.ts';
import { table } from '../../support/table.ts';

const using = (...ids: string[]) =>
  ids.reduce<ModuleUse[]>((modules, id) => withModule({ modules }, id), []);
const use = (id: string, options?: ModuleUse['options']) => ({ id, version: 1, options });
const own = (id: string, sections: RuleSections): RuleModule => ({
  formatVersion: 1,
  id,
  version: 1,
  title: id,
  ...sections,
});
const told = (source: Parameters<typeof linkRules>[0]) =>
  linkRules(source).problems.map(({ pointer, message }) => `${pointer} ${message}`);
const titleOf = (id: string) => SHIPPED_MODULES.find((module) => module.id === id)!.title;
const gem = { name: 'gem', look: { colour: '#336699' } };

test('the same rules are linked once, and any that differ are linked afresh', () => {
  const source = {
    modules: [use('base', { roads: 9 }), use('mine')],
    ownModules: [own('mine', {})],
  };
  const ruleset = linkRules(source);
  expect(
    linkRules({ modules: structuredClone(source.modules), ownModules: [...source.ownModules] }),
  ).toBe(ruleset);
  for (const change of [
    { modules: [use('base', { roads: 8 }), use('mine')] },
    { ownModules: [own('mine', { items: { gem } })] },
    { ownModules: [...source.ownModules, own('other', {})] },
    { rules: { items: { gem } } },
    { pictures: { gem: { type: 'png' as const, data: '' } } },
  ])
    expect(linkRules({ ...source, ...change })).not.toBe(ruleset);
});

describe('modules that cannot go together', () => {
  test.each([
    ['dragon', 'rat-thief', 'both replace the robber'],
    ['rat-thief', 'dragon', 'both replace the robber'],
    ['voyage', 'ships', 'The longship is the only ship'],
    ['voyage', 'two-players', 'both replace “A turn”'],
  ])('%s and %s are both named, once, with the reason', (first, second, reason) => {
    const problems = told({ modules: using(first, second) });
    expect(problems).toHaveLength(1);
    for (const part of [titleOf(first), titleOf(second), reason])
      expect(problems[0]).toContain(part);
  });

  test('two that define the same thing', () => {
    const ownModules = [own('mine', { items: { gem } }), own('quarry', { items: { gem } })];
    expect(told({ modules: [use('mine'), use('quarry')], ownModules })).toEqual([
      '/ownModules/1/items/gem “mine” and “quarry” cannot be used together: both have something called “gem”.',
    ]);
  });

  test('every shipped module is free of problems with just what it requires', () => {
    const problems = SHIPPED_MODULES.flatMap(({ id }) => {
      const ruleset = linkRules({ modules: using('base', id) });
      return [...ruleset.problems, ...checkRules(ruleset).problems];
    });
    expect(problems).toEqual([]);
  });
});

describe('the list of modules', () => {
  test('gains what a module requires, first and once', () => {
    expect(using('ships', 'pirate').map(({ id }) => id)).toEqual([
      'base',
      'ships',
      'robber',
      'pirate',
    ]);
  });

  test.each([
    [[use('base'), use('volcanoe')], /^\/modules\/1\/id .*“volcanoe”.*Did you mean “volcano”/],
    [[use('base'), use('base')], /^\/modules\/1 “Base game” is switched on twice/],
    [[use('ships')], /^\/modules\/0 “Ships” needs “Base game”/],
    [[{ id: 'base', version: 99 }], /^\/modules\/0\/version .*version 99/],
    [[use('base', { raods: 3 })], /^\/modules\/0\/options\/raods .*Did you mean “roads”/],
    [[use('base', { bank: 0 })], /^\/modules\/0\/options\/bank .*from 1 to 999/],
    [[use('base'), use('volcano', { alike: 1 })], /true or false/],
    [[use('base'), use('volcano', { yield: 'resources' })], /Did you mean “resource”/],
    [[use('base'), use('gold-river', { yield: 'coin' })], /needs “Coins”/],
  ])('%j has one problem', (modules, message) => {
    expect(told({ modules })).toEqual([expect.stringMatching(message)]);
  });

  test('an option reaches the things that use it, and a bad one keeps its default', () => {
    const { items, pieces } = linkRules({ modules: [use('base', { bank: 24, roads: -1 })] });
    expect([items.get('ore')!.supply, pieces.get('road')!.stock]).toEqual([24, 15]);
  });

  test('a scenario’s own module hides a shipped one of the same id', () => {
    const { items, terrains } = linkRules({
      modules: [use('gold')],
      ownModules: [own('gold', { items: { gem } })],
    });
    expect([items.has('gem'), terrains.has('gold')]).toEqual([true, false]);
  });
});

describe('replacing and switching off', () => {
  test('a replacement of a replacement wins, in whatever order the modules are listed', () => {
    for (const modules of [using('dragon'), using('dragon').toReversed()])
      expect(linkRules({ modules }).procedures.get('raid')!.module.id).toBe('dragon');
  });

  test('a scenario can replace a procedure that a module has replaced', () => {
    const procedures = { raid: { title: 'Alms', replaces: true, do: [{ give: 'ore' }] } };
    const game = table({ rules: { procedures }, from: 'before-roll' }).roll(7);
    expect([game.hands[0], game.asking]).toEqual([{ ore: 1 }, '1 main']);
  });

  test('a rule that is switched off leaves the game', () => {
    const hands = { 1: { wool: 4 } };
    expect(table({ hands }).allows('trade-with-bank')).toBe(true);
    const rules = { disables: ['base/trade-with-bank'] };
    expect(table({ hands, rules }).allows('trade-with-bank')).toBe(false);
  });

  test('a misspelt rule is reported, but one of an absent module is not', () => {
    const rules = { disables: ['pirate/plunder', 'base/build-raod'] };
    expect(told({ modules: using('base'), rules })).toEqual([
      expect.stringMatching(/^\/rules\/disables\/1 .*Did you mean “base\/build-road”/),
    ]);
  });

  test('a reserved name is refused, and “constructor” is a name like any other', () => {
    expect(told({ modules: [], rules: { items: { bank: gem } } })).toHaveLength(1);
    const items = Object.fromEntries([['constructor', gem]]);
    const actions = { find: { title: 'Find', during: ['main'], do: [{ give: 'constructor' }] } };
    expect(Object.entries(table({ rules: { items, actions } }).play('find').hands[0])).toEqual([
      ['constructor', 1],
    ]);
  });
});
