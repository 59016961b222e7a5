import { Command } from 'commander';
import { join } from 'node:path';
import { SCHEMA_FOLDER } from '../../schema/text/write-text.ts';
import { FORMATS, schemaFileName } from '../../schema/validation/formats.ts';
import { publishedSchema } from '../../schema/validation/published.ts';
import { type JsonOption, printResult } from '../output.ts';
import { save } from '../save.ts';

export const schemasCommand = (): Command =>
  new Command('schemas')
    .description('put the JSON Schemas where a text editor finds them')
    .argument('[folder]', 'the folder that your files are in', '.')
    .action(writeSchemas);

async function writeSchemas(folder: string, options: JsonOption): Promise<void> {
  const out = join(folder, SCHEMA_FOLDER);
  for (const format of FORMATS)
    await save(join(out, schemaFileName(format)), publishedSchema(format));
  const files = FORMATS.map(schemaFileName);
  printResult(options, { ok: true, out, files }, `Wrote ${files.length} schemas to ${out}.`);
}
