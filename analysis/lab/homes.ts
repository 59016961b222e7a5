/**
 * What a map keeps for one seat: start regions and starting pieces. In the scenario's own games a
 * home and its seat win together, so further games move the homes round the table.
 */
import { listOf, quoted } from '../../common/english.ts';
import { grouped, upTo } from '../../common/lists.ts';
import type { CompiledScenario } from '../../engine/game.ts';
import type { Region, Scenario } from '../../schema/format.ts';
import { START_TAG } from '../maps/survey/starts.ts';
import { type Area, sitesOf } from './areas.ts';
import { seatsText } from './contenders.ts';

export interface Home extends Area {
  /** Whose it is, as the scenario is written. */
  seats: number[];
}

export function homesOf({ layout, players }: CompiledScenario): Home[] {
  const seatsOf = ({ seats = [] }: Region): number[] => seats.filter((seat) => seat <= players);
  const kept = Object.values(layout.regions).filter(
    (region) => region.tag === START_TAG && seatsOf(region).length % players > 0,
  );
  const regions = [...grouped(kept, (region) => seatsOf(region).toSorted().join()).values()].map(
    (own): Home => ({
      name: listOf(own.map(({ name }) => quoted(name))),
      places: sitesOf(own.flatMap(({ places }) => places)),
      seats: seatsOf(own[0]),
    }),
  );
  const pieces = upTo(players).flatMap((index): Home[] => {
    const seats = [index + 1];
    const places = layout.pieces.filter(({ seat }) => seat === index + 1).map(({ at }) => at);
    const isListed = regions.some((home) => home.seats.join() === seats.join());
    const name = `the pieces set out for ${seatsText(seats)}`;
    return places.length > 0 && !isListed ? [{ name, places, seats }] : [];
  });
  return [...regions, ...pieces];
}

/** A game's seed says how many seats on its homes are moved. */
export const shiftFor = (seed: number, players: number): number => seed % players;

/** Neutral colours, which come after the players, stay as they are. */
export const shifted = (seat: number, shift: number, players: number): number =>
  seat > players ? seat : ((seat - 1 + shift) % players) + 1;

export function withHomesShifted(scenario: Scenario, shift: number, players: number): Scenario {
  if (shift === 0) return scenario;
  const { regions = {}, pieces = [] } = scenario.board;
  const move = (seat: number): number => shifted(seat, shift, players);
  const moved = Object.entries(regions).map(([id, region]): [string, Region] => [
    id,
    region.seats ? { ...region, seats: region.seats.map(move) } : region,
  ]);
  const board = {
    ...scenario.board,
    regions: Object.fromEntries(moved),
    pieces: pieces.map((piece) => (piece.seat ? { ...piece, seat: move(piece.seat) } : piece)),
  };
  return { ...scenario, board };
}
