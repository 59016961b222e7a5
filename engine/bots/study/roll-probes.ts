/** Learns what a roll can do by setting up a bare board and going through its outcomes. */
import { addTo, span, sum } from '../../../common/lists.ts';
import { Game } from '../../game/game.ts';
import { pointsNeeded, tryPieceYield } from '../../game/queries.ts';
import { Trial, stateOf } from '../../game/trial.ts';
import type { Happening } from '../../runtime/machine/happening.ts';
import type { GameState } from '../../runtime/machine/state.ts';
import { amountHeld, totalHeld } from '../../runtime/mechanics/holdings.ts';
import { occupant, ownerOf, placeOf } from '../../runtime/mechanics/pieces.ts';
import { groundOf, numberMask, terrainOf } from '../../runtime/mechanics/terrain.ts';
import { FOG, type KindFacts } from '../../runtime/world/thing-facts.ts';
import { addModifiedIncome } from '../evaluation/income.ts';
import { partnersOf } from '../evaluation/teams.ts';
import {
  CHOICE,
  NEVER,
  type Rate,
  type RuleAnalysis,
  type TerrainAnalysis,
} from '../rule-analysis.ts';

/** Always the same game, so that what is learnt never depends on which games were played before. */
export const STUDY_SEED = 0x5eed;
const SEAT = 1;
const POSITIONS = 6;
/** With more outcomes than this, as many are sampled. Dice of the rules' own raise it, up to a point. */
const OUTCOMES = 400;
const MOST_OUTCOMES = 2400;
/** Less than this a roll is noise. */
const NOISE = 0.004;
/** What a card that one may choose to give up is worth, against one that one may choose to take. */
const SPARE_CARD = 0.4;
const LARGEST_HAND = 24;
/** A roll that takes no more than this is not punishing a large hand. */
const FEW_CARDS = 2;

function budgetFor({ program }: GameState): number {
  const dice = [...program.ruleset.dice.values()];
  return Math.min(
    MOST_OUTCOMES,
    dice.reduce((budget, { faces }) => budget * faces.length, OUTCOMES),
  );
}

/** What one roll brings on average. */
interface RollAverage {
  gains: Float64Array;
  losses: Record<'corner' | 'edge', number>;
}

/** The position with no player's pieces or cards, no numbers and no progress on tracks, so that only what is added acts. */
function bareBoard(position: GameState, analysis: RuleAnalysis): Trial {
  const trial = new Trial(position.program).copyFrom(position);
  const { state } = trial;
  const { things, graph } = state;
  for (const piece of span(1, things.pieceCount))
    if (placeOf(state, piece) && ownerOf(state, piece)) trial.supposeRemoved(piece);
  for (const hex of span(1, graph.firstCorner)) trial.supposeNumbers(hex, []);
  for (const cells of state.at.counters.values())
    if (cells.counter.track) trial.supposeReset(cells);
  trial.supposeTurnOf(SEAT);
  for (const seat of span(1, things.bank)) {
    for (const item of [...analysis.resources, ...analysis.tokens]) {
      const held = amountHeld(state, seat, item);
      trial.supposeItems(things.itemFacts[item].home, item, held);
      trial.supposeItems(seat, item, -held);
    }
  }
  return trial;
}

/** A yield that is not stated may depend on how the game stands, so it is tried in several positions. */
export function studyTerrain(
  positions: GameState[],
  analysis: RuleAnalysis,
  terrain: number,
): TerrainAnalysis {
  const stated = analysis.terrains[terrain];
  const [latest, ...others] = positions.toReversed().slice(0, POSITIONS);
  const first = probeTerrain(latest, analysis, terrain) ?? stated;
  if (first.flows.length === stated.flows.length) return first;
  const probes = [
    first,
    ...others.map((position) => probeTerrain(position, analysis, terrain) ?? stated),
  ];
  const flows = new Map<number, TerrainAnalysis['flows'][number]>();
  for (const { item, onNumber, onAnyRoll } of probes.flatMap((probe) => probe.flows)) {
    const flow = flows.get(item) ?? { item, ...NEVER };
    flow.onNumber += onNumber / probes.length;
    flow.onAnyRoll += onAnyRoll / probes.length;
    flows.set(item, flow);
  }
  return { ...first, flows: [...flows.values()] };
}

