/** Every figure of the lab, against a ledger that is kept by replaying the games' logs and looking at the table. */
import { describe, expect, test } from 'vitest';
import { digestOf } from '../../../analysis/lab/results/digest.ts';
import { gameNote, peopleTables } from '../../../analysis/lab/results/people.ts';
import { subjectOf } from '../../../analysis/lab/subject.ts';
import { recordGame, recordLog } from '../../../analysis/simulation/record.ts';
import { addTo, span, sum } from '../../../common/lists.ts';
import { capitalised } from '../../../common/english.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { Game } from '../../../engine/game/game.ts';
import { pointSourcesOf, viewGame } from '../../../engine/game/view.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { botChoices } from '../../support/bot-choices.ts';
import { evidenceOf } from '../../support/lab.ts';

const BOTS = Array(4).fill('planner');
const SEATS = span(1, 5);
const OFFER = 'player-trade/offer';

function ledgerOf(program, seed, log) {
  const [income, uses, lacked] = [new Map(), new Map(), new Set()];
  const isSeat = (holder) => holder.startsWith('seat-');
  const game = Game.start(program, seed, {
    observer(event) {
      if (event.kind === 'produced') addTo(income, event.item, event.amount);
      if (event.kind === 'transfer' && isSeat(event.to) && !isSeat(event.from))
        addTo(income, event.item, event.amount);
      if (event.kind === 'trigger') addTo(uses, event.rule);
      if (event.kind === 'award')
        addTo(uses, event.rule, event.holders.filter((seat) => !event.was.includes(seat)).length);
      if (event.kind === 'shortage' && event.from === 'bank') lacked.add(event.item);
    },
  });
  const [leaders, busyTurns, built, offered] = [[], new Set(), new Set(), new Set()];
  let [openings, earlyLeader, seen] = [undefined, 0, 0];
  const noteLeader = (isOver) => {
    const points = SEATS.map((seat) => game.pointsOf(seat));
    const top = SEATS.filter((seat) => points[seat - 1] === Math.max(...points));
    if (top.length > 1) return;
    leaders.push(top[0]);
    if (!isOver && 2 * Math.max(...points) >= program.target) earlyLeader ||= top[0];
  };
  for (const choice of log) {
    const { turn, seat } = game;
    if (turn > seen) noteLeader(false);
    if (turn > 0) openings ??= viewGame(game).pieces.filter(({ kind }) => kind === 'settlement');
    seen = turn;
    const legal = game
      .choices()
      .map(({ choose }) => choose)
      .filter((id) => program.ruleset.actions.has(id));
    for (const id of legal) offered.add(id);
    if (legal.some((id) => id !== OFFER) && seat === ((turn - 1) % 4) + 1) busyTurns.add(turn);
    if (legal.includes(choice.choose)) addTo(uses, choice.choose);
    expect(game.apply(choice).ok).toBe(true);
  }
  noteLeader(true);
  for (const { at, seat } of viewGame(game).pieces) if (seat) built.add(at);
  const [winner] = game.outcome.winners;
  addTo(uses, game.outcome.rule);
  const actions = sum(program.ruleset.actions.keys(), (id) =>
    id === OFFER ? 0 : (uses.get(id) ?? 0),
  );
  const pointsFrom = (seat, id) =>
    sum(pointSourcesOf(game, seat), (each) =>
      `${each.source}:${each.id}` === id ? each.points : 0,
    );
  return {
    ...{
      income,
      uses,
      lacked,
      offered,
      built,
      openings,
      winner,
      earlyLeader,
      pointsFrom,
      turns: game.turn,
    },
    'Minutes at the table': 10 + game.turn / 2 + actions / 4,
    'Winning margin':
      game.pointsOf(winner) -
      Math.max(...SEATS.filter((seat) => seat !== winner).map((seat) => game.pointsOf(seat))),
    'Lead changes': leaders.filter((seat, at) => at > 0 && seat !== leaders[at - 1]).length,
    'Turns with nothing to do': span(1, game.turn).filter((turn) => !busyTurns.has(turn)).length,
  };
}

