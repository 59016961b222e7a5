/** All that a player can have more or less of, besides resources, buildings and routes. */
import { span } from '../../common/lists.ts';
import { legalSites } from '../game/queries.ts';
import type { Trial } from '../game/trial.ts';
import { type GameState, type ProgramView, counterValue } from '../runtime/machine/state.ts';
import { amountHeld } from '../runtime/mechanics/holdings.ts';
import { listOwnPieces, placeOf } from '../runtime/mechanics/pieces.ts';
import type { CounterCells } from '../runtime/world/memory.ts';
import type { KindFacts } from '../runtime/world/thing-facts.ts';
import type { Footprints, Thing } from './footprints.ts';
import { type RuleAnalysis, isBuilding } from './rule-analysis.ts';

/** A token, a counter, a kind of piece, or a state of one kind of piece. */
export interface Stock {
  /** What habits call it. */
  feature: string;
  thing: Thing;
  /** Its level stays the same while these of a game's versions do. */
  versions: number[];
  /** It can change while they do not: it is a token, is reset, or is guessed. */
  isUnversioned: boolean;
  /** For a token. */
  item?: number;
  /** It is held face down. */
  isCard?: boolean;
  /** The level that a game begins with, and the highest that is worth telling apart. */
  start: number;
  top: number;
  /** It counts things, where a number may be a date or a state. */
  isCount: boolean;
  /** All players have the same one. */
  isShared?: boolean;
  /** It goes back to its start by itself. */
  isFleeting?: boolean;
  /** What turns bring may depend on it. If it is fleeting, only what this turn brings. */
  isLasting?: boolean;
  /** It may come of an answer to a question, and not only of an action. */
  isOffered?: boolean;
  /** It belongs to pieces, which must be there for it. */
  isState?: boolean;
  /** These two are only supposed beside another stock, and are not valued themselves. */
  ofPartner?: boolean;
  isHand?: boolean;
  level(state: GameState, seat: number): number;
  /** False if the position has no room for it. */
  suppose(trial: Trial, seat: number, level: number): boolean;
}

export interface ValuedStock {
  stock: Stock;
  /** By horizon, then by level: the worth that the rest of the evaluator does not see. Empty if it has none. */
  worths: number[][];
  /** The same without what it brings as turns go by. */
  activeWorths: number[][];
  /** What a marked habit adds for each level gained; 0 if no choice gains one. */
  habitStep: number;
  /** An action uses it up. */
  isSpent: boolean;
  /** Its worth may yet change: in the study, or as a planner works it out again during a game. */
  isRevised: boolean;
}

export const levelsOf = ({ top }: Stock): number[] => span(0, top + 1);

const FEWEST_LEVELS = 3;
const LEVELS_IF_SCORED = 6;
const MOST_LEVELS = 24;
const MOST_PIECES = 5;

type Known = Pick<RuleAnalysis, 'program' | 'tokens' | 'ownKinds'>;

export function stocksOf(known: Known, { largest, idle, offered, standings }: Footprints): Stock[] {
  const { program, tokens, ownKinds } = known;
  const { things, memory } = program;
  const scores = (thing: Thing): boolean => standings.some(({ reads }) => reads.has(thing));
  // A score may count something only from a certain round, or once some event has come.
  const timed = standings.filter(
    ({ reads, names }) =>
      names.has('turn') || ([...reads].some((it) => idle.writes.has(it)) && reads.size > 1),
  );
  const topOf = (thing: Thing): number =>
    Math.min(
      MOST_LEVELS,
      Math.max(scores(thing) ? LEVELS_IF_SCORED : FEWEST_LEVELS, (largest.get(thing) ?? 0) + 1),
    );
  // Income and the site map value the others.
  const special = ownKinds.filter((kind) => !kind.network && !(isBuilding(kind) && kind.yield > 0));
  const counters = [...memory.counters.values()].filter(({ counter }) =>
    largest.has(`counters ${counter.id}`),
  );
  return [
    ...tokens.map((item) => ({
      ...itemStock(things.items.ids[item], item, topOf),
      isCard: things.itemFacts[item].secretIn !== undefined,
    })),
    ...special.map((kind) => pieceStock(things.kinds.ids[kind.number], kind, special)),
    ...counters.flatMap((cells) =>
      counterStocks(known, cells, special, topOf(`counters ${cells.counter.id}`)),
    ),
  ].map((stock) => ({
    ...stock,
    isOffered: offered.has(stock.thing),
    isLasting: idle.reads.has(stock.thing) || timed.some(({ reads }) => reads.has(stock.thing)),
  }));
}

