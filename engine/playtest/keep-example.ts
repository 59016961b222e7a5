/** Records a stretch of a playtest as an example: the position, the dice, the choices and the outcome. */
import type { BoardPiece } from '../../schema/format/board.ts';
import type { Example, Expectation } from '../../schema/format/example.ts';
import { type LogEntry, isChoice } from '../../schema/format/play.ts';
import { runExample } from '../examples/run-example.ts';
import type { Game } from '../game/game.ts';
import type { GameView } from '../game/game-view.ts';
import { capturePosition, changedCounters, changedHoldings } from '../game/position.ts';
import { viewGame } from '../game/view.ts';
import { hexId } from '../hex/coordinates.ts';
import type { Playtest, Step } from './playtest.ts';

/** Where an example that ends at the cursor can start, latest first. 0 is the very beginning. */
export function exampleStarts(playtest: Playtest, most: number): number[] {
  const starts: number[] = [];
  for (let start = playtest.cursor - 1; start >= 0 && starts.length < most; start--) {
    if (start === 0 || capturePosition(playtest.gameAt(start))) starts.push(start);
  }
  return starts;
}

/** A step, with all that chance decided in it forced beforehand. */
function forcedStep({ entry, happenings }: Step): LogEntry[] {
  if (!isChoice(entry) && (entry.dice ?? entry.draws)) return [];
  const dice = happenings.flatMap((happening) =>
    happening.kind === 'dice' ? happening.faces : [],
  );
  const draws = happenings.flatMap((happening) => {
    if (happening.kind === 'transfer' && happening.drawn) return [happening.item];
    return happening.kind === 'hex' && happening.drawn ? [happening.terrain] : [];
  });
  return [...(dice.length > 0 ? [{ dice }] : []), ...(draws.length > 0 ? [{ draws }] : []), entry];
}

function missingFrom({ pieces }: GameView, other: GameView): BoardPiece[] {
  return pieces
    .filter(
      ({ kind, at, seat }) =>
        !other.pieces.some(
          (piece) => piece.kind === kind && piece.at === at && piece.seat === seat,
        ),
    )
    .map(({ kind, at, seat }) => ({ kind, at, ...(seat && { seat }) }));
}

/** All that differs between two moments of a game. */
function outcomeOf(start: Game, end: Game): Expectation {
  const [before, after] = [viewGame(start), viewGame(end)];
  const differs = (was: unknown, now: unknown): boolean =>
    JSON.stringify(was) !== JSON.stringify(now);
  const changes = {
    holdings: changedHoldings(end.machine, start.machine),
    pieces: missingFrom(after, before),
    gone: missingFrom(before, after),
    hexes: after.board.hexes
      .filter((hex, index) => differs(before.board.hexes[index], hex))
      .map((hex) => ({ at: hexId(hex), terrain: hex.terrain, numbers: hex.numbers })),
    counters: changedCounters(end.machine, start.machine),
    points: Object.fromEntries(
      after.seats
        .filter(({ points }, index) => points !== before.seats[index].points)
        .map(({ seat, points }) => [seat, points]),
    ),
    awards: Object.fromEntries(
      after.awards
        .filter((award, index) => differs(before.awards[index], award))
        .map(({ id, holders }) => [id, holders]),
    ),
  };
  return {
    ...Object.fromEntries(
      Object.entries(changes).filter(([, change]) => Object.keys(change).length > 0),
    ),
    ...(end.outcome?.kind === 'won'
      ? { winners: end.outcome.winners }
      : end.seat > 0 && { asked: end.seat }),
  };
}

/** Gives an example that has been run and passes, or the reason why there is none. */
export function keepExample(
  playtest: Playtest,
  start: number,
  about: Pick<Example, 'title' | 'rule'>,
): Example | string {
  const { setup, steps, cursor, game } = playtest;
  const players = setup.seats.length;
  const before = playtest.gameAt(start);
  const common = { ...about, players, seed: setup.seed, expect: outcomeOf(before, game) };
  const position = capturePosition(before);
  const short = position && {
    ...common,
    position,
    play: steps.slice(start, cursor).flatMap(forcedStep),
  };
  // A position cannot hold everything, such as the numbers still under the fog. The whole log can.
  const whole = {
    ...common,
    ...(setup.position ? { position: setup.position } : { fromSetup: true }),
    play: playtest.log,
  };

  const faultsOf = (example: Example): string[] =>
    runExample({ id: '', example, scenario: setup.scenario, players }).differences;
  if (short && faultsOf(short).length === 0) return short;
  return faultsOf(whole).at(0) ?? whole;
}
