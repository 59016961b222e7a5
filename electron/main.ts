import { app, Menu, session } from 'electron';
import { Check } from 'typebox/schema';
import { declareAppProtocol, serveAppProtocol } from './app-protocol.ts';
import { diskWork } from './files/disk-work.ts';
import { handleFor } from './files/handles.ts';
import { createHandlers } from './handlers.ts';
import { answerCalls } from './ipc.ts';
import { LaunchSchema, readLaunch, type Launch } from './launch-arguments.ts';
import { openProfile } from './profile/profile.ts';
import { confinePages, confineSession } from './security.ts';
import { Workspace } from './windows/workspace.ts';

function createWorkspace(): Workspace {
  serveAppProtocol();
  confineSession(session.defaultSession);
  const profile = openProfile(app.getPath('userData'));
  const workspace = new Workspace(profile);
  answerCalls(workspace, createHandlers(workspace, profile));
  return workspace;
}

function show(workspace: Workspace, { paths, scenario }: Launch): void {
  for (const path of paths) workspace.open({ kind: 'file', file: handleFor(path), id: scenario });
  if (paths.length > 0) return;
  if (scenario) workspace.open({ kind: 'shipped', id: scenario });
  else workspace.activate();
}

function start(first: Launch): void {
  declareAppProtocol();
  confinePages();
  Menu.setApplicationMenu(null);
  const ready = app.whenReady().then(createWorkspace);
  const launch = (what: Launch): void => void ready.then((workspace) => show(workspace, what));

  launch(first);
  app.on('second-instance', (_event, _args, _folder, second) => {
    if (Check(LaunchSchema, second)) launch(second);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    launch({ paths: [path] });
  });
  app.on('activate', (_event, hasWindows) => {
    if (!hasWindows) launch({ paths: [] });
  });
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app.on('will-quit', (event) => {
    if (!diskWork.busy) return;
    event.preventDefault();
    void diskWork.idle().then(() => app.exit());
  });
}

const asked = readLaunch(process.argv.slice(1), process.cwd(), process.defaultApp === true);
if (app.requestSingleInstanceLock(asked)) start(asked);
else app.quit();
