/** Each part as something to cut out of paper. */
import { type Collection, type Part, compareParts } from '../../../analysis/maps.ts';
import { signed } from '../../../common/english.ts';
import { times } from '../../../common/lists.ts';
import { type Linked, deckOf } from '../../../engine/rules.ts';
import { pointSources } from '../../../prose/rules.ts';
import { harbourSignArt } from '../../art/harbour.ts';
import type { ItemLook, PieceLook } from '../../art/looks.ts';
import { CREAM, INK, SEAT_COLOURS, SHALLOWS } from '../../art/palette.ts';
import { liesAlongEdge, pieceArt } from '../../art/pieces.ts';
import { TOKEN_RADIUS, initialOf, itemDisc, numberFace } from '../../art/tokens.ts';
import { harbourSign } from '../../board/harbour-layer.ts';
import { fitted } from '../../page/formatter.ts';
import { artShape } from '../../shapes/art.ts';
import { centredBox } from '../../shapes/box.ts';
import { lighter } from '../../shapes/colour.ts';
import { ORIGIN } from '../../shapes/path.ts';
import { type Colour, type Shape, centredText, group } from '../../shapes/shape.ts';
import type { PrintContext } from '../context.ts';
import type { PartCategory } from '../settings.ts';
import { CARD, cardBack, cardFront } from './card-faces.ts';
import type { Batch, Cutout, Side } from './cut-sheets.ts';
import { hexCutouts, stripCutout } from './tile-cutouts.ts';
import { dieStickers, trackStrips } from './track-cutouts.ts';

const PLAIN: ItemLook = { colour: '#8a8078' };
const HAND_BACK: ItemLook = { colour: '#3f8fc0' };
const CARD_OUTLINE = { kind: 'rectangle', width: CARD.width, height: CARD.height } as const;

const LARGER_TOKENS = [
  { worth: 10, share: 0.6 },
  { worth: 5, share: 0.2 },
];

/** An award is never shuffled into a deck, so it need not be as large as a card. */
const AWARD_SCALE = 0.75;

/** How wide a piece's counter is, in hex edges, by what the piece stands on. */
const COUNTER_WIDTHS = { hex: 0.65, corner: 0.44, edge: 0.56, piece: 0.33 };

function disc(name: string, diameter: number, ground: Colour, shapes: () => Shape[]): Cutout {
  return { name, outline: { kind: 'disc', diameter }, front: { ground, shapes } };
}

function numberToken({ settings: { tokenSize }, looks }: PrintContext, { thing }: Part): Cutout {
  const scale = tokenSize / 2 / TOKEN_RADIUS;
  return disc('number token', tokenSize, CREAM, () => [
    group(numberFace(Number(thing), looks.dots()), { scale }),
  ]);
}

function harbour({ settings, looks }: PrintContext, { name, thing, rate }: Part): Cutout {
  const diameter = settings.hexEdge * 0.7;
  const sign = harbourSignArt(harbourSign({ trade: thing, rate }, looks));
  return disc(name, diameter, SHALLOWS, () => [
    artShape(sign, { scale: diameter * 1.3, y: -diameter * 0.02 }),
  ]);
}

/** The look of a marker, which is a tag's or a counter's. */
export const markerLook = ({ looks }: PrintContext, { id, thing }: Part): ItemLook =>
  (id.startsWith('tag/') ? looks.tags : looks.counters).get(thing)?.look ?? PLAIN;

function roundToken(name: string, look: ItemLook, diameter: number): Cutout {
  return disc(name, diameter, lighter(look.colour, 0.45), () =>
    itemDisc(look, ORIGIN, diameter * 0.42, initialOf(name)),
  );
}

/** One that lies on the map all game is larger than one that comes and goes. */
function marker(context: PrintContext, part: Part): Cutout {
  const share = part.id.startsWith('tag/') ? 0.88 : 0.6;
  return roundToken(part.name, markerLook(context, part), context.settings.tokenSize * share);
}

/** It bears its number, if it has one. */
function token(context: PrintContext, part: Part): Cutout {
  const { settings, looks, ruleset } = context;
  const { look } = looks.items.get(part.thing) ?? { look: PLAIN };
  const { number } = ruleset.items.get(part.thing) ?? {};
  const diameter = settings.tokenSize * 0.72;
  return number === undefined
    ? roundToken(part.name, look, diameter)
    : figuredToken(context, part, number, diameter);
}

