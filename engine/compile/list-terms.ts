import { span } from '../../common/lists.ts';
import type { LIST_EXPRESSIONS } from '../../schema/language.ts';
import { NO_TERM } from '../rules/check/terms.ts';
import { teamOf } from '../rules/ruleset.ts';
import { conditionOf } from '../runtime/machine/condition.ts';
import { membersOfList, pushOnce, takeList } from '../runtime/machine/lists.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import { type Operand, REGISTER, load, lookUp, stored } from '../runtime/machine/operand.ts';
import type { List } from '../runtime/machine/program.ts';
import { harbourItem, harbourPlace } from '../runtime/mechanics/harbours.ts';
import { numbersOn } from '../runtime/mechanics/markers.ts';
import { ownerOf } from '../runtime/mechanics/pieces.ts';
import { pushYields, shareOf } from '../runtime/mechanics/production.ts';
import { pushCutOff, pushOpenEnds, pushPath } from '../runtime/mechanics/route-shape.ts';
import { pushDestinations, pushLegal, pushSites } from '../runtime/mechanics/sites.ts';
import { pushIsland, pushLine, pushNumbered, terrainOf } from '../runtime/mechanics/terrain.ts';
import { ACTIVE_SEAT } from '../runtime/world/memory.ts';
import type { World } from '../runtime/world/world.ts';
import { binary, unary } from './apply.ts';
import type { Compiler, Compilers } from './compiler.ts';
import { filtered, keepWhere } from './loops.ts';
import { piecesList } from './pieces-list.ts';
import { path, reach } from './ways.ts';

/** Pushes the players whose bits are in `mask`, in turn order from `first`. */
function pushPlayers(machine: Machine, first: number, mask = -1): void {
  const { players } = machine.program;
  let player = ((first - 1 + players) % players) + 1;
  for (let left = players; left > 0; left--, player = player === players ? 1 : player + 1) {
    if (mask & (1 << player)) machine.push(player);
  }
}

/** By seat: its team, as bits. A neutral colour is alone. */
const teamMasks = ({ world: { ruleset, players, seats } }: Compiler): number[] =>
  span(0, seats + 1).map((seat) =>
    span(1, seat >= 1 && seat <= players ? players + 1 : 1)
      .filter((other) => teamOf(ruleset, other) === teamOf(ruleset, seat))
      .reduce((mask, other) => mask | (1 << other), 1 << seat),
  );

/** All of a sort that has few members, always the same. These lists are compiled as constants. */
export function fewOfAll(what: string, { players, seats, things }: World): number[] | undefined {
  if (what === 'routes') return things.routeKinds.map(({ number }) => number);
  if (what === 'kinds') return span(1, things.kinds.size);
  return what === 'neutrals' ? span(players + 1, seats + 1) : undefined;
}

function everything(what: string, { world: { graph } }: Compiler): List {
  if (what === 'players') return (m) => pushPlayers(m, m.cells[ACTIVE_SEAT]);
  const runs: Record<string, [number, number]> = {
    hexes: [1, graph.firstCorner],
    corners: [graph.firstCorner, graph.firstCentre],
    edges: [graph.firstEdge, graph.firstSpoke],
  };
  const members = span(...runs[what]);
  return (m) => m.pushAll(members);
}

const neighbours =
  (byPlace: number[][], place: Operand): List =>
  (m) =>
    m.pushAll(byPlace[load(m, place)]);

