/** Takes hexes off the map, with all that stood on them. */
import type { Axial } from '../../../engine/hex/coordinates.ts';
import { HexSet } from '../geometry/hex-set.ts';
import { setHarbour } from './harbours.ts';
import type { MapDraft } from './map-draft.ts';
import { hexesUnder } from './on-board.ts';
import { riversWithout } from './rivers.ts';

export function erase(draft: MapDraft, hexes: Iterable<Axial>): void {
  const gone = new HexSet([...hexes].filter((hex) => draft.hexAt(hex)));
  if (gone.size === 0) return;
  for (const hex of gone) draft.setHex(hex, undefined);
  const touches = (place: string): boolean => hexesUnder(place).some((hex) => gone.has(hex));
  for (const { at } of draft.parts.harbours ?? []) {
    if (touches(at) && !hexesUnder(at).some((hex) => draft.groundAt(hex) === 'land')) {
      setHarbour(draft, at, undefined);
    }
  }
  // Rivers and regions are shared with the boards for other numbers of players.
  if (draft.state.onlyThisCount) return;
  const stays = (place: string): boolean =>
    !touches(place) || hexesUnder(place).some((hex) => draft.hexAt(hex));
  const { rivers = [], bridgeSites, pieces, regions = {} } = draft.parts;
  draft.setParts({
    rivers: riversWithout(rivers, (hex) => gone.has(hex)),
    bridgeSites: bridgeSites?.filter(stays),
    pieces: pieces?.filter(({ at }) => stays(at)),
    regions: Object.fromEntries(
      Object.entries(regions).flatMap(([id, region]) => {
        const places = region.places.filter(stays);
        return places.length === 0 && region.places.length > 0 ? [] : [[id, { ...region, places }]];
      }),
    ),
  });
}
