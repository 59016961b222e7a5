import { describe, expect, it } from 'vitest';
import { playGame } from '../../../analysis/simulation/play.ts';
import { recordGame } from '../../../analysis/simulation/record.ts';
import { addTally, emptyTally, seedsOf, simulate } from '../../../analysis/simulation/simulate.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { Game } from '../../../engine/game/game.ts';
import { viewGame } from '../../../engine/game/view.ts';
import { canonicalPlace } from '../../../engine/hex/places.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { botChoices } from '../../support/bot-choices.ts';
import { scenarioFor } from '../../support/table.ts';

const classic = findShippedScenario('classic')!;
const BOTS = ['planner', 'random', 'planner'] as const;
const RANDOM = ['random', 'random', 'random'] as const;
const fresh = (turnLimit?: number) => compileGame(classic, { players: 3, turnLimit });

describe('a record', () => {
  const program = fresh();
  const record = recordGame(program, 5, BOTS);

  it('is plain data, and tells of the same game as an unwatched one', () => {
    expect(JSON.parse(JSON.stringify(record))).toEqual(record);
    expect(record).toMatchObject(playGame(program, 5, BOTS));
  });

  it('agrees with a replay of its log', () => {
    const made = [0, 0, 0];
    const game = Game.start(fresh(), 5, {
      observer(event) {
        if (event.kind === 'produced') made[event.seat - 1] += event.amount;
        if (event.kind === 'transfer' && event.from === 'bank')
          made[Number(event.to.at(-1)) - 1] += event.amount;
      },
    });
    const log = botChoices(program, 5, BOTS);
    let openings;
    for (const choice of log) {
      if (game.turn > 0)
        openings ??= viewGame(game).pieces.filter(({ kind }) => kind === 'settlement');
      expect(game.apply(choice)).toEqual({ ok: true });
    }
    const { seats, pieces } = viewGame(game);
    expect([game.outcome, game.turn, log.length]).toEqual([
      record.outcome,
      record.turns,
      record.choices,
    ]);
    record.seats.forEach((seat, index) => {
      const places = (all) => all.filter((piece) => piece.seat === index + 1).map(({ at }) => at);
      expect(seat.points).toBe(seats[index].points);
      expect(seat.openings.toSorted()).toEqual(places(openings).toSorted());
      expect(seat.built.toSorted()).toEqual(places(pieces).toSorted());
      expect(Object.values(seat.made).reduce((sum, count) => sum + count)).toBe(made[index]);
      expect(record.uses['base/build-city'][index] * 2).toBe(seat.pointsFrom['piece:city'] ?? 0);
    });
  });

  it('names the openings, the early leader and what the bank could not pay', () => {
    const scenario = scenarioFor({
      fill: 'fields 6',
      options: { base: { bank: 2, 'opening-rounds': 0 } },
      target: 4,
      board: {
        pieces: [
          { kind: 'settlement', at: '-2,0@12', seat: 1 },
          { kind: 'city', at: '2,0@12', seat: 2 },
        ],
      },
    });
    const found = recordGame(compileGame(scenario, { players: 3, turnLimit: 40 }), 1, RANDOM);

    expect(found.seats[1].openings).toEqual([canonicalPlace('2,0@12')]);
    expect(found.earlyLeader).toBe(2);
    expect(Object.keys(found.starved)).toEqual(['grain']);
  });
});

describe('a tally', () => {
  it('is the same however its seeds are split, ordered and shared among programs', () => {
    const whole = simulate(fresh(55), BOTS, { first: 1, count: 16 });
    const parts = emptyTally(fresh());
    for (const [first, count] of [
      [12, 5],
      [1, 2],
      [3, 9],
    ])
      addTally(parts, simulate(fresh(55), BOTS, { first, count }));
    expect(parts).toEqual(whole);
    expect(Math.min(whole.finished, whole.stalled)).toBeGreaterThan(0);
  });

  it('counts every stall, and keeps only the first few', () => {
    const { stalled, turns, troubles, rules } = simulate(fresh(3), RANDOM, {
      first: 10,
      count: 20,
    });
    expect([stalled, turns, rules['base/target']]).toEqual([20, 60, 0]);
    expect(troubles.map(({ seed }) => seed)).toEqual([10, 11, 12, 13, 14]);
  });

  it('counts a game whose rules run away as an error, with its turn', () => {
    const rules = {
      events: { echo: { title: 'an echo' } },
      triggers: {
        shout: {
          title: 'Shout',
          on: 'turn-start',
          if: { eq: [{ game: 'turn' }, 4] },
          do: [{ emit: 'echo' }],
        },
        echo: { title: 'Echo', on: 'echo', do: [{ emit: 'echo' }] },
      },
    };
    const program = compileGame({ ...classic, rules }, { players: 3 });
    expect(simulate(program, BOTS, { first: 1, count: 1 })).toMatchObject({
      errors: 1,
      troubles: [{ seed: 1, turns: 4, outcome: { kind: 'failed', rules: ['scenario/echo'] } }],
    });
  });

  it('goes on from 0 after the last seed', () => {
    expect([...seedsOf({ first: 0xffffffff, count: 2 })]).toEqual([0xffffffff, 0]);
  });
});
