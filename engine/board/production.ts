/** Pays out hexes. */
import { SIX } from '../hex/coordinates.ts';
import { markedCorner } from '../hex/marks.ts';
import type { Machine } from '../machine/machine.ts';
import { ask } from '../machine/modifiers.ts';
import { ROW } from '../world/graph.ts';
import { amountHeld, shift } from './holdings.ts';
import { factsOf, occupant, ownerOf } from './pieces.ts';
import { terrainOf } from './terrain.ts';

/** A claim is four members of the machine's list: player, item, amount and hex. */
const CLAIM_SIZE = 4;

/** What a piece takes from a hex that it touches. Neutral colours take nothing. */
export function yieldOf(machine: Machine, piece: number, hex: number): number {
  const kind = factsOf(machine, piece);
  const player = ownerOf(machine, piece);
  if (kind.yield === 0 || player === 0 || player > machine.program.players) return 0;
  return Math.max(
    0,
    ask(machine, machine.program.modifiers.yield[kind.number], kind.yield, piece, player, hex),
  );
}

/** Pushes the pieces on a hex's corners and, if any such piece can yield, on its sides. */
function pushProducers(machine: Machine, hex: number): void {
  const { graph, cells, at } = machine;
  for (const corner of graph.cornersBy[hex]) {
    if (cells[at.occupant + corner]) machine.push(cells[at.occupant + corner]);
  }
  if (!machine.things.edgesYield) return;
  for (const edge of graph.edgesBy[hex])
    if (occupant(machine, edge)) machine.push(occupant(machine, edge));
}

/** With `only`, the share of that piece alone. */
export function shareOf(machine: Machine, hex: number, player: number, only = 0): number {
  const start = machine.top;
  pushProducers(machine, hex);
  let share = 0;
  for (let index = start, end = machine.top; index < end; index++) {
    const piece = machine.list[index];
    if (only ? piece === only : ownerOf(machine, piece) === player)
      share += yieldOf(machine, piece, hex);
  }
  machine.top = start;
  return share;
}

/** Pays out the hexes that lie in the machine's list from `start` up, and takes them off it. */
export function produce(machine: Machine, start: number): void {
  const { list, program } = machine;
  const firstClaim = machine.top;
  for (let index = start; index < firstClaim; index++) {
    const hex = list[index];
    pushClaims(machine, hex);
    const listeners = program.listeners['hex-rolled'][terrainOf(machine, hex)];
    if (listeners.length > 0) machine.signal(listeners, [hex]);
  }
  for (let claim = firstClaim; claim < machine.top; claim += CLAIM_SIZE) {
    if (list[claim + 1] !== 0) settleClaims(machine, claim, list[claim + 1]);
  }
  machine.top = start;
}

function pushClaims(machine: Machine, hex: number): void {
  const { pays, cornerYields } = machine.things.terrainFacts[terrainOf(machine, hex)];
  if (!pays && !cornerYields) return;
  const { graph, things } = machine;
  for (let index = 0; index < 6; index++) {
    const piece = occupant(machine, graph.cornerRows[hex * ROW + index]);
    if (piece) {
      const item = cornerYields ? cornerYields[markOfCorner(machine, hex, index) - 1] : pays;
      pushClaim(machine, piece, hex, item);
    }
    const sider = things.edgesYield && occupant(machine, graph.edgeRows[hex * ROW + index]);
    if (sider) pushClaim(machine, sider, hex, pays);
  }
}

export function markOfCorner({ program }: Machine, hex: number, corner: number): number {
  return (
    SIX.findIndex((mark) => markedCorner(program.layout.hexes[hex - 1], mark + 1) === corner) + 1
  );
}

function pushClaim(machine: Machine, piece: number, hex: number, item: number): void {
  const amount = yieldOf(machine, piece, hex);
  if (amount === 0) return;
  machine.push(ownerOf(machine, piece));
  machine.push(item);
  machine.push(amount);
  machine.push(hex);
}

/** A bank that cannot pay every claim to an item pays none, unless they are all one player's. */
function settleClaims(machine: Machine, first: number, item: number): void {
  const { list, top, things } = machine;
  let owed = 0;
  let shared = false;
  for (let claim = first; claim < top; claim += CLAIM_SIZE) {
    if (list[claim + 1] !== item) continue;
    owed += list[claim + 2];
    shared ||= list[claim] !== list[first];
  }
  const refused = shared && owed > amountHeld(machine, things.bank, item);
  for (let claim = first; claim < top; claim += CLAIM_SIZE) {
    if (list[claim + 1] !== item) continue;
    list[claim + 1] = 0;
    const amount = refused ? 0 : shift(machine, item, list[claim + 2], things.bank, list[claim]);
    owed -= amount;
    if (machine.observer && amount > 0) {
      const at = machine.graph.places.ids[list[claim + 3]];
      machine.report({
        kind: 'produced',
        seat: list[claim],
        item: things.items.ids[item],
        amount,
        at,
      });
    }
  }
  if (machine.observer && owed > 0)
    machine.report({ kind: 'shortage', item: things.items.ids[item], amount: owed });
}
