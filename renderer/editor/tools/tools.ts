import { eraser } from './eraser.ts';
import { harbour } from './harbour.ts';
import { arrow, label, picture } from './notes.ts';
import { numbers } from './numbers.ts';
import { brush, eyedropper, fill, line, portal, shape } from './paint-tools.ts';
import { paste } from './paste.ts';
import { piece } from './piece.ts';
import { region } from './region.ts';
import { bridgeSite, river } from './river.ts';
import { select } from './select.ts';

export const TOOLS = {
  select,
  brush,
  line,
  shape,
  fill,
  eraser,
  eyedropper,
  numbers,
  harbour,
  river,
  bridgeSite,
  portal,
  region,
  piece,
  label,
  arrow,
  picture,
  paste,
};

export type ToolId = keyof typeof TOOLS;
