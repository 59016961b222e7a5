/** Against the maps and the server that Pioneers ships. The project holds no copy of either. */
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProblems } from '../../../analysis/maps/checks/find-problems.ts';
import { exportPioneers } from '../../../analysis/pioneers/export.ts';
import { Random } from '../../../common/random.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { Game } from '../../../engine/game/game.ts';
import { hexId } from '../../../engine/hex/coordinates.ts';
import { hexesTouching } from '../../../engine/hex/places.ts';
import { writeScenario } from '../../../schema/files/write-text.ts';
import { isError } from '../../../schema/format/problem.ts';
import { nearestPlayerCount } from '../../../schema/format/scenario.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { hexwright, scratchFolder } from '../../support/cli.ts';
import { opened } from '../../support/files.ts';
import { PROGRAMS, lacks } from '../../support/programs.ts';
import { allOrSample } from '../../support/release.ts';

const MAPS = '/usr/share/games/pioneers';
const NAMES = existsSync(MAPS) ? readdirSync(MAPS).filter((name) => name.endsWith('.game')) : [];

const textOf = (name) => readFileSync(join(MAPS, name), 'utf8');
const scenarioOf = (name) => opened(textOf(name)).value;
const exported = (scenario) => exportPioneers(scenario, nearestPlayerCount(scenario), 1);
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

describe.skipIf(lacks('pioneers'))('Pioneers’ own maps', () => {
  test('are all there', () => expect(NAMES).toHaveLength(28));

  test('the default one has its known rows of numbers', () => {
    const { hexes } = opened(textOf('default.game').replace('random-terrain', '')).value.board;
    const land = hexes.filter(({ terrain }) => terrain !== 'sea');
    const row = (y) =>
      land
        .filter(({ r }) => r === y)
        .map(({ numbers }) => numbers ?? '-')
        .join(' ');
    expect([1, 2, 3, 4, 5].map(row)).toEqual([
      '11 12 9',
      '4 6 5 10',
      '- 3 11 4 8',
      '8 10 9 3',
      '5 2 6',
    ]);
  });

  test.each(NAMES)('%s comes in whole, and is the same after export and import', (name) => {
    const text = textOf(name);
    const [map] = /(?<=^map$)[^.]*/m.exec(text);
    const scenario = opened(writeScenario(scenarioOf(name))).value;
    const { hexes, harbours = [] } = scenario.board;
    expect(hexes).toHaveLength(count(map, /(?<![a-zR])[stpfhmdg]/g));
    expect(harbours).toHaveLength(count(map, /s[lwgbo?]/g));
    expect(hexes.filter(({ pinned }) => pinned)).toHaveLength(count(map, /\+/g));
    expect(hexes.some(({ pool }) => pool)).toBe(/^random-terrain/m.test(text));
    const errors = findProblems(scenario).filter(isError);
    expect(errors.length > 0).toBe(name === 'lobby.game');

    const back = exported(scenario);
    const again = opened(back.text).value;
    expect(back.notCarried).toEqual([]);
    expect(again.modules).toEqual(scenario.modules);
    expect(atOrigin(again.board)).toEqual(atOrigin(scenario.board));
  });

  const games = NAMES.filter((name) => name !== 'lobby.game');
  const sample = ['default.game', 'seafarers-gold.game', 'conquest.game'];

  test.each(allOrSample(games, (name) => sample.includes(name)))(
    '%s is won by a planner, and stands up to random moves',
    async (name) => {
      // Through the built command, which plays several times faster than modules under test.
      const { json } = await hexwright(
        'simulate',
        join(MAPS, name),
        '--no-study',
        '--games',
        '1',
        '--json',
      );
      expect(json).toMatchObject({ finished: 1 });
      expect(playAtRandom(scenarioOf(name)).outcome).toEqual({ kind: 'stalled' });
    },
  );

  test('the lobby says why it is no game', () => {
    expect(findProblems(scenarioOf('lobby.game'))[0].message).toMatch(/^Winning takes 99 points/);
  });
});

function playAtRandom(scenario) {
  const players = scenario.players.min;
  const game = Game.start(compileGame(scenario, { players, trades: false, turnLimit: 100 }), 1);
  const random = new Random(1, 'moves');
  while (!game.outcome) game.playMove(random.below(game.moveCount));
  return game;
}

/** What a board holds, wherever it lies: an export drops empty rows and columns at the rim. */
function atOrigin({ hexes, harbours = [], pieces = [], regions, pools }) {
  const [{ q: left, r: top }] = hexes;
  const moved = (place) => place.replace(/(-?\d+),(-?\d+)/, (_, q, r) => `${q - left},${r - top}`);
  const land = new Set(
    hexes.filter(({ terrain }) => terrain !== 'sea').map(({ q, r }) => `${q},${r}`),
  );
  const isOnLand = (corner) => hexesTouching(corner).some((hex) => land.has(hexId(hex)));
  return {
    hexes: hexes.map((hex) => ({ ...hex, q: hex.q - left, r: hex.r - top })),
    placed: [...harbours, ...pieces]
      .map((part) => JSON.stringify({ ...part, at: moved(part.at) }))
      .sort(),
    barred: regions?.barred.places.filter(isOnLand).map(moved).sort(),
    pools,
  };
}

describe.skipIf(lacks('pioneers'))('Pioneers’ server', () => {
  const folder = scratchFolder();

  /** It listens on every interface and announces itself, so it gets a network of its own. */
  function load(name, text) {
    const path = join(folder, name);
    writeFileSync(path, text);
    const server = [PROGRAMS.pioneers.path, '--file', path, '--empty-timeout', '1'];
    const env = { ...process.env, HOME: folder, LC_ALL: 'C.UTF-8' };
    return new Promise((done) => {
      execFile('unshare', ['--net', '--map-root-user', ...server], { env }, (error, ...output) =>
        done({ name, code: error?.code ?? 0, output: output.join('') }),
      );
    });
  }

  test('loads what we export, and refuses what is broken', async () => {
    const settings =
      'use-dice-deck\ncheck-victory-at-end-of-turn\nisland-discovery-bonus 2,-1\nsevens-rule 1\n';
    const scenarios = [
      ...['classic', 'classic-large', 'seafaring', 'portals', 'rivers'].map(findShippedScenario),
      opened(textOf('conquest.game') + settings).value,
    ];
    const texts = scenarios.map((scenario) => exported(scenario).text);
    const [broken, ...results] = await Promise.all(
      [`nonsense\n${texts[0]}`, ...texts].map((text, index) => load(`${index}.game`, text)),
    );
    expect(broken.output).toContain('Cannot load');
    for (const result of results) {
      expect(result).toMatchObject({ code: 0, output: expect.not.stringContaining('WARNING') });
    }
  });
});
