import { thumbnail } from '../../../drawing/board/thumbnail.ts';
import { writePack } from '../../../schema/pack/write-pack.ts';
import { encodeText } from '../../../schema/text/decode.ts';
import { writeScenario } from '../../../schema/text/write-text.ts';
import { host } from '../../host/current.ts';
import { ask } from '../../ui/ask.svelte.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import { previewArt } from '../start/preview-art.ts';
import type { ScenarioDocument } from './scenario-document.svelte.ts';
import { session } from './session.svelte.ts';

const PREVIEW_PIXELS = 640;

/** Offers a way round a save that would destroy something. */
function askToOverwrite(
  title: string,
  text: string,
  label: string,
): Promise<'cancel' | 'copy' | 'overwrite' | undefined> {
  return ask({
    title,
    text,
    answers: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'overwrite', label, variant: 'danger' },
      { id: 'copy', label: 'Save as…', variant: 'primary' },
    ],
  });
}

/** Says whether the document was saved. */
export async function save(doc: ScenarioDocument): Promise<boolean> {
  const { file } = session;
  if (!file) return saveAs(doc);
  if (session.hasComments) {
    const text = `“${file.name}” has comments in it, and saving leaves them out.`;
    const answer = await askToOverwrite('Save without the comments?', text, 'Drop the comments');
    if (answer !== 'overwrite') return answer === 'copy' && saveAs(doc);
  }
  const { scenario } = doc;
  const bytes = encodeText(writeScenario(scenario));
  if ((await host.files.save(file, bytes)) === 'changed-on-disk') {
    const text = `Another program has changed “${file.name}” since it was opened here.`;
    const answer = await askToOverwrite('Replace the changed file?', text, 'Replace');
    if (answer !== 'overwrite') return answer === 'copy' && saveAs(doc);
    await host.files.save(file, bytes, true);
  }
  session.hasComments = false;
  doc.markSaved(scenario);
  return true;
}

export async function saveAs(doc: ScenarioDocument): Promise<boolean> {
  const { scenario } = doc;
  const file = await host.files.saveAs(
    'scenario',
    scenario.title,
    encodeText(writeScenario(scenario)),
  );
  if (!file) return false;
  session.file = file;
  session.hasComments = false;
  doc.markSaved(scenario);
  return true;
}

/** Asks about unsaved work, and says whether the document may now go. */
export async function mayDiscard(doc: ScenarioDocument): Promise<boolean> {
  if (!doc.dirty) return true;
  const answer = await ask({
    title: `Save “${doc.scenario.title}”?`,
    text: 'Your changes will be lost if you do not save them.',
    answers: [
      { id: 'discard', label: 'Don’t save', variant: 'danger' },
      { id: 'cancel', label: 'Cancel' },
      { id: 'save', label: 'Save', variant: 'primary' },
    ],
  });
  return answer === 'save' ? save(doc) : answer === 'discard';
}

export async function exportPack({ scenario }: ScenarioDocument): Promise<void> {
  const { toPng } = await import('../../../drawing/output/png.ts');
  const { shapes, view } = thumbnail(await previewArt(scenario));
  const preview = await toPng(shapes, view, PREVIEW_PIXELS);
  const names = await host.files.export('pack', scenario.title, [
    writePack([{ scenario, preview }]),
  ]);
  if (names) toast(`Exported “${names[0]}”.`, { tone: 'success' });
}
