/** Finds what pieces earn or cost as the game goes on, beyond their hexes' yields, by letting turns pass. */
import { grouped, span, upTo } from '../../../../common/lists.ts';
import { below, mix } from '../../../../common/random.ts';
import { numberOdds } from '../../../game/number-odds.ts';
import { Trial } from '../../../game/trial.ts';
import type { Happening } from '../../../runtime/machine/happening.ts';
import type { GameState } from '../../../runtime/machine/state.ts';
import { amountHeld } from '../../../runtime/mechanics/holdings.ts';
import { ownerOf, placeOf } from '../../../runtime/mechanics/pieces.ts';
import { terrainFactsOf, terrainOf } from '../../../runtime/mechanics/terrain.ts';
import { placesByMarkers } from '../../landmarks.ts';
import type { Appraiser } from './appraiser.ts';

/** Every pair of results comes once as the first two things that chance decides, if there are no more pairs than this. */
const MOST_ROLLS = 144;
/** Otherwise the first is spread over so many rolls, and the second over so many results, as it is if none was seen. */
const USUAL_ROLLS = 36;
const USUAL_SECONDS = 6;
const TRIES = 3;
/** Less than this a roll is noise. */
const NOISE = 0.03;

export class Earnings {
  /** Where the pieces that are to be tried are put, on a copy. */
  readonly board: Trial;
  private readonly appraiser: Appraiser;
  private readonly trial: Trial;
  /** What each roll, and a round of turns, brings on the board as it is. */
  private readonly byRoll = new Float64Array(MOST_ROLLS * TRIES);
  private byRound = 0;
  /** The rolls, grouped by the numbers that come up in them. */
  private groups: number[][] = [];
  /** How many rolls there are, and how many results of their second event. */
  private rolls = USUAL_ROLLS;
  private seconds = USUAL_SECONDS;
  /** About the roll under way. */
  private roll = 0;
  private throws = 0;
  private readonly limits: number[] = [];
  private numbers = 0;
  private produced = 0;

  constructor(appraiser: Appraiser) {
    const { program } = appraiser.analysis;
    this.appraiser = appraiser;
    this.board = new Trial(program);
    this.trial = new Trial(program, { chance: (limit) => this.chance(limit) });
    this.trial.watch(
      (happening) => this.observe(happening),
      (number) => (this.numbers |= 1 << number),
    );
  }

  /** Makes the board a position in which little happens by itself. A bare one has no player's pieces. */
  prepare(state: GameState, isBare: boolean): void {
    const { board, appraiser } = this;
    const { things, graph, program, at } = state;
    board.copyFrom(state);
    for (let piece = 1; isBare && piece < things.pieceCount; piece++)
      if (placeOf(board.state, piece) && ownerOf(board.state, piece)) board.supposeRemoved(piece);
    for (let hex = 1; hex < graph.firstCorner; hex++) this.calm(hex);
    for (const cells of at.counters.values()) if (cells.counter.track) board.supposeReset(cells);
    for (const player of span(1, program.players + 1)) this.clearHand(player);
    // Most rolls are somebody else's.
    board.supposeTurnOf((appraiser.seat % program.players) + 1);

    this.byRoll.fill(NaN);
    appraiser.mark(board.state);
    this.byRound = this.roundWorth(board.state);
    if (this.groups.length > 0) return;
    this.countRolls();
    const numbersIn = (roll: number): number => {
      this.byRoll[roll] = this.rollWorth(board.state, roll);
      return this.numbers;
    };
    this.groups = [...grouped(upTo(this.rolls), numbersIn).values()];
  }