/** Undefined where the rules give nothing to try it with. */
function probeTerrain(
  position: GameState,
  analysis: RuleAnalysis,
  terrain: number,
): TerrainAnalysis | undefined {
  const trial = bareBoard(position, analysis);
  const { state } = trial;
  const { things, graph } = state;
  const { ground, cornerYields } = things.terrainFacts[terrain];
  const plain = analysis.plainTerrain;
  const hex = emptyHex(state, terrain);
  if (!terrain || ground === FOG || !plain || !hex || !analysis.newBuilding) return undefined;
  for (const neighbour of graph.hexesBy[hex]) trial.supposeTerrain(neighbour, plain);
  // A hex may want something in exchange.
  for (const item of analysis.resources.slice(0, 1)) trial.supposeItems(SEAT, item, 1);
  const route = things.routeKinds.find((kind) => kind.ground & ground);
  const measure = (shown: number, numbers: number[]): RollAverage[] => {
    trial.supposeTerrain(hex, shown);
    trial.supposeNumbers(hex, numbers);
    return [analysis.newBuilding, route].map((kind) => measureRoll(state, analysis, hex, kind));
  };

  // Whatever a roll does beside a plain hex with no number is not this terrain's doing.
  const background = measure(plain, []);
  const unnumbered = measure(terrain, []);
  const numbers = numbersRolled(trial, analysis);
  const numbered = measure(terrain, [...numbers.keys()]);
  const productions = sum(numbers.values(), Number) || 1;
  const rate = (figure: (averages: RollAverage[]) => number): Rate => ({
    onNumber: denoise((figure(numbered) - figure(unnumbered)) / productions),
    onAnyRoll: denoise(figure(unnumbered) - figure(background)),
  });
  const stated = analysis.terrains[terrain].flows;
  const isStated = (item: number): boolean => stated.some((flow) => flow.item === item);
  // What the terrain states is exact, where a probe sees a deck of rolls as it happens to lie.
  const found = span(0, cornerYields ? 0 : things.items.size)
    .map((item) => ({ item, ...rate(([building]) => building.gains[item]) }))
    .map((flow) => (isStated(flow.item) ? { ...flow, onNumber: 0 } : flow))
    .filter(({ onNumber, onAnyRoll }) => onNumber !== 0 || onAnyRoll !== 0);
  return {
    flows: [...stated, ...found],
    hazards: {
      corner: rate(([building]) => building.losses.corner),
      edge: route ? rate(([, way]) => way.losses.edge) : NEVER,
    },
  };
}

/** How often each number produces in the one roll that is probed, of which a turn may have several. */
function numbersRolled(trial: Trial, { chances }: RuleAnalysis): Map<number, number> {
  const rolled = new Map<number, number>();
  const seen = new Set<number>();
  const visit = (chance: number): void => {
    for (const number of seen) if (chances[numberMask([number])] > 0) addTo(rolled, number, chance);
    seen.clear();
  };
  const onNumber = (number: number): void => void seen.add(number);
  trial.forEachRoll(STUDY_SEED, visit, { budget: budgetFor(trial.state), onNumber });
  return rolled;
}

const denoise = (figure: number): number => (Math.abs(figure) < NOISE ? 0 : figure);

/** A hex that nothing stands on, of the terrain if there is one, and else as far inland as may be. */
function emptyHex(state: GameState, terrain: number): number {
  const { graph, things } = state;
  const taken = span(1, things.pieceCount).map((piece) => placeOf(state, piece));
  const free = span(1, graph.firstCorner).filter((hex) => !taken.includes(hex));
  return (
    free.find((hex) => terrainOf(state, hex) === terrain) ??
    free.find((hex) => graph.hexesBy[hex].length === 6) ??
    free[0]
  );
}

