/** Finds where each of a seat's travellers should go, by trying what awaits it at each sort of place. */
import { lowest } from '../../common/lists.ts';
import type { Trial } from '../game/trial.ts';
import { type GameState, activeSeat, roundOf } from '../runtime/machine/state.ts';
import { combineHash } from './evaluation/cache.ts';
import type { Journey } from './evaluation/prospects.ts';
import { WEIGHTS } from './evaluation/weights.ts';
import { Forecast } from './forecast.ts';
import type { Habits } from './habits.ts';
import { type Scout, priceOf, unlessFaulty } from './scout.ts';
import type { Stock } from './stocks.ts';
import type { Traveller } from './travellers.ts';
import { Ways } from './ways.ts';

/** The places are tried again after so many rounds. If the traveller got nowhere in them, so are the ways. */
const ROUNDS_KEPT = 3;
/** What turns bring at a place is counted for so many rounds. */
const ROUNDS_STAYED = 3;
/** A place with less to offer is not worth a journey. */
const LEAST_PRIZE = 1;
/** Each habit of 1 makes a step worth so many times as much. */
const HABIT_FACTOR = 1.6;

interface Goal {
  place: number;
  /** For coming there, and for being there. */
  arrival: number;
  stay: number;
  distances: Map<number, number>;
}

export interface Visit {
  traveller: Traveller;
  marks: string[];
  hadPrize: boolean;
}

interface Itinerary {
  ways: Ways;
  /** Those that bear on what awaits it. */
  stocks: Stock[];
  eagerness: number;
  goal?: Goal;
  /** When the places were last tried, and where the traveller was then. */
  hash: number;
  round: number;
  place: number;
}

export class JourneyFinder {
  /** Each sort of place that was tried, for a study to learn from. */
  readonly visits: Visit[] = [];
  private readonly scout: Scout;
  private readonly habits: Habits;
  private readonly itineraries = new Map<string, Itinerary>();
  private readonly fresh: Trial;
  private readonly there: Trial;
  private readonly forecast: Forecast;

  constructor(scout: Scout, habits: Habits) {
    this.scout = scout;
    this.habits = habits;
    this.fresh = scout.newTrial();
    this.there = scout.newTrial();
    this.forecast = new Forecast(scout);
  }

  /** `guess` must be the evaluator's baseline. */
  update(guess: GameState): void {
    const { evaluator, seat } = this.scout;
    const { prospects, analysis } = evaluator;
    prospects.journeys = [];
    if (activeSeat(guess) !== seat || roundOf(guess) === 0) return;
    prospects.journeys = analysis.travellers.flatMap((traveller) =>
      traveller.copiesOf(guess, seat).flatMap((copy) => {
        const itinerary = this.itineraryOf(traveller, copy);
        this.review(itinerary, guess);
        return journeyOf(itinerary, guess) ?? [];
      }),
    );
  }

  private itineraryOf(traveller: Traveller, copy: number): Itinerary {
    const { feature, reads } = traveller;
    const key = `${feature} ${copy}`;
    const itinerary = this.itineraries.get(key) ?? {
      ways: new Ways(this.scout, traveller, copy),
      stocks: this.scout.evaluator.analysis.stocks
        .map(({ stock }) => stock)
        .filter(({ thing, isFleeting }) => reads.has(thing) && !isFleeting),
      eagerness: HABIT_FACTOR ** (this.habits.weights?.[feature] ?? 0),
      hash: -1,
      round: -Infinity,
      place: 0,
    };
    this.itineraries.set(key, itinerary);
    return itinerary;
  }

  private review(itinerary: Itinerary, guess: GameState): void {
    const { ways, stocks, goal } = itinerary;
    const { seat } = this.scout;
    const place = ways.traveller.placeOf(guess, ways.copy);
    const round = roundOf(guess);
    // Of a token, only having one is noted: a purse changes with every toll.
    const hash = stocks.reduce(
      (all, stock) => {
        const level = stock.level(guess, seat);
        return combineHash(all, stock.item ? Math.sign(level) : level);
      },
      +(place === goal?.place),
    );
    const isOnItsWay = goal !== undefined && place !== itinerary.place && place !== goal.place;
    const isOld = round >= itinerary.round + ROUNDS_KEPT * (isOnItsWay ? 2 : 1);
    if (hash === itinerary.hash && !isOld) return;

    const isStuck = isOld && (!goal || (place === itinerary.place && place !== goal.place));
    Object.assign(itinerary, { hash, round, place });

    this.scout.luck = round;
    this.fresh.copyFrom(guess).supposeNewTurn(seat);
    itinerary.goal = unlessFaulty(() => {
      if (isStuck || !ways.has(place)) ways.map(this.fresh.state);
      return ways.isLong ? this.bestGoal(ways, this.fresh.state) : undefined;
    });
  }

