/** Of many places for a piece, picks the few that are worth a trial. */
import type { Machine } from '../machine/machine.ts';
import { MOVE_SIZE } from '../machine/program.ts';
import type { Judge } from './judge/judge.ts';

const CORNERS_TRIED = 10;
const BLOCKADES_TRIED = 5;
/** A choice that lies further on need only be priced, not made. */
const TRIED_AHEAD = 3;

/** Undefined where nothing tells the good answers from the bad but trying them all. */
export function shortlist(
  from: Machine,
  first: number,
  end: number,
  judge: Judge,
  isAhead: boolean,
): number[] | undefined {
  const asking = from.pending?.asking;
  if (asking?.kind !== 'choose' || !asking.placing) return undefined;
  const kind = from.things.kindFacts[asking.placing(from)];
  const { founder, blockaders } = judge.lore;
  if (kind !== founder && !blockaders.includes(kind)) return undefined;
  const size = isAhead ? TRIED_AHEAD : kind === founder ? CORNERS_TRIED : BLOCKADES_TRIED;

  const moves: number[] = [];
  const worths: number[] = [];
  for (let move = first; move < end; move++) {
    const place = from.moves[move * MOVE_SIZE + 1];
    const worth = kind === founder ? judge.siteWorth(place) : judge.blockadeWorth(from, place);
    let rank = moves.length;
    for (; rank > 0 && worths[rank - 1] < worth; rank--) {
      if (rank === size) continue;
      moves[rank] = moves[rank - 1];
      worths[rank] = worths[rank - 1];
    }
    if (rank === size) continue;
    moves[rank] = move;
    worths[rank] = worth;
  }
  return moves;
}
