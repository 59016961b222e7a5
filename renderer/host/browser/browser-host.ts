import { del, get, set, values } from 'idb-keyval';
import { type LabRecord, manualPath } from '../../../platform/host.ts';
import type { Clipboard, Host, LabRecords, Settings } from '../host.ts';
import { Listeners } from '../messaging.ts';
import { type SettingChange, createSettings } from '../settings.ts';
import { BrowserDrafts } from './browser-drafts.ts';
import { BrowserFiles } from './browser-files.ts';
import { createBrowserPlaytest } from './browser-playtest.ts';
import { BrowserRecentFiles } from './browser-recent.ts';
import { createBrowserWindow } from './browser-window.ts';
import { openPage } from './page-window.ts';
import { temporaryUrl } from './pickers.ts';
import { labListStore, labTextStore, settingStore, studyStore } from './stores.ts';

function createBrowserSettings(): Settings {
  const changes = new Listeners<SettingChange>();
  const channel = new BroadcastChannel('hexwright-settings');
  channel.onmessage = ({ data }: MessageEvent<SettingChange>) => changes.tell(data);
  return createSettings(
    {
      get: (key) => get<string>(key, settingStore),
      async set(key, json) {
        await set(key, json, settingStore);
        channel.postMessage({ key, json });
      },
    },
    changes,
  );
}

/** Keeps a copy of its own, for browsers that refuse the system's clipboard. */
function createBrowserClipboard(): Clipboard {
  const key = 'host:clipboard';
  return {
    async write(text) {
      await Promise.all([
        navigator.clipboard.writeText(text).catch(() => {}),
        set(key, text, settingStore),
      ]);
    },
    read: () =>
      navigator.clipboard
        .readText()
        .catch(async () => (await get<string>(key, settingStore)) ?? ''),
  };
}

const labRecords: LabRecords = {
  list: () => values<LabRecord>(labListStore),
  read: async (id) => (await get<string>(id, labTextStore)) ?? '',
  async keep(record, text) {
    await set(record.id, text, labTextStore);
    await set(record.id, record, labListStore);
  },
  async forget(id) {
    await del(id, labListStore);
    await del(id, labTextStore);
  },
};

function show(url: string): Promise<void> {
  return new Promise((done) => done(void openPage(url)));
}

/** The host where Electron cannot be had. All that it keeps stays in the browser's own storage. */
export function createBrowserHost(): Host {
  const files = new BrowserFiles();
  const recent = new BrowserRecentFiles(files);
  return {
    files,
    recent,
    drafts: new BrowserDrafts(files),
    window: createBrowserWindow(files, recent),
    menus: { native: false, set: () => {}, onCommand: () => () => {} },
    playtest: createBrowserPlaytest(),
    clipboard: createBrowserClipboard(),
    settings: createBrowserSettings(),
    studies: {
      get: (key) => get<string>(key, studyStore),
      set: (key, text) => set(key, text, studyStore),
    },
    labRecords,
    // The browser's PDF viewer has the print button.
    print: (pdf) => show(temporaryUrl(pdf, 'application/pdf')),
    openManual: (page = 'index') => show(manualPath(page)),
  };
}
