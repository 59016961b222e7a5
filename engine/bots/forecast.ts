/** Lets rounds go by in which nobody acts, to see what the rules bring by themselves. */
import { lowest, upTo } from '../../common/lists.ts';
import { countLegalMoves } from '../game/queries.ts';
import { Trial } from '../game/trial.ts';
import { DONE_MOVE } from '../runtime/machine/program.ts';
import { type GameState, counterValue, moveHead, regularTurnOf } from '../runtime/machine/state.ts';
import { amountHeld } from '../runtime/mechanics/holdings.ts';
import { ownerOf } from '../runtime/mechanics/pieces.ts';
import { shareOf } from './evaluation/prospects.ts';
import { WEIGHTS } from './evaluation/weights.ts';
import type { Thing } from './footprints.ts';
import type { Scout } from './scout.ts';

/** The seat thinks over a question with so few answers, such as whether to pay a ransom. */
const FEW_ANSWERS = 4;
const MOST_DECISIONS_A_ROUND = 400;

export class Forecast {
  private readonly scout: Scout;
  private readonly trial: Trial;
  private readonly start: Trial;
  private readonly answered: Trial;
  private firstTurn = 0;
  private rounds = 0;
  /** The items that are taken to be spent each round, and what they came to. */
  private spendable: number[] = [];
  private spent = 0;
  private tried: Thing | 'all' | undefined;

  constructor(scout: Scout) {
    const { program } = scout.evaluator.analysis;
    this.scout = scout;
    this.trial = new Trial(program, { takesShortcuts: true });
    this.start = new Trial(program);
    this.answered = new Trial(program, { takesShortcuts: true });
  }

  get state(): GameState {
    return this.trial.state;
  }

  /**
   * Ends the turn of `from` or, with `playsTurn`, plays it again. Forecasts with the same seed have the same dice, whatever else
   * differs. The seat does not keep up what is being `tried`.
   */
  begin(from: GameState, seed: number, tried?: Thing | 'all', playsTurn = false): void {
    const { resources, tokens, tokenKept } = this.scout.evaluator.analysis;
    const { ids } = from.things.items;
    this.spendable = [
      ...resources,
      ...tokens.filter((it) => tokenKept[it] > 0 && tried !== `items ${ids[it]}`),
    ];
    // The first round is then that one turn.
    this.firstTurn = regularTurnOf(from) - (playsTurn ? from.program.players : 0);
    this.rounds = this.spent = 0;
    this.tried = tried;
    this.start.copyFrom(from);
    this.trial.copyFrom(from).supposeSeed(seed);
    this.trial.runTurn(playsTurn ? 'turn' : 'turnEnd');
  }

  playRound(): void {
    const { trial, state } = this;
    this.scout.work += state.program.players;
    const end = this.firstTurn + ++this.rounds * state.program.players;
    for (let left = MOST_DECISIONS_A_ROUND; left > 0; left--) {
      if (!state.pending || regularTurnOf(state) > end) break;
      if (state.pending.asking.kind === 'phase') trial.endPhase();
      else trial.play(this.idleMove());
    }
    this.spend();
    this.keepUp();
  }

  /** To the seat, as things stand. Undefined if a rule has failed. */
  worth(): number | undefined {
    const { state, spent } = this;
    return state.outcome?.kind === 'failed' ? undefined : spent + this.worthOf(state);
  }

  /** Without what turns are expected to bring, since a forecast is there to find that out. */
  worthOf(state: GameState): number {
    const { evaluator } = this.scout;
    evaluator.prospects.countsIdling = false;
    const worth = evaluator.worth(state);
    evaluator.prospects.countsIdling = true;
    return worth;
  }

  /** Each answer is followed through the picks that it leads to, but they are not thought over. */
  private idleMove(): number {
    const { state, scout, answered } = this;
    const kind = state.pending?.asking.kind;
    const count = countLegalMoves(state);
    const isOffer =
      kind === 'ask' || (kind === 'choose' && moveHead(state, count - 1) === DONE_MOVE);
    if (!isOffer || count > FEW_ANSWERS || state.decider !== scout.seat) return 0;
    const isOwnChoice = ({ pending, decider }: GameState): boolean =>
      decider === scout.seat &&
      (pending?.asking.kind === 'pick' || pending?.asking.kind === 'choose');
    const costOf = (move: number): number => {
      answered.playFrom(state, move);
      for (let left = FEW_ANSWERS; left > 0 && isOwnChoice(answered.state); left--)
        answered.play(0);
      return -scout.evaluator.worth(answered.state);
    };
    return lowest(upTo(count), costOf) ?? 0;
  }

  /** Players who had paid to be ready for something would pay again, or each raid would find them asleep. */
  private keepUp(): void {
    const { trial, state, scout, tried } = this;
    const start = this.start.state;
    for (const cells of scout.evaluator.analysis.switches) {
      const { id, per } = cells.counter;
      for (let copy = 1; copy < cells.count; copy++) {
        if (counterValue(state, cells, copy) || !counterValue(start, cells, copy)) continue;
        const owner = per === 'piece' ? ownerOf(state, copy) : copy;
        if (
          owner !== 0 &&
          !(owner === scout.seat && (tried === 'all' || tried === `counters ${id}`))
        )
          trial.supposeCounter(cells, copy, 1);
      }
    }
  }

  /** Puts each hand back as it was, or hands would grow until every 7 halved them. */
  private spend(): void {
    const { trial, state, scout } = this;
    const { program, tokenKept } = scout.evaluator.analysis;
    for (let player = 1; player <= program.players; player++) {
      const share = shareOf(program, scout.seat, player);
      for (const item of this.spendable) {
        const gained = amountHeld(state, player, item) - amountHeld(this.start.state, player, item);
        if (gained === 0) continue;
        trial.supposeItems(player, item, -gained);
        trial.supposeItems(program.things.itemFacts[item].home, item, gained);
        this.spent += share * gained * (tokenKept[item] || WEIGHTS.laterCard);
      }
    }
  }
}
