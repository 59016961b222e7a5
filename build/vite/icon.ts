import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from './shared.ts';

/** Draws the icon as a PNG, for window frames and installers. */
export function iconPng(): Plugin {
  return {
    name: 'hexwright:icon',
    async generateBundle() {
      const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
      await initWasm(await readFile(wasm));
      const svg = await readFile(resolve(ROOT, 'build/icons/icon.svg'));
      const source = new Resvg(svg, { fitTo: { mode: 'width', value: 512 } }).render().asPng();
      this.emitFile({ type: 'asset', fileName: 'icon.png', source });
    },
  };
}
