/** Bytes to whichever of our files they are. The kind is told by content, never by name. */
import { LIMITS, megabytes } from './limits.ts';
import { withoutModuleCopies } from './pack/module-copies.ts';
import { type PackFile, readPack } from './pack/read-pack.ts';
import { isZip } from './pack/unzip.ts';
import { type PioneersFile, importPioneers } from './pioneers/import.ts';
import { isPioneersText } from './pioneers/parse.ts';
import { decodeText } from './text/decode.ts';
import { type Refusal, type TextFile, fileProblem, readText, refusal } from './text/read-text.ts';

export type Opened = TextFile<'scenario' | 'rules' | 'game'> | PackFile | PioneersFile;

/** Never throws: a file that cannot be used gives the problems that say why. */
export function openFile(bytes: Uint8Array): Opened | Refusal {
  if (bytes.length > LIMITS.fileBytes) {
    const limit = megabytes(LIMITS.fileBytes);
    return refusal(
      'too-large',
      `This file takes ${megabytes(bytes.length)}; the limit is ${limit}.`,
    );
  }
  if (isZip(bytes)) return readPack(bytes);
  const { text, guessed } = decodeText(bytes);
  const file = openText(text);
  if (!file.ok || !guessed) return file;
  const message =
    'This file is not in UTF-8, so it was read as Western European text. Check its accents.';
  return { ...file, problems: [fileProblem('warning', 'encoding', message), ...file.problems] };
}

function openText(text: string): Opened | Refusal {
  const start = text.trimStart();
  if (start.startsWith('```')) {
    return refusal('syntax', 'The lines with ``` came along when this was pasted. Take them out.');
  }
  if (start.startsWith('{\\rtf')) {
    return refusal('wrong-kind', 'This was saved as rich text. Save it again as plain text.');
  }
  if (/^[^{["/]/.test(start)) {
    if (isPioneersText(text)) return importPioneers(text);
    const message = 'This is not a scenario, rule module, saved game, pack or Pioneers map.';
    return refusal('wrong-kind', message);
  }
  const file = readText(text);
  if (!file.ok) return file;
  if (file.kind === 'manifest') {
    return refusal('wrong-kind', 'This is a pack’s manifest. Open the pack, or a scenario in it.');
  }
  if (file.kind !== 'game') return file;
  return { ...file, value: { ...file.value, scenario: withoutModuleCopies(file.value.scenario) } };
}