function figuredToken(
  context: PrintContext,
  { thing, name }: Part,
  worth: number,
  diameter: number,
): Cutout {
  const { look } = context.looks.items.get(thing) ?? { look: PLAIN };
  const figure = { face: 'serif-bold', size: diameter * 0.44, colour: INK } as const;
  return disc(name, diameter, lighter(look.colour, 0.45), () => [
    ...itemDisc(look, { x: 0, y: -diameter * 0.2 }, diameter * 0.22, initialOf(name)),
    centredText(signed(worth), 0, diameter * 0.23, figure),
  ]);
}

export const hasDenominations = ({ category, estimated }: Part): boolean =>
  category === 'token' && estimated !== undefined;

/** Unlimited tokens come in ones, fives and tens, with most of their worth in the larger ones. */
function denominations(context: PrintContext, part: Part, total: number): Batch[] {
  let ones = total;
  const larger = LARGER_TOKENS.map(({ worth, share }) => {
    const count = Math.floor((total * share) / worth);
    ones -= count * worth;
    const diameter = context.settings.tokenSize * (worth < 10 ? 0.8 : 0.88);
    return {
      cutout: keyed(figuredToken(context, part, worth, diameter), `${part.id} ×${worth}`),
      count,
    };
  });
  return [...larger, { cutout: keyed(token(context, part), part.id), count: ones }];
}

/** A flat counter. Without colour, its owner is told by the seat's number. */
function counter(
  context: PrintContext,
  { thing, name }: Part,
  look: PieceLook,
  seat?: number,
): Cutout {
  const { on = 'hex' } = context.looks.pieces.get(thing) ?? {};
  const isGate = look.shape === 'metropolis' && !look.whole;
  const colour = seat === undefined ? undefined : SEAT_COLOURS[seat % SEAT_COLOURS.length].colour;
  const width = context.settings.hexEdge * COUNTER_WIDTHS[isGate ? 'corner' : on];
  const height = on !== 'edge' ? width : width * (liesAlongEdge(look.shape) ? 0.42 : 0.6);
  const numbered = context.colourless && seat !== undefined;
  const lettering = {
    face: 'sans-bold',
    size: width * 0.2,
    colour: INK,
    halo: { colour: CREAM, width: width * 0.06 },
  } as const;
  // A square picture must keep its corners inside a disc, but rays and shields have none.
  const share = on === 'edge' || look.state?.on || look.shape === 'knight' ? 0.94 : 0.8;
  // Clear of the marks of a level.
  const seatAt: [number, number] = look.level ? [-width * 0.38, 0] : [0, height * 0.2];
  const shapes = (): Shape[] => [
    fitted(
      pieceArt(look, isGate ? (look.colour ?? colour) : colour),
      centredBox(width * share, height * share),
    ),
    ...(numbered ? [centredText(`${seat + 1}`, ...seatAt, lettering)] : []),
  ];
  const ground = colour ? lighter(colour, 0.55) : CREAM;
  if (on !== 'edge') return disc(name, width, ground, shapes);
  return { name, outline: { kind: 'rectangle', width, height }, front: { ground, shapes } };
}

/** The kind that a piece becomes when it is turned over. One that only falls on its side has none. */
export function otherFace({ ruleset }: PrintContext, kind: string): Linked<'pieces'> | undefined {
  return [...ruleset.pieces.values()].find(
    ({ faceOf, look }) => faceOf === kind && look.shape !== 'ruin',
  );
}

/** A piece's second face is on its back. Any face for which there is no back is a counter of its own. */
function pieceCutouts(context: PrintContext, part: Part, seat?: number): Cutout[] {
  const { pieces } = context.looks;
  const kinds = [part.thing, otherFace(context, part.thing)?.id ?? ''].flatMap(
    (id) => pieces.get(id) ?? [],
  );
  const [front = { shape: 'disc' }, ...others] = kinds.flatMap(({ look, state }) =>
    state ? [look, state.look] : [look],
  );
  const faces = others.map((look) => counter(context, part, look, seat));
  const back = context.settings.backs ? faces.shift()?.front : undefined;
  return [{ ...counter(context, part, front, seat), back }, ...faces];
}

