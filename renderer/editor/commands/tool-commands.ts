/** Choosing a tool, and what it works with. */
import Anchor from '@lucide/svelte/icons/anchor';
import ArrowUpRight from '@lucide/svelte/icons/move-up-right';
import Eraser from '@lucide/svelte/icons/eraser';
import Fence from '@lucide/svelte/icons/fence';
import Flag from '@lucide/svelte/icons/flag';
import Hash from '@lucide/svelte/icons/hash';
import Hexagon from '@lucide/svelte/icons/hexagon';
import House from '@lucide/svelte/icons/house';
import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
import Orbit from '@lucide/svelte/icons/orbit';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Paintbrush from '@lucide/svelte/icons/paintbrush';
import Pipette from '@lucide/svelte/icons/pipette';
import Slash from '@lucide/svelte/icons/slash';
import Type from '@lucide/svelte/icons/type';
import Waves from '@lucide/svelte/icons/waves';
import { hexId } from '../../../engine/hex/coordinates.ts';
import type { Command } from '../../app/commands/command.ts';
import type { Icon } from '../../ui/icon.ts';
import { middleOf } from '../geometry/areas.ts';
import { harbourKinds } from '../palette/harbour-kinds.ts';
import { SYMMETRIES } from '../palette/symmetries.ts';
import { type MapEditor, PAINT_TOOLS } from '../state/map-editor.svelte.ts';
import { LARGEST_BRUSH } from '../state/tool-settings.svelte.ts';
import type { Workspace } from '../state/workspace.svelte.ts';
import { DICE_NUMBERS } from '../edits/hexes.ts';
import { TOOLS, type ToolId } from '../tools/tools.ts';

/** The tool bar, in its groups. */
export const TOOL_BAR: [tool: ToolId, key: string, icon: Icon][][] = [
  [
    ['select', 'V', MousePointer],
    ['brush', 'B', Paintbrush],
    ['line', 'L', Slash],
    ['shape', 'S', Hexagon],
    ['fill', 'F', PaintBucket],
    ['eraser', 'E', Eraser],
    ['eyedropper', 'I', Pipette],
  ],
  [
    ['numbers', 'N', Hash],
    ['harbour', 'H', Anchor],
    ['river', 'R', Waves],
    ['bridgeSite', 'J', Fence],
    ['portal', 'P', Orbit],
  ],
  [
    ['region', 'A', Flag],
    ['piece', 'K', House],
    ['label', 'T', Type],
    ['arrow', 'W', ArrowUpRight],
  ],
];

export function following<Item>(items: readonly Item[], current: Item, step = 1): Item {
  return items[(items.indexOf(current) + step + items.length) % items.length];
}

/** Goes on to the next entry in the palette of the tool in hand. */
function stepPalette(editor: MapEditor, step: number): void {
  const { settings, doc, offers } = editor;
  const next = (all: readonly { key: string }[], current?: { key: string }): string =>
    following(
      all.map(({ key }) => key),
      current?.key ?? '',
      step,
    );
  switch (editor.tool) {
    case 'numbers':
      return void (settings.number = following<number>(DICE_NUMBERS, settings.number, step));
    case 'harbour': {
      const kinds = harbourKinds(doc.ruleset, doc.looks).map(({ value }) => value);
      return void (settings.trade = following(kinds, settings.trade, step));
    }
    case 'portal':
      return void (settings.portal = next(editor.portalSwatches, editor.portalSwatch));
    case 'piece':
      return void (settings.piece = next(editor.pieceKinds, editor.pieceKind));
    case 'region':
      return editor.startRegion(next([...offers.tags, { key: '' }], editor.regionTag));
    default:
      return editor.paintWith(following(editor.swatches, editor.swatch, step));
  }
}

export function toolCommands(workspace: Workspace): Command[] {
  const { editor, input } = workspace;
  const { settings } = editor;
  const symmetries = SYMMETRIES.map(({ value }) => value);
  const symmetry = (): (typeof symmetries)[number] => editor.symmetry?.kind ?? 'none';
  const resize = (by: number) => (): void => {
    settings.brushSize = Math.min(LARGEST_BRUSH, Math.max(1, settings.brushSize + by));
  };
  const tools = TOOL_BAR.flat().map(([tool, shortcut, icon]): Command => ({
    id: `tool.${tool}`,
    label: TOOLS[tool].label,
    keywords: 'tool',
    shortcut,
    icon,
    menu: 'Tools',
    group: 'Tools',
    checked: () => editor.tool === tool,
    run() {
      input.cancel();
      editor.useTool(tool);
      workspace.viewport?.focus();
    },
  }));
  const options: Command[] = [
    {
      id: 'tool.next',
      label: 'Next in the palette',
      shortcut: 'C',
      run: () => stepPalette(editor, 1),
    },
    {
      id: 'tool.previous',
      label: 'Previous in the palette',
      shortcut: 'Shift+C',
      run: () => stepPalette(editor, -1),
    },
    { id: 'tool.larger', label: 'Larger brush', shortcut: ']', run: resize(1) },
    { id: 'tool.smaller', label: 'Smaller brush', shortcut: '[', run: resize(-1) },
    {
      id: 'symmetry.next',
      label: 'Next symmetry',
      shortcut: 'M',
      run: () => editor.setSymmetry(following(symmetries, symmetry())),
    },
    {
      id: 'symmetry.centre',
      label: 'Centre the symmetry on the selection',
      enabled: () => editor.symmetry !== undefined && editor.selection.hexes.size > 0,
      run: () =>
        editor.setSymmetry(symmetry(), { centre: hexId(middleOf(editor.selection.hexes)) }),
    },
  ];
  return [
    ...tools,
    ...options.map((command) => ({
      ...command,
      menu: 'Tools',
      group: 'Painting',
      enabled: () => !input.busy && (command.enabled?.() ?? true),
    })),
    ...SYMMETRIES.map(({ value, label }) => ({
      id: `symmetry.${value}`,
      label: `Symmetry: ${label.toLowerCase()}`,
      enabled: () => !input.busy,
      checked: () => symmetry() === value,
      run: () => editor.setSymmetry(value),
    })),
  ];
}

export const swatchCommands = ({ editor }: Workspace): Command[] =>
  editor.swatches.map((swatch) => ({
    id: `paint.${swatch.key}`,
    label: `Paint ${swatch.name}`,
    keywords: 'terrain brush',
    checked: () => PAINT_TOOLS.includes(editor.tool) && editor.swatch.key === swatch.key,
    run: () => editor.paintWith(swatch),
  }));
