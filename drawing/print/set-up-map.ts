/** The board as it stands when play begins, with the pieces that the rules put out. */
import type { Layout } from '../../engine/deal/layout.ts';
import { compileGame } from '../../engine/compile/compile.ts';
import { Game } from '../../engine/game/game.ts';
import type { Happening } from '../../engine/game/happening.ts';
import { viewGame } from '../../engine/game/view.ts';
import type { BoardPiece } from '../../schema/format/board.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import type { Press } from './press.ts';

interface OpeningPiece extends BoardPiece {
  /** The rule that put it there, unless the map did. */
  rule?: string;
}

export interface SetUpMap extends Layout {
  /** Pieces that cannot be shown, as their places depend on the deal. */
  unplaced: OpeningPiece[];
}

/** A piece that lands on one place in all of these deals is taken always to. */
const TRIAL_SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);

/** Every piece on the board at the first decision, for each seed. Nothing for a draft that cannot be played. */
function openingPieces(
  scenario: Scenario,
  players: number,
  seeds: readonly number[],
): OpeningPiece[][] | undefined {
  try {
    const program = compileGame(scenario, { players });
    return seeds.map((seed) => {
      const rules = new Map<string, string>();
      const observer = (happening: Happening): void => {
        if (happening.kind === 'placed' || happening.kind === 'moved')
          rules.set(`${happening.piece} ${happening.at}`, happening.rule);
      };
      const { pieces } = viewGame(Game.start(program, seed, { observer }));
      return pieces.map(({ kind, at, seat }) => ({
        kind,
        at,
        seat,
        rule: rules.get(`${kind} ${at}`),
      }));
    });
  } catch {
    return undefined;
  }
}

export function setUpMap(press: Press, { dealt }: { dealt: boolean }): SetUpMap {
  const { scenario, players, settings } = press;
  const board = dealt ? press.deal() : press.design;
  const [pieces, ...others] = openingPieces(
    scenario,
    players,
    dealt ? [settings.seed] : TRIAL_SEEDS,
  ) ?? [board.pieces];
  const isSettled = ({ kind, at }: OpeningPiece): boolean =>
    others.every((deal) => deal.some((other) => other.kind === kind && other.at === at));
  return {
    ...board,
    pieces: pieces.filter(isSettled),
    unplaced: pieces.filter((piece) => !isSettled(piece)),
  };
}