export const LISTS: Compilers<keyof typeof LIST_EXPRESSIONS | 'if' | 'formula', List> = {
  all: ({ all }, c) => everything(all, c),
  others: (f, c) => unary(c, f.others, (m, player) => pushPlayers(m, player, ~(1 << player))),
  opponents(f, c) {
    const teams = teamMasks(c);
    return unary(c, f.opponents, (m, player) => pushPlayers(m, player, ~teams[player]));
  },
  partners(f, c) {
    const teams = teamMasks(c);
    return unary(c, f.partners, (m, player) =>
      pushPlayers(m, player, teams[player] ^ (1 << player)),
    );
  },
  reach,
  path,
  numbersOf: (f, c) => unary(c, f.numbersOf, (m, place) => m.pushAll(numbersOn(m, place))),
  harbours:
    ({ harbours: sort }) =>
    (m) =>
      m.program.layout.harbours.forEach((_, harbour) => {
        const fits = sort === 'all' || (sort === 'special') === (harbourItem(m, harbour) !== 0);
        if (fits && harbourPlace(m, harbour)) m.push(harbourPlace(m, harbour));
      }),

  playersAt: (f, c) =>
    unary(c, f.playersAt, (m, hex) => {
      let mask = 0;
      for (let player = 1; player <= m.program.players; player++)
        if (shareOf(m, hex, player)) mask |= 1 << player;
      pushPlayers(m, m.cells[ACTIVE_SEAT], mask);
    }),

  owners({ owners }, c) {
    const pieces = c.list(owners);
    return (m) => {
      const start = m.top;
      pieces(m);
      let mask = 0;
      while (m.top > start) mask |= 1 << ownerOf(m, m.list[--m.top]);
      pushPlayers(m, m.cells[ACTIVE_SEAT], mask);
    };
  },

  pieces: piecesList,
  hexesBy: (f, c) => neighbours(c.world.graph.hexesBy, c.operand(f.hexesBy)),
  cornersBy: (f, c) => neighbours(c.world.graph.cornersBy, c.operand(f.cornersBy)),
  edgesBy: (f, c) => neighbours(c.world.graph.edgesBy, c.operand(f.edgesBy)),
  numbered: (f, c) => unary(c, f.numbered, pushNumbered),
  island: (f, c) => unary(c, f.island, pushIsland),
  line: (f, c) => binary(c, f.line, f.towards, pushLine),
  cutOff: (f, c) => unary(c, f.cutOff, pushCutOff),
  pathFrom: (f, c) => binary(c, f.pathFrom, f.to, pushPath),
  yields: (f, c) => binary(c, f.yields, f.at, pushYields),
  destinations: (f, c) =>
    unary(c, f.destinations, (m, piece) => pushDestinations(m, piece, m.cells[ACTIVE_SEAT])),
  openEnds: (f, c) =>
    binary(c, f.openEnds, f.of, (m, kind, player) =>
      pushOpenEnds(m, m.things.kindFacts[kind], player),
    ),
  formula: (f, c) => c.formulas.list(f.formula, f.with),
  filter: ({ filter, as, where }, c) => filtered(c, filter, as, where),

  sitesFor({ sitesFor, for: builder, unconnected = false, anyStock }, c) {
    const push = anyStock ? pushLegal : pushSites;
    const [kind, player] = [c.operand(sitesFor), c.operand(builder)];
    return (m) => push(m, m.things.kindFacts[load(m, kind)], load(m, player), unconnected);
  },

  hexesOf({ hexesOf }, c) {
    const terrains = c.list(hexesOf);
    return (m) => {
      const wanted = membersOfList(m, terrains);
      for (let hex = 1; hex < m.graph.firstCorner; hex++)
        if (wanted.includes(terrainOf(m, hex))) m.push(hex);
    };
  },

  placesTagged(f, c) {
    const listed = [...c.area(f.placesTagged).listed];
    const bySeat = span(0, c.world.seats + 1).map((seat) =>
      listed.flatMap(([place, seats]) => ((seats >> seat) & 1 ? [place] : [])),
    );
    return unary(c, f.for ?? NO_TERM, (m, player) => m.pushAll(bySeat[player]));
  },

  region({ region, tag }, c) {
    const { regionsAt } = c.area(tag);
    return unary(c, region, (m, place) => {
      const stamp = m.newStamp();
      for (const members of regionsAt.get(place) ?? []) {
        m.spend(members.length);
        for (const member of members) pushOnce(m, member, stamp);
      }
    });
  },

  held({ held, of }, c) {
    const { holdings, itemCount } = c.world.memory;
    const [holder, item] = [c.operand(of), c.newRegisters(1)];
    const amount = lookUp(holdings, stored(REGISTER, item), holder, itemCount);
    return keepWhere(c, held, item, conditionOf(amount));
  },

  range: ({ range }, c) =>
    binary(c, range[0], range[1], (m, first, last) => {
      m.spend(Math.max(0, last - first));
      for (let number = first; number <= last; number++) m.push(number);
    }),

  if(f, c) {
    const test = c.value(f.if);
    const [then, otherwise] = [c.list(f.then), c.list(f.else)];
    return (m) => (test(m) ? then(m) : otherwise(m));
  },

  gather({ gather, as, of }, c) {
    const source = c.list(gather);
    const register = c.inRegisters([as]);
    const places = c.list(of);
    return (m) => {
      const start = m.top;
      for (const member of membersOfList(m, source)) {
        const before = m.top;
        m.registers[register] = member;
        places(m);
        m.spend(1 + m.top - before);
      }
      const stamp = m.newStamp();
      for (const place of takeList(m, start)) pushOnce(m, place, stamp);
    };
  },

  sort({ sort, as, by, descending }, c) {
    const source = c.list(sort);
    const register = c.inRegisters([as]);
    const figure = c.value(by);
    return (m) => {
      const keyed = membersOfList(m, source).map((member) => {
        m.spend(1);
        m.registers[register] = member;
        return { member, key: descending ? -figure(m) : figure(m) };
      });
      for (const { member } of keyed.sort((a, b) => a.key - b.key)) m.push(member);
    };
  },

  reverse({ reverse }, c) {
    const source = c.list(reverse);
    return (m) => m.pushAll(membersOfList(m, source).reverse());
  },
};
