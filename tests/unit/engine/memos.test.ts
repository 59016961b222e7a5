import { expect, test } from 'vitest';
import { Random } from '../../../common/random.ts';
import { compileGame } from '../../../engine/game.ts';
import { Game, machineOf } from '../../../engine/game/game.ts';
import { allMoves } from '../../../engine/game/moves.ts';
import { findShippedScenario } from '../../../schema/shipped.ts';
import { classicWith } from '../../support/own-rules.ts';

const formula = (value, params = {}) => ({
  title: 'a test',
  params: { place: 'place', ...params },
  type: 'truth',
  value,
});
const picking = (from, id, ...steps) => ({
  title: id,
  during: ['main'],
  limit: 1,
  choices: { place: { from: { all: from }, where: { formula: id }, prompt: 'Where?' } },
  do: steps.length > 0 ? steps : [{ give: 'lumber' }],
});

/** Each formula reads another part of the game, and the actions change them all. */
const RESTLESS = classicWith({
  formulas: {
    paved: formula({ any: { pieces: 'road', at: '$place', of: '$player' } }, { player: 'player' }),
    wooded: formula({ any: { hexesBy: '$place' }, where: { is: '$it', in: 'forest' } }),
    robbed: formula({ is: { placeOf: 'robber' }, in: { hexesBy: '$place' } }),
    timely: formula({
      eq: [{ numberOf: '$place' }, { plus: [{ remainder: [{ game: 'turn' }, 9] }, 2] }],
    }),
  },
  actions: {
    dig: picking('edges', 'paved', { remove: { pieces: 'road', at: '$place' } }, { give: 'brick' }),
    fell: picking('hexes', 'wooded', { transform: '$place', into: 'forest' }),
    hide: picking('corners', 'robbed'),
    swap: picking('hexes', 'timely', { renumber: '$place', to: [5] }),
  },
});

test.each([
  ['rules that keep changing the board', RESTLESS],
  ...['wagons', 'knights-seafaring', 'flooding-island'].map((id) => [id, findShippedScenario(id)]),
])('what is remembered of the board changes no move and no count of steps in %s', (_, scenario) => {
  const [program, other] = [0, 1].map(() => compileGame(scenario, { players: 4, turnLimit: 120 }));
  const [game, forgetful] = [program, other].map((each) => Game.start(each, 1));
  const random = new Random(1, 'moves');
  const seen = (each) => [allMoves(machineOf(each)), machineOf(each).stepsTaken];
  while (!game.outcome) {
    // A copy goes another way first, as a bot's trial would.
    game.clone().playMove(random.below(game.moveCount), game);
    machineOf(forgetful).versions.forEach((_, part) => machineOf(forgetful).touch(part));
    const move = random.below(game.moveCount);
    for (const each of [game, forgetful]) each.playMove(move);
    expect(String(seen(game))).toBe(String(seen(forgetful)));
  }
  expect(game.outcome.kind).not.toBe('failed');
  expect(game.turn).toBeGreaterThan(40);
});
