/** A phase offers its actions again and again, until the player is done. */
import { endIfDecided, settleAwards } from '../board/points.ts';
import { ask } from '../machine/modifiers.ts';
import type { Machine } from '../machine/machine.ts';
import {
  type CompiledAction,
  DONE_MOVE,
  type DecisionPoint,
  HALT,
  type Value,
} from '../machine/program.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { ACTIVE_SEAT, TURN } from '../world/memory.ts';
import type { Assembler } from './assembler.ts';
import type { Compiler } from './compiler.ts';
import { deciderFor, listMoves } from './deciding.ts';

export function compilePhase(id: string, player: Value, code: Assembler, compiler: Compiler): void {
  const { ruleset } = compiler.world;
  const phase = ruleset.phases.get(id);
  if (!phase) throw new Error(`The phase ${id} was not checked.`);
  const included = includedPhases(id, ruleset);
  const actions = code.actions.filter(({ rule }) =>
    rule.during.some((during) => included.has(during)),
  );
  const seat = deciderFor(player);
  const [top, end] = [code.next, code.next + 1];
  if (code.loopDepth === 0 && !code.phaseEntries.has(id)) code.phaseEntries.set(id, top);

  const decision: DecisionPoint = {
    asking: { kind: 'phase', phase, actions },
    seat,
    prompt: () => phase.prompt,
    listMoves(m) {
      const actor = seat(m);
      m.addMove(DONE_MOVE);
      for (let index = 0; index < actions.length; index++) {
        const action = actions[index];
        m.registers[action.playerRegister] = actor;
        if (action.affordable(m, actor)) listAction(m, action, actor);
      }
    },
    resolve(m, head, a, b, c) {
      if (head === DONE_MOVE) return end;
      const action = code.actions[head - 1];
      return enterAction(m, action, seat(m), a, b, c, action.rule.ends ? end : top);
    },
  };

  code.emit((m) => {
    settleAwards(m);
    // A player wins only in their own turn, and only between actions.
    if (m.cells[TURN] > 0 && seat(m) === m.cells[ACTIVE_SEAT] && endIfDecided(m)) return HALT;
    listMoves(m, decision);
    return m.moveCount > (phase.skippable ? 1 : 0) ? m.suspend(decision) : end;
  });
}

/** Opens the action's frame with the values of its choices, and gives its first instruction. */
export function enterAction(
  machine: Machine,
  action: CompiledAction,
  actor: number,
  a: number,
  b: number,
  c: number,
  returnTo: number,
): number {
  const entry = machine.enter(action.routine, returnTo);
  const { cells, frame } = machine;
  cells[frame] = actor;
  cells[frame + 1] = a;
  cells[frame + 2] = b;
  cells[frame + 3] = c;
  return entry;
}

/** Adds a move for each way of taking an action, price aside. The actor must be in its register. */
export function listAction(machine: Machine, action: CompiledAction, actor: number): void {
  if (isPermitted(machine, action, actor)) listWays(machine, action, 0);
}

function includedPhases(id: string, { phases }: Ruleset): Set<string> {
  const included = new Set([id]);
  for (const phase of included)
    for (const other of phases.get(phase)?.includes ?? []) included.add(other);
  return included;
}

export const isUsedUp = (
  { cells }: Machine,
  { rule, takenCells }: CompiledAction,
  player: number,
): boolean => rule.limit !== undefined && cells[takenCells + player] >= rule.limit;

function isPermitted(machine: Machine, action: CompiledAction, player: number): boolean {
  if (isUsedUp(machine, action, player) || (action.condition && !action.condition(machine)))
    return false;
  return ask(machine, action.permission, 1, player) !== 0;
}

function listWays(machine: Machine, action: CompiledAction, depth: number): void {
  const { choices } = action;
  const { registers } = machine;
  if (depth === choices.length) {
    const first = depth === 0 ? 0 : choices[0].register;
    return machine.addMove(
      action.number,
      registers[first],
      depth > 1 ? registers[first + 1] : 0,
      depth > 2 ? registers[first + 2] : 0,
    );
  }
  const { options, register } = choices[depth];
  const start = machine.top;
  options(machine);
  const end = machine.top;
  machine.spend(end - start);
  for (let index = start; index < end; index++) {
    registers[register] = machine.list[index];
    listWays(machine, action, depth + 1);
  }
  machine.top = start;
}
