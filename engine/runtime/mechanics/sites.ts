/** Where a piece may be built or moved: places that are free and connected, and that modifiers allow. */
import type { Machine } from '../machine/machine.ts';
import { latestVersion } from '../machine/memo.ts';
import { ask } from '../machine/modifiers.ts';
import { ROW } from '../world/graph.ts';
import { type KindFacts, WATER } from '../world/thing-facts.ts';
import { isCrossroadsPath, pushEdgesOnward } from './links.ts';
import {
  anchorAt,
  countAt,
  factsOf,
  foundationAt,
  isBlockedFor,
  isCrowded,
  kindOf,
  occupant,
  occupy,
  ownerOf,
  placeOf,
  pushOwnPieces,
  stockLeft,
} from './pieces.ts';
import { bears, groundOf, terrainFactsOf, touchesGround } from './terrain.ts';

export function pushSites(
  machine: Machine,
  kind: KindFacts,
  player: number,
  unconnected: boolean,
): void {
  if (stockLeft(machine, kind, player) > 0) pushLegal(machine, kind, player, unconnected);
}

/** Whether or not one is in stock. `lifted` is a piece of the player's that leads nowhere, or 0. */
export function pushLegal(
  machine: Machine,
  kind: KindFacts,
  player: number,
  unconnected: boolean,
  lifted = 0,
): void {
  const modifiers = machine.program.modifiers['can-place'][kind.number];
  const anywhere = (unconnected || kind.owner === 'nobody') && kind.foundations.length === 0;
  const stamp = machine.newStamp();
  const start = machine.top;
  if (lifted !== 0 || kind.on === 'hex' || machine.program.modifiers['can-adjoin'][kind.number])
    pushUnobstructed(machine, kind, player, anywhere, lifted, stamp);
  else pushKnown(machine, kind, player, anywhere, stamp);
  const firstUnconnected = machine.top;
  if (!anywhere && modifiers?.mayAllow) pushFreePlaces(machine, kind, player, stamp);
  if (!modifiers) return;
  const { list, top } = machine;
  let kept = start;
  for (let index = start; index < top; index++) {
    const place = list[index];
    const connected = index < firstUnconnected;
    if (ask(machine, modifiers, +connected, kind.number, player, place)) list[kept++] = place;
  }
  machine.top = kept;
}

/** Pushes every place with no obstacle, but those that have the stamp. */
function pushFreePlaces(machine: Machine, kind: KindFacts, player: number, stamp: number): void {
  const { graph } = machine;
  const { stamps } = machine.program.scratch;
  const first = kind.on === 'hex' ? 1 : kind.on === 'edge' ? graph.firstEdge : graph.firstCorner;
  const end =
    kind.on === 'hex' ? graph.firstCorner : kind.on === 'edge' ? graph.size : graph.firstCentre;
  machine.spend(end - first);
  if (kind.on === 'hex' && kind.perPlace === 0 && kind.foundations.length === 0) {
    // Only the ground can be in its way, and the robber asks this of every hex after each 7.
    for (let hex = first; hex < end; hex++)
      if (stamps[hex] !== stamp && groundOf(machine, hex) & kind.ground) machine.push(hex);
    return;
  }
  for (let place = first; place < end; place++)
    if (stamps[place] !== stamp && !obstacleAt(machine, kind, player, place)) machine.push(place);
}

/** As `pushUnobstructed` with nothing lifted. Sites are listed far more often than the board changes. */
function pushKnown(
  machine: Machine,
  kind: KindFacts,
  player: number,
  anywhere: boolean,
  stamp: number,
): void {
  const { scratch } = machine.program;
  const known = scratch.sites[2 * (kind.number * machine.at.seatCount + player) + +anywhere];
  const version = latestVersion(machine, machine.things.groundParts);
  const { top, fuel } = machine;
  if (known.version !== version || known.steps > fuel) {
    pushUnobstructed(machine, kind, player, anywhere, 0, stamp);
    known.count = machine.top - top;
    for (let index = 0; index < known.count; index++)
      known.places[index] = machine.list[top + index];
    known.steps = fuel - machine.fuel;
    known.version = version;
    return;
  }
  machine.spend(known.steps);
  for (let index = 0; index < known.count; index++) {
    const place = known.places[index];
    scratch.stamps[place] = stamp;
    machine.push(place);
  }
}

