import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** A Markdown page with the licence of each package that these modules come from. */
export function licencesPage(moduleIds: string[]): string {
  const folders = moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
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
