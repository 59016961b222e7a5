import { eraser } from './eraser.ts';
import { harbour } from './harbour.ts';
import { arrow, label, picture } from './notes.ts';
import { numbers } from './numbers.ts';
import { brush, eyedropper, fill, line, shape } from './paint-tools.ts';
import { paste } from './paste.ts';
import { piece } from './piece.ts';
import { portal } from './portal.ts';
import { region } from './region.ts';
import { bridgeSite, river } from './river.ts';
import { select } from './select.ts';

const DRAWING = { select, brush, line, shape, fill, eraser, eyedropper };
const FITTING = { numbers, harbour, river, bridgeSite, portal };
const MARKING = { region, piece, label, arrow };

export const TOOLS = { ...DRAWING, ...FITTING, ...MARKING, picture, paste };

export type ToolId = keyof typeof TOOLS;

/** The tool bar, in its groups. The other tools are taken up by a command. */
export const TOOL_BAR = [DRAWING, FITTING, MARKING].map((group) => Object.keys(group) as ToolId[]);