function measureRoll(
  board: GameState,
  analysis: RuleAnalysis,
  hex: number,
  kind: KindFacts | undefined,
): RollAverage {
  const trial = new Trial(board.program).copyFrom(board);
  const { state } = trial;
  const { graph, things } = state;
  const average = { gains: new Float64Array(things.items.size), losses: { corner: 0, edge: 0 } };
  if (!kind) return average;
  const sort = kind.on === 'edge' ? 'edge' : 'corner';
  const [place] = (sort === 'edge' ? graph.edgesBy : graph.cornersBy)[hex];
  const piece = trial.supposePiece(kind, SEAT, place);
  if (!piece) return average;
  // What modifiers of single items bring is worked out for each piece, and is not the terrain's.
  addModifiedIncome(average.gains, state, analysis, piece, hex, place, -kind.yield);

  // Cards that the seat was allowed to pick are counted apart, since they could have been any.
  const picked = new Float64Array(things.items.size);
  let isPicking = false;
  const answer = ({ pending, decider }: GameState): number => {
    isPicking = decider === SEAT && pending?.asking.kind === 'pick';
    return 0;
  };
  const observer = (happening: Happening): void => {
    if (isPicking && happening.kind === 'transfer') {
      const isTaken = things.holders.of(happening.to) === SEAT;
      picked[things.items.of(happening.item)] += isTaken ? happening.amount : -happening.amount;
      picked[CHOICE] += happening.amount * (isTaken ? 1 : -SPARE_CARD);
    }
    isPicking = false;
  };
  const visit = (chance: number, after: GameState): void => {
    for (let item = 1; item < things.items.size; item++) {
      const gained = amountHeld(after, SEAT, item) - amountHeld(state, SEAT, item);
      average.gains[item] += chance * (gained - picked[item]);
    }
    average.gains[CHOICE] += chance * picked[CHOICE];
    if (!occupant(after, place)) average.losses[sort] += chance;
    picked.fill(0);
  };
  trial.forEachRoll(STUDY_SEED, visit, { budget: budgetFor(state), answer, observer });
  return average;
}

/** The most of these items that one roll can take from the seat. */
function mostLost(trial: Trial, items: number[]): number {
  const held = totalHeld(trial.state, SEAT, items);
  let fewest = held;
  const visit = (_: number, after: GameState): void => {
    fewest = Math.min(fewest, totalHeld(after, SEAT, items));
  };
  trial.forEachRoll(STUDY_SEED, visit, { budget: budgetFor(trial.state) });
  return held - fewest;
}

/** The most cards that no roll takes a good part of. */
export function probeHandLimit(position: GameState, analysis: RuleAnalysis): number {
  const trial = bareBoard(position, analysis);
  const { resources } = analysis;
  for (let cards = 1; cards <= LARGEST_HAND && resources.length > 0; cards++) {
    trial.supposeItems(SEAT, resources[cards % resources.length], 1);
    if (mostLost(trial, resources) > FEW_CARDS) return cards - 1;
  }
  return Infinity;
}

/** The tokens that lie among the resources in a hand, and put a full one at risk. */
export function probeCardTokens(position: GameState, analysis: RuleAnalysis): number[] {
  const { resources, tokens, safeCards, program } = analysis;
  const { itemFacts } = program.things;
  if (!Number.isFinite(safeCards)) return [];
  return tokens.filter((token) => {
    if (itemFacts[token].secretIn !== itemFacts[resources[0]].secretIn) return false;
    const trial = bareBoard(position, analysis);
    for (const card of span(0, safeCards))
      trial.supposeItems(SEAT, resources[card % resources.length], 1);
    trial.supposeItems(SEAT, token, 1);
    return mostLost(trial, [...resources, token]) > FEW_CARDS;
  });
}

/** Whether a partner's new building brings a player nearer to winning. */
export function probePooling(analysis: RuleAnalysis): boolean {
  const [partner] = partnersOf(analysis.program, SEAT);
  if (!partner || !analysis.newBuilding) return false;
  const trial = bareBoard(stateOf(Game.start(analysis.program, STUDY_SEED)), analysis);
  const { state } = trial;
  const { firstCorner, firstCentre } = state.graph;
  const before = pointsNeeded(state, SEAT);
  const free = span(firstCorner, firstCentre).find((corner) => !occupant(state, corner));
  if (free) trial.supposePiece(analysis.newBuilding, partner, free);
  return pointsNeeded(state, SEAT) < before;
}

export function probeBlockers(position: GameState, analysis: RuleAnalysis): KindFacts[] {
  return analysis.program.things.kindFacts.filter((kind) => {
    if (kind.on !== 'hex' || kind.owner !== 'nobody' || !analysis.newBuilding) return false;
    const trial = bareBoard(position, analysis);
    const { state } = trial;
    const hex = emptyHex(state, analysis.plainTerrain);
    const building =
      hex && trial.supposePiece(analysis.newBuilding, SEAT, state.graph.cornersBy[hex][0]);
    if (!building || !(groundOf(state, hex) & kind.ground)) return false;
    const before = tryPieceYield(state, building, hex);
    trial.supposeMoved(kind.firstPiece, hex);
    return before !== 0 && tryPieceYield(state, building, hex) === 0;
  });
}
