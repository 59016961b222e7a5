/** The released engine and planner, built from the project's history and played beside today's. */
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { simulate } from '../../../analysis/simulation/simulate.ts';
import { type Habits, createBot } from '../../../engine/bots.ts';
import { type CompiledScenario, Game, type compileGame } from '../../../engine/game.ts';
import type { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { ROOT } from '../../support/programs.ts';
import { type Fixture, PLAYERS, type Score, scoreOf } from './match.ts';

const COMMIT = '2ffb038';
const BUILT = join(ROOT, `.cache/release-${COMMIT}`);

/** What is used of these has the same shape in both versions. */
export interface Release {
  Game: typeof Game;
  compileGame: typeof compileGame;
  createBot: typeof createBot;
  findShippedScenario: typeof findShippedScenario;
  simulate: typeof simulate;
}

const ENTRY = `
export { Game } from './engine/game/game.ts';
export { compileGame } from './engine/compile/compile.ts';
export { createBot } from './engine/bots/bot.ts';
export { findShippedScenario } from './schema/shipped.ts';
export { simulate } from './engine/simulation/simulate.ts';
`;

/** It is bundled by its own build settings, so that it runs as fast as it did. */
async function buildRelease() {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(`${BUILT}-source-`);
  try {
    const archive = join(folder, 'source.tar');
    execFileSync('git', ['archive', '--output', archive, COMMIT], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    writeFileSync(join(folder, 'entry.ts'), ENTRY);
    const outDir = join(folder, 'built');
    const { build } = await import('vite');
    await build({
      configFile: join(folder, 'build/vite/script.config.ts'),
      build: {
        outDir,
        sourcemap: false,
        rolldownOptions: { input: { release: join(folder, 'entry.ts') } },
      },
    });
    if (!existsSync(BUILT)) renameSync(outDir, BUILT);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function loadRelease(): Promise<Release> {
  if (!existsSync(BUILT)) await buildRelease();
  return import(/* @vite-ignore */ pathToFileURL(join(BUILT, 'release.js')).href);
}

/**
 * Gives a function that plays today's planner against three released ones, on `classic`. Each
 * engine keeps its own copy of the game, and moves cross as choices.
 */
export async function againstRelease(program: CompiledScenario, trades = false) {
  const release = await loadRelease();
  const classic = release.findShippedScenario('classic')!;
  const theirProgram = release.compileGame(classic, { players: PLAYERS, trades });

  return ({ seed, seat }: Fixture, habits?: Habits): Score => {
    const ours = Game.start(program, seed);
    const theirs = release.Game.start(theirProgram, seed);
    const bots = Array.from({ length: PLAYERS }, (_, index) =>
      index + 1 === seat
        ? createBot('planner', seed, seat, habits)
        : release.createBot('planner', seed, index + 1),
    );
    while (!ours.outcome) {
      const [mover, follower] = ours.seat === seat ? [ours, theirs] : [theirs, ours];
      const move = bots[ours.seat - 1].choose(mover);
      const choice = mover.choiceAt(move);
      mover.playMove(move);
      if (!follower.apply(choice).ok || ours.seat !== theirs.seat)
        throw new Error(`Seed ${seed}: the engines part at ${JSON.stringify(choice)}.`);
    }
    return scoreOf(ours, seat);
  };
}
