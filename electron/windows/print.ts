import type { BrowserWindow } from 'electron';
import { offerPdf } from '../app-protocol.ts';
import { createNativeWindow } from './native-window.ts';

/** Shows the PDF in Chromium's viewer, under the system's print dialog. */
export async function printPdf(
  parent: BrowserWindow,
  pdf: Uint8Array,
  title: string,
): Promise<void> {
  const { url, withdraw } = offerPdf(pdf);
  const window = createNativeWindow({
    parent,
    title,
    width: 900,
    height: 800,
    webPreferences: { plugins: true },
  });
  window.removeMenu();
  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('closed', withdraw);
  await window.loadURL(url);
}
