import {
  BrowserWindow,
  Menu,
  nativeTheme,
  type BrowserWindowConstructorOptions,
  type MenuItemConstructorOptions,
} from 'electron';
import { builtPath } from '../app-protocol.ts';
import { SAFE_PREFERENCES } from '../security.ts';

/** Every window of the app is made here, so that none misses the safe preferences. */
export function createNativeWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    icon: builtPath('renderer/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1c1f' : '#f6f5f2',
    ...options,
    webPreferences: { ...options.webPreferences, ...SAFE_PREFERENCES },
  });
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && !selectionText) return;
    const items: MenuItemConstructorOptions[] = [
      { role: 'cut', enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', enabled: editFlags.canPaste },
      { role: 'selectAll' },
    ];
    Menu.buildFromTemplate(items).popup({ window });
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
