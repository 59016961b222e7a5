/** Gives every hex that lacks a number a fair one, and leaves the others alone. */
import { upTo } from '../../../common/lists.ts';
import { type Incremental, finish, subtask } from '../../../common/progress.ts';
import { Random } from '../../../common/random.ts';
import { hexId, numbersFor } from '../../../engine/hex.ts';
import { linkRules } from '../../../engine/rules.ts';
import { type Scenario, nearestPlayerCount, playerCounts } from '../../../schema/format.ts';
import { type Survey, type Tile, surveyOf } from '../survey/survey.ts';
import { copiesOf, numbered, twinSets } from '../survey/twins.ts';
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
  return finish(numberMapIncrementally(scenario, options));
}

export function* numberMapIncrementally(
  scenario: Scenario,
  { seed, players = nearestPlayerCount(scenario) }: NumberMapOptions,
): Incremental<BalanceResult> {
  const ruleset = linkRules(scenario);
  const varies = scenario.board.hexes.some((hex) => hex.players);
  const counts = [...new Set([players, ...(varies ? playerCounts(scenario) : [])])];
  const random = new Random(seed, 'number map');
  const changed = new Set<string>();
  let { board } = scenario;

  for (const [index, count] of counts.entries()) {
    const survey = surveyOf({ ...scenario, board }, count, ruleset);
    const given = firstNumbers(survey, random);
    if (given.length === 0) continue;
    const hexes = [...board.hexes];
    const fresh = new Set<number>();
    for (const [at, numbers] of given) {
      const { hex, source } = survey.tiles[at];
      hexes[source] = { ...hex, numbers };
      changed.add(hexId(hex));
      fresh.add(source);
    }
    const draft = surveyOf({ ...scenario, board: { ...board, hexes } }, count, ruleset);
    const work = rearrange(draft, ({ source }) => fresh.has(source), {
      limits: LIMITS,
      seed,
      move: 'numbers',
    });
    ({ board } = yield* subtask(work, index / counts.length, (index + 1) / counts.length));
  }
  const before = measureBalance(scenario, LIMITS, players);
  const after = measureBalance({ ...scenario, board }, LIMITS, players);
  const met = after.every((report) => report.met);
  return { board, changed: [...changed], free: changed.size, before, after, met };
}

/** A bare hex takes the number of a copy that has one. The rest get the tokens that the map lacks. */
function firstNumbers(survey: Survey, random: Random): ReturnType<typeof numbered> {
  const { tiles } = survey;
  const sets = twinSets(survey, upTo(tiles.length), copiesOf).map((twins) => {
    const model = twins.find(({ at }) => tiles[at].hex.numbers?.length);
    return {
      bare: twins.filter(({ at }) => lacksNumber(tiles[at])),
      numbers: model && numbersFor(model, tiles[model.at].hex.numbers ?? []),
    };
  });
  const present = sets.flatMap(({ numbers = [] }) => numbers);
  const open = sets.filter(({ bare }) => bare.length > 0);
  const wanted = open.filter(({ numbers }) => !numbers).length;
  const tokens = random.shuffled(tokensToAdd(present, wanted, survey.dots));
  return open.flatMap(({ bare, numbers }) => numbered(bare, numbers ?? tokens.splice(-1)));
}
