import { describe, expect, test } from 'vitest';
import { Evidence } from '../../../analysis/lab/evidence.ts';
import { assess } from '../../../analysis/lab/findings/assess.ts';
import { figuresCsv, gamesCsv } from '../../../analysis/lab/results/csv.ts';

import { trendsOf } from '../../../analysis/lab/results/trends.ts';
import { shareOf } from '../../../analysis/lab/statistics.ts';
import { subjectOf } from '../../../analysis/lab/subject.ts';
import { playGame } from '../../../analysis/simulation/play.ts';
import { recordGame } from '../../../analysis/simulation/record.ts';
import { sum, upTo } from '../../../common/lists.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import type { Happening } from '../../../engine/runtime/machine/happening.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { hexwright } from '../../support/cli.ts';
import { CLASSIC, evidenceOf, named, planOf, runLab } from '../../support/lab.ts';

const PARTNERS = findShippedScenario('partners')!;
const RANDOM = Array(4).fill('random');

describe('with teams', async () => {
  const { results, rounds } = await runLab(
    planOf([named('Alone', CLASSIC), named('Teams', PARTNERS)], 4),
  );
  const records = rounds.map(([, record]) => record);
  const { subject, figures } = results.versions[1];
  const evidence = evidenceOf(subject, records);
  const figure = (id: string) => figures.find((each) => each.id === id)!;

  /** The first team wins so many of 2,000 games. */
  function assessed(wins: number) {
    const made = new Evidence(subject);
    for (const seed of upTo(2000))
      made.add({ ...records[0], seed, winners: seed < wins ? [1, 3] : [2, 4] });
    return assess(made, 0.04);
  }

  test('a team’s win is one win, with the interval of that many games', () => {
    const wins = records.filter(({ winners }) => winners.includes(1)).length;
    expect(figure('seats')).toMatchObject({
      title: 'Wins by team',
      even: 0.5,
      rows: [
        { label: 'Team 1', ...shareOf(wins, 4) },
        { label: 'Team 2', ...shareOf(4 - wins, 4) },
      ],
    });
    expect(sum(figure('points-winner').rows, ({ value }) => value)).toBeGreaterThanOrEqual(16);
    expect(evidence.earlyLeader.games).toBe(4);
    expect(evidence.rules.find(({ kind }) => kind === 'ending')!.uses.sum).toBe(4);
  });

  test('fairness is between the teams', () => {
    expect(assessed(1000).fairness.text).toBe(
      'Every team is within 6 percentage points of a fair 50%.',
    );
    expect(assessed(1200).fairness).toMatchObject({ answer: 'No' });
    expect(assessed(1200).findings.find(({ id }) => id === 'team:1')!.text).toBe(
      'Team 1 (seats 1 and 3) wins 60% (58–62), against a fair 50%.',
    );
  });

  test('an action that only shows cards is not said to be ignored', () => {
    expect(evidence.rules.find(({ id }) => id === 'partners/look')!.uses.sum).toBe(0);
    expect(JSON.stringify(assessed(1000))).not.toContain('Look at');
  });

  test('versions with other teams are compared seat by seat', () => {
    expect(results.differences!.changes.slice(0, 4).map(({ id }) => id)).toEqual(
      upTo(4).map((at) => `seat:${at + 1}`),
    );
    expect(trendsOf(results.versions)[0]).toMatchObject({ title: 'Wins by seat', even: undefined });
  });

  test('the spreadsheets name the winning team', () => {
    const lines = gamesCsv(results).trim().split('\r\n');
    const { winners, seats } = records[3];
    const points = [0, 1].map((team) => seats[team].points + seats[team + 2].points);
    expect(lines[0]).toMatch(/"Failure","Winning team","Team 1 points","Team 2 points"$/);
    expect(lines[1]).toMatch(/,,,,$/);
    expect(lines[8].split(',').slice(-3)).toEqual([winners[0], ...points].map(String));
    expect(figuresCsv(results)).toContain('"Teams","Wins by team","Team 2"');
  });

  test('the command counts each game for one team', async () => {
    const call = [
      'simulate',
      'partners',
      '--no-study',
      '--games',
      '3',
      '--workers',
      '1',
      '--bots',
      'planner,random,planner,random',
    ];
    const { json } = await hexwright(...call, '--json');
    expect(json.teams).toEqual([
      { seats: [1, 3], wins: 3 },
      { seats: [2, 4], wins: 0 },
    ]);
  });
});

test('extra turns count as turns, and towards no round', () => {
  const program = compileGame(findShippedScenario('classic-paired')!, {
    players: 5,
    turnLimit: 23,
  });
  const seen: Happening[] = [];
  const result = playGame(program, 1, Array(5).fill('random'), {
    observer: (event) => void seen.push(event),
  });
  expect(seen.filter((event) => event.kind === 'turn' && event.extra)).toHaveLength(11);
  expect(result).toMatchObject({ turns: 23, extraTurns: 11, rounds: 3 });
  expect(subjectOf(program, RANDOM).hasExtraTurns).toBe(true);
  expect(subjectOf(compileGame(CLASSIC, { players: 4 }), RANDOM).hasExtraTurns).toBe(false);
});

describe('the record of a game', () => {
  const each = (step: object) => ({ title: 'Each turn', on: 'turn-start', do: [step] });
  const rules = {
    items: { pearl: { name: 'pearl', limit: 1 }, shell: { name: 'shell' }, bead: { name: 'bead' } },
    tags: { bed: { name: 'bed', on: 'corner' } },
    procedures: {
      swap: {
        title: 'Swap',
        do: [{ give: 'shell' }, { exchange: 'shell', amount: 1, for: 'bead' }],
      },
    },
    triggers: {
      dive: each({ give: 'pearl', from: { stockAt: { first: { placesTagged: 'bed' } } } }),
      market: each({ call: 'swap' }),
    },
  };
  const board = { ...CLASSIC.board, markers: [{ at: '0,0@4', tag: 'bed', stock: { pearl: 6 } }] };
  const program = compileGame({ ...CLASSIC, board, rules } as never, { players: 4, turnLimit: 8 });
  const record = recordGame(program, 1, RANDOM);
  const made = (item: string) => sum(record.seats, (seat) => seat.made[item] ?? 0);

  test('has what comes from a marker’s stock as made, and what the bank gives in a trade', () => {
    expect(['pearl', 'shell', 'bead'].map(made)).toEqual([6, 8, 8]);
    expect(record.starved).toEqual({});
  });

  test('has the uses of a holding limit', () => {
    const { id } = subjectOf(program, RANDOM).rules.find(
      ({ title }) => title === 'Too many pearls',
    )!;
    expect(record.uses[id]).toEqual([1, 1, 0, 0, 0]);
  });
});

test('a crossroads is no place to be reached, and a wagon settles nowhere', () => {
  const program = compileGame(findShippedScenario('wagons')!, { players: 4, turnLimit: 8 });
  const { seats, uses } = recordGame(program, 1, RANDOM);
  expect(subjectOf(program, RANDOM).destinations).toEqual([]);
  expect(Object.keys(uses)).toContain('wagons/set-out');
  const corners = seats
    .flatMap(({ built }) => built)
    .filter((at) => !program.graph.isEdge(program.graph.find(at)));
  expect(corners).toHaveLength(8);
});
