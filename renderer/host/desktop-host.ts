import type {
  Arguments,
  Bridge,
  CallName,
  OpenRequest,
  Reply,
  Result,
} from '../../platform/host.ts';
import type { Host } from './host.ts';
import { Listeners, Mailbox, plain } from './messaging.ts';
import { createPlaytestChannel } from './playtest.ts';
import { type SettingChange, createSettings } from './settings.ts';

function unwrap<Value>(reply: Reply<Value>): Value {
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

/** The host in Electron: each method is a call to the main process. */
export function createDesktopHost(bridge: Bridge<File>): Host {
  async function call<Name extends CallName>(
    name: Name,
    ...args: Arguments<Name>
  ): Promise<Result<Name>> {
    return unwrap(await bridge.call(name, plain(args)));
  }

  const openRequests = new Mailbox<OpenRequest>();
  const playtestInbox = new Mailbox<string>();
  const fileChanges = new Listeners<'changed' | 'removed'>();
  const commands = new Listeners<string>();
  const settingChanges = new Listeners<SettingChange>();
  const closeGuards = new Set<() => Promise<boolean>>();

  let asking = false;

  async function answerClose(): Promise<void> {
    if (asking) return;
    asking = true;
    let mayClose = false;
    try {
      for (const guard of closeGuards) if (!(await guard())) return;
      mayClose = true;
    } finally {
      asking = false;
      await call('window.answerClose', mayClose);
    }
  }

  bridge.listen((event) => {
    switch (event.kind) {
      case 'open':
        return openRequests.tell(event.request);
      case 'file':
        return fileChanges.tell(event.change);
      case 'command':
        return commands.tell(event.command);
      case 'playtest':
        return playtestInbox.tell(event.json);
      case 'setting':
        return settingChanges.tell(event);
      case 'close-requested':
        return void answerClose();
    }
  });
  void call('window.listen');

  return {
    files: {
      open: (kinds) => call('files.open', kinds),
      openDropped: async (file) => unwrap(await bridge.openDropped(file)),
      read: (file) => call('files.read', file),
      peek: (file) => call('files.peek', file),
      save: (file, bytes, overwrite = false) => call('files.save', file, bytes, overwrite),
      saveAs: (kind, name, bytes) => call('files.saveAs', kind, name, bytes),
      export: (kind, name, contents) => call('files.export', kind, name, contents),
      onChanged: (listener) => fileChanges.listen(listener),
    },
    recent: {
      list: () => call('recent.list'),
      add: (file, title) => call('recent.add', file, title),
      forget: (file) => call('recent.forget', file),
    },
    drafts: {
      keep: (draft) => call('drafts.keep', draft),
      clear: () => call('drafts.clear'),
      lost: () => call('drafts.lost'),
      resume: () => call('drafts.resume'),
      read: (id) => call('drafts.read', id),
      recover: (id) => call('drafts.recover', id),
      discard: (id) => call('drafts.discard', id),
    },
    window: {
      setDocument: (state) => void call('window.setDocument', state),
      openEditor: (request) => call('window.openEditor', request ?? null),
      onOpenRequest: (listener) =>
        openRequests.listen(
          (request) => void listener(request).finally(() => call('window.doneOpening')),
        ),
      guardClose(mayClose) {
        closeGuards.add(mayClose);
        return () => void closeGuards.delete(mayClose);
      },
    },
    menus: {
      native: true,
      set: (menus) => void call('menus.set', menus),
      onCommand: (listener) => commands.listen(listener),
    },
    playtest: createPlaytestChannel(
      (json, raise) => call('playtest.send', json, raise),
      playtestInbox,
    ),
    clipboard: {
      write: (text) => call('clipboard.write', text),
      read: () => call('clipboard.read'),
    },
    settings: createSettings(
      {
        get: (key) => call('settings.get', key),
        set: (key, json) => call('settings.set', key, json),
      },
      settingChanges,
    ),
    studies: {
      get: (key) => call('studies.get', key),
      set: (key, text) => call('studies.set', key, text),
    },
    labRecords: {
      list: () => call('labRecords.list'),
      read: (id) => call('labRecords.read', id),
      keep: (record, text) => call('labRecords.keep', record, text),
      forget: (id) => call('labRecords.forget', id),
    },
    print: (pdf, title) => call('print', pdf, title),
    openManual: (page = 'index') => call('openManual', page),
  };
}
