/** Points, awards and the end of the game: all derived from the state, never granted. */
import { span } from '../../../common/lists.ts';
import { teamOf } from '../../rules/ruleset.ts';
import { holds } from '../machine/condition.ts';
import { blamedOn } from '../machine/faults.ts';
import type { Machine } from '../machine/machine.ts';
import { ask } from '../machine/modifiers.ts';
import type { CompiledAward, CompiledEnding } from '../machine/program.ts';
import type { GameState } from '../machine/state.ts';
import { ACTIVE_SEAT, CHANGES } from '../world/memory.ts';
import type { KindFacts } from '../world/thing-facts.ts';
import { amountHeld } from './holdings.ts';
import { pushOwnPieces } from './pieces.ts';

export function seatsIn(mask: number): number[] {
  const seats: number[] = [];
  for (let seat = 1; mask >>> seat !== 0 && seat < 31; seat++)
    if (mask & (1 << seat)) seats.push(seat);
  return seats;
}

export const holdsAward = (
  { cells }: GameState,
  { cell }: CompiledAward,
  player: number,
): boolean => (cells[cell] & (1 << player)) !== 0;

/** What a player's pieces of one kind are worth, after modifiers, with `less` taken off each. */
export function pointsOfKind(machine: Machine, kind: KindFacts, player: number, less = 0): number {
  const modifiers = machine.program.modifiers['piece-points'][kind.number];
  const start = machine.top;
  pushOwnPieces(machine, kind, player);
  let points = 0;
  for (let index = start, end = machine.top; index < end; index++)
    points += ask(machine, modifiers, kind.points, machine.list[index], player) - less;
  machine.top = start;
  return points;
}

export function pointsOf(machine: Machine, player: number, hiddenToo: boolean): number {
  if (player === 0) return 0;
  const { cells, things, program } = machine;
  const { awards, scores, weighedKinds } = program;
  let points = cells[machine.at.piecePoints + player];
  if (weighedKinds.length + scores.length > 0) points += pointsByRules(machine, player);
  const { scoringItems } = things;
  for (let index = 0; index < scoringItems.length; index++) {
    const item = scoringItems[index];
    const facts = things.itemFacts[item];
    if (hiddenToo || !facts.secretIn) points += facts.points * amountHeld(machine, player, item);
  }
  for (let index = 0; index < awards.length; index++)
    points += ((cells[awards[index].cell] >> player) & 1) * awards[index].points;
  return points;
}

/** What modifiers of pieces' points, and scores, add. */
function pointsByRules(machine: Machine, player: number): number {
  const { scores, weighedKinds } = machine.program;
  let points = 0;
  for (let index = 0; index < weighedKinds.length; index++)
    points += pointsOfKind(machine, weighedKinds[index], player, weighedKinds[index].points);
  for (let index = 0; index < scores.length; index++)
    points += scores[index].value(machine, player);
  return points;
}

export const pointsNeededBy = (machine: Machine, player: number): number =>
  machine.program.pointsNeeded?.(machine, player) ?? machine.program.target;

/** Hands out anew each award that something has changed for. */
export function settleAwards(machine: Machine): void {
  const { cells, program } = machine;
  const changes = cells[CHANGES];
  if (changes === 0) return;
  cells[CHANGES] = 0;
  machine.settled |= changes;
  if (changes & program.awardsRead) handOutAwards(machine, changes);
}

function handOutAwards(machine: Machine, changes: number): void {
  const { cells, program } = machine;
  for (let index = 0; index < program.awards.length; index++) {
    const award = program.awards[index];
    if (!(award.reads & changes)) continue;
    const before = cells[award.cell];
    const after = (cells[award.cell] = holdersOf(machine, award, before));
    if (after === before) continue;
    const { id } = award.rule;
    if (machine.uses) countUses(machine, id, seatsIn(after & ~before));
    if (machine.observer)
      machine.report({ kind: 'award', holders: seatsIn(after), was: seatsIn(before) }, id);
  }
}

function holdersOf(machine: Machine, award: CompiledAward, before: number): number {
  try {
    return award.holders(machine, before);
  } catch (error) {
    throw blamedOn(award.rule, error);
  }
}

function isReached(machine: Machine, ending: CompiledEnding): boolean {
  try {
    return holds(machine, ending.condition);
  } catch (error) {
    throw blamedOn(ending.rule, error);
  }
}

/** Ends the game if one of its endings holds, and says whether it did. */
export function endIfDecided(machine: Machine): boolean {
  const active = machine.cells[ACTIVE_SEAT];
  const { endings } = machine.program;
  for (let index = 0; index < endings.length; index++) {
    const ending = endings[index];
    machine.registers[ending.playerRegister] = active;
    if (!isReached(machine, ending)) continue;
    end(machine, ending, active);
    return true;
  }
  return false;
}

function end(machine: Machine, ending: CompiledEnding, active: number): void {
  const { rule } = ending;
  const winners =
    rule.winner === 'player' ? withPartners(machine, [active]) : leaders(machine, ending);
  countUses(machine, rule.id, winners);
  machine.finish({ kind: 'won', winners, rule: rule.id });
}

/** These players and all in their teams, in the order of the seats. */
export function withPartners({ program }: GameState, players: readonly number[]): number[] {
  const { ruleset, players: last } = program;
  const seats: number[] = [];
  for (let seat = 1; seat <= last; seat++) {
    const team = teamOf(ruleset, seat);
    if (players.some((other) => other >= 1 && other <= last && teamOf(ruleset, other) === team))
      seats.push(seat);
  }
  return seats;
}

function leaders(machine: Machine, { playerRegister, tieBreak }: CompiledEnding): number[] {
  const best = (players: number[], figure: (seat: number) => number): number[] => {
    const totals = players.map((player) =>
      withPartners(machine, [player]).reduce((sum, seat) => sum + figure(seat), 0),
    );
    return players.filter((_, index) => totals[index] === Math.max(...totals));
  };
  const level = best(span(1, machine.program.players + 1), (seat) => pointsOf(machine, seat, true));
  return best(level, (seat) => {
    machine.registers[playerRegister] = seat;
    return tieBreak(machine);
  });
}

function countUses(machine: Machine, rule: string, seats: number[]): void {
  for (const seat of seats) machine.countUse(machine.program.countedRules.get(rule) ?? 0, seat);
}
