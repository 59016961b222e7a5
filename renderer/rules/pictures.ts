/** The small pictures that go beside names. */
import { cardArt } from '../../drawing/art/cards.ts';
import { seatColour } from '../../drawing/art/palette.ts';
import { pieceArt } from '../../drawing/art/pieces.ts';
import { itemTokenArt } from '../../drawing/art/tokens.ts';
import { type Looks, withPicture } from '../../drawing/board/board-looks.ts';
import { hexArt } from '../../drawing/board/hex-face.ts';
import type { Art } from '../../drawing/shapes/art.ts';
import type { Ruleset } from '../../engine/rules/ruleset.ts';
import type { ModuleSource } from './model/modules.ts';
import type { Entry } from './model/sections.ts';

export function thingArt(ruleset: Ruleset, looks: Looks, id: string): Art | undefined {
  const terrain = looks.terrains.get(id);
  if (terrain) return hexArt(terrain, looks);
  const piece = looks.pieces.get(id);
  if (piece)
    return pieceArt(
      piece.look,
      ruleset.pieces.get(id)?.owner === 'nobody' ? undefined : seatColour(0),
    );
  const thing = looks.items.get(id) ?? looks.piles.get(id);
  const isCard = ruleset.items.get(id)?.form === 'card' || looks.piles.has(id);
  return thing && (isCard ? cardArt : itemTokenArt)(thing.look, thing.name);
}

export function entryArt(
  ruleset: Ruleset,
  looks: Looks,
  module: string,
  { section, id }: Entry,
): Art | undefined {
  if (['terrains', 'items', 'pieces', 'piles'].includes(section))
    return thingArt(ruleset, looks, id);
  const known = section === 'counters' || section === 'tags' ? looks[section].get(id) : undefined;
  const thing = section === 'awards' ? looks.awards.get(`${module}/${id}`) : known;
  return thing && itemTokenArt(thing.look, thing.name);
}

const PLAIN_LOOK = { colour: '#6f7988' };

export function moduleArt({ module, title }: ModuleSource): Art {
  const pictures = new Map(Object.entries(module?.pictures ?? {}));
  return itemTokenArt(withPicture(module?.look ?? PLAIN_LOOK, pictures), title);
}
