import { expect, test } from 'vitest';
import { generateScenario } from '../../../analysis/maps/generate/generate.ts';
import { Random } from '../../../common/random.ts';
import { compileGame } from '../../../engine/game.ts';
import { Game, machineOf } from '../../../engine/game/game.ts';
import { allMoves } from '../../../engine/game/moves.ts';
import { Trial, stateOf } from '../../../engine/game/trial.ts';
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

test('a copy of a large game is whole, though it skips what has not changed', () => {
  const scenario = generateScenario({ land: 150, islands: 5, seed: 1 });
  const program = compileGame(scenario, { players: 4, turnLimit: 40 });
  const games = [1, 2].map((seed) => Game.start(program, seed));
  const [trial, random] = [new Trial(program), new Random(1, 'moves')];
  const { sections, counters } = trial.state.at;
  const settled = counters.get('settled')!;
  expect(sections.map(({ first }) => first)).toContain(settled.first);
  const bytes = ({ cells }) => Buffer.from(cells.buffer, cells.byteOffset, 4 * trial.state.at.size);
  for (let step = 0; games.every((game) => !game.outcome); step++) {
    const game = games[+(step % 10 === 0)];
    game.playMove(random.below(game.moveCount));
    expect(bytes(trial.copyFrom(stateOf(game)).state).equals(bytes(stateOf(game)))).toBe(true);
    if (step % 3 === 0) trial.supposeCounter(settled, 1 + step, 1);
    else if (!game.outcome) trial.play(random.below(game.moveCount));
  }
});
