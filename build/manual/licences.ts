import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

const bundled = new Set<string>();

/** Notes what goes into a bundle. Workers are bundled apart, so they need this too. */
export function noteLibraries(): Plugin {
  return {
    name: 'hexwright:note-libraries',
    buildEnd() {
      for (const id of this.getModuleIds()) bundled.add(id);
    },
  };
}

/** A Markdown page with the licence of each package that has been bundled. */
export function licencesPage(): string {
  const folders = [...bundled].flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
  const sections = [...new Set(folders)]
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map(section)
    .sort();
  return ['# Licences', 'The terms of each library and typeface in the app.', ...sections].join(
    '\n\n',
  );
}

function section(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|ofl|notice)[^.]*(\.md|\.txt)?$/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8').trim().replace(/^/gm, '    '));
  return [`## ${manifest.name} ${manifest.version}`, manifest.license ?? '', ...texts].join('\n\n');
}