/** Some of every resource, for an action that takes cards without a price. */
export const handStock = ({ resources }: Pick<RuleAnalysis, 'resources'>): Stock => ({
  feature: 'hand',
  thing: 'items ',
  versions: [],
  isUnversioned: true,
  isCount: true,
  isHand: true,
  start: 0,
  top: FEWEST_LEVELS,
  level: (state, seat) => Math.min(...resources.map((item) => amountHeld(state, seat, item))),
  suppose(trial, seat, level) {
    for (const item of resources)
      trial.supposeItems(seat, item, Math.max(0, level - amountHeld(trial.state, seat, item)));
    return true;
  },
});

/** The same stock in the hands of the seat's next partner. */
export function partnersStock(stock: Stock, { ruleset, players }: ProgramView): Stock {
  const partnerOf = (seat: number): number => ((seat - 1 + ruleset.teams) % players) + 1;
  return {
    ...stock,
    ofPartner: true,
    level: (state, seat) => stock.level(state, partnerOf(seat)),
    suppose: (trial, seat, level) => stock.suppose(trial, partnerOf(seat), level),
  };
}

export const switchesOf = ({ memory }: ProgramView, { actions }: Footprints): CounterCells[] =>
  [...memory.counters.values()].filter(
    ({ counter: { id, per, holds, resets } }) =>
      holds === 'truth' &&
      !resets &&
      (per === 'player' || per === 'piece') &&
      actions.some(({ writes }) => writes.has(`counters ${id}`)),
  );

const itemStock = (id: string, item: number, topOf: (thing: Thing) => number): Stock => ({
  feature: `item:${id}`,
  thing: `items ${id}`,
  versions: [],
  isUnversioned: true,
  item,
  isCount: true,
  start: 0,
  top: topOf(`items ${id}`),
  level: (state, seat) => amountHeld(state, seat, item),
  suppose(trial, seat, level) {
    trial.supposeItems(seat, item, level - amountHeld(trial.state, seat, item));
    return true;
  },
});

/** Scratch space, since levels are read for every position that is evaluated. */
const listed: number[] = [];

function list(copy: number): number {
  listed[0] = copy;
  return 1;
}

export const ownPieces = (state: GameState, kind: KindFacts, seat: number): number[] =>
  listed.slice(0, listOwnPieces(state, kind, seat, listed, 0));

const pieceStock = (id: string, kind: KindFacts, special: KindFacts[]): Stock => ({
  feature: `piece:${id}`,
  thing: `pieces ${id}`,
  versions: [kind.stockKind],
  isUnversioned: false,
  isCount: true,
  start: 0,
  top: Math.min(kind.stock, MOST_PIECES),
  level: (state, seat) => listOwnPieces(state, kind, seat, listed, 0),
  suppose: (trial, seat, level) => supposePieces(trial, seat, kind, level, special),
});

function lowestRank(kind: KindFacts, kinds: KindFacts[]): KindFacts {
  const lower = kinds.find(({ number }) => kind.upgrades.includes(number));
  return lower
    ? lowestRank(
        lower,
        kinds.filter((it) => it !== lower),
      )
    : kind;
}

/** One that is an upgrade of another special piece goes where that one could. */
function supposePieces(
  trial: Trial,
  seat: number,
  kind: KindFacts,
  count: number,
  special: KindFacts[],
): boolean {
  const { state } = trial;
  const pieces = ownPieces(state, kind, seat);
  for (const piece of pieces.slice(count)) trial.supposeRemoved(piece);
  const first = lowestRank(kind, special);
  for (let held = pieces.length; held < count; held++) {
    const site =
      legalSites(state, first, seat, false).at(0) ?? legalSites(state, first, seat, true).at(0);
    if (!site || !trial.supposeBuilt(kind, seat, site)) return false;
  }
  return true;
}