/** A track comes with the marker that moves along it. */
function trackCutouts(context: PrintContext, part: Part): Cutout[] {
  const { tokenSize } = context.settings;
  const look = markerLook(context, part);
  return [...trackStrips(context, part.thing), roundToken(part.name, look, tokenSize * 0.5)];
}

/** The back of the deck that a card starts in or, for the rest, one back that they all share. */
function backOf({ ruleset, looks, formatter, scenario }: PrintContext, item: string): Side {
  const deck = deckOf(ruleset, item);
  return deck
    ? cardBack(formatter, looks.piles.get(deck.id)?.look ?? PLAIN, deck.name)
    : cardBack(formatter, HAND_BACK, scenario.title);
}

function card(context: PrintContext, { thing, name }: Part): Cutout {
  const { text, points, number } = context.ruleset.items.get(thing) ?? {};
  const figure = number ?? (points || undefined);
  const words = {
    name: name.replace(/ card$/, ''),
    text,
    seal: figure === undefined ? undefined : signed(figure),
  };
  const front = cardFront(context.formatter, context.looks.items.get(thing)?.look ?? PLAIN, words);
  return { name: `${words.name} card`, outline: CARD_OUTLINE, front, back: backOf(context, thing) };
}

function award({ ruleset, looks, formatter }: PrintContext, { thing, name }: Part): Cutout {
  const { text, points = 0 } = pointSources(ruleset).find(({ id }) => id === thing) ?? {};
  const front = cardFront(formatter, looks.awards.get(thing)?.look ?? PLAIN, {
    name,
    text,
    seal: signed(points),
  });
  return {
    name: `${name} card`,
    outline: {
      ...CARD_OUTLINE,
      width: CARD.width * AWARD_SCALE,
      height: CARD.height * AWARD_SCALE,
    },
    front: { ...front, shapes: () => [group(front.shapes(), { scale: AWARD_SCALE })] },
  };
}

/** What one of a part is cut out as. */
const MAKERS: Record<
  Exclude<PartCategory, 'hex'>,
  (context: PrintContext, part: Part, seat?: number) => Cutout | Cutout[]
> = {
  river: stripCutout,
  number: numberToken,
  harbour,
  piece: pieceCutouts,
  card,
  token,
  marker,
  track: trackCutouts,
  die: (context, { thing }) => dieStickers(context, thing),
  award,
};

/** Repeats of one face share a key, so that a file holds it once. `index` tells one part's cut-outs apart. */
function keyed(cutout: Cutout, key: string, index: number = 0): Cutout {
  const nth = index > 0 ? `-${index + 1}` : '';
  const share = ({ ground, shapes }: Side, side: string): Side => {
    let drawn: readonly Shape[] | undefined;
    return {
      ground,
      shapes: () => [{ ...group((drawn ??= shapes())), key: `${side}${nth} ${key}` }],
    };
  };
  return {
    ...cutout,
    front: share(cutout.front, 'front'),
    back: cutout.back && share(cutout.back, 'back'),
  };
}

/** Those of the parts that the collection lacks. */
export function cutouts(
  context: PrintContext,
  parts: readonly Part[],
  collection: Collection,
): Batch[] {
  const board = context.art(context.design);
  const lackingOf = (part: Part): number => compareParts([part], collection)[0].lacking;
  return parts
    .flatMap((part): Batch[] => {
      const { id, category, count, perPlayer } = part;
      if (category === 'hex') return hexCutouts(context, board, part, lackingOf(part));
      if (hasDenominations(part)) return denominations(context, part, lackingOf(part));
      const batches = (copies: number, key: string, seat?: number): Batch[] =>
        [MAKERS[category](context, part, seat)].flat().map((cutout, index) => ({
          cutout: keyed(cutout, key, index),
          count: copies,
        }));
      if (perPlayer === undefined) return batches(lackingOf(part), id);
      const lackingFor = (seats: number): number =>
        lackingOf({ ...part, count: perPlayer * seats });
      return times(count / perPlayer, (seat) =>
        batches(lackingFor(seat + 1) - lackingFor(seat), `${id} ${seat}`, seat),
      ).flat();
    })
    .filter(({ count }) => count > 0);
}
