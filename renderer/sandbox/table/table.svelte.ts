import { createContext } from 'svelte';
import { type Looks, looksOf } from '../../../drawing/board/board-looks.ts';
import type { Decision } from '../../../engine/game/decision.ts';
import { describeDecision } from '../../../engine/game/describe-decision.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { GameView } from '../../../engine/game/game-view.ts';
import type { Happening } from '../../../engine/game/happening.ts';
import { viewGame } from '../../../engine/game/view.ts';
import type { Playtest } from '../../../engine/playtest/playtest.ts';
import type { Ruleset } from '../../../engine/rules/ruleset.ts';
import type { Bundle, LogEntry } from '../../../schema/format/play.ts';
import type { SavedSeat } from '../../../schema/format/saved-game.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import { seatName } from './seats.ts';

/** A playtest as the window shows it: who is looking, what they see, and what they may decide. */
export class Table {
  readonly ruleset: Ruleset;
  readonly looks: Looks;
  /** Every hand is face up. */
  handsShown = $state(false);
  /** What has just happened, for the animations. Empty after a jump in time. */
  latest = $state.raw<readonly Happening[]>([]);
  /** A place that the pointer is asking about, from the log. */
  pointedAt = $state<string>();

  readonly #playtest: Playtest;
  #edition = $state(0);
  /** The person who has the computer. */
  #holder = $state<number>();

  readonly seats: readonly SavedSeat[] = $derived.by(() => this.playtest.setup.seats);
  readonly people = $derived(this.seats.flatMap(({ bot }, index) => (bot ? [] : [index + 1])));
  readonly decision: Decision | undefined = $derived.by(() => describeDecision(this.game));
  /** The seat whose eyes the window has. With none, it sees everything. */
  readonly viewer: number | undefined = $derived.by(() =>
    this.handsShown || this.game.outcome ? undefined : this.#present,
  );
  readonly view: GameView = $derived.by(() => viewGame(this.game, this.viewer));

  constructor(playtest: Playtest) {
    this.#playtest = playtest;
    this.ruleset = playtest.program.ruleset;
    this.looks = looksOf(this.ruleset);
  }

  /** Whatever reads this follows every move. Change it only through `change` or `play`. */
  get playtest(): Playtest {
    void this.#edition;
    return this.#playtest;
  }

  get game(): Game {
    return this.playtest.game;
  }

  /** Goes up with every change. */
  get edition(): number {
    return this.#edition;
  }

  /** The person who must take the computer before the game can be shown. */
  get awaited(): number | undefined {
    const seat = this.#decidingPerson;
    return this.handsShown || seat === this.#present ? undefined : seat;
  }

  /** The decision, if it is for the person at the computer to make. */
  get question(): Decision | undefined {
    return this.#decidingPerson && !this.awaited ? this.decision : undefined;
  }

  /** Whose hand lies below the board. */
  get handSeat(): number {
    return this.question?.seat ?? this.#present ?? Math.max(1, this.view.active);
  }

  get hand(): Bundle {
    return this.view.seats[this.handSeat - 1].items;
  }

  readonly nameOf = (seat: number): string => seatName(this.seats, seat);

  handOver(seat: number): void {
    this.#holder = seat;
  }

  /** Plays entries in a row. If `deliberate`, one undo takes them all back. */
  play(entries: readonly LogEntry[], deliberate = true): void {
    const from = this.#playtest.cursor;
    if (deliberate && this.question) this.handOver(this.question.seat);
    for (const [index, entry] of entries.entries()) {
      const applied = this.#playtest.play(entry, deliberate && index === 0);
      if (applied.ok) continue;
      toast(applied.reason);
      break;
    }
    const { steps, cursor } = this.#playtest;
    this.latest = steps.slice(from, cursor).flatMap((step) => step.happenings);
    this.#edition++;
  }

  change(act: (playtest: Playtest) => void): void {
    act(this.#playtest);
    this.latest = [];
    this.#edition++;
  }

  get #decidingPerson(): number | undefined {
    return this.people.find((seat) => seat === this.decision?.seat);
  }

  get #present(): number | undefined {
    return this.people.find((seat) => seat === this.#holder) ?? this.people.at(0);
  }
}

export const [useTable, provideTable] = createContext<Table>();