function counterStocks(
  known: Known,
  cells: CounterCells,
  special: KindFacts[],
  numberTop: number,
): Stock[] {
  const { counter, start, rowLength } = cells;
  const { id, per, holds = 'number', track, stateOf } = counter;
  const { program, ownKinds } = known;
  const { things } = program;
  if (start < 0) return [];
  const common = {
    feature: `counter:${id}`,
    thing: `counters ${id}` satisfies Thing as Thing,
    versions: [cells.part],
    isUnversioned: counter.resets !== undefined || counter.secret === true,
    isCount: holds !== 'number',
    isFleeting: counter.resets !== undefined,
    isShared: per === 'game' && holds !== 'player',
  };

  /**
   * A number's level is the sum of its copies, and any other's is how many hold `wanted`.
   * `listCopies` puts them in `listed`, and counts them.
   */
  function over(
    listCopies: (state: GameState, seat: number) => number,
    wanted: (seat: number) => number,
    most: number,
  ): Stock {
    const isNumber = holds === 'number';
    return {
      ...common,
      start,
      top: isNumber ? (track ? track.length - 1 : start + numberTop) : Math.min(most, numberTop),
      level(state, seat) {
        let level = start;
        for (let at = listCopies(state, seat) - 1; at >= 0; at--) {
          const value = counterValue(state, cells, listed[at]);
          level += isNumber ? value - start : +(value === wanted(seat));
        }
        return level;
      },
      suppose(trial, seat, level) {
        const copies = listed.slice(0, listCopies(trial.state, seat));
        copies.forEach((copy, index) => {
          const number = index === 0 ? level : start;
          trial.supposeCounter(cells, copy, isNumber ? number : index < level ? wanted(seat) : 0);
        });
        return copies.length >= (isNumber ? 1 : level);
      },
    };
  }

  return valuesOf(program, cells).flatMap((wanted): Stock[] => {
    switch (per) {
      case 'game':
        return [over(() => list(0), wanted, 1)];
      case 'player':
        return [over((_, seat) => list(seat), wanted, 1)];
      case 'item':
        return [];
      case 'player-and-item':
        return span(1, rowLength).map((item) =>
          over((_, s) => list(s * rowLength + item), wanted, 1),
        );
      case 'player-and-place':
      case 'place': {
        const marked = per === 'place' ? [] : markedPlaces(program);
        const listCopies = (state: GameState, seat: number): number => {
          const places = marked.length > 0 ? marked : homePlaces(state, seat, ownKinds);
          places.forEach((place, at) => (listed[at] = seat * rowLength + place));
          return places.length;
        };
        return [
          {
            ...over(listCopies, wanted, MOST_PIECES),
            versions: [cells.part, ...ownKinds.filter(isBuilding).map((it) => it.stockKind)],
          },
        ];
      }
      case 'piece': {
        const faces = things.members(things.kinds, stateOf);
        const kinds = ownKinds.filter((it) => (stateOf ? faces.includes(it.number) : !it.network));
        return kinds.map((kind) => {
          const most = holds === 'number' ? 1 : Math.min(kind.stock, MOST_PIECES);
          const stock = over(
            (state, seat) => listOwnPieces(state, kind, seat, listed, 0),
            wanted,
            most,
          );
          return {
            ...stock,
            isState: true,
            versions: [cells.part, kind.stockKind],
            // The pieces are there at every level, so that only their state differs.
            suppose(trial, seat, level) {
              if (special.includes(kind)) supposePieces(trial, seat, kind, most, special);
              return stock.suppose(trial, seat, level);
            },
          };
        });
      }
    }
  });
}

/** Each value that makes a stock of a counter, for a seat. One that holds a place is a traveller instead. */
function valuesOf(
  { things }: ProgramView,
  { counter }: CounterCells,
): ((seat: number) => number)[] {
  const { holds = 'number' } = counter;
  const each = (end: number): (() => number)[] => span(1, end).map((value) => () => value);
  if (holds === 'number' || holds === 'truth') return [() => 1];
  if (holds === 'player') return [(seat) => seat];
  if (holds === 'word') return each(things.words.size);
  if (holds === 'item') return each(things.items.size);
  if (holds === 'terrain') return each(things.terrains.size);
  return holds === 'kind' ? each(things.kinds.size) : [];
}

function markedPlaces({ markerPlaces, layout }: ProgramView): number[] {
  const hexes = layout.hexes.flatMap(({ tags }, index) => (tags?.length ? [index + 1] : []));
  return [...markerPlaces.filter(Boolean), ...hexes];
}

/** The hexes and corners of a seat's buildings: what is counted there is taken to be the seat's. */
function homePlaces(state: GameState, seat: number, kinds: KindFacts[]): number[] {
  const corners = kinds
    .filter(isBuilding)
    .flatMap((kind) => ownPieces(state, kind, seat).map((piece) => placeOf(state, piece)));
  return [...new Set(corners.flatMap((corner) => state.graph.hexesBy[corner])), ...corners];
}
