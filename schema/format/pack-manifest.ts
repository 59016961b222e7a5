/** `manifest.json`: what a `.hexpack` holds. */
import Type, { type Static } from 'typebox';
import { FILE_HEADER, id, line, list, optional, shape } from './fields.ts';
import { ModuleVersion } from './rule-module.ts';

const path = (description: string): Type.TString => line(`${description}, from the pack’s top`);

export const PackManifest = shape('The contents of a scenario pack', {
  ...FILE_HEADER,
  title: line('The pack’s name'),
  scenarios: list(
    'Its scenarios',
    shape('A scenario', {
      id: id('What the command line calls it'),
      title: line('Its name'),
      path: path('Its file'),
      preview: optional(path('A PNG picture of its board')),
    }),
    { minItems: 1 },
  ),
  modules: list(
    'The modules that its scenarios use and do not carry themselves',
    shape('A module', {
      id: id('What scenarios call it'),
      version: ModuleVersion,
      path: path('Its file'),
    }),
  ),
  checksums: list(
    'One for every other file in the pack',
    shape('A checksum', {
      path: path('The file'),
      sha256: Type.String({
        description: 'The SHA-256 of its bytes, in hexadecimal',
        pattern: '^[0-9a-f]{64}$',
      }),
    }),
  ),
});

export type PackManifest = Static<typeof PackManifest>;