  private bestGoal(ways: Ways, state: GameState): Goal | undefined {
    const { evaluator } = this.scout;
    const here = ways.traveller.placeOf(state, ways.copy);
    const before = evaluator.worth(state);
    const { traveller } = ways;
    const landmarks = ways.landmarks(state);
    // What an ordinary place offers too is no reason to go anywhere.
    const ordinary = lowest(landmarks, ({ alike }) => -alike);
    const tried = landmarks.flatMap((landmark) => {
      const isSkipped =
        landmark.marks.length === 0 && traveller.stops.length === 0 && !traveller.isWatched;
      const arrived = isSkipped ? undefined : ways.arrive(state, landmark.place);
      if (!arrived) return [];
      const arrival = evaluator.worth(arrived.after) - before;
      const fare = arrived.action?.price.items.length ? WEIGHTS.spareCard : 0;
      return { ...landmark, arrival, fare, stay: this.stayWorth(ways, arrived.after) };
    });
    const usual = tried.find(({ place }) => place === ordinary?.place)?.stay ?? 0;
    const hasPrize = ({ arrival, stay }: (typeof tried)[number]): boolean =>
      arrival + stay - usual >= LEAST_PRIZE;
    for (const it of tried)
      this.visits.push({
        traveller,
        marks: it.marks,
        hadPrize: hasPrize(it),
      });
    const goals = tried
      .filter(hasPrize)
      .map((it) => ({ ...it, stay: it.stay - usual, distances: ways.distancesTo(it.place) }))
      .filter((it) => it.arrival + it.stay > it.fare * distanceTo(it, here, ways));
    return lowest(goals, (goal) => -slopeTo(goal, here, ways));
  }

  /** The best action that can be taken there, and what turns bring there. */
  private stayWorth({ traveller }: Ways, arrived: GameState): number {
    const { scout, there, forecast } = this;
    const { barred } = scout.evaluator;
    there.copyFrom(arrived).supposeNewTurn(scout.seat);
    const surpluses = traveller.stops.map((action) => {
      const attempt = barred.actions[action.number]
        ? undefined
        : scout.attempt(there.state, action);
      return attempt ? attempt.gain - priceOf(attempt, scout.evaluator.analysis) : 0;
    });
    const worth = Math.max(0, ...surpluses);
    if (!traveller.isWatched || traveller.moves.length === 0) return worth;
    forecast.begin(there.state, scout.luck);
    for (let round = 0; round < ROUNDS_STAYED; round++) forecast.playRound();
    return worth + (forecast.worth() ?? 0) - forecast.worthOf(there.state);
  }
}

/** To earn by arriving where it is, a traveller must leave first. */
function distanceTo({ place, arrival, stay, distances }: Goal, here: number, ways: Ways): number {
  if (here !== place) return distances.get(here) ?? Infinity;
  return arrival > stay ? ways.roundTrip(place, distances) : 0;
}

/** Each step earns its share of the prize, and the last share is for arriving. */
const slopeTo = (goal: Goal, here: number, ways: Ways): number =>
  (goal.arrival + goal.stay) / (distanceTo(goal, here, ways) + 2);

function journeyOf({ ways, goal, eagerness }: Itinerary, guess: GameState): Journey | undefined {
  const { traveller, copy } = ways;
  const place = traveller.placeOf(guess, copy);
  const distance = goal ? distanceTo(goal, place, ways) : Infinity;
  if (!goal || distance === Infinity) return undefined;
  return {
    placeIn: (state) => traveller.placeOf(state, copy),
    goalOf: (state, move) => ways.goalOf(state, move),
    distances: goal.distances,
    place,
    distance,
    slope: eagerness * slopeTo(goal, place, ways),
  };
}
