/** Copy and paste. A fragment is a small scenario of its own, so it can go to another window. */
import { linkRules } from '../../../engine/rules/link.ts';
import { withModule } from '../../../engine/rules/modules.ts';
import type { Board, Pool } from '../../../schema/format/board.ts';
import { OWN_RULES, type Scenario } from '../../../schema/format/scenario.ts';
import { HexSet } from '../geometry/hex-set.ts';
import type { Motion } from '../geometry/motion.ts';
import type { PoolPart } from '../pools/contents.ts';
import { PoolLedger, partsUsedBy } from '../pools/ledger.ts';
import type { MapDraft } from './map-draft.ts';
import type { MapState } from './map-state.ts';
import {
  EVERYTHING,
  cargoOf,
  dropCoveredHarbours,
  makeRoom,
  movedHex,
  movedParts,
} from './move.ts';
import { changed, entryOf, withEntry } from './records.ts';
import { riversWithout } from './rivers.ts';

/** The hexes as they are on show, what they carry, and their share of each pool. */
export function copyFragment(draft: MapDraft, hexes: HexSet): Scenario {
  const { scenario, players } = draft.state;
  const { parts, ruleset } = draft;
  const cargo = cargoOf(draft, hexes);
  const standing = <Part extends { at: string; players?: number[] }>(all: Part[] = []): Part[] =>
    all.filter((part) => draft.isShown(part) && cargo.place(part.at));
  const forAll = <Part extends { players?: number[] }>({ players: _, ...part }: Part): Part =>
    part as Part;
  const copied = [...hexes].flatMap((at) => draft.hexAt(at) ?? []);
  const harbours = standing(parts.harbours);

  const shares = new PoolLedger([players]);
  for (const user of [...copied, ...harbours]) {
    if (user.pool) shares.note(user.pool, partsUsedBy(user, draft.dealtTo(user), ruleset), 1);
  }
  const pools = shares.pools.map((id) => {
    const { name, order } = entryOf(parts.pools, id) ?? {};
    return [id, shares.settled(id, changed<Pool>({}, { name, order }), ruleset)] as const;
  });
  const regions = Object.entries(parts.regions ?? {})
    .map(
      ([id, region]) =>
        [id, { ...region, places: region.places.filter((at) => cargo.place(at)) }] as const,
    )
    .filter(([, region]) => region.places.length > 0);

  const board = changed<Board>(
    { hexes: copied.map(forAll) },
    {
      harbours: harbours.map(forAll),
      rivers: riversWithout(parts.rivers ?? [], (hex) => !hexes.has(hex)),
      bridgeSites: parts.bridgeSites?.filter((at) => cargo.place(at)),
      pools: Object.fromEntries(pools),
      regions: Object.fromEntries(regions),
      pieces: standing(parts.pieces).map(forAll),
      labels: parts.labels?.filter((label) => cargo.point(label)),
      arrows: parts.arrows?.filter(({ from, to }) => cargo.point(from) && cargo.point(to)),
    },
  );
  const pictures = withEntry(scenario.pictures, parts.underlay?.picture ?? '', undefined);
  return changed(scenario, { board, pictures, examples: undefined, acceptedWarnings: undefined });
}

/** The state with the modules on, and the home-made terrains defined, that a fragment needs. */
export function readyFor(state: MapState, fragment: Scenario): MapState {
  const { board } = fragment;
  const theirs = linkRules(fragment);
  const terrains = [
    ...board.hexes.flatMap(({ terrain }) => terrain ?? []),
    ...Object.values(board.pools ?? {}).flatMap((pool) => Object.keys(pool.terrains ?? {})),
  ];
  const tags = [
    ...board.hexes.flatMap((hex) => hex.tags ?? []),
    ...Object.values(board.regions ?? {}).flatMap(({ tag }) => tag ?? []),
  ];
  const kinds = (board.pieces ?? []).map(({ kind }) => kind);
  if (board.rivers ?? board.bridgeSites) {
    kinds.push(...[...theirs.pieces.values()].filter(isBridge).map(({ id }) => id));
  }

  let { scenario } = state;
  const needs = [
    ['terrains', terrains],
    ['tags', tags],
    ['pieces', kinds],
  ] as const;
  for (const [section, ids] of needs) {
    for (const id of new Set(ids)) {
      const module = state.ruleset[section].has(id) ? undefined : theirs[section].get(id)?.module;
      if (module?.id === OWN_RULES) {
        const entries = { ...scenario.rules?.[section], [id]: module.sections[section]?.[id] };
        scenario = { ...scenario, rules: { ...scenario.rules, [section]: entries } };
      } else if (module) {
        scenario = withModuleOf(scenario, fragment, module.id);
      }
      const picture = module && theirs[section].get(id)?.look?.picture;
      const data = entryOf(fragment.pictures, picture);
      if (picture && data)
        scenario = { ...scenario, pictures: { [picture]: data, ...scenario.pictures } };
    }
  }
  return scenario === state.scenario ? state : { ...state, scenario, ruleset: linkRules(scenario) };
}

