import { describe, expect, it } from 'vitest';
import { SHIPPED_SCENARIOS, findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { sampleOf } from '../../support/release.ts';
import { faultsIn, idleRules, playPlanners } from '../../sweep/sweep.ts';

describe('a slice of the sweep', () => {
  it.each(sampleOf(SHIPPED_SCENARIOS, 12))('has planners finish $id', (scenario) => {
    expect(faultsIn(playPlanners(scenario, scenario.players.min, 1))).toEqual([]);
  });

  it('finds rules that are rare by nature in the examples', () => {
    const scenario = findShippedScenario('volcano-gold')!;
    const { inExamplesOnly, neverUsed } = idleRules(scenario, [playPlanners(scenario, 3, 1)]);
    expect(inExamplesOnly).toContain('fallen-cities/raise-city');
    expect(neverUsed).toEqual([]);
  });

  it('counts a rule that runs as an example is set up', () => {
    // This map places the robber itself, so no game needs the rule.
    const scenario = findShippedScenario('cloth')!;
    const { inExamplesOnly } = idleRules(scenario, [playPlanners(scenario, 3, 1)]);
    expect(inExamplesOnly).toContain('robber/start-in-desert');
  });

  it('finds a game that cannot be won and a rule that nothing uses', () => {
    const actions = { wish: { title: 'Wish', during: ['main'], if: false, do: [] } };
    const scenario = { ...findShippedScenario('classic')!, pointsToWin: 40, rules: { actions } };
    const tally = playPlanners(scenario, 3, 1);
    expect(faultsIn(tally)).toEqual(['seed 1 stalled in turn 1000']);
    expect(idleRules(scenario, [tally]).neverUsed).toEqual(['scenario/wish']);
  });
});
