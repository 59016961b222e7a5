/** Learns a set of rules by rehearsing them, and experimenting on the positions that come up. */
import { Trial } from '../../game/trial.ts';
import type { CompiledScenario } from '../../runtime/machine/program.ts';
import type { ProgramView } from '../../runtime/machine/state.ts';
import { CHOICE, type RuleAnalysis, readRules } from '../rule-analysis.ts';
import type { StudiedRules } from '../valuation/revision.ts';
import { probeLandmarks } from './landmark-probes.ts';
import { type Rehearsal, rehearse } from './rehearsal.ts';
import {
  probeBlockers,
  probeCardTokens,
  probeHandLimit,
  probePooling,
  studyTerrain,
} from './roll-probes.ts';
import { studyStocks } from './stock-study.ts';

const studied = new WeakMap<ProgramView, StudiedRules>();

export function analysisOf(program: ProgramView): StudiedRules {
  const analysis = studied.get(program) ?? study(program);
  studied.set(program, analysis);
  return analysis;
}

/** What habits can be about: the ids of the things whose worth the planner has had to estimate. */
export function featuresOf(scenario: CompiledScenario): string[] {
  const { stocks, travellers } = analysisOf(new Trial(scenario).state.program);
  const chosen = stocks.flatMap(({ stock, habitStep }) => (habitStep > 0 ? stock : []));
  return [...new Set([...chosen, ...travellers].map(({ feature }) => feature))];
}

function study(program: ProgramView): StudiedRules {
  const stated = readRules(program);
  const read = { ...stated, poolsPoints: probePooling(stated) };
  const first = rehearse(read);
  if (first.positions.length === 0) return read;

  const analysis = studyStocks(withRolls(read, first), first);
  const isOfUse = (item: number): boolean =>
    analysis.tokenIncome[item] !== 0 ||
    read.purchases.some(({ price }) => price.items.includes(item));
  const landmarks = probeLandmarks(first.positions, analysis);
  return { ...analysis, landmarks, tokens: read.tokens.filter(isOfUse) };
}

function withRolls(read: RuleAnalysis, { positions, rollsPerTurn }: Rehearsal): RuleAnalysis {
  const { program } = read;
  const latest = positions[positions.length - 1];
  const terrains = read.terrains.map((_, terrain) => studyTerrain(positions, read, terrain));
  const safeCards = probeHandLimit(latest, read);
  const flowing = new Set([
    CHOICE,
    ...read.resources,
    ...(program.byProducts ?? []),
    ...terrains.flatMap(({ flows }) => flows.map(({ item }) => item)),
    ...program.things.terrainFacts.flatMap(({ cornerYields = [] }) => cornerYields),
  ]);
  return {
    ...read,
    rollsPerTurn,
    terrains,
    yielded: [...flowing],
    hasHazards: terrains.some(({ hazards }) =>
      Object.values(hazards).some(({ onNumber, onAnyRoll }) => onNumber + onAnyRoll > 0),
    ),
    safeCards,
    cardTokens: probeCardTokens(latest, { ...read, safeCards }),
    blockers: probeBlockers(latest, read),
  };
}
