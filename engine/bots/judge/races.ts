/** What it is worth to be near an award, or safely ahead for one. */
import type { Machine } from '../../machine/machine.ts';
import type { CompiledAward } from '../../machine/program.ts';
import { WEIGHTS, powersOf } from './weights.ts';

const stepsShort = powersOf(WEIGHTS.awardStep);

/** 1 if a higher figure is better for the player, as it is to escape a penalty for the fewest. */
const directionOf = ({ sign, points }: CompiledAward): number => (points < 0 ? -sign : sign);

/** The figure that would win the award outright or, for a penalty, just avoid it. */
export function markToBeat(machine: Machine, award: CompiledAward, seat: number): number {
  const { points, atLeast = -Infinity } = award.rule;
  const direction = directionOf(award);
  let mark = points < 0 ? Infinity : -Infinity;
  for (let rival = 1; rival <= machine.program.players; rival++) {
    if (rival === seat) continue;
    const figure = direction * award.measure(machine, rival) + 1;
    mark = points < 0 ? Math.min(mark, figure) : Math.max(mark, figure);
  }
  if (points > 0 && direction > 0) mark = Math.max(mark, atLeast);
  return Number.isFinite(mark) ? mark : 0;
}

/** Beyond the award's own points, which count as any others do. */
export function raceWorth(
  machine: Machine,
  award: CompiledAward,
  seat: number,
  mark: number,
): number {
  const { awardBrink, awardLead } = WEIGHTS;
  const { points } = award;
  const stake = Math.abs(points) * WEIGHTS.point;
  const short = mark - directionOf(award) * award.measure(machine, seat);
  const lead = short > 0 ? 0 : awardLead * (1 - stepsShort(1 - short));
  const holds = (machine.cells[award.cell] & (1 << seat)) !== 0;
  if (holds === points > 0) return stake * lead;
  // The first step counts for more than its distance says, or a short race would never be entered.
  const begun = short > 0 && mark > 0 ? Math.sqrt(Math.max(0, 1 - short / mark)) : 1;
  return stake * (lead + awardBrink * stepsShort(short) * begun);
}
