import type { Playtest } from '../host.ts';
import { Mailbox } from '../listeners.ts';
import { createPlaytest } from '../playtest.ts';
import { openPage } from './open-page.ts';

const READY = 'ready';

/** Pairs an editor with the sandbox that it opened, through `postMessage`. */
export function createBrowserPlaytest(): Playtest {
  const inbox = new Mailbox<string>();
  const isSandbox = location.pathname.endsWith('/sandbox.html');
  let partner = isSandbox ? (window.opener as Window | null) : null;
  /** For a sandbox that is still loading. */
  let waiting: string[] | undefined;
  let opening: string | undefined;
  let latest: string | undefined;

  const post = (json: string): void => partner?.postMessage(json, location.origin);

  addEventListener('message', ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== partner || origin !== location.origin || typeof data !== 'string') return;
    if (data !== READY) return inbox.tell(data);
    // With nothing waiting, the sandbox has been reloaded: give it its game again.
    for (const json of waiting ?? new Set([opening, latest])) if (json) post(json);
    waiting = undefined;
  });
  if (isSandbox) post(READY);

  function send(json: string, raise: boolean): void {
    if (raise && !isSandbox && (!partner || partner.closed)) {
      partner = openPage('sandbox.html', `popup,width=${innerWidth},height=${innerHeight}`);
      waiting = [];
    }
    if (raise) opening = json;
    latest = json;
    if (waiting) waiting.push(json);
    else post(json);
    if (raise) partner?.focus();
  }

  return createPlaytest((json, raise) => new Promise((done) => done(send(json, raise))), inbox);
}
