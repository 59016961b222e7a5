/** Learns a set of rules by playing one game of them and experimenting on its positions. */
import { span } from '../../../common/lists.ts';
import { Random } from '../../../common/random.ts';
import { ROLL_PROCEDURE } from '../../../schema/language.ts';
import { Game } from '../../game/game.ts';
import { stateOf } from '../../game/trial.ts';
import type { Observer } from '../../runtime/machine/happening.ts';
import { type CompiledScenario, programBehind } from '../../runtime/machine/program.ts';
import { type GameState, type ProgramView, roundOf } from '../../runtime/machine/state.ts';
import { Planner } from '../planner.ts';
import { CHOICE, type RuleAnalysis, readRules } from '../rule-analysis.ts';
import { probeLandmarks } from './landmark-probes.ts';
import {
  STUDY_SEED,
  probeBlockers,
  probeCardTokens,
  probeHandLimit,
  probePooling,
  studyTerrain,
} from './roll-probes.ts';
import { probeTokens } from './token-probes.ts';

const STUDY_ROUNDS = 18;
const STUDY_DECISIONS = 3000;
/** A position is kept from every so many turns. It shares no factor with any usual number of players. */
const SAMPLE_EVERY = 7;

const studied = new WeakMap<ProgramView, RuleAnalysis>();

export function analysisOf(program: ProgramView): RuleAnalysis {
  const analysis = studied.get(program) ?? study(program);
  studied.set(program, analysis);
  return analysis;
}

/** What habits can be about: the ids of the things whose worth the planner has had to estimate. */
export const featuresOf = (scenario: CompiledScenario): string[] =>
  analysisOf(programBehind(scenario)).paidCounters.map(({ counter }) => `counter:${counter.id}`);

function study(program: ProgramView): RuleAnalysis {
  const stated = readRules(program);
  const read = { ...stated, poolsPoints: probePooling(stated) };
  const { positions, rollsPerTurn } = rehearse(read);
  const latest = positions.at(-1);
  if (!latest) return read;
  const terrains = read.terrains.map((_, terrain) => studyTerrain(positions, read, terrain));
  const safeCards = probeHandLimit(latest, read);
  const probed: RuleAnalysis = {
    ...read,
    rollsPerTurn,
    terrains,
    hasHazards: terrains.some(({ hazards }) =>
      Object.values(hazards).some(({ onNumber, onAnyRoll }) => onNumber + onAnyRoll > 0),
    ),
    safeCards,
    cardTokens: probeCardTokens(latest, { ...read, safeCards }),
    blockers: probeBlockers(latest, read),
  };
  const analysis = { ...probed, ...probeTokens(positions, probed) };
  const flowing = new Set([
    CHOICE,
    ...read.resources,
    ...(program.byProducts ?? []),
    ...terrains.flatMap(({ flows }) => flows.map(({ item }) => item)),
    ...program.things.terrainFacts.flatMap(({ cornerYields = [] }) => cornerYields),
  ]);
  const isPriced = (item: number): boolean =>
    read.purchases.some(({ price }) => price.items.includes(item));
  return {
    ...analysis,
    landmarks: probeLandmarks(positions, analysis),
    yielded: [...flowing],
    tokens: read.tokens.filter(
      (item) => analysis.tokenIncome[item] !== 0 || read.wilds.includes(item) || isPriced(item),
    ),
  };
}

interface Rehearsal {
  /** From the early and middle game, each in the last phase that its turn came to. */
  positions: GameState[];
  rollsPerTurn: number;
}

/** Keeps in `turns` the extra turns in which nothing came of the roll's procedure. */
function watchForRolls({ ruleset }: ProgramView, turns: Set<number>): Observer {
  const roll = `${ruleset.procedures.get(ROLL_PROCEDURE)?.module.id}/${ROLL_PROCEDURE}`;
  let turn = 0;
  return (happening) => {
    if (happening.rule === roll) turns.delete(turn);
    if (happening.kind !== 'turn') return;
    turn = happening.turn;
    if (happening.extra) turns.add(turn);
  };
}

function rehearse(analysis: RuleAnalysis): Rehearsal {
  const { program } = analysis;
  const withoutRoll = new Set<number>();
  const observer = program.extraTurns ? watchForRolls(program, withoutRoll) : undefined;
  const game = Game.start(program, STUDY_SEED, { observer });
  const random = new Random(STUDY_SEED, 'rehearsal');
  const planners = span(1, program.players + 1).map((seat) => new Planner(analysis, seat, random));
  const positions = new Map<number, GameState>();
  for (let decision = 0; decision < STUDY_DECISIONS && game.seat; decision++) {
    if (roundOf(stateOf(game)) > STUDY_ROUNDS) break;
    if (game.turn % SAMPLE_EVERY === 1 && stateOf(game).pending?.asking.kind === 'phase')
      positions.set(game.turn, stateOf(game.clone()));
    game.playMove(planners[game.seat - 1].choose(stateOf(game)));
  }
  return {
    // Each probe of rules that run away would use up a whole step budget.
    positions: game.outcome?.kind === 'failed' ? [] : [...positions.values()],
    rollsPerTurn: 1 - withoutRoll.size / Math.max(1, game.turn),
  };
}