function pushUnobstructed(
  machine: Machine,
  kind: KindFacts,
  player: number,
  anywhere: boolean,
  lifted: number,
  stamp: number,
): void {
  if (anywhere) pushFreePlaces(machine, kind, player, stamp);
  else pushConnected(machine, kind, player, lifted, stamp);
}

/** Pushes the places with no obstacle that the player's own pieces lead to, and stamps them. */
function pushConnected(
  machine: Machine,
  kind: KindFacts,
  player: number,
  lifted: number,
  stamp: number,
): void {
  const { things, list } = machine;
  const { foundations } = kind;
  const start = machine.top;
  for (let index = 0; index < foundations.length; index++)
    pushOwnPieces(machine, things.kindFacts[foundations[index]], player);
  if (foundations.length === 0) pushAnchors(machine, kind, player);
  const firstPlace = machine.top;
  for (let index = start; index < firstPlace; index++) {
    const anchor = list[index];
    if (foundations.length > 0) machine.push(placeOf(machine, anchor));
    else if (anchor !== lifted) pushNextTo(machine, kind, player, placeOf(machine, anchor), stamp);
  }
  const end = machine.top;
  const { stamps } = machine.program.scratch;
  machine.spend(end - start);
  let kept = start;
  for (let index = firstPlace; index < end; index++) {
    const place = list[index];
    if (stamps[place] === stamp || obstacleAt(machine, kind, player, place)) continue;
    stamps[place] = stamp;
    list[kept++] = place;
  }
  machine.top = kept;
}

/**
 * A hex piece needs an anchor. A corner piece needs any route, and an edge piece an anchor or its own
 * network. One that shares its place may start from either.
 */
function pushAnchors(machine: Machine, kind: KindFacts, player: number): void {
  const { anchorKinds, routeKinds } = machine.things;
  if (kind.on !== 'corner' || kind.shares)
    for (const anchor of anchorKinds) pushOwnPieces(machine, anchor, player);
  for (const route of routeKinds) {
    if (kind.on === 'corner' || kind.shares || route.network === kind.network)
      pushOwnPieces(machine, route, player);
  }
}

/** Leaves out most places that are plainly taken, as most are. */
function pushNextTo(
  machine: Machine,
  kind: KindFacts,
  player: number,
  anchor: number,
  stamp: number,
): void {
  const { graph } = machine;
  const { stamps } = machine.program.scratch;
  if (kind.on === 'hex') return machine.pushAll(graph.hexesBy[anchor]);
  if (kind.shares) {
    const corners = graph.cornersAt(anchor);
    if (kind.on === 'corner') return machine.pushAll(corners);
    return corners.forEach((corner) => pushEdgesOnward(machine, corner));
  }
  if (!graph.isEdge(anchor)) return pushVacantEdges(machine, anchor);
  for (let side = 0; side < 2; side++) {
    const end = graph.cornerRows[anchor * ROW + side];
    if (kind.on === 'corner') {
      if (occupant(machine, end) === 0) machine.push(end);
      continue;
    }
    if (stamps[end] === stamp) continue;
    stamps[end] = stamp;
    if (occupant(machine, end) !== 0) {
      // The player's own anchor has its edges listed by itself.
      const isPassed = anchorAt(machine, end) !== player && !isBlockedFor(machine, end, player);
      if (isPassed) pushVacantEdges(machine, end);
    } else if (graph.isCentre(end)) pushEdgesOnward(machine, end);
    else pushVacantEdges(machine, end);
  }
}

function pushVacantEdges(machine: Machine, corner: number): void {
  const { list, graph } = machine;
  let { top } = machine;
  for (let entry = corner * ROW, edge; (edge = graph.edgeRows[entry]) !== 0; entry++) {
    list[top] = edge;
    top += +(occupant(machine, edge) === 0);
  }
  machine.top = top;
}

export type Obstacle = 'taken' | 'ground' | 'distance' | 'foundation' | 'full';

/** What keeps a piece off a place of the right sort, before connection and modifiers are considered. */
export const obstacleAt = (
  machine: Machine,
  kind: KindFacts,
  player: number,
  place: number,
): Obstacle | undefined =>
  kind.foundations.length > 0
    ? obstacleOnPiece(machine, kind, player, place)
    : obstacleOnGround(machine, kind, player, place);

