import type { StudyStore } from '../../analysis/study.ts';
import type { Habits } from '../../engine/bots.ts';
import type { Setup } from '../../engine/game.ts';
import type { SavedGame } from '../../schema/format.ts';
import type { AppWindow, Drafts, Menus, Settings } from '../host/host.ts';
import type { Unsubscribe } from '../host/messaging.ts';
import type { ToEditor, ToSandbox } from '../host/playtest.ts';
import type { Bots } from './match/autoplay.svelte.ts';

/** All that the sandbox needs from outside. A page for testers has no editor, menus, settings or studies. */
export interface SandboxHost {
  listen(listener: (message: ToSandbox) => void): Unsubscribe;
  /** Gives the name of the file, unless the user cancelled. */
  saveGame(game: SavedGame): Promise<string | undefined>;
  chooseGame(): Promise<Uint8Array | undefined>;
  startBots: (setup: Setup, habits: Promise<Habits | undefined>) => Bots;
  window: Pick<AppWindow, 'setDocument' | 'guardClose'>;
  drafts: Pick<Drafts, 'keep' | 'resume'>;
  /** The drafts of other windows, which have gone. */
  lostDrafts?: Pick<Drafts, 'lost' | 'read' | 'recover'>;
  tellEditor?: (message: ToEditor) => void;
  openManual?: () => Promise<void>;
  menus?: Menus;
  settings?: Settings;
  studies?: StudyStore;
}
