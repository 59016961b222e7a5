/** What the matches share: one seat against the rest, with each seed played from every seat. */
import { Mean } from '../../../analysis/lab/statistics.ts';
import type { Game } from '../../../engine/game.ts';
import { report } from '../measure.ts';

export const PLAYERS = 4;

/** A game, and the seat that is on trial in it. */
export interface Fixture {
  seed: number;
  seat: number;
}

export interface Score extends Fixture {
  won: boolean;
  /** Its points, less the others' mean. */
  lead: number;
}

export function numberFromEnvironment(name: string, usual: number) {
  const value = Number(process.env[name] ?? usual);
  if (!Number.isInteger(value) || value < 0) throw new Error(`${name} must be a whole number.`);
  return value;
}

/** `GAMES` and `SEED` in the environment say how many, and where they start. */
export function fixtures(usualGames: number): Fixture[] {
  const first = numberFromEnvironment('SEED', 1);
  const seeds = Math.ceil(numberFromEnvironment('GAMES', usualGames) / PLAYERS);
  return Array.from({ length: seeds * PLAYERS }, (_, index) => ({
    seed: first + Math.floor(index / PLAYERS),
    seat: (index % PLAYERS) + 1,
  }));
}

export function scoreOf(game: Game, seat: number): Score {
  const { outcome, seed } = game;
  if (outcome?.kind === 'failed') throw new Error(`Seed ${seed} failed: ${outcome.message}`);
  let others = -game.pointsOf(seat);
  for (let each = 1; each <= PLAYERS; each++) others += game.pointsOf(each);
  const won = outcome?.kind === 'won' && outcome.winners.includes(seat);
  return { seed, seat, won, lead: game.pointsOf(seat) - others / (PLAYERS - 1) };
}

/** The games of one seed share a board and dice, so the interval is taken over seeds. */
function overSeeds(scores: Score[], figure: (score: Score) => number, signed = false) {
  const sums = new Map<number, number>();
  for (const score of scores) sums.set(score.seed, (sums.get(score.seed) ?? 0) + figure(score));
  const mean = new Mean({ signed });
  for (const sum of sums.values()) mean.add(sum / PLAYERS);
  return mean.estimate;
}

/** `target` is a percentage of wins. */
export function reportMatch(label: string, scores: Score[], target: number) {
  const wins = overSeeds(scores, ({ won }) => (won ? 100 : 0));
  const lead = overSeeds(scores, (score) => score.lead, true);
  const range = `${wins.low.toFixed(1)} to ${Math.min(100, wins.high).toFixed(1)}`;
  report(label, wins.value, `% (${range}) of ${scores.length} games`, { atLeast: target });
  report(
    '  lead',
    Number(lead.value.toFixed(3)),
    `points (${lead.low.toFixed(2)} to ${lead.high.toFixed(2)})`,
  );
}
