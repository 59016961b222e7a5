/** The version in package.json. */
declare const __APP_VERSION__: string;

declare module '*?node-worker' {
  const url: URL;
  export default url;
}

/** The package has no types of its own. */
declare module 'mathfn' {
  const mathfn: { invIncBeta(chance: number, a: number, b: number): number };
  export default mathfn;
}

/** A hash of the source that decides how bots play and study: see bot-code.ts. */
declare module 'virtual:bot-code' {
  const hash: string;
  export default hash;
}

/** Comlink ships this file's types under another name. */
declare module 'comlink/dist/esm/node-adapter.mjs' {
  import type { Endpoint } from 'comlink';
  import type { MessagePort, Worker } from 'node:worker_threads';

  export default function nodeEndpoint(port: MessagePort | Worker): Endpoint;
}