export const isBridge = ({ look }: { look: { shape: string } }): boolean => look.shape === 'bridge';

/** Switches a module on as the fragment has it, bringing along any that is not shipped. */
function withModuleOf(scenario: Scenario, fragment: Scenario, id: string): Scenario {
  const known = new Set(scenario.ownModules?.map((module) => module.id));
  const foreign = fragment.ownModules?.filter((module) => !known.has(module.id)) ?? [];
  const all = [...(scenario.ownModules ?? []), ...foreign];
  const added = withModule({ ...scenario, ownModules: all }, id).slice(scenario.modules.length);
  return changed(scenario, {
    modules: [
      ...scenario.modules,
      ...added.map((use) => fragment.modules.find((theirs) => theirs.id === use.id) ?? use),
    ],
    ownModules: all.filter(
      (module) => known.has(module.id) || added.some((use) => use.id === module.id),
    ),
  });
}

function partsIn({ terrains = {}, numbers = [], harbours = {} }: Pool): PoolPart[] {
  const times = (count: number, part: PoolPart): PoolPart[] => Array<PoolPart>(count).fill(part);
  return [
    ...Object.entries(terrains).flatMap(([terrain, n]) => times(n, { kind: 'terrain', terrain })),
    ...numbers.map((token): PoolPart => ({ kind: 'number', numbers: [token].flat() })),
    ...Object.entries(harbours).flatMap(([trade, n]) => times(n, { kind: 'harbour', trade })),
  ];
}

export function pasteFragment(draft: MapDraft, fragment: Board, motion: Motion): void {
  const hexes = fragment.hexes.map((hex) => movedHex(hex, motion, draft.ruleset));
  const added = movedParts(fragment, motion, EVERYTHING);
  makeRoom(draft, new HexSet(hexes));
  draft.setHexes([...draft.listHexes(), ...hexes]);

  const { parts } = draft;
  let { pools, regions } = parts;
  for (const [id, pool] of Object.entries(fragment.pools ?? {})) {
    const blank = changed<Pool>({}, { name: pool.name, order: pool.order });
    pools = withEntry(pools, id, entryOf(pools, id) ?? blank);
    draft.ledger.note(id, partsIn(pool), 1);
  }
  for (const [id, region] of Object.entries(added.regions ?? {})) {
    const ours = entryOf(regions, id);
    const places = [...new Set([...(ours?.places ?? []), ...region.places])];
    regions = withEntry(regions, id, { ...(ours ?? region), places });
  }
  const joined = <Item>(ours: Item[] = [], theirs: Item[] = []): Item[] => [...ours, ...theirs];
  const inStock = added.pieces?.filter(({ kind, seat }) => {
    const placed = parts.pieces?.filter((piece) => piece.kind === kind && piece.seat === seat);
    return (placed?.length ?? 0) < (draft.ruleset.pieces.get(kind)?.stock ?? 1);
  });
  draft.setParts({
    pools,
    regions,
    harbours: joined(parts.harbours, added.harbours),
    rivers: joined(parts.rivers, added.rivers),
    bridgeSites: [...new Set(joined(parts.bridgeSites, added.bridgeSites))],
    pieces: joined(parts.pieces, inStock),
    labels: joined(parts.labels, added.labels),
    arrows: joined(parts.arrows, added.arrows),
  });
  dropCoveredHarbours(draft, (index) => index >= (parts.harbours?.length ?? 0));
}
