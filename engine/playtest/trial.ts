import type { LogEntry } from '../../schema/format/play.ts';
import type { Game } from '../game/game.ts';
import type { Happening } from '../game/happening.ts';
import { recorder } from './recorder.ts';

export interface Trial {
  game: Game;
  happenings: Happening[];
  /** Why an entry was refused. Those after it were not tried. */
  refusal?: string;
}

/** Plays entries on a copy of a game. */
export function trial(original: Game, entries: readonly LogEntry[]): Trial {
  const game = original.clone();
  const happenings: Happening[] = [];
  game.observer = recorder(happenings);
  for (const entry of entries) {
    const applied = game.apply(entry);
    if (!applied.ok) return { game, happenings, refusal: applied.reason };
  }
  return { game, happenings };
}
