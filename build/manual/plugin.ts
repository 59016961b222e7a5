import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../vite/shared.ts';
import { licencesPage } from './licences.ts';
import { manualPages, type Source } from './pages.ts';

const DOCS = join(ROOT, 'docs');
const FONT_PACKAGES = join(ROOT, 'node_modules/@expo-google-fonts');
const FONTS = [
  'inter/400Regular/Inter_400Regular.ttf',
  'inter/600SemiBold/Inter_600SemiBold.ttf',
  'literata/700Bold/Literata_700Bold.ttf',
];

/** In the order in which the README's table names them; the rest follow. */
function readSources(files: string[]): Source[] {
  const readme = readdirSync(ROOT).includes('README.md')
    ? readFileSync(join(ROOT, 'README.md'), 'utf8')
    : '';
  const rank = (file: string): number =>
    file === 'about.md'
      ? readme.length + 2
      : readme.lastIndexOf(`(docs/${file})`) + 1 || readme.length + 1;
  return files
    .filter((file) => /^[\w-]+\.md$/.test(file))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
    .map((file) => ({
      name: basename(file, '.md'),
      markdown: readFileSync(join(DOCS, file), 'utf8'),
    }));
}

/** Turns docs/ into plain pages under manual/, so that the app carries its own manual. */
export function manual(): Plugin {
  return {
    name: 'hexwright:manual',
    generateBundle() {
      const emit = (name: string, source: string | Uint8Array): void => {
        this.emitFile({ type: 'asset', fileName: `manual/${name}`, source });
      };
      const files = readdirSync(DOCS, { recursive: true, encoding: 'utf8' });
      const licences = { name: 'licences', markdown: licencesPage() };
      for (const [name, html] of manualPages([...readSources(files), licences], manifest.version)) {
        emit(name, html);
      }
      for (const picture of files.filter((file) => /\.(png|jpg|svg|webp)$/.test(file))) {
        emit(picture.replaceAll('\\', '/'), readFileSync(join(DOCS, picture)));
      }
      for (const font of FONTS) emit(basename(font), readFileSync(join(FONT_PACKAGES, font)));
      emit('manual.css', readFileSync(join(ROOT, 'build/manual/manual.css')));
    },
  };
}