  /** The worth a turn of what was added to a copy of the board, which ends at `place`. */
  of(changed: GameState, place: number): number {
    const { program } = changed;
    let rolled = 0;
    this.appraiser.mark(changed);
    const passed = (this.roundWorth(changed) - this.byRound) / program.players;
    for (const rolls of this.groups) {
      const first = this.extra(changed, rolls[0]);
      if (Math.abs(first) < NOISE) continue;
      // Where more is left to chance, one try may have been a fluke, unless a marker explains it.
      const tries = this.throws > 2 && !placesByMarkers(program).has(place) ? TRIES : 1;
      let total = first;
      for (let next = 1; next < tries * rolls.length; next++)
        total += this.extra(
          changed,
          rolls[next % rolls.length] + this.rolls * Math.floor(next / rolls.length),
        );
      rolled += total / tries;
    }
    const worth = (numberOdds(program).rolls * rolled) / this.rolls + passed;
    return Math.abs(worth) < NOISE ? 0 : worth;
  }

  private countRolls(): void {
    this.start(this.board.state, 0).roll();
    const [first = Infinity, second = USUAL_SECONDS] = this.limits.slice(0, this.throws);
    if (first * second <= MOST_ROLLS) [this.rolls, this.seconds] = [first * second, second];
  }

  /** `changed` must have been marked, and still is afterwards. */
  private extra(changed: GameState, roll: number): number {
    const { appraiser, board, byRoll } = this;
    if (Number.isNaN(byRoll[roll])) {
      appraiser.mark(board.state);
      byRoll[roll] = this.rollWorth(board.state, roll);
      appraiser.mark(changed);
    }
    return this.rollWorth(changed, roll) - byRoll[roll];
  }

  /** What a terrain does besides paying its card is known already, and would be counted twice. */
  private calm(hex: number): void {
    const { board } = this;
    const { terrains, plainTerrain } = this.appraiser.analysis;
    const { flows, hazards } = terrains[terrainOf(board.state, hex)];
    const { pays } = terrainFactsOf(board.state, hex);
    if (flows.some(({ onAnyRoll }) => onAnyRoll !== 0)) board.supposeTerrain(hex, plainTerrain);
    if (flows.some(({ item }) => !pays || item !== pays) || hazards.corner.onNumber > 0)
      board.supposeNumbers(hex, []);
  }

  /** The seat is left one of each thing that a rule might charge it. */
  private clearHand(player: number): void {
    const { board, appraiser } = this;
    const { itemFacts } = board.state.things;
    for (let item = 1; item < itemFacts.length; item++) {
      const isMoney = appraiser.analysis.resources.includes(item) || !itemFacts[item].secretIn;
      const surplus =
        amountHeld(board.state, player, item) - +(player === appraiser.seat && isMoney);
      board.supposeItems(itemFacts[item].home, item, Math.max(0, surplus));
      board.supposeItems(player, item, -surplus);
    }
  }

  private rollWorth(state: GameState, roll: number): number {
    this.start(state, roll).roll();
    return this.appraiser.gain(this.trial) - this.produced;
  }

  private roundWorth(state: GameState): number {
    const { trial, appraiser } = this;
    this.start(state, 0).signal('round-start');
    for (let player = 1; player <= state.program.players; player++) {
      trial.supposeTurnOf(player);
      for (const event of ['turn-start', 'turn-end', 'between-turns'] as const) {
        appraiser.answer(trial);
        trial.signal(event);
      }
    }
    return appraiser.gain(trial) - this.produced;
  }

  private start(state: GameState, roll: number): Trial {
    this.roll = roll;
    this.throws = this.numbers = this.produced = 0;
    return this.trial.copyFrom(state);
  }

  private chance(limit: number): number {
    const { roll } = this;
    const index = this.throws++;
    if (index > 1) return below(mix(mix(index) + roll), limit);
    this.limits[index] = limit;
    const parts = index === 0 ? this.rolls : this.seconds;
    return Math.floor(limit * (((roll % parts) + 0.5) / parts));
  }

  private observe(happening: Happening): void {
    const { appraiser } = this;
    if (happening.kind !== 'produced' || happening.seat !== appraiser.seat) return;
    const item = appraiser.analysis.program.things.items.of(happening.item);
    this.produced += happening.amount * appraiser.itemWorth(item);
  }
}
