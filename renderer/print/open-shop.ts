import { wrap } from 'comlink';
import type { Remote } from 'comlink';
import type { PrintShop } from './print-shop.ts';

export interface OpenShop {
  readonly shop: Remote<PrintShop>;
  /** Rejects if the worker dies, when no call to it would ever be answered. */
  readonly failure: Promise<never>;
  /** Stops it at once, whatever it is doing. */
  readonly close: () => void;
}

export function openShop(): OpenShop {
  const worker = new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('Printing stopped unexpectedly. Please try again.'));
  });
  return { shop: wrap<PrintShop>(worker), failure, close: () => worker.terminate() };
}
