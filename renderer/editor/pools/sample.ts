/** The board as the editor shows it: one deal of its pools, for one number of players. */
import { grouped } from '../../../common/lists.ts';
import { Random } from '../../../common/random.ts';
import { entryOf, isSame } from '../../../common/records.ts';
import {
  DealConditions,
  type Heap,
  UNFILLED,
  type Varying,
  dealerFor,
  drawsNumber,
  hasConditions,
  isPresent,
  layoutFor,
  neighbourIndices,
  poolFor,
  poolUsers,
  redNumbersOf,
  separateRedNumbers,
  separatesRedNumbers,
  siteOf,
} from '../../../engine/deal.ts';
import { canonicalPlace, hexId } from '../../../engine/hex.ts';
import type { Ruleset } from '../../../engine/rules.ts';
import type { Board, Harbour, Hex, Marker, Pool } from '../../../schema/format.ts';
import { takesNumber } from '../terrains.ts';
import { type TokenKey, tallyOfTokens, tokenKey } from './token-pile.ts';

/** What a pool supplies to a hex, harbour or marker in this deal. */
export interface Dealt {
  terrain?: string;
  numbers?: number[];
  trade?: string;
}

type Part = Hex | Harbour | Marker;

/** A harbour and a marker can look alike, so each is known by the list that it is in. */
const LISTS = ['hexes', 'harbours', 'markers'] as const;
type List = (typeof LISTS)[number];

/** For each hex, harbour and marker that is left open. */
export interface DealtParts {
  readonly size: number;
  get(part: Part): Dealt | undefined;
}

/** What shuffled parts show, by place. A harbour and a marker may share one. */
export type Faces = ReadonlyMap<string, Dealt>;

const placeOf = (part: Part): string => ('at' in part ? canonicalPlace(part.at) : hexId(part));

export function facesOf(board: Board, dealt: DealtParts): Faces {
  const faces = new Map<string, Dealt>();
  for (const part of poolUsers(board)) {
    const face = dealt.get(part);
    if (face) faces.set(placeOf(part), { ...faces.get(placeOf(part)), ...face });
  }
  return faces;
}

export interface Sample {
  /** What is present with this number of players, with all that the pools supply filled in. */
  readonly board: Board;
  readonly dealt: DealtParts;
}

/** Gives a new array. A scenario's are frozen, which makes all but spreading them slow. */
export function presentParts<Each extends Varying>(
  parts: Each[] | undefined,
  players: number,
): Each[] {
  const all = [...(parts ?? [])];
  const varies = all.some((part) => part.players !== undefined);
  return varies ? all.filter((part) => isPresent(part, players)) : all;
}

/** What one part is dealt, by key. */
interface Assignment {
  readonly part: Part;
  readonly list: List;
  /** Where in that list it is, in the last deal that it was in. */
  at: number;
  terrain?: TokenKey;
  numbers?: TokenKey;
  trade?: TokenKey;
  /** The part with its assignment filled in, until the assignment changes. */
  face?: { dealt: Dealt; shown: Part };
  /** The last deal that it was in. */
  round: number;
}

/** On a larger map, looking for red numbers that touch would slow the brush. */
const MOST_KEPT_APART = 2000;
/** Likewise for a pool's conditions, which take longer, above all if they cannot be met. */
const MOST_KEPT_TO_CONDITIONS = 500;

type Field = keyof Dealt;

/**
 * Starts from the deal that the engine makes for a seed, and then keeps it through edits as far as
 * the pools allow. Dealing afresh would shuffle the whole island at every stroke.
 */
export class Sampler {
  readonly #seed: number;
  readonly #players: number;
  readonly #assignments = new WeakMap<Part, Assignment>();
  readonly #preferred = new WeakMap<Board, Faces>();
  readonly #lists = new WeakMap<Varying[], Varying[]>();
  #last: Assignment[] = [];
  #pools: Record<string, Pool> = {};
  #round = 0;

  constructor(seed: number, players: number) {
    this.#seed = seed;
    this.#players = players;
  }

