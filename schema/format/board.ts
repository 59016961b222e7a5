/** A board as the designer draws it, before it is dealt. */
import Type, { type Static } from 'typebox';
import {
  EDGE_PATTERN,
  HEX_PATTERN,
  MAX_COORDINATE,
  MAX_PLAYERS,
  byId,
  decimal,
  id,
  inOrder,
  line,
  list,
  oneOf,
  optional,
  place,
  seat,
  shape,
  whole,
  yesNo,
} from './fields.ts';
import { colour } from './looks.ts';

/** A harbour that takes any one kind of card. */
export const ANY_ITEM = 'any';

export const PLAYER_COUNT_KEYS = { pattern: `^[1-${MAX_PLAYERS}]$` };

/** A corner or an edge; and those or a hex. Neither names a part of a portal. */
export const RIM_PATTERN = HEX_PATTERN.replace('$', '@([1-9]|1[0-2])$');
export const GRID_PATTERN = HEX_PATTERN.replace('$', '(@([1-9]|1[0-2]))?$');

const DiceNumber = whole('A dice number', 2, 12);
const Count = whole('How many', 0, 100_000);
const ForPlayers = optional(
  list('Present only with these numbers of players', seat('A number of players'), {
    uniqueItems: true,
  }),
);

/** Board units: a hex's edge is 1 long, hex 0,0 is centred on the origin, and y grows southward. */
const distance = (description: string): Type.TNumber =>
  decimal(`${description}, in hex edges from the centre of hex 0,0`, -5000, 5000);

export const Hex = shape('One hex', {
  q: whole('Its column, growing to the east', -MAX_COORDINATE, MAX_COORDINATE),
  r: whole('Its row, growing to the south-east', -MAX_COORDINATE, MAX_COORDINATE),
  terrain: optional(id('Its terrain. Without one it is a slot, filled from its pool', 'terrain')),
  numbers: optional(
    list('Its dice numbers. Without them, its pool supplies one', DiceNumber, {
      maxItems: 11,
      uniqueItems: true,
    }),
  ),
  pool: optional(id('The pool that fills what is left open: at set-up or, for fog, on discovery')),
  rotation: optional(whole('Sixths of a turn clockwise. At 0, corner 1 is at the top', 0, 5)),
  mirrored: optional(yesNo('Its corners and sides are numbered anticlockwise')),
  pinned: optional(yesNo('Balancing leaves it alone')),
  tags: optional(list('Tags that rules can test', id('A tag', 'tag'))),
  players: ForPlayers,
});

export const Harbour = shape('A harbour', {
  at: place('The edge that it stands on, or the one corner that it serves', RIM_PATTERN),
  trade: optional(
    id('The item that it takes, or “any”. Without one, its pool supplies it', 'item'),
  ),
  rate: optional(whole('Cards given for one: by default 3 for “any”, otherwise 2', 1, 9)),
  pool: optional(id('The pool that supplies its kind')),
  players: ForPlayers,
});

export const Marker = shape('Something that lies on a place: a tag, a number or a stock', {
  at: place('Its hex, corner or edge. A place has one marker at most', GRID_PATTERN),
  tag: optional(id('What it means to the rules, and how it looks', 'tag')),
  numbers: optional(
    list('Its dice numbers. A marker on a hex has none of its own', DiceNumber, {
      maxItems: 11,
      uniqueItems: true,
    }),
  ),
  pool: optional(id('The pool that deals its number, if it has none')),
  stock: optional(byId('How many of each item lie on it at the start', Count, { names: ['item'] })),
  players: ForPlayers,
});

export const River = shape('A river. Each edge that it crosses is a bridge site', {
  path: list(
    'Neighbouring hexes from its spring to the water, or the place off the board, that it runs into',
    place('A hex', HEX_PATTERN),
  ),
  fords: optional(list('Crossings that are not bridge sites', place('An edge', EDGE_PATTERN))),
  players: ForPlayers,
});

const LimitedSite = shape('A bridge site for some numbers of players', {
  at: place('An edge', EDGE_PATTERN),
  players: ForPlayers,
});

export const BridgeSite = Type.Unsafe<string | Static<typeof LimitedSite>>({
  description: 'An edge, or an edge and the numbers of players that it is for',
  if: { type: 'object' },
  then: LimitedSite,
  else: place('An edge', EDGE_PATTERN),
});

const PoolToken = Type.Unsafe<number | number[]>({
  description: 'A number, or several that go on one hex',
  if: { type: 'array' },
  then: list('Numbers that go on one hex', DiceNumber, { minItems: 1, maxItems: 11 }),
  else: DiceNumber,
});

export const Conditions = shape('What every deal keeps to, also against the hexes around', {
  terrainsApart: optional(yesNo('No land that it deals touches land of the same terrain')),
  numbersApart: optional(yesNo('No number that it deals to a hex touches an equal one')),
  keep: optional(
    byId(
      'Terrains that it deals only inland, or only on the coast',
      oneOf('A hex is on the coast if it touches water or the edge of the board', [
        'inland',
        'coast',
      ]),
      { names: ['terrain'] },
    ),
  ),
});

