/** Text that does not yet make a module. It is kept, across tabs and runs, until it does or is discarded. */
import { isObject } from '../../../schema/validation/json-schema.ts';
import type { ScenarioDocument } from '../../app/document/scenario-document.svelte.ts';
import { host } from '../../host/current.ts';
import { toastError } from '../../ui/toasts.svelte.ts';

export interface TextDraft {
  text: string;
  /** The module's text when the typing began, to tell whether it has changed since. */
  base: string;
}

const SETTING = 'rule-text-drafts';
const PAUSE_MS = 400;

const isDraft = (value: unknown): value is TextDraft =>
  isObject(value) && typeof value.text === 'string' && typeof value.base === 'string';

async function stored(): Promise<Map<string, TextDraft>> {
  const value = await host.settings.get(SETTING);
  return new Map(
    Object.entries(isObject(value) ? value : {}).filter((entry): entry is [string, TextDraft] =>
      isDraft(entry[1]),
    ),
  );
}

export class TextDrafts {
  readonly #doc: ScenarioDocument;
  #drafts = $state.raw<ReadonlyMap<string, TextDraft>>(new Map());
  readonly #unsaved = new Set<string>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(doc: ScenarioDocument) {
    this.#doc = doc;
    stored().then((kept) => (this.#drafts = new Map([...kept, ...this.#drafts])), toastError);
  }

  get(module: string): TextDraft | undefined {
    return this.#drafts.get(this.#key(module));
  }

  set(module: string, draft: TextDraft | undefined): void {
    const key = this.#key(module);
    if (!draft && !this.#drafts.has(key)) return;
    const others = [...this.#drafts].filter(([other]) => other !== key);
    this.#drafts = new Map(draft ? [...others, [key, draft]] : others);
    this.#unsaved.add(key);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#save().catch(toastError), PAUSE_MS);
  }

  #key(module: string): string {
    return `${this.#doc.scenario.id}/${module}`;
  }

  /** Other windows keep their drafts in the same setting, so only this one's are replaced. */
  async #save(): Promise<void> {
    const kept = await stored();
    for (const key of this.#unsaved) {
      const draft = this.#drafts.get(key);
      if (draft) kept.set(key, draft);
      else kept.delete(key);
    }
    this.#unsaved.clear();
    await host.settings.set(SETTING, Object.fromEntries(kept));
  }
}
