import { describe, expect, it } from 'vitest';
import { playGame } from '../../../analysis/simulation/play.ts';
import { span } from '../../../common/lists.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import type { Happening } from '../../../engine/runtime/machine/happening.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { HOMES, LAND, plannerChoice, playTurn } from '../../support/planners.ts';
import { CITY, type Setting, type Table, table } from '../../support/table.ts';

const teams = (setting: Setting) =>
  table({ ...LAND, players: 4, modules: ['partners'], pieces: HOMES, target: 16, ...setting });
const choicesOfMany = (game: Table) =>
  new Set(span(1, 13).map((seed) => plannerChoice(game, seed)));

describe('a planner with a partner', () => {
  it('blocks a rival’s settlement, and not its partner’s city on a better hex', () => {
    const pieces = 'settlement 0,3@6 1; city 0,0@10 3; settlement 2,-2@12 2';
    const game = teams({ from: 'before-roll', pieces }).roll(7);
    expect(['2,-2', '2,-3', '3,-3']).toContain(plannerChoice(game));
  });

  it('robs the rival, though its partner has the very card that it lacks', () => {
    const game = teams({
      from: 'before-roll',
      pieces: 'settlement 0,3@6 1; settlement 0,0@10 3; settlement 0,0@2 2',
      hands: { 1: { ...CITY, ore: 2 }, 2: { wool: 1 }, 3: { ore: 5 } },
    });
    expect([...choicesOfMany(game.roll(7).play('0,0'))]).toEqual(['seat-2']);
  });

  it('does not block where only its partner has cards to take', () => {
    const game = teams({
      from: 'before-roll',
      pieces: 'settlement 0,3@6 1; settlement 0,0@6 3; city 0,0@2 0,0@10 2; city 3,-3@12 -3,3@6 2',
      hands: { 3: { ore: 2 } },
      target: 9,
    });
    expect(choicesOfMany(game.roll(7))).not.toContain('0,0');
  });

  it('spends its own cards on the point that wins for its partner', () => {
    const items = { badge: { name: 'badge', points: 1 } };
    const steps = [{ give: 'badge', to: { first: { partners: '$player' } } }];
    const actions = { honour: { title: 'Honour', during: ['main'], cost: { wool: 1 }, do: steps } };
    const game = teams({ rules: { items, actions }, target: 3, hands: { 1: { wool: 1 } } });
    playTurn(game);
    expect(game.game.outcome).toMatchObject({ winners: [1, 3] });
  });

  it('pays a card that it could use for three that are new to its partner', () => {
    const steps = [{ give: 'grain', amount: 3, to: { first: { partners: '$player' } } }];
    const send = { title: 'Send', during: ['main'], cost: { ore: 1 }, limit: 1, do: steps };
    const game = teams({ rules: { actions: { send } }, hands: { 1: { ore: 1 } } });
    expect(playTurn(game)).toContain('scenario/send');
  });

  it('does not take its partner’s hidden cards for a win that has not come', () => {
    const game = teams({ target: 3, hands: { 2: { wool: 1 }, 3: { knight: 1, wool: 1 } } });
    expect([...choicesOfMany(game)]).toEqual(['done']);
  });

  it('gives away cards that a 7 would take, and does not look at what it cannot use', () => {
    const game = teams({ hands: { 1: { lumber: 3, wool: 3, grain: 3 }, 3: { lumber: 1 } } });
    const choices = playTurn(game);
    expect(choices).toContain('partners/give');
    expect(choices).not.toContain('partners/look');
  });

  it.each([
    [3, 'accept'],
    [2, 'done'],
  ])(
    'in seat %i answers “%s” to an even offer from seat 1, who is about to win',
    (seat, answer) => {
      const game = teams({
        target: 3,
        hands: { 1: { lumber: 1 }, 2: { brick: 1 }, 3: { brick: 1 } },
      });
      game.play('player-trade/offer', { choose: 'offer', give: { lumber: 1 }, get: { brick: 1 } });
      while (game.game.seat !== seat) game.play('done');
      expect(plannerChoice(game)).toBe(answer);
    },
  );

  it('spares its partner in whole games', () => {
    const program = compileGame(findShippedScenario('partners')!, { players: 4 });
    const thefts: boolean[] = [];
    const observer = (event: Happening) => {
      if (event.kind !== 'transfer' || !event.drawn || !event.from.startsWith('seat')) return;
      thefts.push(Number(event.from.at(-1)) % 2 === Number(event.to.at(-1)) % 2);
    };
    for (const seed of [1, 2, 3]) playGame(program, seed, Array(4).fill('planner'), { observer });
    expect(thefts.length).toBeGreaterThan(20);
    expect(thefts).not.toContain(true);
  });
});
