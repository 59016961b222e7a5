/** Remembers a formula's answer for each place, until a part of the board that it reads changes. */
import { ACTIVE_SEAT, TURN } from '../world/memory.ts';
import type { Machine } from './machine.ts';
import { type Operand, load } from './operand.ts';
import type { GameState } from './state.ts';

/** All that a formula's answer depends on. */
export interface Inputs {
  /** Registers. That of the player is 0 if the formula has none. */
  place: number;
  player: number;
  /** Indexes into a machine's `versions`. */
  parts: number[];
  readsTurn: boolean;
}

/** Each change gets a new and higher version, so the highest stands for all these parts together. */
export function latestVersion({ versions }: GameState, parts: readonly number[]): number {
  let latest = 0;
  for (let index = 0; index < parts.length; index++)
    latest = Math.max(latest, versions[parts[index]]);
  return latest;
}

/** All games of a program share it. An answer costs the steps that it first took, so no game can tell. */
export class Memo {
  declare private readonly body: Operand;
  declare private readonly inputs: Inputs;
  /** By place: the era of its answer, the answer, and its steps. */
  declare private readonly eras: Float64Array;
  declare private readonly answers: Int32Array;
  declare private readonly steps: Int32Array;
  /** Counts the times that all answers were dropped. The next three are what the present ones hold for. */
  private era = 0;
  private version = -1;
  private player = 0;
  private turn = 0;

  constructor(body: Operand, inputs: Inputs, places: number) {
    this.body = body;
    this.inputs = inputs;
    this.eras = new Float64Array(places);
    this.answers = new Int32Array(places);
    this.steps = new Int32Array(places);
  }

  /** The formula's parameters must be in their registers. */
  answer(machine: Machine): number {
    const place = machine.registers[this.inputs.place];
    const era = this.eraOf(machine);
    const { fuel } = machine;
    if (this.eras[place] === era && this.steps[place] <= fuel) {
      machine.fuel = fuel - this.steps[place];
      return this.answers[place];
    }
    const answer = (this.answers[place] = load(machine, this.body));
    this.steps[place] = fuel - machine.fuel;
    this.eras[place] = era;
    return answer;
  }

  private eraOf(machine: Machine): number {
    const { registers, cells } = machine;
    const { parts, readsTurn } = this.inputs;
    const version = latestVersion(machine, parts);
    const player = registers[this.inputs.player];
    const turn = readsTurn ? cells[TURN] * 32 + cells[ACTIVE_SEAT] : 0;
    if (version === this.version && player === this.player && turn === this.turn) return this.era;
    this.version = version;
    this.player = player;
    this.turn = turn;
    return ++this.era;
  }
}
