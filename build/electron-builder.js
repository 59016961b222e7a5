import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACK = {
  ext: 'hexpack',
  name: 'Hexwright.Pack',
  description: 'Hexwright scenario pack',
  mimeType: 'application/x-hexwright-pack',
  rank: 'Owner',
};
const PIONEERS = {
  ext: 'game',
  name: 'Hexwright.PioneersMap',
  description: 'Pioneers map',
  mimeType: 'application/x-pioneers-game',
  rank: 'Alternate',
};

// Only Linux can match a double ending. On Windows we would take over every JSON file, so we claim
// none; macOS lets us join the "Open With" list without becoming the default.
const SCENARIO = {
  ext: 'scenario.json',
  description: 'Hexwright scenario',
  mimeType: 'application/x-hexwright-scenario',
};
const GAME = {
  ext: 'game.json',
  description: 'Hexwright saved game',
  mimeType: 'application/x-hexwright-game',
};
const ANY_JSON = { ext: 'json', name: 'Hexwright scenario', rank: 'Alternate' };

/** Packages the runtime that Electron's own setting names, if it names one. */
function chosenRuntime() {
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!electronDist) return {};
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim();
  return { electronDist, electronVersion };
}

/** @type {import('electron-builder').Configuration} */
export default {
  ...chosenRuntime(),
  appId: 'app.hexwright.studio',
  copyright: 'Copyright © 2026 The Hexwright contributors',
  directories: { output: 'release', buildResources: 'build/icons' },
  icon: 'dist/renderer/icon.png',
  // All that the app needs is bundled, so there are no packages to gather or rebuild.
  files: ['dist/{electron,preload,renderer,tester}/**', 'LICENSE'],
  beforeBuild: () => false,
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    resetAdHocDarwinSignature: true,
  },
  win: { target: 'nsis', fileAssociations: [PACK, PIONEERS] },
  // File associations need an installation for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.board-games',
    fileAssociations: [
      ...[PACK, PIONEERS].map((kind) => ({ ...kind, name: kind.description })),
      ANY_JSON,
    ],
  },
  linux: {
    target: ['AppImage', 'tar.gz'],
    category: 'Game;BoardGame',
    executableName: 'hexwright',
    syncDesktopName: true,
    fileAssociations: [PACK, PIONEERS, SCENARIO, GAME],
  },
};
