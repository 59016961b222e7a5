/** Copies of unsaved work, which the host keeps so that a crash loses none of it. */
import { FORMAT_VERSION } from '../../../schema/format/fields.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';
import { encodeText } from '../../../schema/text/decode.ts';
import { readText } from '../../../schema/text/read-text.ts';
import { host } from '../../host/current.ts';
import { ask } from '../../ui/ask.svelte.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import { session } from '../document/session.svelte.ts';

interface DraftContent {
  scenario: Scenario;
  hasComments: boolean;
}

/** The most work that a crash can take. */
const KEEP_WITHIN_MS = 500;

let timer: ReturnType<typeof setTimeout> | undefined;
let hasDraft = false;
let failing = false;

/** Further edits do not put it off, or a designer who never pauses would never have a draft. */
export function keepDraftSoon(): void {
  timer ??= setTimeout(keepDraft, KEEP_WITHIN_MS);
}

function keepDraft(): void {
  timer = undefined;
  const { doc, file, hasComments } = session;
  if (!doc?.dirty) return;
  const content: DraftContent = { scenario: doc.scenario, hasComments };
  hasDraft = true;
  host.drafts
    .keep({ title: doc.scenario.title, text: JSON.stringify(content), file })
    .then(() => (failing = false), warnOnce);
}

export function clearDraft(): void {
  if (hasDraft) host.drafts.clear().catch(console.warn);
  hasDraft = false;
}

function warnOnce(error: Error): void {
  if (!failing) {
    toast(`Save your work: it cannot be kept safe from a crash. ${error.message}`, {
      tone: 'error',
    });
  }
  failing = true;
}

/** For a window that was started on a document, and so never showed the start screen's offer. */
export async function offerLostWork(): Promise<void> {
  const { doc, file } = session;
  const lost = await host.drafts.lost();
  if (!doc || lost.length === 0) return;
  const ofThisFile = lost.find(({ fileName }) => fileName === file?.name);
  if (!ofThisFile || doc.dirty) {
    const action = { label: 'Show', run: () => void host.window.openEditor() };
    return toast('Hexwright has kept work that you had not saved.', { action });
  }
  const answer = await ask({
    title: `Recover your changes to “${ofThisFile.title}”?`,
    text: 'Hexwright stopped before they were saved. They also stay on offer on the start screen.',
    answers: [
      { id: 'later', label: 'Not now' },
      { id: 'recover', label: 'Recover', variant: 'primary' },
    ],
  });
  if (answer === 'recover') await recoverDraft(ofThisFile.id);
}

export async function recoverDraft(id: string): Promise<void> {
  const { title, text, file } = await host.drafts.recover(id);
  const { scenario, hasComments } = JSON.parse(text) as DraftContent;
  // What this version had on screen it can show again, whatever a file's reader would think of it.
  const usable = scenario.formatVersion === FORMAT_VERSION ? scenario : migrated(scenario);
  if (!usable) return offerAsFile(title, scenario);
  hasDraft = true;
  session.load(usable, { file, hasComments, unsaved: true });
}

function migrated(scenario: Scenario): Scenario | undefined {
  const read = readText(JSON.stringify(scenario), 'scenario');
  return read.ok ? read.value : undefined;
}

async function offerAsFile(title: string, scenario: Scenario): Promise<void> {
  const answer = await ask({
    title: `“${title}” is from another version of Hexwright`,
    text: 'This version cannot open it. Save it as a file to open there, or it will be lost.',
    answers: [
      { id: 'discard', label: 'Discard', variant: 'danger' },
      { id: 'save', label: 'Save as…', variant: 'primary' },
    ],
  });
  const bytes = encodeText(JSON.stringify(scenario, null, 2));
  const settled =
    answer === 'discard' || (answer && (await host.files.saveAs('scenario', title, bytes)));
  if (!settled) await offerAsFile(title, scenario);
}
