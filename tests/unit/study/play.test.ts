import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withHabits } from '../../../analysis/simulation/play.ts';
import { simulate } from '../../../analysis/simulation/simulate.ts';
import { type Block, playBlock, studySubjectOf } from '../../../analysis/simulation/study/block.ts';
import { reportOf } from '../../../analysis/simulation/study/lessons.ts';
import { runStudy } from '../../../analysis/simulation/study/study.ts';
import { BotRunner } from '../../../engine/bots.ts';
import { compileGame } from '../../../engine/game.ts';
import { hexId, hexesWithin } from '../../../engine/hex/coordinates.ts';
import { writeScenario } from '../../../schema/files.ts';
import { SPRINT } from '../../support/bot-cases.ts';
import { botChoices } from '../../support/bot-choices.ts';
import { hexwrightWith, scratchFolder } from '../../support/cli.ts';

const folder = scratchFolder();
const PLANNERS = Array(3).fill('planner');
const program = compileGame(SPRINT, { players: 3 });
const KEEN = { weights: { 'counter:charter': 2 } };

test('the command finds a benefit that is only a ban on rivals, as one thread does, and keeps it', async () => {
  const file = join(folder, 'sprint.scenario.json');
  writeFileSync(file, writeScenario(SPRINT));
  const run = (line: string) =>
    hexwrightWith({ HEXWRIGHT_CACHE: folder }, 'simulate', file, ...line.split(' '));
  const { json } = await run('--games 6 --workers 2 --json');
  const { habits, games } = await runStudy(studySubjectOf(program), {
    workers: [program],
    play: async (worker, block) => playBlock(worker, block),
  });
  const weight = habits.weights!['counter:charter'];
  expect(weight).toBeGreaterThan(0);
  expect(json.study).toEqual({
    games,
    seconds: expect.any(Number),
    cached: false,
    features: ['counter:charter'],
    text: expect.stringContaining('practice games'),
    lessons: [{ feature: 'counter:charter', weight, text: expect.stringContaining('“charter”') }],
  });
  const tally = simulate(program, withHabits(PLANNERS, habits), { first: 1, count: 6 });
  expect([json.turns.total, json.rules]).toEqual([tally.turns, tally.rules]);

  const { stdout } = await run('--games 1 --seed 9');
  expect(stdout).toContain(`That was in an earlier run.\n- ${json.study.lessons[0].text}`);
});

test('the sandbox’s bots, given the habits, go on as the lab played', () => {
  const logOf = (habits) => botChoices(program, 2, withHabits(PLANNERS, habits));
  const log = logOf(KEEN);
  expect(log).not.toEqual(logOf({}));
  const setup = { scenario: SPRINT, seed: 2, seats: PLANNERS.map((bot) => ({ bot })) };
  const request = { log: log.slice(0, 5), bots: PLANNERS, mostMoves: 10_000 };
  expect(new BotRunner(setup, KEEN).play(request)).toMatchObject(log.slice(5));
});

test('a block judges a game that is broken off, and not one that fails', () => {
  const block: Block = { seed: 1, habits: Array(3).fill([KEEN, {}, {}]), lastTurn: 1 };
  const { payoffs, turns } = playBlock(program, block);
  expect(turns).toEqual([2, 2, 2]);
  expect(payoffs!.flat().map(({ win }) => win)).toEqual(Array(9).fill(0));

  const echo = { title: 'Echo', on: 'echo', do: [{ emit: 'echo' }] };
  const triggers = { echo, shout: { ...echo, on: 'turn-end' } };
  const rules = { ...SPRINT.rules, events: { echo: { title: 'an echo' } }, triggers };
  expect(playBlock(compileGame({ ...SPRINT, rules }, { players: 3 }), block)).toEqual({
    turns: [1],
  });
});

test('a huge map has no study, and its report says why', () => {
  const land = new Set(SPRINT.board.hexes.map(hexId));
  const sea = hexesWithin({ q: 0, r: 0 }, 18).filter((hex) => !land.has(hexId(hex)));
  const hexes = [...SPRINT.board.hexes, ...sea.map((hex) => ({ ...hex, terrain: 'sea' }))];
  const huge = compileGame({ ...SPRINT, board: { ...SPRINT.board, hexes } }, { players: 3 });
  const { features } = studySubjectOf(huge);
  expect(features).toEqual([]);
  expect(reportOf({ habits: {}, features, games: 0 }, huge).summary).toContain('too large');
});
