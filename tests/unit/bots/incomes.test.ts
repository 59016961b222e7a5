/** Incomes are kept from one position to the next, for as long as nothing that they rest on changes. */
import { expect, it } from 'vitest';
import { Random } from '../../../common/random.ts';
import { IncomeTracker } from '../../../engine/bots/evaluation/income.ts';
import { readRules } from '../../../engine/bots/rule-analysis.ts';
import { Game, compileGame } from '../../../engine/game.ts';
import { stateOf } from '../../../engine/game/trial.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';

it.each(['knights', 'flooding-island'])('a kept income is as a fresh one in %s', (id) => {
  const game = Game.start(compileGame(findShippedScenario(id)!, { players: 4, trades: false }), 1);
  const state = stateOf(game);
  const analysis = readRules(state.program);
  expect(analysis.incomeVersions).toBeDefined();
  const [kept, random] = [new IncomeTracker(analysis), new Random(1, 'moves')];
  for (let step = 0; step < 600 && !game.outcome; step++) {
    const [fresh, seat] = [new IncomeTracker(analysis), 1 + (step % 4)];
    for (const tracker of [kept, fresh]) tracker.setBaseline(state);
    expect(kept.incomeOf(seat).join()).toBe(fresh.incomeOf(seat).join());
    game.playMove(random.below(game.moveCount));
  }
});
