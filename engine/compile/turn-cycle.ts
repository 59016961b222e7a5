/** The engine's own instructions: set-up once, then one turn after another. */
import { BUILT_IN_EVENTS, SETUP_PROCEDURE, TURN_PROCEDURE } from '../../schema/language.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import { CELL, stored } from '../runtime/machine/operand.ts';
import { type Entries, HALT, type Instruction, type Program } from '../runtime/machine/program.ts';
import { activeSeat, isExtraTurn } from '../runtime/machine/state.ts';
import { handOnTurn, routineOfTurn } from '../runtime/mechanics/extra-turns.ts';
import { endIfDecided, settleAwards } from '../runtime/mechanics/points.ts';
import { ACTIVE_SEAT, CHANGES, Change, TURN } from '../runtime/world/memory.ts';
import type { Assembler } from './assembler.ts';
import type { Compiler } from './compiler.ts';
import { compilePhase } from './phases.ts';

/** `inTurn` has the phases that the turn's procedure plays outside any loop. */
export function compileTurnCycle(
  inTurn: Map<string, number>,
  listeners: Program['listeners'],
  code: Assembler,
  compiler: Compiler,
): Entries {
  const call = (procedure: string): void =>
    code.steps([{ name: 'call', fields: { call: procedure, with: [] } }]);
  const entry = (...instructions: Instruction[]): number => {
    const first = code.next;
    for (const instruction of instructions) code.emit(instruction);
    return first;
  };
  /** No instruction at all for an event that nothing listens to. */
  const signal = (
    event: 'game-start' | 'setup-end' | 'turn-start' | 'turn-end' | 'between-turns',
  ): Instruction[] => {
    const [heard] = listeners[event];
    if (heard.length === 0) return [];
    const namesPlayer = 'player' in BUILT_IN_EVENTS[event].params;
    return [(m) => m.signal(heard, namesPlayer ? [activeSeat(m)] : [])];
  };
  code.rule = '';

  const start = entry(...signal('game-start'));
  call(SETUP_PROCEDURE);
  entry((m) => void (m.cells[TURN] = 1), ...signal('setup-end'));
  const reset = resetter(code, compiler);

  const [openers] = listeners['round-start'];
  const announce: Instruction = (m) => {
    if (m.observer) reportTurn(m);
    if (openers.length > 0 && opensRound(m)) m.signal(openers, []);
  };
  entry(reset);
  const turn = entry(announce);
  entry(...signal('turn-start'));
  const routines = code.turnProcedures.flatMap((id) => code.procedures.get(id) ?? []);
  const afterTurn = code.next + 1;
  if (code.extraTurns) entry((m) => m.enter(routines[routineOfTurn(m)], afterTurn));
  else call(TURN_PROCEDURE);
  const between = signal('between-turns');
  const handOn = (m: Machine): number => {
    handOnTurn(m);
    reset(m);
    announce(m);
    return turn + 1;
  };
  const turnEnd = entry(...signal('turn-end'), (m) => {
    if (!goesOn(m)) return HALT;
    return between.length > 0 ? undefined : handOn(m);
  });
  entry(...between, handOn);
  const alone = new Map<string, number>();
  for (const phase of compiler.world.ruleset.phases.keys()) {
    alone.set(phase, code.next);
    compilePhase(phase, stored(CELL, ACTIVE_SEAT), code, compiler);
    code.jump({ at: turnEnd });
  }
  return {
    start,
    startOnly: entry(...signal('game-start'), () => HALT),
    setupEndOnly: entry(...signal('setup-end'), () => HALT),
    turn,
    turnEnd,
    inTurn,
    alone,
  };
}

function reportTurn(machine: Machine): void {
  const [seat, turn] = [activeSeat(machine), machine.cells[TURN]];
  machine.report({ kind: 'turn', seat, turn, ...(isExtraTurn(machine) && { extra: true }) });
}

const opensRound = (machine: Machine): boolean =>
  activeSeat(machine) === 1 && !isExtraTurn(machine);

/** Ends the game if it is decided, or has stalled. */
function goesOn(machine: Machine): boolean {
  const { cells, program } = machine;
  settleAwards(machine);
  if (!endIfDecided(machine) && cells[TURN] >= program.turnLimit)
    machine.finish({ kind: 'stalled' });
  return !machine.outcome;
}

function resetter({ actions }: Assembler, { world: { memory } }: Compiler): Instruction {
  const counters = [...memory.counters.values()];
  const limits = actions.filter(({ takenCells }) => takenCells);
  const eachTurn = [
    { first: memory.drawn, count: memory.itemCount, start: 0 },
    ...limits.map(({ takenCells }) => ({ first: takenCells, count: memory.seatCount, start: 0 })),
    ...counters.filter(({ counter }) => counter.resets === 'each-turn'),
  ];
  const eachRound = [
    ...eachTurn,
    ...counters.filter(({ counter }) => counter.resets === 'each-round'),
  ];
  const [turnRuns, roundRuns] = [eachTurn, eachRound].map((runs) =>
    Int32Array.from(runs.flatMap(({ first, count, start }) => [first, first + count, start])),
  );
  return (machine) => {
    const { cells } = machine;
    const runs = opensRound(machine) ? roundRuns : turnRuns;
    let differences = 0;
    for (let run = 0; run < runs.length; run += 3) {
      const start = runs[run + 2];
      for (let cell = runs[run], end = runs[run + 1]; cell < end; cell++) {
        differences |= cells[cell] ^ start;
        cells[cell] = start;
      }
    }
    if (differences !== 0) cells[CHANGES] |= Change.counters;
    cells[CHANGES] |= cells[TURN] === 1 ? Change.other : Change.turn;
  };
}
