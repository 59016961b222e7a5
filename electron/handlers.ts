import { clipboard } from 'electron';
import { basename } from 'node:path';
import { STUDY_CACHE, readUserFile } from '../platform/disk.ts';
import type { Arguments, CallName, Draft, Result } from '../platform/host.ts';
import { handleFor, pathOf } from './files/paths.ts';
import type { StoredDraft } from './profile/drafts.ts';
import type { Profile } from './profile/profile.ts';
import type { AppWindow } from './windows/app-window.ts';
import { chooseFileToOpen, choosePathsToSave } from './windows/dialogs.ts';
import { openManual } from './windows/manual.ts';
import { printPdf } from './windows/print.ts';
import type { WindowManager } from './windows/window-manager.ts';

export type Handlers = {
  [Name in CallName]: (
    window: AppWindow,
    ...args: Arguments<Name>
  ) => Result<Name> | Promise<Result<Name>>;
};

function forPage({ title, text, document, playtest, path }: StoredDraft): Draft {
  return { title, text, document, playtest, file: path === null ? null : handleFor(path) };
}

/** What each call from a page does. */
export function createHandlers(windows: WindowManager, profile: Profile): Handlers {
  const { recent, drafts, labRecords, settings } = profile;

  async function readDraft(id: string): Promise<Draft | null> {
    const stored = await drafts.read(id);
    return stored ? forPage(stored) : null;
  }

  return {
    async 'files.open'(window, kinds) {
      const path = await chooseFileToOpen(window, kinds, profile);
      return path === null ? null : window.files.read(path);
    },
    'files.read': (window, file) => window.files.read(pathOf(file)),
    'files.peek': (_window, file) => readUserFile(pathOf(file)),
    'files.save': (window, file, bytes, overwrite) =>
      window.files.save(pathOf(file), bytes, overwrite),
    async 'files.saveAs'(window, kind, name, bytes) {
      const paths = await choosePathsToSave(window, { kind, name, count: 1 }, profile);
      if (!paths) return null;
      await window.files.save(paths[0], bytes, true);
      return handleFor(paths[0]);
    },
    async 'files.export'(window, kind, name, contents) {
      const count = contents.length;
      const paths = await choosePathsToSave(window, { kind, name, count }, profile);
      if (!paths) return null;
      for (const [index, path] of paths.entries()) {
        await window.files.save(path, contents[index], true);
      }
      return paths.map((path) => basename(path));
    },

    'recent.list': () => recent.list(),
    'recent.add': (_window, file, title) => recent.note(pathOf(file), title),
    'recent.forget': (_window, file) => recent.forget(pathOf(file)),

    'drafts.keep'(window, { title, text, document, playtest, file }) {
      const path = file && pathOf(file);
      const fingerprint = path === null ? null : window.files.fingerprintOf(path);
      return drafts.keep(window.draftId, { title, text, document, playtest, path, fingerprint });
    },
    'drafts.clear': (window) => drafts.discard(window.draftId),
    'drafts.lost': () => drafts.list(windows.all.map((window) => window.draftId)),
    'drafts.resume': (window) => readDraft(window.draftId),
    'drafts.read': (_window, id) => readDraft(id),
    async 'drafts.recover'(window, id) {
      const stored = await drafts.move(id, window.draftId);
      const { path, fingerprint } = stored;
      if (path !== null && fingerprint !== null) window.files.see(path, fingerprint);
      return forPage(stored);
    },
    'drafts.discard': (_window, id) => drafts.discard(id),

    'window.listen': (window) => window.startListening(),
    'window.setDocument'(window, state) {
      const path = state?.file ? pathOf(state.file) : null;
      if (state && path !== null && !state.unsaved) recent.note(path, state.title);
      window.setDocument(state && { ...state, path });
    },
    'window.openEditor': (_window, request) => windows.open(request),
    'window.doneOpening': (window) => void (window.opening = undefined),
    'window.answerClose': (window, mayClose) => windows.answerClose(window, mayClose),
    'menus.set': (window, menus) => windows.setMenus(window, menus),
    'playtest.send': (window, json, raise) => windows.relay(window, json, raise),

    'clipboard.write': (_window, text) => clipboard.writeText(text),
    'clipboard.read': () => clipboard.readText(),
    'settings.get': (_window, key) => settings.get(key),
    'settings.set'(sender, key, json) {
      for (const window of windows.all) {
        if (window !== sender) window.send({ kind: 'setting', key, json });
      }
      return settings.set(key, json);
    },
    'studies.get': (_window, key) => STUDY_CACHE.get(key),
    'studies.set': (_window, key, text) => STUDY_CACHE.set(key, text),
    'labRecords.list': () => labRecords.list(),
    'labRecords.read': (_window, id) => labRecords.read(id),
    'labRecords.keep': (_window, record, text) => labRecords.keep(record, text),
    'labRecords.forget': (_window, id) => labRecords.forget(id),
    print: (window, pdf, title) => printPdf(window.native, pdf, title),
    openManual: (_window, page) => openManual(page),
  };
}
