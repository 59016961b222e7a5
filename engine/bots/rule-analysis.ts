/** What the planner knows of a set of rules before a game starts. None of it is about any one game. */
import { span } from '../../common/lists.ts';
import { type NumberOdds, numberOdds } from '../game/number-odds.ts';
import { priceFor } from '../game/queries.ts';
import { Trial } from '../game/trial.ts';
import { checkRules } from '../rules/check-rules.ts';
import type { CheckedRule } from '../rules/check/check-sections.ts';
import { isCertainCall, isQuestion } from '../rules/graph/rule-graph.ts';

import type { CompiledAction } from '../runtime/machine/program.ts';
import type { ProgramView } from '../runtime/machine/state.ts';
import { Change, type CounterCells } from '../runtime/world/memory.ts';
import type { KindFacts, TerrainFacts } from '../runtime/world/thing-facts.ts';
import { incomeVersions } from './income-versions.ts';
import { type Landmarks, NO_LANDMARKS } from './landmarks.ts';
import type { ValuedStock } from './stocks.ts';
import type { Traveller } from './travellers.ts';

/** In an array by item, the index of "a card of one's choice". */
export const CHOICE = 0;

/** How much of something happens when a hex's number is rolled, and on any roll whatever its number. */
export interface Rate {
  onNumber: number;
  onAnyRoll: number;
}

export interface TerrainAnalysis {
  /** For one share of the hex. */
  flows: ({ item: number } & Rate)[];
  /** The chance that a piece there is lost. */
  hazards: Record<'corner' | 'edge', Rate>;
}

/** Resources that are spent together. Their shares are 1 on average. */
export interface Bundle {
  items: number[];
  shares: number[];
}

export interface RuleAnalysis {
  program: ProgramView;
  /** By a hex's mask of numbers: how often one of them produces in a turn that has a roll. */
  chances: Float64Array;
  /** The items that buildings and routes are paid with. */
  resources: number[];
  /** By item: how much of it building takes, against an average resource. */
  demand: Float64Array;
  bundles: Bundle[];
  /** The other items that are of some use to a player, and those that stand in for resources. */
  tokens: number[];
  wilds: number[];
  /** By item: the worth of holding one token, and of coming by one. */
  tokenKept: Float64Array;
  tokenIncome: Float64Array;
  /** The items that an income can have in it, `CHOICE` among them. */
  yielded: number[];
  /** The most resources that can be held with no risk of discarding. */
  safeCards: number;
  /** The tokens that count as cards towards that. */
  cardTokens: number[];
  /** Under 1 where some turns are extra ones with no roll. */
  rollsPerTurn: number;
  /** Whether a partner's points lower those that a player needs. */
  poolsPoints: boolean;
  terrains: TerrainAnalysis[];
  /** One that just pays a resource, or 0 if none does. */
  plainTerrain: number;
  hasHazards: boolean;
  /** Whether buildings and routes ever pay for where they stand. */
  landmarks: Landmarks;
  /** The actions that are worth saving for. */
  purchases: CompiledAction[];
  /** By action number. */
  opensTrade: boolean[];
  /** The building that goes on an empty corner, such as the settlement. */
  newBuilding: KindFacts | undefined;
  ownKinds: KindFacts[];
  producers: KindFacts[];
  /** The kinds that stop the hex that they stand on from yielding. */
  blockers: KindFacts[];
  /** The kinds that stand on edges and get about by moving, since no action builds them. */
  movers: KindFacts[];
  /** Whether pieces of nobody's can take up a corner or an edge. */
  hasObstacles: boolean;
  harboursMove: boolean;
  /** The `Change` bits after which every piece's yield is worked out again. */
  yieldsRead: number;
  /** Incomes stay the same while these of a game's versions do. Undefined if they turn on anything else. */
  incomeVersions: number[] | undefined;
  /** The pieces that stand on hexes, such as the robber. */
  hexPieces: number[];
  /** Whether yields turn on the turn, the dice or a counter that resets, so that a loss of them will pass. */
  lossesPass: boolean;
  stocks: ValuedStock[];