  /** Has a board that is yet to be sampled show these faces, as far as its pools allow. */
  prefer(board: Board, faces: Faces): void {
    this.#preferred.set(board, faces);
  }

  sample(board: Board, ruleset: Ruleset): Sample {
    const parts = {
      hexes: presentParts(board.hexes, this.#players),
      harbours: presentParts(board.harbours, this.#players),
      markers: presentParts(board.markers, this.#players),
    };
    const pools = Object.entries(board.pools ?? {}).map(
      ([id, pool]) => [id, poolFor(pool, this.#players)] as const,
    );
    const hasNewConditions = pools.some(
      ([id, pool]) => !isSame((entryOf(this.#pools, id) ?? pool).conditions, pool.conditions),
    );
    this.#pools = Object.fromEntries(pools);
    const isFirst = this.#last.length === 0 || hasNewConditions;
    const assignments: Assignment[] = [];
    this.#round++;
    for (const list of board.pools ? LISTS : []) {
      parts[list].forEach((part, at) => {
        if (isOpen(part, list, ruleset)) assignments.push(this.#assignmentOf(part, list, at));
      });
    }
    // A deal that an undo has brought back is left alone.
    const isFresh = hasNewConditions || (isFirst && !assignments.some(({ face }) => face));
    if (isFresh && assignments.length > 0) this.#dealFromSeed(board, ruleset, assignments);
    const preferred = this.#preferred.get(board);
    const chosen = preferred
      ? assignments.filter((assignment) => giveFace(assignment, preferred))
      : [];
    // Those that were given a face are served first.
    const served = chosen.length > 0 ? [...new Set([...chosen, ...assignments])] : assignments;
    const gone = this.#last.filter(({ round }) => round !== this.#round);
    const [servedBy, goneFrom] = [served, gone].map((some) =>
      grouped(some, ({ part }) => part.pool),
    );
    const fillAll = (): Filled[] =>
      pools.map(([id, pool]) => {
        const [own, left] = [servedBy.get(id) ?? [], goneFrom.get(id) ?? []];
        return fill(pool, own, left, ruleset, new Random(this.#seed, id));
      });
    const filled = fillAll();
    if (!isFirst && !preferred) {
      this.#keepApart(parts.hexes, filled);
      this.#keepToConditions(parts.hexes, ruleset, filled, fillAll);
    }
    this.#last = assignments;

    const faces = assignments.map(faceOf);
    assignments.forEach(({ list, at }, index) => {
      (parts[list] as Part[])[at] = faces[index].shown;
    });
    let dealt: Map<Part, Dealt> | undefined;
    const regions = Object.entries(board.regions ?? {});
    return {
      dealt: {
        size: assignments.length,
        get: (part) =>
          (dealt ??= new Map(
            assignments.map((assignment, at) => [assignment.part, faces[at].dealt]),
          )).get(part),
      },
      board: {
        ...board,
        ...parts,
        pieces: presentParts(board.pieces, this.#players),
        rivers: this.#present(board.rivers),
        bridgeSites: board.bridgeSites?.filter((site) => isPresent(siteOf(site), this.#players)),
        labels: this.#present(board.labels),
        arrows: this.#present(board.arrows),
        regions: Object.fromEntries(regions.filter(([, each]) => isPresent(each, this.#players))),
      },
    };
  }

  /** The same list if it can be, since the view draws everything again when the rivers change. */
  #present<Each extends Varying>(parts: Each[] | undefined): Each[] | undefined {
    if (!parts?.some((part) => part.players)) return parts;
    if (!this.#lists.has(parts)) this.#lists.set(parts, presentParts(parts, this.#players));
    return this.#lists.get(parts) as Each[];
  }

  /** Swaps tokens where an edit has left red numbers touching, as the engine never does. */
  #keepApart(hexes: Hex[], filled: Filled[]): void {
    const groups = filled.filter(({ pool }) => separatesRedNumbers(pool));
    if (groups.length === 0 || hexes.length > MOST_KEPT_APART) return;
    const numbers = this.#shown(hexes).map((hex) => hex.numbers ?? []);
    const around = neighbourIndices(hexes);
    for (const { pool, piles } of groups) {
      // The newest hexes give way first.
      const swappable = piles[0].map(({ at }) => at).reverse();
      separateRedNumbers(
        numbers,
        swappable,
        around,
        new Random(this.#seed, 'apart'),
        redNumbersOf(pool),
      );
      giveNumbers(piles[0], numbers);
    }
  }

  /** Likewise for conditions, moving as little as it can. */
  #keepToConditions(
    hexes: Hex[],
    ruleset: Ruleset,
    filled: Filled[],
    refill: () => Filled[],
  ): void {
    if (hexes.length > MOST_KEPT_TO_CONDITIONS) return;
    if (!filled.some(({ pool }) => hasConditions(pool))) return;
    const conditions = new DealConditions(hexes, this.#pools, ruleset);
    const random = new Random(this.#seed, 'conditions');
    const slots = filled.map((each) => each.slots);
    const terrains = this.#shown(hexes).map((hex) => hex.terrain ?? UNFILLED);
    conditions.arrangeTerrains(terrains, slots.map(heapOf<string>), random);
    for (const slot of slots.flat()) {
      give(slot, 'terrain', terrains[slot.at] === UNFILLED ? undefined : terrains[slot.at]);
    }
    // A desert that has moved has left a hex that needs a number.
    const piles = refill().flatMap((each) => each.piles);
    const numbers = this.#shown(hexes).map((hex) => hex.numbers ?? []);
    conditions.arrangeNumbers(numbers, piles.map(heapOf<number[]>), random);
    giveNumbers(piles.flat(), numbers);
  }

  #shown(hexes: Hex[]): Hex[] {
    return hexes.map((hex) => {
      const assignment = this.#assignments.get(hex);
      return assignment ? (faceOf(assignment).shown as Hex) : hex;
    });
  }

  #assignmentOf(part: Part, list: List, at: number): Assignment {
    let assignment = this.#assignments.get(part);
    if (!assignment) this.#assignments.set(part, (assignment = { part, list, at, round: 0 }));
    assignment.at = at;
    assignment.round = this.#round;
    return assignment;
  }

  #dealFromSeed(board: Board, ruleset: Ruleset, assignments: Assignment[]): void {
    const layout = layoutFor(board, this.#players);
    const { terrains, numbers, trades, markerNumbers } = dealerFor(layout, ruleset)(this.#seed);
    const indices = new Map(layout.hexes.map((hex, index) => [hexId(hex), index]));
    const markers = new Map(layout.markers.map(({ at }, index) => [at, markerNumbers[index]]));
    const keyOf = (token: number[] = []): TokenKey | undefined =>
      token.length > 0 ? tokenKey(token) : undefined;
    for (const assignment of assignments) {
      const { part, list, at } = assignment;
      if (list === 'harbours') give(assignment, 'trade', trades[at]);
      else if ('at' in part) give(assignment, 'numbers', keyOf(markers.get(placeOf(part))));
      else {
        const index = indices.get(hexId(part)) ?? 0;
        const isDealt = !part.terrain && terrains[index] !== UNFILLED;
        give(assignment, 'terrain', isDealt ? terrains[index] : undefined);
        give(assignment, 'numbers', keyOf(numbers[index]));
      }
    }
  }
}

function isOpen(part: Part, list: List, ruleset: Ruleset): boolean {
  if (part.pool === undefined) return false;
  if ('at' in part)
    return list === 'markers' ? drawsNumber(part) : !('trade' in part && part.trade);
  return part.terrain === undefined || (!part.numbers && takesNumber(ruleset, part.terrain));
}

function faceOf(assignment: Assignment): { dealt: Dealt; shown: Part } {
  if (assignment.face) return assignment.face;
  const dealt: Dealt = {};
  if (assignment.terrain !== undefined) dealt.terrain = String(assignment.terrain);
  if (assignment.numbers !== undefined)
    dealt.numbers = String(assignment.numbers).split(',').map(Number);
  if (assignment.trade !== undefined) dealt.trade = String(assignment.trade);
  return (assignment.face = { dealt, shown: { ...assignment.part, ...dealt } });
}

function give(assignment: Assignment, field: Field, key: TokenKey | undefined): void {
  if (assignment[field] === key) return;
  assignment[field] = key;
  assignment.face = undefined;
}

function giveFace(assignment: Assignment, faces: Faces): boolean {
  const face = faces.get(placeOf(assignment.part));
  if (!face) return false;
  give(assignment, 'terrain', face.terrain);
  if (assignment.list === 'harbours') give(assignment, 'trade', face.trade);
  else give(assignment, 'numbers', face.numbers && tokenKey(face.numbers));
  return true;
}

/** The hexes to which a pool has dealt. */
interface Filled {
  pool: Pool;
  slots: Assignment[];
  /** Those that draw on each of its piles of numbers, the shared one first. */
  piles: Assignment[][];
}

const heapOf = <Value>(hexes: Assignment[]): Heap<Value> => ({
  places: hexes.map(({ at }) => at),
  spare: [],
  isShuffled: false,
});

function giveNumbers(hexes: Assignment[], numbers: number[][]): void {
  for (const hex of hexes) {
    give(hex, 'numbers', numbers[hex.at].length > 0 ? tokenKey(numbers[hex.at]) : undefined);
  }
}

/** Deals a pool to its parts. */
function fill(
  pool: Pool,
  assignments: Assignment[],
  gone: Assignment[],
  ruleset: Ruleset,
  random: Random,
): Filled {
  /**
   * Each taker keeps what it had, while the stock lasts. The others get what the parts that have
   * gone had, in order, so that a moved hex keeps its face; and then whatever is left.
   */
  function handOut(field: Field, takers: Assignment[], stock: Iterable<[TokenKey, number]>): void {
    const left = new Map([...stock].map(([key, count]) => [key, { count }]));
    const take = (key: TokenKey | undefined): boolean => {
      const held = key === undefined ? undefined : left.get(key);
      return held !== undefined && held.count > 0 && held.count-- > 0;
    };
    const wanting = takers.filter((assignment) => !take(assignment[field]));
    if (wanting.length === 0) return;
    const inherited = gone.map((assignment) => assignment[field]).filter(take);
    const rest = [...left].flatMap(([key, { count }]) => Array<TokenKey>(count).fill(key));
    const spare = [...inherited, ...random.shuffled(rest)];
    wanting.forEach((assignment, index) => give(assignment, field, spare[index]));
  }

  const slots = assignments.filter(({ part }) => 'q' in part && part.terrain === undefined);
  handOut('terrain', slots, Object.entries(pool.terrains ?? {}));
  const harbours = assignments.filter(({ list }) => list === 'harbours');
  handOut('trade', harbours, Object.entries(pool.harbours ?? {}));

  const shared: Assignment[] = [];
  const own = new Map(
    Object.keys(pool.numbersFor ?? {}).map((terrain) => [terrain, [] as Assignment[]]),
  );
  for (const assignment of assignments) {
    const { part } = assignment;
    if ('at' in part) continue;
    const terrain = part.terrain ?? String(assignment.terrain ?? '');
    if (!part.numbers && takesNumber(ruleset, terrain))
      (own.get(terrain) ?? shared).push(assignment);
    else give(assignment, 'numbers', undefined);
  }
  const markers = assignments.filter(({ list }) => list === 'markers');
  handOut('numbers', [...shared, ...markers], tallyOfTokens(pool.numbers ?? []));
  for (const [terrain, takers] of own) {
    handOut('numbers', takers, tallyOfTokens(entryOf(pool.numbersFor, terrain) ?? []));
  }
  return { pool, slots, piles: [shared, ...own.values()] };
}
