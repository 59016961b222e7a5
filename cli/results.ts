/**
 * What `--json` prints. Other people's programs read it, so a field may be added, but none renamed
 * or removed. Each is copied out by name: the engine's own types must stay free to change.
 */
import type { Assessment, Tally } from '../analysis/lab.ts';
import type { Study, StudyReport } from '../analysis/study.ts';
import type { DealtBoard } from '../engine/deal.ts';
import type { ExampleResult } from '../engine/game.ts';
import { type LocatedProblem, type Scenario, isError } from '../schema/format.ts';
import { listedFinding, listedVerdict } from './lab-results.ts';
import type { Result } from './output.ts';

/** Of every command that writes. The paths start from where `--out` does. */
export const writtenResult = (files: readonly string[], more: Result = {}): Result => ({
  ok: true,
  files,
  ...more,
});

export const listedScenario = ({ id, title, players, summary }: Scenario): Result => ({
  id,
  title,
  players: [players.min, players.max],
  summary: summary ?? null,
});

export function listedProblem(problem: LocatedProblem): Result {
  const { severity, code, message, pointer, line, column, file = null, places = [] } = problem;
  return { severity, code, message, pointer, line, column, file, places };
}

/** Of `validate`, and of any command that fails. */
export const problemsResult = (problems: readonly LocatedProblem[]): Result => ({
  ok: !problems.some(isError),
  problems: problems.map(listedProblem),
});

export const boardResult = (board: DealtBoard, seed: number, players: number): Result => ({
  seed,
  players,
  hexes: board.hexes.map((hex) => {
    const { q, r, terrain, numbers, rotation = 0, mirrored = false, tags = [] } = hex;
    return { q, r, terrain, numbers, rotation, mirrored, tags };
  }),
  harbours: board.harbours.map(({ at, trade, rate }) => ({ at, trade, rate })),
  bridgeSites: board.bridgeSites,
  rivers: board.rivers.map(({ path }) => ({ path })),
  pieces: board.pieces.map(({ kind, at, seat = null }) => ({ kind, at, seat })),
});

export const examplesResult = (examples: readonly ExampleResult[]): Result => ({
  passed: examples.filter(({ passed }) => passed).length,
  failed: examples.filter(({ passed }) => !passed).length,
  examples: examples.map(({ id, title, passed, differences }) => ({
    id,
    title,
    passed,
    differences,
  })),
});

export interface Replayed {
  moves: number;
  played: number;
  turns: number;
  points: readonly number[];
}

export const replayResult = ({ moves, played, turns, points }: Replayed): Result => ({
  ok: played === moves,
  moves,
  played,
  turns,
  points,
});

export interface StudyRun extends Study, StudyReport {
  /** The wall time that it took in this run. */
  seconds: number;
  /** It was done earlier. */
  cached: boolean;
}

export interface Simulation {
  tally: Tally;
  bots: readonly string[];
  seconds: number;
  assessment?: Assessment;
  study?: StudyRun;
}

export function simulationResult({ tally, bots, seconds, assessment, study }: Simulation): Result {
  const {
    games,
    finished,
    stalled,
    errors,
    turns,
    extraTurns,
    rounds,
    teams,
    wins,
    rules,
    troubles,
  } = tally;
  const asked = ['fairness', 'mechanics'] as const;

  return {
    games,
    finished,
    stalled,
    errors,
    seconds,
    study: study
      ? {
          games: study.games,
          seconds: study.seconds,
          cached: study.cached,
          features: study.features,
          text: study.summary,
          lessons: study.lessons.map(({ feature, weight, text }) => ({ feature, weight, text })),
        }
      : null,
    turns: { mean: turns / games, total: turns },
    extraTurns: { mean: extraTurns / games, total: extraTurns },
    rounds: { mean: rounds / games, total: rounds },
    seats: bots.map((bot, index) => ({ bot, wins: wins[index] })),
    teams: teams.map((seats) => ({ seats, wins: wins[seats[0] - 1] })),
    rules,
    troubles: troubles.map(({ seed, outcome, turns }) => ({
      seed,
      outcome: outcome.kind,
      turns,
      message: outcome.kind === 'failed' ? outcome.message : null,
    })),
    verdicts: assessment ? asked.map((id) => listedVerdict(id, assessment[id])) : [],
    findings: (assessment?.findings ?? []).map(listedFinding),
  };
}
