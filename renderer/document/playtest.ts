/** What the editor has its sandbox show. */
import type { Habits } from '../../engine/bots.ts';
import { writeGame, writeScenario } from '../../schema/files.ts';
import type { SavedGame } from '../../schema/format.ts';
import { host } from '../host/current.ts';
import type { EditorDocument, ToSandbox } from '../host/playtest.ts';
import { toastError } from '../ui/toasts.svelte.ts';
import type { ScenarioDocument } from './scenario-document.svelte.ts';
import { milestones, session } from './session.svelte.ts';

export function forSandbox({ scenario }: ScenarioDocument): EditorDocument {
  return { id: session.documentId, file: session.file, scenario: writeScenario(scenario) };
}

function show(message: ToSandbox): Promise<void> {
  milestones.playtest++;
  return host.playtest.open(message).catch(toastError);
}

/** Opens the sandbox on the scenario as it stands, with one `module/rule` in mind if given. */
export function playtest(doc: ScenarioDocument, rule?: string): Promise<void> {
  return show({ kind: 'play', document: forSandbox(doc), rule, guided: session.guided });
}

/** Shows a game of the open document, where it was left or after `step` entries of its log. */
export async function openGame(game: SavedGame, step?: number, habits?: Habits): Promise<void> {
  const { doc } = session;
  if (doc)
    await show({
      kind: 'open-game',
      document: forSandbox(doc),
      game: writeGame(game),
      step,
      habits,
    });
}

/** Shows the game in a lost draft, as a game of the open document. */
export async function recoverGame(draft: string): Promise<void> {
  const { doc } = session;
  if (doc) await show({ kind: 'recover', document: forSandbox(doc), draft });
}
