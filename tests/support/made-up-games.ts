/** A runner whose games are drawn by lot, so that the truth about each mechanic is known. */
import { type GameOrder, Runner } from '../../analysis/lab/workers/runner.ts';
import type { GameRecord } from '../../analysis/simulation/record.ts';
import { sum } from '../../common/lists.ts';
import { Random } from '../../common/random.ts';
import type { Habits } from '../../engine/bots/habits.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { LOOK, classicWith } from './own-rules.ts';

export const BUY = 'scenario/buy';

/** One action, which buys a point. Only its shape matters. */
export const SHOP = classicWith({
  items: { medal: { name: 'medal', look: LOOK, points: 1 } },
  actions: {
    buy: { title: 'Buy a medal', during: ['main'], cost: { ore: 1 }, do: [{ give: 'medal' }] },
  },
});

/** Each multiplies a player's odds of winning. */
export interface World {
  /** Being free to take the action, as a planner does. */
  worth?: number;
  /** These three come on top of that. */
  always?: number;
  once?: number;
  narrow?: number;
  /** The shares of games in which it is on offer, and in which a planner takes it. */
  offered?: number;
  used?: number;
  /** The mean length with it on. With it off, that is 70. */
  turns?: number;
}

export class MadeUpRunner extends Runner {
  readonly scenarios = new Map<number, Scenario>();
  readonly world: (scenario: Scenario) => World;
  games = 0;

  constructor(world: (scenario: Scenario) => World) {
    super();
    this.world = world;
  }

  override load(...[key, scenario, settings]: Parameters<Runner['load']>) {
    this.scenarios.set(key, scenario);
    super.load(key, scenario, settings);
  }

  override refusal() {
    return undefined;
  }

  override record(key: number, { seed, players }: GameOrder): GameRecord {
    this.games++;
    const scenario = this.scenarios.get(key)!;
    const isOn = !scenario.rules?.disables?.includes(BUY);
    const { worth = 1, always = 1, once = 1, narrow = 0.1, ...world } = this.world(scenario);
    const { offered = 1, used = offered, turns = 70 } = world;
    const random = new Random(seed, `${isOn}`);
    const luck = random.fraction();
    const seats = players.map((player) => {
      const habits: Habits = typeof player === 'string' ? {} : player.habits;
      const isFree = isOn && !habits.barred?.includes(BUY);
      const isForced = [habits.always, habits.once].some((ids) => ids?.includes(BUY));
      const strength =
        (isFree ? worth : 1) *
        (habits.always?.includes(BUY) ? always : 1) *
        (habits.once ? once : 1) *
        (habits.barred?.includes('base/build-city') ? narrow : 1);
      return { strength, uses: Number(isFree && luck < (isForced ? offered : used)) };
    });
    let lot = random.fraction() * sum(seats, ({ strength }) => strength);
    const winners = [1 + seats.findIndex(({ strength }) => (lot -= strength) < 0)];
    return {
      seed,
      outcome: { kind: 'won', winners, rule: 'base/target' },
      winners,
      turns: Math.round((isOn ? turns : 70) * (0.7 + 0.6 * random.fraction())),
      ...{ extraTurns: 0, rounds: 0, choices: 0, teams: [], starved: {} },
      ...{ earlyLeader: 0, leadChanges: 0, idleTurns: 0, actions: 0 },
      uses: { [BUY]: [...seats.map(({ uses }) => uses), 0] },
      possible: isOn && luck < offered ? [BUY] : [],
      seats: seats.map(() => ({ points: 0, pointsFrom: {}, openings: [], built: [], made: {} })),
    };
  }
}
