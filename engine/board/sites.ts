/** Where a piece may be built or moved. The kind's own data sets the tests; modifiers add to them. */
import { pushOnce } from '../machine/lists.ts';
import type { Machine } from '../machine/machine.ts';
import { ask } from '../machine/modifiers.ts';
import { type KindFacts, WATER } from '../world/things.ts';
import { pushEdgesOnward } from './links.ts';
import {
  builderAt,
  countAt,
  factsOf,
  kindOf,
  occupant,
  ownerOf,
  placeOf,
  pushOwnPieces,
  stockLeft,
} from './pieces.ts';
import { groundOf, terrainFactsOf, touchesGround } from './terrain.ts';

export type Obstacle = 'taken' | 'ground' | 'distance' | 'foundation' | 'full';

/** What keeps a piece off a place of the right sort, before connection and modifiers are considered. */
export function obstacleAt(
  machine: Machine,
  kind: KindFacts,
  player: number,
  place: number,
): Obstacle | undefined {
  const { graph } = machine;
  const standing = occupant(machine, place);
  const foundations = foundationsOf(kind);
  if (foundations.length > 0) {
    const fits =
      ownerOf(machine, standing) === player && foundations.includes(kindOf(machine, standing));
    if (!fits) return 'foundation';
    if (kind.ground === WATER && !touchesGround(machine, place, WATER)) return 'ground';
    return kind.on === 'piece' && countAt(machine, kind, place) >= kind.perHost
      ? 'full'
      : undefined;
  }
  if (standing) return 'taken';
  if (place >= graph.firstSpoke) {
    const { portal } = terrainFactsOf(machine, graph.hexesBy[place][0]);
    return portal !== 0 && portal === kind.network ? undefined : 'ground';
  }
  if (!(groundOf(machine, place) & kind.ground)) return 'ground';
  if (kind.on === 'hex')
    return kind.stock > 1 && countAt(machine, kind, place) > 0 ? 'taken' : undefined;
  if (!kind.building) return undefined;
  for (const corner of graph.cornersBy[place]) if (builderAt(machine, corner)) return 'distance';
  return undefined;
}

export const foundationsOf = (kind: KindFacts): number[] =>
  kind.on === 'piece' ? kind.hosts : kind.upgrades;

export function pushSites(
  machine: Machine,
  kind: KindFacts,
  player: number,
  unconnected: boolean,
): void {
  if (stockLeft(machine, kind, player) > 0) pushLegal(machine, kind, player, unconnected, 0);
}

/** The sites that a piece would have were it lifted, apart from where it stands. */
export function pushDestinations(machine: Machine, piece: number, mover: number): void {
  const kind = factsOf(machine, piece);
  const player = ownerOf(machine, piece) || mover;
  const from = placeOf(machine, piece);
  if (!piece || (!from && kind.owner !== 'nobody')) return;
  const { cells, at, list } = machine;
  const start = machine.top;
  const standing = occupant(machine, from);
  if (standing === piece) cells[at.occupant + from] = 0;
  pushLegal(machine, kind, player, kind.on === 'hex', piece);
  cells[at.occupant + from] = standing;
  let kept = start;
  for (let index = start, end = machine.top; index < end; index++) {
    if (list[index] !== from && mayMove(machine, piece, player, list[index]))
      list[kept++] = list[index];
  }
  machine.top = kept;
}

export function mayMove(machine: Machine, piece: number, player: number, to: number): boolean {
  const modifiers = machine.program.modifiers['can-move'][kindOf(machine, piece)];
  return ask(machine, modifiers, 1, piece, player, to) !== 0;
}

function pushLegal(
  machine: Machine,
  kind: KindFacts,
  player: number,
  unconnected: boolean,
  lifted: number,
): void {
  const { list } = machine;
  const modifiers = machine.program.modifiers['can-place'][kind.number];
  const anywhere = (unconnected || kind.owner === 'nobody') && foundationsOf(kind).length === 0;
  const stamp = machine.newStamp();
  const start = machine.top;
  if (!anywhere) pushConnected(machine, kind, player, lifted, stamp);
  const firstUnconnected = machine.top;
  if (anywhere || modifiers?.mayAllow) pushEveryPlace(machine, kind, stamp);
  const end = machine.top;
  machine.spend(end - start);
  let kept = start;
  for (let index = start; index < end; index++) {
    const place = list[index];
    if (obstacleAt(machine, kind, player, place)) continue;
    const connected = anywhere || index < firstUnconnected;
    if (ask(machine, modifiers, +connected, kind.number, player, place)) list[kept++] = place;
  }
  machine.top = kept;
}

function pushEveryPlace(machine: Machine, kind: KindFacts, stamp: number): void {
  const { graph } = machine;
  const first = kind.on === 'hex' ? 1 : kind.on === 'edge' ? graph.firstEdge : graph.firstCorner;
  const end =
    kind.on === 'hex' ? graph.firstCorner : kind.on === 'edge' ? graph.size : graph.firstCentre;
  for (let place = first; place < end; place++) pushOnce(machine, place, stamp);
}

/** Pushes the places that the player's own pieces lead to. */
function pushConnected(
  machine: Machine,
  kind: KindFacts,
  player: number,
  lifted: number,
  stamp: number,
): void {
  const { things, list } = machine;
  const start = machine.top;
  const foundations = foundationsOf(kind);
  for (const foundation of foundations)
    pushOwnPieces(machine, things.kindFacts[foundation], player);
  if (foundations.length === 0) pushAnchors(machine, kind, player);
  const firstPlace = machine.top;
  for (let index = start; index < firstPlace; index++) {
    const anchor = list[index];
    if (foundations.length > 0) machine.push(placeOf(machine, anchor));
    else if (anchor !== lifted) pushReach(machine, kind, placeOf(machine, anchor));
  }
  const end = machine.top;
  machine.top = start;
  for (let index = firstPlace; index < end; index++) pushOnce(machine, list[index], stamp);
}

/** A corner piece needs any route, an edge piece its own network or a building, a hex piece a building. */
function pushAnchors(machine: Machine, kind: KindFacts, player: number): void {
  const { buildingKinds, routeKinds } = machine.things;
  if (kind.on !== 'corner')
    for (const building of buildingKinds) pushOwnPieces(machine, building, player);
  for (const route of routeKinds) {
    if (kind.on === 'corner' || route.network === kind.network)
      pushOwnPieces(machine, route, player);
  }
}

function pushReach(machine: Machine, kind: KindFacts, anchor: number): void {
  const { graph } = machine;
  if (kind.on === 'hex') return machine.pushAll(graph.hexesBy[anchor]);
  if (!graph.isEdge(anchor)) return machine.pushAll(graph.edgesBy[anchor]);
  for (const end of graph.cornersBy[anchor]) {
    if (kind.on === 'corner') machine.push(end);
    else if (builderAt(machine, end) === 0) pushEdgesOnward(machine, end);
  }
}
