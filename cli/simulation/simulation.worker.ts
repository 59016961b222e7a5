import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort } from 'node:worker_threads';
import { Runner } from '../../analysis/lab.ts';

if (parentPort) expose(new Runner(), nodeEndpoint(parentPort));
