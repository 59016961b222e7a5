/** A game of `classic` between a planner and three of Catanatron's bots. Our engine referees. */
import { type Habits, createBot } from '../../../engine/bots.ts';
import {
  type CompiledScenario,
  type Decision,
  Game,
  describeDecision,
  viewGame,
} from '../../../engine/game.ts';
import { cornersOfHex, edgesOfHex, endsOf, hexId } from '../../../engine/hex.ts';
import type { Bundle, Choice } from '../../../schema/format.ts';
import { type Fixture, PLAYERS, type Score, scoreOf } from './match.ts';
import type { Python } from './python.ts';

export interface RefereedScore extends Score {
  /** The decisions, of any seat, at which both engines listed the legal moves. */
  compared: number;
  disagreements: string[];
  /** How often a move of Catanatron's could not be played, so that a planner chose for it. */
  overruled: number;
}

/** A choice in one string, with no module's name and no kind of piece. */
const wordsOf = ({ choose, with: values = [] }: Choice) =>
  [choose.split('/').at(-1), ...values.map((value) => String(value).split(' ').at(-1))].join(' ');

function boardOf(game: Game) {
  const { hexes, harbours } = viewGame(game).board;
  const land = hexes.filter(({ terrain }) => terrain !== 'sea');
  return {
    hexes: land.map((hex) => ({
      ...hex,
      id: hexId(hex),
      number: hex.numbers?.[0],
      corners: cornersOfHex(hex),
    })),
    edges: land.flatMap((hex) => edgesOfHex(hex)).map((edge) => [edge, endsOf(edge)]),
    harbours,
  };
}

/** Undefined for the rest of what is one move in Catanatron: a victim, or cards from the bank. */
function promptOf(decision: Decision, turn: number) {
  if (decision.kind === 'pick') return decision.from === 'bank' ? undefined : 'DISCARD';
  if (decision.kind !== 'choose') return 'PLAY_TURN';
  if (decision.options[0].type === 'player') return undefined;
  if (decision.placing !== 'road' && decision.placing !== 'settlement') return 'MOVE_ROBBER';
  return turn > 0 ? 'PLAY_TURN' : `BUILD_INITIAL_${decision.placing.toUpperCase()}`;
}

/** What Catanatron keeps of a game that a view does not show. */
class History {
  private readonly knights = Array<number>(PLAYERS).fill(0);
  private turn = -1;
  private heldBefore: Bundle[] = [];
  private hasRolled = false;
  private hasPlayed = false;
  private freeRoads = 0;

  position(game: Game, decision: Decision) {
    const { turn, active, seats, awards, pieces, bank, piles } = viewGame(game);
    if (turn !== this.turn) {
      this.turn = turn;
      this.heldBefore = seats.map(({ items }) => items);
      this.hasRolled = this.hasPlayed = false;
    }
    if (decision.kind === 'phase') this.freeRoads = 0;
    const holds = (seat: number, award: string) =>
      awards.some(({ id, holders }) => id.startsWith(award) && holders.includes(seat));
    return {
      seed: game.seed,
      seat: game.seat,
      turn,
      active,
      inPhase: decision.kind === 'phase',
      discards: decision.kind === 'pick' ? decision.remaining : 0,
      freeRoads: this.freeRoads,
      bank,
      deck: piles.find(({ id }) => id === 'development-deck')!.items,
      // An opening road must touch the settlement that is last in this list.
      pieces: pieces.toSorted((a, b) => a.serial - b.serial),
      seats: seats.map((seat, index) => ({
        ...seat,
        knights: this.knights[index],
        heldBefore: this.heldBefore[index],
        hasRoute: holds(seat.seat, 'longest-route'),
        hasArmy: holds(seat.seat, 'largest-army'),
        hasRolled: seat.seat === active && this.hasRolled,
        hasPlayed: seat.seat === active && this.hasPlayed,
      })),
    };
  }

  note(seat: number, words: string) {
    this.hasRolled ||= words === 'done';
    this.hasPlayed ||= words.startsWith('play-');
    if (words === 'play-knight') this.knights[seat - 1]++;
    this.freeRoads = words === 'play-road-building' ? 2 : Math.max(0, this.freeRoads - 1);
  }
}

export async function againstCatanatron(
  python: Python,
  program: CompiledScenario,
  { seed, seat }: Fixture,
  habits?: Habits,
): Promise<RefereedScore> {
  const game = Game.start(program, seed);
  const planner = createBot('planner', seed, seat, habits);
  const history = new History();
  const result = { compared: 0, disagreements: [] as string[], overruled: 0 };
  let pending: string[] = [];
  await python.ask(boardOf(game));

  while (!game.outcome) {
    const decision = describeDecision(game)!;
    const prompt = promptOf(decision, game.turn);
    const ours = game.choices().map(wordsOf);
    if (prompt) {
      const position = { ...history.position(game, decision), prompt, decides: game.seat !== seat };
      const { legal, move } = await python.ask<Record<'legal' | 'move', string[]>>(position);
      const onlyOurs = ours.filter((words) => !legal.includes(words));
      const onlyTheirs = legal.filter((words) => !ours.includes(words));
      if (onlyOurs.length + onlyTheirs.length > 0)
        result.disagreements.push(
          `seed ${seed}, turn ${game.turn}: only here [${onlyOurs}], only there [${onlyTheirs}]`,
        );
      result.compared++;
      pending = move;
    }
    let move = game.seat === seat ? planner.choose(game) : ours.indexOf(pending.shift() ?? '');
    if (move < 0) {
      result.overruled++;
      move = createBot('planner', seed, game.seat).choose(game);
    }
    history.note(game.seat, ours[move]);
    game.playMove(move);
  }
  return { ...scoreOf(game, seat), ...result };
}
