/** Gives every hex that lacks a number a fair one, and leaves the others alone. */
import {
  type Scenario,
  nearestPlayerCount,
  playerCounts,
} from '../../../schema/format/scenario.ts';
import { hexId } from '../../hex/coordinates.ts';
import { Random } from '../../random.ts';
import { linkRules } from '../../rules/link.ts';
import { type Steps, finish, stretch } from '../steps.ts';
import { type Tile, surveyOf } from '../survey/survey.ts';
import { type BalanceResult, measureBalance, rearrange } from './balance.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { tokensToAdd } from './tokens.ts';

export interface NumberMapOptions {
  seed: number;
  /** Whose layout is numbered first, and reported on. The others' own hexes follow. */
  players?: number;
}

const LIMITS: Limits = { ...DEFAULT_LIMITS, noClumps: false };

export function lacksNumber({ terrain, hex }: Tile): boolean {
  return !!terrain?.numbered && (hex.numbers ? hex.numbers.length === 0 : hex.pool === undefined);
}

export function numberMap(scenario: Scenario, options: NumberMapOptions): BalanceResult {
  return finish(numberMapSteps(scenario, options));
}

export function* numberMapSteps(
  scenario: Scenario,
  { seed, players = nearestPlayerCount(scenario) }: NumberMapOptions,
): Steps<BalanceResult> {
  const ruleset = linkRules(scenario);
  const varies = scenario.board.hexes.some((hex) => hex.players);
  const counts = [...new Set([players, ...(varies ? playerCounts(scenario) : [])])];
  const random = new Random(seed, 'number map');
  const numbered = new Set<string>();
  let { board } = scenario;

  for (const [index, count] of counts.entries()) {
    const { tiles } = surveyOf({ ...scenario, board }, count, ruleset);
    const bare = tiles.filter(lacksNumber);
    if (bare.length === 0) continue;
    const present = tiles.flatMap(({ hex }) => hex.numbers ?? []);
    const tokens = random.shuffled(tokensToAdd(present, bare.length));
    const hexes = [...board.hexes];
    bare.forEach(({ hex, source }, at) => {
      hexes[source] = { ...hex, numbers: [tokens[at]] };
      numbered.add(hexId(hex));
    });
    const fresh = new Set(bare.map(({ source }) => source));
    const draft = surveyOf({ ...scenario, board: { ...board, hexes } }, count, ruleset);
    const steps = rearrange(draft, ({ source }) => fresh.has(source), {
      limits: LIMITS,
      seed,
      move: 'numbers',
    });
    ({ board } = yield* stretch(steps, index / counts.length, (index + 1) / counts.length));
  }
  const before = measureBalance(scenario, LIMITS, players);
  const after = measureBalance({ ...scenario, board }, LIMITS, players);
  const met = after.every((report) => report.met);
  return { board, changed: [...numbered], free: numbered.size, before, after, met };
}
