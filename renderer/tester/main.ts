import { mount } from 'svelte';
import { checksum, encodeText } from '../../common/bytes.ts';
import { suggestFileName } from '../../platform/host.ts';
import { writeGame } from '../../schema/files.ts';
import { createPageWindow } from '../host/browser/page-window.ts';
import { download, pickFile } from '../host/browser/pickers.ts';
import Sandbox from '../sandbox/Sandbox.svelte';
import { workerBots } from '../sandbox/match/autoplay.svelte.ts';
import BotWorker from '../sandbox/match/bots.worker.ts?worker&inline';
import type { SandboxHost } from '../sandbox/sandbox-host.ts';
import { SCENARIO_ID, pageData } from './page-data.ts';
import { pageDrafts } from './page-drafts.ts';

const scenario = pageData(SCENARIO_ID);
const id = checksum(encodeText(scenario));

const sandboxHost: SandboxHost = {
  listen(listener) {
    listener({ kind: 'document', document: { id, file: null, scenario } });
    return () => {};
  },
  saveGame(game) {
    const name = suggestFileName(game.scenario.title, 'game');
    download(name, encodeText(writeGame(game)));
    return Promise.resolve(name);
  },
  async chooseGame() {
    const source = await pickFile(['game']);
    const file = source instanceof File ? source : await source?.getFile();
    return file && new Uint8Array(await file.arrayBuffer());
  },
  startBots: (setup, habits) => workerBots(new BotWorker(), setup, habits),
  window: createPageWindow(),
  drafts: pageDrafts(id),
};

mount(Sandbox, { target: document.body, props: { host: sandboxHost } });