const POOL_CONTENTS = {
  terrains: optional(byId('How many hexes of each terrain', Count, { names: ['terrain'] })),
  numbers: optional(list('The number tokens', PoolToken)),
  numbersFor: optional(
    inOrder('Terrains that have a pile of numbers to themselves', list('Its numbers', PoolToken), {
      names: ['terrain'],
    }),
  ),
  harbours: optional(byId('How many harbours of each kind', Count, { names: ['item'] })),
  order: optional(
    oneOf(
      'How numbers are laid: shuffled (the default), spread (shuffled once, with each 6 or 8 moved clear of the others where there is room), apart (spread, and shuffled again while any still touch), in a spiral from the rim, or in the order in which the hexes are listed',
      ['shuffled', 'spread', 'apart', 'spiral', 'listed'],
    ),
  ),
  redNumbers: optional(
    list('The numbers that it keeps apart in place of 6 and 8, for other dice', DiceNumber, {
      uniqueItems: true,
    }),
  ),
  conditions: optional(Conditions),
};

export const Pool = shape('Parts that are shuffled into slots, or drawn as fog lifts', {
  name: optional(line('What the set-up sheet calls it')),
  ...POOL_CONTENTS,
  byPlayers: optional(
    byId(
      'Other contents for some numbers of players',
      shape('What differs', POOL_CONTENTS),
      PLAYER_COUNT_KEYS,
    ),
  ),
});

export const Region = shape('A named set of hexes, corners or edges', {
  name: line('What the designer calls it'),
  tag: optional(id('What it means to the rules, such as a start area', 'tag')),
  places: list('Its places', place('A hex, corner or edge')),
  seats: optional(list('It applies only to these seats', seat('A seat'), { uniqueItems: true })),
  value: optional(whole('A figure that rules can read, such as an island’s bonus', -99, 99)),
  players: ForPlayers,
});

export const BoardPiece = shape('A piece that starts on the board', {
  kind: id('Its kind', 'kind'),
  at: place('Where it stands'),
  seat: optional(whole('Its owner. Neutral colours come after the last seat', 1, MAX_PLAYERS + 4)),
  players: ForPlayers,
});

export const Label = shape('Words on the map', {
  text: line('The words'),
  x: distance('East'),
  y: distance('South'),
  size: optional(decimal('The height of the letters, in hex edges', 0.1, 5)),
  colour: optional(colour('Their colour')),
  players: ForPlayers,
});

const Point = shape('A point', { x: distance('East'), y: distance('South') });

export const Arrow = shape('An arrow on the map', {
  from: Point,
  to: Point,
  colour: optional(colour('Its colour')),
  players: ForPlayers,
});

export const Underlay = shape('A picture under the board to trace. It is not printed', {
  picture: id('One of the file’s pictures'),
  x: distance('Its left edge'),
  y: distance('Its top edge'),
  width: decimal('Its width, in hex edges', 0.1, 5000),
  opacity: decimal('From 0, unseen, to 1', 0, 1),
});

export const Symmetry = shape(
  'How the map repeats. The editor’s tools keep to it; play ignores it',
  {
    kind: oneOf('Mirrored one way or both, or turned about its centre', [
      'left-right',
      'top-bottom',
      'quarters',
      'two-fold',
      'three-fold',
      'six-fold',
    ]),
    centre: optional(place('The hex in the middle: by default 0,0', HEX_PATTERN)),
    oppositeNumbers: optional(yesNo('Every other copy takes the opposite number: 9 for 5')),
  },
);

export const Board = shape('The map', {
  hexes: list('The hexes', Hex),
  harbours: optional(list('The harbours', Harbour)),
  markers: optional(list('Tags, numbers and stocks that lie on places', Marker)),
  rivers: optional(list('The rivers', River)),
  bridgeSites: optional(list('Bridge sites besides the rivers’ own', BridgeSite)),
  pools: optional(inOrder('The pools', Pool)),
  regions: optional(inOrder('The regions', Region)),
  pieces: optional(list('Starting pieces, the robber and pirate among them', BoardPiece)),
  labels: optional(list('Words on the map', Label)),
  arrows: optional(list('Arrows on the map', Arrow)),
  underlay: optional(Underlay),
  symmetry: optional(Symmetry),
});

export type Hex = Static<typeof Hex>;
export type Harbour = Static<typeof Harbour>;
export type Marker = Static<typeof Marker>;
export type River = Static<typeof River>;
export type BridgeSite = Static<typeof BridgeSite>;
export type Conditions = Static<typeof Conditions>;
export type Pool = Static<typeof Pool>;
export type Region = Static<typeof Region>;
export type BoardPiece = Static<typeof BoardPiece>;
export type Label = Static<typeof Label>;
export type Arrow = Static<typeof Arrow>;
export type Underlay = Static<typeof Underlay>;
export type Symmetry = Static<typeof Symmetry>;
export type Board = Static<typeof Board>;
