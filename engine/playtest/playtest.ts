/** A game with its whole history: it can be wound back and forth, and can branch. */
import { type LogEntry, isChoice } from '../../schema/format/play.ts';
import type { SavedGame } from '../../schema/format/saved-game.ts';
import { compileGame } from '../compile/compile.ts';
import type { Applied } from '../game/decision.ts';
import { Game } from '../game/game.ts';
import type { Happening } from '../game/happening.ts';
import type { Program } from '../machine/program.ts';
import { recorder } from './recorder.ts';

/** All that decides a game, apart from its log. */
export type Setup = Pick<
  SavedGame,
  'scenario' | 'seed' | 'seats' | 'noTrades' | 'turnLimit' | 'position'
>;

export interface Step {
  readonly entry: LogEntry;
  /** Who had to decide, and in which turn, as the step began. */
  readonly seat: number;
  readonly turn: number;
  readonly happenings: readonly Happening[];
  /** A person meant it, so an undo stops just before it. */
  readonly deliberate: boolean;
}

/** A line of play that was left for another. */
export interface Branch {
  readonly steps: readonly Step[];
}

const CHECKPOINT_EVERY = 64;
const MOST_BRANCHES = 20;

export class Playtest {
  setup: Setup;
  readonly program: Program;
  /** What happened before the first decision. */
  readonly opening: Happening[] = [];
  #steps: Step[] = [];
  #branches: Branch[] = [];
  #cursor = 0;
  #game: Game;
  /** The game after 0 steps, after `CHECKPOINT_EVERY` steps, and so on. */
  readonly #checkpoints: Game[];

  /** Throws a `RulesError` if the scenario cannot be played. */
  constructor(setup: Setup, seatNames?: readonly string[]) {
    this.setup = setup;
    this.program = compileGame(setup.scenario, {
      players: setup.seats.length,
      trades: !setup.noTrades,
      turnLimit: setup.turnLimit,
    });
    this.#game = Game.start(this.program, setup.seed, {
      position: setup.position,
      observer: recorder(this.opening),
      seatNames,
    });
    this.#game.observer = undefined;
    this.#checkpoints = [this.#game.clone()];
  }

  /** The game at the cursor. Change it only through `play`. */
  get game(): Game {
    return this.#game;
  }

  /** The whole line of play, including what lies after the cursor. */
  get steps(): readonly Step[] {
    return this.#steps;
  }

  /** How many of the steps have been played. */
  get cursor(): number {
    return this.#cursor;
  }

  get atEnd(): boolean {
    return this.#cursor === this.#steps.length;
  }

  /** Newest first. */
  get branches(): readonly Branch[] {
    return this.#branches;
  }

  /** The entries up to the cursor. */
  get log(): LogEntry[] {
    return this.#steps.slice(0, this.#cursor).map((step) => step.entry);
  }

  isPerson(seat: number): boolean {
    return this.setup.seats[seat - 1]?.bot === undefined;
  }

  /** Gives a seat to a bot or, with none named, to a person. */
  reseat(seat: number, bot: string | undefined): void {
    const seats = this.setup.seats.with(seat - 1, { ...this.setup.seats[seat - 1], bot });
    this.setup = { ...this.setup, seats };
  }

  /** Plays at the cursor. What lay after it becomes a branch. A refused entry changes nothing. */
  play(given: LogEntry, deliberate?: boolean): Applied {
    const { seat, turn } = this.#game;
    const entry = isChoice(given) ? { seat, ...given } : given;
    const happenings: Happening[] = [];
    this.#game.observer = recorder(happenings);
    const applied = this.#game.apply(entry);
    this.#game.observer = undefined;
    if (!applied.ok) return applied;

    this.branch();
    deliberate ??= !isChoice(entry) || this.isPerson(seat);
    this.#cursor = this.#steps.push({ entry, seat, turn, happenings, deliberate });
    if (this.#cursor === this.#checkpoints.length * CHECKPOINT_EVERY) {
      this.#checkpoints.push(this.#game.clone());
    }
    return applied;
  }

  /** A copy of the game as it was after so many steps. */
  gameAt(cursor: number): Game {
    const index = Math.min(Math.floor(cursor / CHECKPOINT_EVERY), this.#checkpoints.length - 1);
    const game = this.#checkpoints[index].clone();
    for (let step = index * CHECKPOINT_EVERY; step < cursor; step++)
      game.apply(this.#steps[step].entry);
    return game;
  }

  seek(cursor: number): void {
    this.#cursor = Math.max(0, Math.min(this.#steps.length, cursor));
    this.#game = this.gameAt(this.#cursor);
  }

  /** Goes back to before a person's latest move or, if only bots have moved, by one step. */
  undo(): void {
    const latest = this.#steps.findLastIndex((step, at) => at < this.#cursor && step.deliberate);
    this.seek(latest < 0 ? this.#cursor - 1 : latest);
  }

  /** Goes forward to where a person had to move next. */
  redo(): void {
    if (!this.#steps.some((step) => step.deliberate)) return this.seek(this.#cursor + 1);
    const next = this.#steps.findIndex((step, at) => at > this.#cursor && step.deliberate);
    this.seek(next < 0 ? this.#steps.length : next);
  }

  /** Makes the cursor the end of the line, and keeps the line as it was among the branches. */
  branch(): void {
    if (this.atEnd) return;
    this.#branches = [{ steps: this.#steps }, ...this.#branches].slice(0, MOST_BRANCHES);
    this.#cutAt(this.#cursor);
  }

  /** Goes to the end of a branch. The present line takes its place among them. */
  switchTo(branch: Branch): void {
    const shared = this.sharedSteps(branch);
    const left = shared < this.#steps.length ? [{ steps: this.#steps }] : [];
    this.#branches = [...left, ...this.#branches.filter((other) => other !== branch)];
    this.#cutAt(shared);
    this.#steps = [...branch.steps];
    this.seek(this.#steps.length);
  }

  /** How many steps a branch has in common with the present line. */
  sharedSteps({ steps }: Branch): number {
    const parting = steps.findIndex((step, at) => step !== this.#steps[at]);
    return parting < 0 ? steps.length : parting;
  }

  /** Forgets all but the first steps, leaving no branch. */
  takeBackTo(cursor: number): void {
    this.#cutAt(cursor);
    this.seek(cursor);
  }

  #cutAt(length: number): void {
    this.#steps = this.#steps.slice(0, length);
    this.#checkpoints.splice(Math.floor(length / CHECKPOINT_EVERY) + 1);
  }
}
