/** The statistics of one game, for the lab: small, plain and safe to pass between threads. */
import { addTo, span, sum } from '../../common/lists.ts';
import { memoized } from '../../common/records.ts';
import {
  type CompiledScenario,
  type Game,
  type Happening,
  type HappeningOf,
  pointSourcesOf,
  seatId,
} from '../../engine/game.ts';
import { checkRules } from '../../engine/rules.ts';
import type { Bundle } from '../../schema/format.ts';
import { BANK } from '../../schema/language.ts';
import {
  type GameResult,
  type LoggedGame,
  type Player,
  type Watcher,
  playGame,
  playLog,
} from './play.ts';
import { Race } from './race.ts';
import { teamsOf } from './teams.ts';

export interface SeatRecord {
  points: number;
  /** The final points by source: `piece:city`, `item:victory-point`, `award:ID` or `score:ID`. */
  pointsFrom: Record<string, number>;
  /** The corners of its buildings when set-up ended or, if it had none then, of its first. */
  openings: string[];
  /** Every corner and edge on which it ever had a piece that takes up room, in the order of arrival. */
  built: string[];
  /** All that it got from the bank, a pile or a marker, but for the cards of a deck. */
  made: Bundle;
}

export interface GameRecord extends GameResult {
  seats: SeatRecord[];
  /** The seats of each team, if there are teams. */
  teams: number[][];
  /** The first seat to be alone in the lead with at least half of the target, or the best of the first such team; 0 if none was. */
  earlyLeader: number;
  /** How often one sole leader followed another, from turn to turn. */
  leadChanges: number;
  /** The turns, extra ones aside, in which their player could take no action but to offer a trade. */
  idleTurns: number;
  /** How many actions were taken, offers of trade aside. */
  actions: number;
  /** What production owed and the bank could not pay. */
  starved: Bundle;
  /** The actions that someone could have taken at some time. */
  possible: string[];
}

export const recordGame = (
  program: CompiledScenario,
  seed: number,
  players: readonly Player[],
  terms: Pick<Watcher, 'lastTurn' | 'prelude'> = {},
): GameRecord =>
  record(program, (watcher) => playGame(program, seed, players, { ...terms, ...watcher }));

export const recordLog = (program: CompiledScenario, game: LoggedGame): GameRecord =>
  record(program, (watcher) => playLog(program, game, watcher));

function record(program: CompiledScenario, play: (watcher: Watcher) => GameResult): GameRecord {
  const recorder = new Recorder(program);
  const result = play({
    observer: (happening) => recorder.see(happening),
    atDecision: (game) => recorder.follow(game),
    atEnd: (game) => recorder.score(game),
  });
  return { ...result, ...recorder.findings(result) };
}

type Counts = Map<string, number>;

/** By action: whether it offers a trade to other players. */
const offersOf = memoized(({ ruleset, actions }: CompiledScenario): boolean[] => {
  const offers = checkRules(ruleset).graph.uses('asks', 'trade');
  return actions.map(({ rule }) => offers.some(({ by }) => by.rule === rule));
});

class Recorder {
  private readonly program: CompiledScenario;
  private readonly seats: {
    pointsFrom: Counts;
    openings: string[];
    built: Set<string>;
    made: Counts;
  }[];
  private readonly seatIds: string[];
  private readonly race: Race;
  private readonly isOffer: boolean[];
  private readonly starved: Counts = new Map();
  /** By action: 1 once it has been on offer. */
  private readonly offered: Uint8Array;
  private turn = 0;
  private idleTurns = 0;
  /** The player whose turn it is, until they have had something to do in it. */
  private idler = 0;

  constructor(program: CompiledScenario) {
    this.program = program;
    this.seatIds = span(1, program.players + program.ruleset.neutrals + 1).map(seatId);
    this.race = new Race(program);
    this.isOffer = offersOf(program);
    this.offered = new Uint8Array(program.actions.length);
    this.seats = span(0, program.players).map(() => ({
      pointsFrom: new Map(),
      openings: [],
      built: new Set(),
      made: new Map(),
    }));
    for (const { kind, at, seat } of program.layout.pieces) this.notePiece(kind, at, seat);
  }

  see(happening: Happening): void {
    switch (happening.kind) {
      case 'turn':
        if (this.idler) this.idleTurns++;
        this.turn = happening.turn;
        this.idler = happening.extra ? 0 : happening.seat;
        return;
      case 'placed':
      case 'moved':
        return this.notePiece(happening.piece, happening.at, happening.seat);
      case 'produced':
        return this.noteIncome(happening.seat, happening.item, happening.amount);
      case 'shortage':
        if (happening.item && happening.from === BANK)
          addTo(this.starved, happening.item, happening.amount);
        return;
      case 'transfer':
        return this.noteTransfer(happening);
      default:
    }
  }

  follow(game: Game): void {
    this.race.follow(game);
    for (let move = 0, count = game.moveCount; move < count; move++) {
      const action = game.actionAt(move);
      if (action < 0) continue;
      this.offered[action] = 1;
      if (!this.isOffer[action] && game.seat === this.idler) this.idler = 0;
    }
  }

  score(game: Game): void {
    this.race.finish(game);
    this.seats.forEach(({ pointsFrom }, index) => {
      for (const { source, id, points } of pointSourcesOf(game, index + 1))
        addTo(pointsFrom, `${source}:${id}`, points);
    });
  }

  findings({ uses }: GameResult): Omit<GameRecord, keyof GameResult> {
    const { actions } = this.program;
    const usesOf = (index: number): number[] =>
      this.isOffer[index] ? [] : (uses[actions[index].rule.id] ?? []);
    return {
      seats: this.seats.map(({ pointsFrom, openings, built, made }) => ({
        points: sum(pointsFrom.values(), (points) => points),
        pointsFrom: Object.fromEntries(pointsFrom),
        openings,
        built: [...built],
        made: Object.fromEntries(made),
      })),
      teams: teamsOf(this.program),
      earlyLeader: this.race.earlyLeader,
      leadChanges: this.race.leadChanges,
      idleTurns: this.idleTurns,
      actions: sum(actions.keys(), (index) => sum(usesOf(index), (count) => count)),
      starved: Object.fromEntries(this.starved),
      possible: actions.flatMap(({ rule }, index) => (this.offered[index] ? [rule.id] : [])),
    };
  }

  private notePiece(kind: string, at: string, seat = 0): void {
    const facts = this.program.ruleset.pieces.get(kind);
    if (seat < 1 || seat > this.seats.length || facts?.on === 'hex' || facts?.shares) return;
    const { built, openings } = this.seats[seat - 1];
    built.add(at);
    const isOpening = this.turn === 0 || openings.length === 0;
    const isBuilding =
      facts?.on === 'corner' && (facts.keepsDistance === true || Boolean(facts.yield));
    if (isBuilding && isOpening && !openings.includes(at)) openings.push(at);
  }

  private noteTransfer({ from, to, item, amount }: HappeningOf<'transfer'>): void {
    const seat = this.seatIds.indexOf(to) + 1;
    if (!seat || this.seatIds.includes(from)) return;
    const { items, piles } = this.program.ruleset;
    if (!piles.has(from) || items.get(item)?.form !== 'card') this.noteIncome(seat, item, amount);
  }

  private noteIncome(seat: number, item: string, amount: number): void {
    if (seat <= this.seats.length) addTo(this.seats[seat - 1].made, item, amount);
  }
}
