/**
 * Keeps an editor's text and the document in step. Text that makes a module becomes an edit of the
 * document, so both views share one undo. Other text is a draft, with an undo of its own.
 */
import { history, redo, undo } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, Prec, Transaction } from '@codemirror/state';
import { EditorView, type ViewUpdate, keymap } from '@codemirror/view';
import { rangeFinder } from '../../../schema/text/locate.ts';
import { moduleSource } from '../model/modules.ts';
import type { Workbench } from '../workbench.svelte.ts';
import { editorSetup } from './editor-setup.ts';
import { type Reading, readModuleText, schemaOf, textOf } from './module-text.ts';

const FROM_DOCUMENT = Annotation.define<true>();

export class TextSession {
  reading = $state.raw<Reading>();
  readonly #bench: Workbench;
  readonly #module: string;
  readonly #view: EditorView;
  readonly #history = new Compartment();
  /** The module's text, as laid out by us, when the editor last agreed with the document. */
  #agreed: string;

  constructor(bench: Workbench, parent: HTMLElement) {
    this.#bench = bench;
    this.#module = bench.source.id;
    this.#agreed = textOf(bench.source);
    const { doc } = bench;
    const back = (view: EditorView): boolean => undo(view) || (doc.undo(), true);
    const forth = (view: EditorView): boolean => redo(view) || (doc.redo(), true);
    const keys = [
      { key: 'Mod-z', run: back },
      { key: 'Mod-Shift-z', run: forth },
      { key: 'Mod-y', run: forth },
    ];
    this.#view = new EditorView({
      parent,
      doc: bench.drafts.get(this.#module)?.text ?? this.#agreed,
      extensions: [
        editorSetup(schemaOf(bench.source), (path) => bench.settingAt(path)),
        this.#history.of(history()),
        Prec.high(keymap.of(keys)),
        EditorState.readOnly.of(!bench.editable),
        EditorView.updateListener.of((update) => this.#typed(update)),
      ],
    });
    if (bench.drafts.get(this.#module))
      this.reading = readModuleText(doc.scenario, bench.source, this.#text);
  }

  get #text(): string {
    return this.#view.state.doc.toString();
  }

  /** The rules were changed elsewhere while there was a draft, so using it would undo that. */
  get isBehind(): boolean {
    const draft = this.#bench.drafts.get(this.#module);
    return draft !== undefined && draft.base !== textOf(this.#bench.source);
  }

  /** Follows the document, unless there is a draft to keep. */
  refresh(): void {
    const current = textOf(this.#bench.source);
    if (current !== this.#agreed && !this.#bench.drafts.get(this.#module)) this.#show(current);
    this.#view.dispatch(setDiagnostics(this.#view.state, this.#diagnostics()));
  }

  discardDraft(): void {
    this.#bench.drafts.set(this.#module, undefined);
    this.#show(textOf(this.#bench.source));
  }

  apply(): void {
    const { doc, source, drafts } = this.#bench;
    const reading = (this.reading = readModuleText(doc.scenario, source, this.#text));
    const edited = reading.ok ? moduleSource(reading.scenario, this.#module) : undefined;
    if (!reading.ok || !edited) return;
    this.#agreed = textOf(edited);
    drafts.set(this.#module, undefined);
    if (this.#agreed === textOf(source)) return;
    doc.edit(`Edit the text of “${source.title}”`, () => reading.scenario, {
      merge: `text ${this.#module}`,
    });
    queueMicrotask(() => this.#forgetTyping());
  }

  destroy(): void {
    this.#view.destroy();
  }

  #typed({ docChanged, transactions }: ViewUpdate): void {
    if (!docChanged || transactions.some((change) => change.annotation(FROM_DOCUMENT))) return;
    const { doc, source, drafts } = this.#bench;
    drafts.set(this.#module, {
      text: this.#text,
      base: drafts.get(this.#module)?.base ?? this.#agreed,
    });
    if (this.isBehind) this.reading = readModuleText(doc.scenario, source, this.#text);
    else this.apply();
  }

  /** Replaces only the part that differs, so that the cursor and the scroll stay put. */
  #show(text: string): void {
    const old = this.#text;
    const shorter = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#agreed = text;
    this.reading = undefined;
    this.#view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: [FROM_DOCUMENT.of(true), Transaction.addToHistory.of(false)],
    });
    this.#forgetTyping();
  }

  #forgetTyping(): void {
    for (const extension of [[], history()])
      this.#view.dispatch({ effects: this.#history.reconfigure(extension) });
  }

  #diagnostics(): Diagnostic[] {
    const { reading } = this;
    const { doc } = this.#view.state;
    const { pointer: start } = this.#bench.module;
    const meanings = this.#bench.editable ? this.#bench.problemsIn([]) : [];
    const problems: Extract<Reading, { ok: false }>['problems'] =
      reading?.ok === false
        ? reading.problems
        : meanings.map((problem) => ({ ...problem, pointer: problem.pointer.slice(start.length) }));
    const rangeOf = rangeFinder(this.#text);
    return problems.map(({ severity, message, pointer, code, line, column = 1 }) => {
      const slip = line !== undefined && {
        offset: doc.line(Math.min(line, doc.lines)).from + column - 1,
        length: 1,
      };
      const { offset, length } = slip || rangeOf(pointer, code);
      const from = Math.min(offset, doc.length);
      return { severity, message, from, to: Math.min(from + length, doc.lineAt(from).to) };
    });
  }
}
