/** The Map tab's state and tools without a window. */
import { type Point, hexId } from '../../engine/hex/coordinates.ts';
import { placePoint } from '../../engine/hex/places.ts';
import type { BoardPointer } from '../../renderer/board/board-input.svelte.ts';
import { ScenarioDocument } from '../../renderer/document/scenario-document.svelte.ts';
import { MapInput } from '../../renderer/editor/input/map-input.svelte.ts';
import { MapEditor } from '../../renderer/editor/state/map-editor.svelte.ts';
import { TOOLS } from '../../renderer/editor/tools/tools.ts';
import type { RuleSections } from '../../schema/format/rule-module.ts';
import type { Scenario } from '../../schema/format/scenario.ts';

/** A terrain with numbered corners, as a designer might make one. */
export const GEYSER: RuleSections = {
  terrains: {
    geyser: {
      name: 'geyser',
      ground: 'land',
      numbered: true,
      yields: 'ore',
      marks: 'corners',
      look: { colour: '#887766', motif: 'cracks' },
    },
  },
};

export function editorOn(scenario: Scenario) {
  const doc = new ScenarioDocument(structuredClone(scenario));
  const editor = new MapEditor(doc, TOOLS);
  const input = new MapInput(editor);
  const send = (kind: BoardPointer['kind'], at: string | Point, keys = {}) => {
    const point = typeof at === 'string' ? placePoint(at) : at;
    input.onPointer({ kind, point, shift: false, alt: false, ...keys } as BoardPointer);
  };

  function drag(tool: string, places: (string | Point)[], keys = {}, end: 'up' | 'cancel' = 'up') {
    editor.useTool(editor.tools[tool]);
    send('down', places[0], keys);
    for (const place of places.slice(1)) send('move', place, keys);
    send(end, places.at(-1)!, keys);
  }

  return {
    doc,
    editor,
    input,
    send,
    drag,
    board: () => doc.scenario.board,
    hex: (id: string) => doc.scenario.board.hexes.find((hex) => hexId(hex) === id),
    shown: (id: string) => editor.sample.board.hexes.find((hex) => hexId(hex) === id),
    paint(name: string, ...places: string[]) {
      editor.paintWith(editor.swatches.find((swatch) => swatch.name === name)!);
      drag('brush', places);
    },
  };
}
