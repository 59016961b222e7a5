import { app, type Session, type WebContents, type WebPreferences } from 'electron';

export const SAFE_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spelling checker would fetch its dictionaries from the network.
  spellcheck: false,
} satisfies WebPreferences;

/** The last three are Chromium's own: its inspector and its PDF viewer. */
const LOCAL_SCHEMES = ['app:', 'blob:', 'data:', 'devtools:', 'chrome:', 'chrome-extension:'];

/** Decides on a link that was followed: `true` lets the window go there. */
type LinkRule = (url: string) => boolean;
const linkRules = new WeakMap<WebContents, LinkRule>();

export function allowLinks(contents: WebContents, rule: LinkRule): void {
  linkRules.set(contents, rule);
}

/** No page may navigate, open a window or embed another. Call it before the app is ready. */
export function confinePages(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (!linkRules.get(contents)?.(event.url)) event.preventDefault();
    });
    // WebRTC goes round both the content policy and the request filter.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

/** Refuses every permission, and every request for the network or the disk. */
export function confineSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !LOCAL_SCHEMES.some((scheme) => url.startsWith(scheme)) });
  });
}