  /** The yes-or-no counters of players and pieces that an action can set. */
  switches: CounterCells[];
  /** Those that may have somewhere to go. */
  travellers: Traveller[];
}

export const NEVER: Rate = { onNumber: 0, onAnyRoll: 0 };

/** A piece that takes up a corner, and either yields or keeps others away. */
export const isBuilding = (kind: KindFacts): boolean =>
  kind.keepsDistance || (kind.on === 'corner' && !kind.shares && kind.yield > 0);

function chancesByMask({ perTurn }: NumberOdds): Float64Array {
  const chances = new Float64Array(1 << perTurn.length);
  perTurn.forEach((chance, number) => {
    const bit = 1 << number;
    for (let mask = bit; mask < 2 * bit; mask++) chances[mask] = chances[mask - bit] + chance;
  });
  return chances;
}

/** What a token is taken to be worth until it has been tried. */
const UNTRIED_TOKEN = 1.5;

/** What can be read off the rules. `study/` refines it by experiment. */
export function readRules(program: ProgramView): RuleAnalysis {
  const { things, actions } = program;
  const kindBuiltBy = ({ builds }: CompiledAction): KindFacts => things.kindFacts[builds];
  const builders = actions.filter((by) => isBuilding(kindBuiltBy(by)) || kindBuiltBy(by).network);
  // Tokens that pay by value are money: none of them is needed for itself.
  const inKind = builders.filter(({ price }) => !price.family?.byValue);
  const basics = inKind.length > 0 ? inKind : builders;
  const items = span(1, things.items.size);
  const resources = items.filter((item) => basics.some(({ price }) => price.items.includes(item)));
  const tokens = items.filter((item) => !resources.includes(item));
  const ownKinds = things.kindFacts.filter(({ number, owner }) => number && owner !== 'nobody');
  const isBought = things.kindFacts.map((kind) => actions.some((by) => kindBuiltBy(by) === kind));
  const trading = tradingActions(program);
  return {
    program,
    chances: chancesByMask(numberOdds(program)),
    resources,
    demand: demandFor(program, resources, basics, kindBuiltBy),
    bundles: actions.flatMap((by) =>
      kindBuiltBy(by).network ? [] : bundleOf(program, by, resources),
    ),
    tokens,
    wilds: tokens.filter((item) => things.itemFacts[item].standsFor.length > 0),
    tokenKept: new Float64Array(things.items.size).fill(UNTRIED_TOKEN / 2),
    tokenIncome: new Float64Array(things.items.size).fill(UNTRIED_TOKEN / 2),
    yielded: [CHOICE, ...items],
    safeCards: Infinity,
    cardTokens: [],
    rollsPerTurn: 1,
    poolsPoints: false,
    terrains: things.terrainFacts.map(statedYield),
    plainTerrain: Math.max(
      0,
      things.terrainFacts.findIndex(({ pays }) => resources.includes(pays)),
    ),
    hasHazards: false,
    landmarks: NO_LANDMARKS,
    purchases: actions.filter((action) => isPurchase(action, program)),
    opensTrade: [false, ...actions.map(({ rule }) => trading.has(rule.id))],
    newBuilding: ownKinds.find((kind) => isBuilding(kind) && kind.upgrades.length === 0),
    ownKinds,
    producers: ownKinds.filter((kind) => kind.yield > 0 && isOnCornerOrEdge(kind)),
    blockers: [],
    movers: ownKinds.filter(
      ({ on, shares, network, number }) =>
        on === 'edge' && !shares && !network && !isBought[number],
    ),
    hasObstacles: things.kindFacts.some(
      (kind) => kind.owner === 'nobody' && !kind.shares && isOnCornerOrEdge(kind),
    ),
    harboursMove: checkRules(program.ruleset).graph.uses('writes', 'harbours').length > 0,
    yieldsRead: yieldsRead(program),
    incomeVersions: incomeVersions(program),
    hexPieces: things.kindFacts.flatMap((kind) => {
      const count =
        kind.on === 'hex' ? kind.stock * (kind.owner === 'player' ? program.seats : 1) : 0;
      return span(kind.firstPiece, kind.firstPiece + count);
    }),
    lossesPass: lossesPass(program),
    stocks: [],
    switches: [],
    travellers: [],
  };
}