describe('the figures of rivers', () => {
  const program = compileGame(findShippedScenario('rivers')!, { players: 4 });
  const subject = subjectOf(program, BOTS);
  const seeds = span(1, 6);
  const logs = seeds.map((seed) => botChoices(program, seed, BOTS));
  const ledgers = seeds.map((seed, at) => ledgerOf(program, seed, logs[at]));
  const records = seeds.map((seed) => recordGame(program, seed, BOTS));
  const digest = digestOf(evidenceOf(subject, records));
  const mean = (of, among = ledgers) => sum(among, (ledger) => Number(of(ledger))) / among.length;
  const itemOf = (label) => subject.items.find(({ name }) => capitalised(name) === label)!.id;
  const sourceOf = (label) => subject.pointSources.find(({ name }) => name === label)!.id;

  const BY_LEDGER = {
    seats: (_, at) => mean(({ winner }) => winner === at + 1),
    feel: (label) => mean((ledger) => ledger[label]),
    leader: () =>
      mean(
        ({ winner, earlyLeader }) => winner === earlyLeader,
        ledgers.filter(({ earlyLeader }) => earlyLeader),
      ),
    outcomes: (label) => Number(label === 'Finished'),
    'points-winner': (label) =>
      mean(({ winner, pointsFrom }) => pointsFrom(winner, sourceOf(label))),
    'points-others': (label) =>
      mean(
        ({ winner, pointsFrom }) =>
          sum(SEATS, (seat) => (seat === winner ? 0 : pointsFrom(seat, sourceOf(label)))) / 3,
      ),
    made: (label) => mean(({ income }) => income.get(itemOf(label)) ?? 0),
    starved: (label) => mean(({ lacked }) => lacked.has(itemOf(label))),
    'rules-used': (_, at) => mean(({ uses }) => uses.get(subject.rules[at].id) > 0),
    'rules-uses': (_, at) => mean(({ uses }) => uses.get(subject.rules[at].id) ?? 0),
  };

  test('are all in the ledger', () => {
    expect(digest.figures.map(({ id }) => id).sort()).toEqual(Object.keys(BY_LEDGER).sort());
  });

  test.each(digest.figures)('agree with it: $title', ({ id, rows }) => {
    const rounded = (value) => Number(value.toFixed(6));
    expect(rows.map(({ label, value }) => [label, rounded(value)])).toEqual(
      rows.map(({ label }, at) => [label, rounded(BY_LEDGER[id](label, at))]),
    );
  });

  test('count the coins of set-up, of bridges and of the bank’s trades', () => {
    const coins = digest.figures
      .find(({ id }) => id === 'made')!
      .rows.find(({ label }) => label === 'Coins')!;
    expect(coins.value).toBeGreaterThan(35);
  });

  test('agree with it on length, on what was on offer, and on the board', () => {
    expect(digest.length!.turns.value).toBe(mean(({ turns }) => turns));
    for (const { id, possible } of digest.rules.filter(({ kind }) => kind === 'action'))
      expect(possible.value, id).toBe(mean(({ offered }) => offered.has(id)));
    const counts = (placesOf) => {
      const games = new Map();
      for (const place of ledgers.flatMap(placesOf)) addTo(games, place);
      return Object.fromEntries(games);
    };
    expect(digest.places).toEqual({
      built: counts(({ built }) => [...built]),
      opened: counts(({ openings }) => openings.map(({ at }) => at)),
      winners: counts(({ openings, winner }) =>
        openings.filter(({ seat }) => seat === winner).map(({ at }) => at),
      ),
    });
  });

  test('are the same from people’s saved games, of which unfinished ones are left out', () => {
    const gameOf = (seed, log) => ({
      name: 'a',
      id: '',
      rulesHash: 'x',
      record: recordLog(program, { seed, log }),
    });
    const games = seeds.map((seed, at) => gameOf(seed, logs[at]));
    const unfinished = gameOf(1, logs[0].slice(0, 60));
    expect(games.map(({ record }) => record)).toEqual(records);
    const tables = peopleTables([...games, unfinished], digest);
    expect(tables[0].headings).toEqual(['Figure', 'People, 5 games', 'Bots, 5 games']);
    for (const { cells } of tables.flatMap(({ rows }) => rows))
      expect(cells[1].split(' ')[0]).toBe(cells[0]);
    expect(gameNote(unfinished, digest, 'x')).toMatch(
      /^Left out\. It stops in turn \d+, with no winner\.$/,
    );
    expect(gameNote(games[0], digest, 'y')).toMatch(
      /^Won by seat \d in turn \d+\. It was played with other rules/,
    );
  });
});
