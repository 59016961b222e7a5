/** The statistics of one game, for the lab: small, plain and safe to pass between threads. */
import { addTo, lowest, span } from '../../common/lists.ts';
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
import { type GameResult, type Player, playGame } from './play.ts';
import { contendersOf, teamsOf } from './teams.ts';

export interface SeatRecord {
  points: number;
  /** The final points by source: `piece:city`, `item:victory-point`, `award:ID` or `score:ID`. */
  pointsFrom: Record<string, number>;
  /** The corners of its buildings when set-up ended or, if it had none then, of its first. */
  openings: string[];
  /** The ids of the regions, whatever their tags, that hold one of its openings. */
  regions: string[];
  /** Every corner and edge on which it ever had a piece that takes up room, in the order of arrival. */
  built: string[];
  /** What it got through production and triggers. Set-up, actions, trades and cards from decks are left out. */
  made: Bundle;
}

export interface GameRecord extends GameResult {
  seats: SeatRecord[];
  /** The seats of each team, if there are teams. */
  teams: number[][];
  /** The first seat to be alone in the lead with at least half of the target, or the best of the first such team; 0 if none was. */
  earlyLeader: number;
  /** What production owed and the bank could not pay. */
  starved: Bundle;
  /** The actions that someone could have taken at some time. */
  possible: string[];
}

export function recordGame(
  program: CompiledScenario,
  seed: number,
  players: readonly Player[],
): GameRecord {
  const recorder = new Recorder(program);
  const result = playGame(program, seed, players, {
    observer: (happening) => recorder.see(happening),
    beforeMove(game) {
      recorder.noteActions(game);
      recorder.follow(game);
    },
    atEnd: (game) => recorder.score(game),
  });
  return { ...result, ...recorder.findings() };
}

type Counts = Map<string, number>;

const exchanging = new WeakMap<CompiledScenario, Set<string>>();

/** The rules that have a step which trades, by the ids that their happenings bear. */
function exchangingRules(program: CompiledScenario): Set<string> {
  const known = exchanging.get(program);
  if (known) return known;
  const ids = checkRules(program.ruleset)
    .graph.uses('writes', 'items')
    .filter(({ visit }) => visit?.step?.name === 'exchange')
    .map(({ by: { section, rule } }) =>
      section === 'procedures' ? `${rule.module.id}/${rule.id}` : rule.id,
    );
  const rules = new Set(ids);
  exchanging.set(program, rules);
  return rules;
}

class Recorder {
  private readonly program: CompiledScenario;
  private readonly seats: {
    pointsFrom: Counts;
    openings: string[];
    built: Set<string>;
    made: Counts;
  }[];
  private readonly seatIds: string[];
  private readonly teams: number[][];
  private readonly exchanging: Set<string>;
  private lastTransfer: HappeningOf<'transfer'> | undefined;
  private readonly starved: Counts = new Map();
  /** By action: 1 once it has been on offer. */
  private readonly offered: Uint8Array;
  private earlyLeader = 0;
  private turn = 0;
  private turnChecked = 0;

  constructor(program: CompiledScenario) {
    this.program = program;
    this.seatIds = span(1, program.players + program.ruleset.neutrals + 1).map(seatId);
    this.teams = teamsOf(program);
    this.exchanging = exchangingRules(program);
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
        this.turn = happening.turn;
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

  noteActions(game: Game): void {
    for (let move = 0, count = game.moveCount; move < count; move++) {
      const action = game.actionAt(move);
      if (action >= 0) this.offered[action] = 1;
    }
  }

  /** Looks for an early leader, once in each turn. */
  follow(game: Game): void {
    const { turn } = game;
    if (this.earlyLeader || turn === this.turnChecked) return;
    this.turnChecked = turn;
    const { target, players } = this.program;
    // Rules that let partners add their points do it by lowering what each needs.
    const help = (seat: number): number =>
      this.teams.length > 0 ? target - game.pointsNeededBy(seat) : 0;
    const contenders = contendersOf(this.teams, players);
    const points = contenders.map((seats) =>
      Math.max(...seats.map((seat) => game.pointsOf(seat) + help(seat))),
    );
    const most = Math.max(...points);
    if (2 * most >= target && points.indexOf(most) === points.lastIndexOf(most))
      this.earlyLeader =
        lowest(contenders[points.indexOf(most)], (seat) => -game.pointsOf(seat)) ?? 0;
  }

  score(game: Game): void {
    this.seats.forEach(({ pointsFrom }, index) => {
      for (const { source, id, points } of pointSourcesOf(game, index + 1))
        addTo(pointsFrom, `${source}:${id}`, points);
    });
  }

  findings(): Omit<GameRecord, keyof GameResult> {
    return {
      seats: this.seats.map(({ pointsFrom, openings, built, made }) => ({
        points: [...pointsFrom.values()].reduce((sum, points) => sum + points, 0),
        pointsFrom: Object.fromEntries(pointsFrom),
        openings,
        regions: this.regionsOf(openings),
        built: [...built],
        made: Object.fromEntries(made),
      })),
      teams: this.teams,
      earlyLeader: this.earlyLeader,
      starved: Object.fromEntries(this.starved),
      possible: this.program.actions.flatMap(({ rule }, index) =>
        this.offered[index] ? [rule.id] : [],
      ),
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

  private noteTransfer(transfer: HappeningOf<'transfer'>): void {
    const { from, to, rule, item, amount } = transfer;
    const last = this.lastTransfer;
    this.lastTransfer = transfer;
    const seat = this.seatIds.indexOf(to) + 1;
    if (!seat || this.turn === 0 || this.seatIds.includes(from)) return;
    // A trade is reported as a transfer each way.
    const isTrade =
      this.exchanging.has(rule) && last?.rule === rule && last.from === to && last.to === from;
    const { actions, items, piles } = this.program.ruleset;
    const isFromDeck = piles.has(from) && items.get(item)?.form === 'card';
    if (!isTrade && !isFromDeck && !actions.has(rule)) this.noteIncome(seat, item, amount);
  }

  private noteIncome(seat: number, item: string, amount: number): void {
    if (seat <= this.seats.length) addTo(this.seats[seat - 1].made, item, amount);
  }

  private regionsOf(corners: string[]): string[] {
    const { graph, layout } = this.program;
    const around = corners.flatMap((corner) => [
      corner,
      ...graph.hexesBy[graph.find(corner)].map((hex) => graph.places.ids[hex]),
    ]);
    return Object.entries(layout.regions).flatMap(([id, { places }]) =>
      places.some((place) => around.includes(place)) ? [id] : [],
    );
  }
}