const isOnCornerOrEdge = ({ on }: KindFacts): boolean => on === 'corner' || on === 'edge';

/** A piece that moves on hexes is followed more cheaply, but only to those that take up their places. */
function yieldsRead({ modifiers, things }: ProgramView): number {
  const all = [...modifiers.yield, ...modifiers['yield-of']];
  const counters = all.some((of) => of && of.reads & Change.counters) ? Change.counters : 0;
  return Change.other | counters | (things.sharingProducers.length > 0 ? Change.pieces : 0);
}

function lossesPass({ ruleset }: ProgramView): boolean {
  const { modifiers, graph } = checkRules(ruleset);
  return modifiers
    .filter(({ rule }) => rule.modify === 'yield')
    .flatMap((modifier) => graph.usesThrough(modifier, isQuestion))
    .some(
      ({ verb, topic, subjects }) =>
        verb === 'reads' &&
        (topic === 'turn' ||
          topic === 'dice' ||
          (topic === 'counters' &&
            [...subjects.ids].some((id) => ruleset.counters.get(id)?.resets))),
    );
}

/** The actions that are sure to lead to a trade, before they change anything else. */
function tradingActions({ ruleset, trades }: ProgramView): Set<string> {
  const { actions, graph } = checkRules(ruleset);
  const leadsToTrade = (action: CheckedRule): boolean => {
    const steps = graph.usesThrough(action, isCertainCall).filter(({ visit }) => visit?.step);
    const first = steps.find(({ verb }) => verb === 'writes' || verb === 'asks');
    return steps.some((use) => use.topic === 'trade' && use.certain && use.visit === first?.visit);
  };
  return new Set(trades ? actions.filter(leadsToTrade).map(({ rule }) => rule.id) : []);
}

/** Any price but that of playing one card, which can be neither saved up nor traded for. */
function isPurchase(
  { price, fixedParts, isFixedPrice }: CompiledAction,
  { things }: ProgramView,
): boolean {
  const [item, amount] = fixedParts.at(0) ?? [0, 0];
  const isPlay = isFixedPrice && fixedParts.length === 1 && amount === 1;
  return price.items.length > 0 && (!isPlay || things.itemFacts[item].tradable);
}

/** Of a purchase that takes several resources, and nothing else. */
function bundleOf(program: ProgramView, action: CompiledAction, resources: number[]): Bundle[] {
  const { items, family } = action.price;
  if (family || items.length < 2 || !items.every((item) => resources.includes(item))) return [];
  const amounts = priceFor(new Trial(program).state, action, 1).map((amount) => amount || 1);
  const total = amounts.reduce((sum, amount) => sum + amount);
  return [{ items, shares: amounts.map((amount) => (amount * items.length) / total) }];
}

function statedYield({ yields, pays, alsoYields }: TerrainFacts): TerrainAnalysis {
  const items = new Set([...(yields.length > 0 ? [pays || CHOICE] : []), ...alsoYields]);
  return {
    flows: [...items].map((item) => ({ item, onNumber: 1, onAnyRoll: 0 })),
    hazards: { corner: NEVER, edge: NEVER },
  };
}

/** A game takes about one route piece, of whatever kind, for each building. */
function demandFor(
  program: ProgramView,
  resources: number[],
  basics: CompiledAction[],
  kindBuiltBy: (action: CompiledAction) => KindFacts,
): Float64Array {
  const { state } = new Trial(program);
  const routes = basics.filter((action) => kindBuiltBy(action).network).length;
  const used = new Float64Array(program.things.items.size);
  for (const action of basics) {
    const share = kindBuiltBy(action).network ? 1 / routes : 1;
    const amounts = priceFor(state, action, 1);
    // A price that is waived at the start still has to be paid later.
    action.price.items.forEach((item, index) => (used[item] += share * (amounts[index] || 1)));
  }
  const mean = resources.reduce((sum, item) => sum + used[item], 0) / resources.length;
  return used.map((amount) => 0.3 + (0.7 * amount) / mean);
}