function obstacleOnPiece(
  machine: Machine,
  kind: KindFacts,
  player: number,
  place: number,
): Obstacle | undefined {
  if (!foundationAt(machine, kind, player, place)) return 'foundation';
  if (kind.ground === WATER && !touchesGround(machine, place, WATER)) return 'ground';
  return kind.on === 'piece' && countAt(machine, kind, place) >= kind.perHost ? 'full' : undefined;
}

function obstacleOnGround(
  machine: Machine,
  kind: KindFacts,
  player: number,
  place: number,
): Obstacle | undefined {
  if (occupant(machine, place) && !kind.shares) return 'taken';
  const hasGround =
    place >= machine.graph.firstSpoke
      ? spokeBears(machine, kind, place)
      : bears(machine, place, kind);
  if (!hasGround) return 'ground';
  if (kind.keepsDistance)
    return isCrowded(machine, place) && !mayAdjoin(machine, kind, player, place)
      ? 'distance'
      : undefined;
  return kind.perPlace > 0 && countAt(machine, kind, place) >= kind.perPlace ? 'taken' : undefined;
}

/** Whether modifiers waive the distance rule along every edge that leads to a piece that keeps it. */
function mayAdjoin(machine: Machine, kind: KindFacts, player: number, corner: number): boolean {
  const modifiers = machine.program.modifiers['can-adjoin'][kind.number];
  if (!modifiers) return false;
  const { edgesBy, cornersBy, firstSpoke } = machine.graph;
  return edgesBy[corner].every(
    (edge) =>
      edge >= firstSpoke ||
      !cornersBy[edge].some((end) => factsOf(machine, occupant(machine, end)).keepsDistance) ||
      ask(machine, modifiers, 0, kind.number, player, edge),
  );
}

/** A portal's spokes are for its own network, and a crossroads' for whatever its ground bears. */
function spokeBears(machine: Machine, kind: KindFacts, spoke: number): boolean {
  const { portal, ground } = terrainFactsOf(machine, machine.graph.hexesBy[spoke][0]);
  if (portal !== 0) return portal === kind.network;
  return (ground & kind.ground) !== 0 && isCrossroadsPath(machine, spoke);
}

/** The sites that a piece would have were it lifted, apart from where it stands. */
export function pushDestinations(machine: Machine, piece: number, mover: number): void {
  const kind = factsOf(machine, piece);
  const player = ownerOf(machine, piece) || mover;
  const from = placeOf(machine, piece);
  if (!piece || (!from && kind.owner !== 'nobody')) return;
  const { list } = machine;
  const start = machine.top;
  const stands = occupant(machine, from) === piece;
  const version = machine.versions[kind.stockKind];
  if (stands) {
    occupy(machine, from, 0);
    machine.touch(kind.stockKind);
  }
  try {
    pushLegal(machine, kind, player, kind.on === 'hex', piece);
  } finally {
    if (stands) occupy(machine, from, piece);
    machine.versions[kind.stockKind] = version;
  }
  const modifiers = machine.program.modifiers['can-move'][kind.number];
  let kept = start;
  for (let index = start, end = machine.top; index < end; index++) {
    if (list[index] !== from && ask(machine, modifiers, 1, piece, player, list[index]))
      list[kept++] = list[index];
  }
  machine.top = kept;
}

/** A piece on hexes can go nearly anywhere, so it is worth stopping at the first. */
export function hasDestination(machine: Machine, piece: number, mover: number): boolean {
  const kind = factsOf(machine, piece);
  if (kind.on !== 'hex' || kind.owner !== 'nobody' || !piece) {
    const start = machine.top;
    pushDestinations(machine, piece, mover);
    const found = machine.top > start;
    machine.top = start;
    return found;
  }
  const modifiers = machine.program.modifiers['can-place'][kind.number];
  for (let hex = 1; hex < machine.graph.firstCorner; hex++) {
    machine.spend(1);
    if (hex === placeOf(machine, piece) || obstacleAt(machine, kind, mover, hex)) continue;
    if (ask(machine, modifiers, 1, kind.number, mover, hex) && mayMove(machine, piece, mover, hex))
      return true;
  }
  return false;
}

export function mayMove(machine: Machine, piece: number, player: number, to: number): boolean {
  const modifiers = machine.program.modifiers['can-move'][kindOf(machine, piece)];
  return ask(machine, modifiers, 1, piece, player, to) !== 0;
}
