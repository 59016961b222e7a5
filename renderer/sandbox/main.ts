import { mount } from 'svelte';
import { encodeText } from '../../common/bytes.ts';
import { writeGame } from '../../schema/files.ts';
import { host } from '../host/current.ts';
import Sandbox from './Sandbox.svelte';
import { workerBots } from './match/autoplay.svelte.ts';
import BotWorker from './match/bots.worker.ts?worker';
import type { SandboxHost } from './sandbox-host.ts';

const sandboxHost: SandboxHost = {
  listen: (listener) => host.playtest.onEditorMessage(listener),
  tellEditor: (message) => host.playtest.tellEditor(message),
  saveGame: async (game) =>
    (await host.files.saveAs('game', game.scenario.title, encodeText(writeGame(game))))?.name,
  chooseGame: async () => (await host.files.open(['game']))?.bytes,
  startBots: (setup, habits) => workerBots(new BotWorker(), setup, habits),
  window: host.window,
  drafts: host.drafts,
  lostDrafts: host.drafts,
  menus: host.menus,
  settings: host.settings,
  studies: host.studies,
  openManual: () => host.openManual('playtests'),
};

mount(Sandbox, { target: document.body, props: { host: sandboxHost } });
