/** The editor's end of the line to its sandbox. */
import type { SavedGame } from '../../schema/format/saved-game.ts';
import { writeGame, writeScenario } from '../../schema/text/write-text.ts';
import { host } from '../host/current.ts';
import type { ToEditor } from '../host/playtest-messages.ts';
import { toast, toastError } from '../ui/toasts.svelte.ts';
import type { ScenarioDocument } from './document/scenario-document.svelte.ts';
import { session } from './document/session.svelte.ts';
import { milestones } from './milestones.svelte.ts';
import { showRule } from './navigation.svelte.ts';

/** Opens the sandbox on the scenario as it stands, with one `module/rule` in mind if given. */
export function playtest(doc: ScenarioDocument, rule?: string): Promise<void> {
  milestones.playtest++;
  return host.playtest
    .open({ kind: 'play', scenario: writeScenario(doc.scenario), rule, guided: session.guided })
    .catch(toastError);
}

/** Shows a game in the sandbox, at its end or after `step` entries of its log. */
export function openGame(game: SavedGame, step?: number): Promise<void> {
  milestones.playtest++;
  return host.playtest.open({ kind: 'open-game', game: writeGame(game), step }).catch(toastError);
}

export function tellOfEdit(doc: ScenarioDocument): void {
  if (milestones.playtest === 0) return;
  host.playtest.tellSandbox({ kind: 'scenario-updated', scenario: writeScenario(doc.scenario) });
}

export function hearSandbox(doc: ScenarioDocument, message: ToEditor): void {
  if (message.kind === 'come-forward') return;
  if (message.kind === 'show-rule') return showRule(message.rule);
  const { example } = message;
  const { examples = {} } = doc.scenario;
  let count = Object.keys(examples).length + 1;
  while (Object.hasOwn(examples, `example-${count}`)) count++;
  doc.edit('Keep an example', (draft) => {
    draft.examples = { ...examples, [`example-${count}`]: example };
  });
  toast(`“${example.title}” is now one of the examples.`, { tone: 'success' });
}
