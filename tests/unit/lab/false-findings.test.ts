/** Worlds in which every claim is false by construction, most of them only just. */
import { describe, expect, test } from 'vitest';
import { Evidence } from '../../../analysis/lab/evidence.ts';

import { assess } from '../../../analysis/lab/findings/assess.ts';
import { fairnessHypotheses } from '../../../analysis/lab/findings/fairness.ts';
import { FALSE_FINDING_RISK, riskAfter } from '../../../analysis/lab/findings/hypotheses.ts';
import { usageHypotheses } from '../../../analysis/lab/findings/usage.ts';
import { figuresOf } from '../../../analysis/lab/results/figures.ts';
import { type Subject, subjectOf } from '../../../analysis/lab/subject.ts';
import { changeText } from '../../../analysis/lab/versions/comparison.ts';
import { Runner } from '../../../analysis/lab/workers/runner.ts';
import { type GameRecord, recordGame } from '../../../analysis/simulation/record.ts';
import { upTo } from '../../../common/lists.ts';
import { Random } from '../../../common/random.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { CLASSIC, named, planOf, runLab } from '../../support/lab.ts';
import { IS_RELEASE } from '../../support/release.ts';

const SEATS = [1, 2, 3, 4];
const areas = (...names: string[]) => names.map((name) => ({ name, places: [name] }));
const RULES = upTo(6).map((index) => `scenario/rule-${index}`);
const SUBJECT: Subject = {
  players: 4,
  teams: [],
  hasExtraTurns: false,
  allPlanners: true,
  starts: areas('north', 'south', 'west'),
  destinations: areas('isle'),
  rules: RULES.map((id) => ({
    id,
    title: id,
    kind: 'action',
    module: 'scenario',
    moduleTitle: 'Own',
    added: true,
    shipped: false,
    isBookkeeping: false,
  })),
  modules: [],
  homes: [],
  items: [{ id: 'ore', name: 'ore' }],
  pointSources: [],
  sites: [],
};

/** Half of the rules, the island, the shortage and the early leader sit exactly on their thresholds. */
function game(random: Random, seed: number, { firstSeat = 250, north = false } = {}): GameRecord {
  const chance = (inThousand: number) => random.below(1000) < inThousand;
  const winner = chance(firstSeat) ? 1 : 2 + random.below(3);
  const other = ((winner + random.below(3)) % 4) + 1;
  const winners = chance(30) && firstSeat === 250 ? [winner, other] : [winner];
  const reached = chance(500);
  const usage = (rule: string, index: number) =>
    index % 2 || chance(100) ? [[rule, [...SEATS.map(() => random.below(4)), 1]]] : [];
  const startOf = (seat: number) =>
    north && seat === winner && chance(300) ? 'north' : SUBJECT.starts[random.below(3)].name;
  return {
    seed,
    outcome: { kind: 'won', winners, rule: 'base/target' },
    winners,
    turns: 60 + random.below(30),
    extraTurns: 0,
    rounds: 0,
    teams: [],
    choices: 0,
    leadChanges: 0,
    idleTurns: 0,
    actions: 0,
    uses: Object.fromEntries(RULES.flatMap(usage)),
    possible: RULES,
    earlyLeader: chance(625) ? winner : other,
    starved: chance(500) ? { ore: 1 } : {},
    seats: SEATS.map((seat) => ({
      points: winners.includes(seat) ? 10 : random.below(9),
      pointsFrom: {},
      openings: [startOf(seat)],

      built: reached ? ['isle'] : [],
      made: {},
    })),
  };
}

function evidenceOf(run: number, games: number, bias = {}, look = (_: Evidence) => {}) {
  const [random, evidence] = [new Random(run, 'lab'), new Evidence(SUBJECT)];
  for (let seed = 0; seed < games; seed++) {
    evidence.add(game(random, seed, bias));
    look(evidence);
  }
  return evidence;
}

const atEnd = (evidence: Evidence) => assess(evidence, riskAfter(evidence.games, evidence.games));
const rateOf = (runs: number, test: (run: number) => boolean) =>
  upTo(runs).filter(test).length / runs;

describe('where nothing is there to find', () => {
  test('at most 1 run in 20 has any finding, though testing each claim alone would mislead often', () => {
    const runs = upTo(600).map((run) => evidenceOf(run, 200));
    const naive = rateOf(600, (run) =>
      [...fairnessHypotheses(runs[run]), ...usageHypotheses(runs[run])].some(
        ({ pValue }) => pValue <= 0.05,
      ),
    );
    const rate = rateOf(600, (run) => atEnd(runs[run]).findings.length > 0);
    expect(naive).toBeGreaterThan(0.3);
    expect(rate).toBeLessThanOrEqual(FALSE_FINDING_RISK);
    expect(rate).toBeGreaterThan(0);
  });

  test.runIf(IS_RELEASE)(
    'that holds for someone who watches the run and stops at the first finding',
    () => {
      const rate = rateOf(200, (run) => {
        let found = false;
        evidenceOf(run, 150, {}, (evidence) => {
          if (evidence.games % 5 === 0)
            found ||= assess(evidence, riskAfter(evidence.games, 150)).findings.length > 0;
        });
        return found;
      });
      expect(rate).toBeLessThanOrEqual(FALSE_FINDING_RISK);
    },
  );

  test.runIf(IS_RELEASE)('and over a sweep of versions that are alike', async () => {
    const plan = planOf(
      ['a', 'b', 'c'].map((name) => named(name, CLASSIC)),
      80,
    );
    const found: boolean[] = [];
    for (const run of upTo(200)) {
      const random = new Random(run, 'sweep');
      const madeUp = Object.assign(new Runner(), {
        refusal: () => undefined,
        subject: () => SUBJECT,
        record: (_, { seed }) => game(random, seed),
      });
      const { versions, differences } = (await runLab(plan, madeUp)).results;
      found.push(
        versions.some(({ findings }) => findings.length) ||
          differences!.changes.some(({ shown }) => shown),
      );
    }
    const rate = rateOf(200, (run) => found[run]);
    expect(rate).toBeLessThanOrEqual(FALSE_FINDING_RISK);
  });

  test.runIf(IS_RELEASE)('and for real games whose seats are drawn by lot', () => {
    const [program, bots] = [
      compileGame(CLASSIC, { players: 4, trades: false }),
      Array(4).fill('planner'),
    ];
    const records = upTo(60).map((at) => recordGame(program, at + 1, bots));
    const subject = subjectOf(program, bots);
    const rate = rateOf(200, (run) => {
      const [random, evidence] = [new Random(run, 'lots'), new Evidence(subject)];
      for (const record of records) {
        const order = random.shuffled(SEATS);
        const winners = record.winners.map((seat) => order.indexOf(seat) + 1);
        evidence.add({ ...record, winners, seats: order.map((seat) => record.seats[seat - 1]) });
      }
      return atEnd(evidence).findings.some(({ topic }) => topic === 'fairness');
    });
    expect(rate).toBeLessThanOrEqual(FALSE_FINDING_RISK / 2);
  });
});

describe('the verdict on fairness', () => {
  const verdicts = (games: number, bias = {}) =>
    upTo(20).map((run) => atEnd(evidenceOf(run, games, bias)));
  const count = (all: ReturnType<typeof verdicts>, answer: string) =>
    all.filter(({ fairness }) => fairness.answer === answer).length;

  test('waits for enough games before it says yes', () => {
    expect(count(verdicts(100), 'Yes, near enough')).toBe(0);
    expect(count(verdicts(2000), 'Yes, near enough')).toBeGreaterThanOrEqual(19);
  });

  test.each([100, 2000])('words a gap in %i games so that it is no victory points', (games) => {
    expect(atEnd(evidenceOf(1, games, {})).fairness.text).toMatch(/\d percentage points/);
    expect(changeText({ value: 0.04, low: 0.01, high: 0.07 }, 'share')).toBe(
      '+4 percentage points (1–7)',
    );
  });

  test('finds a seat that is 7 points ahead in 1,000 games, and does not call it fair', () => {
    const all = verdicts(1000, { firstSeat: 320 });
    expect(count(all, 'Yes, near enough')).toBe(0);
    expect(
      all.filter(({ findings }) => findings.some(({ id }) => id === 'seat:1')).length,
    ).toBeGreaterThanOrEqual(18);
  });

  test('tells a seat that wins wherever it starts from the home that is kept for it', () => {
    const homes = SEATS.map((seat) => ({
      name: `home ${seat}`,
      places: [`${seat}`],
      seats: [seat],
    }));
    const [random, evidence] = [
      new Random(1, 'lab'),
      new Evidence({ ...SUBJECT, starts: [], homes }),
    ];
    for (const seed of upTo(1000)) {
      evidence.add(game(random, seed, { firstSeat: 400 }));
      evidence.addRotated(game(random, seed, { firstSeat: 400 }));
    }
    expect(
      atEnd(evidence).findings.filter(({ text }) => /home 1|seat 1/i.test(text)),
    ).toMatchObject([
      { text: expect.stringMatching(/^Seat 1, who starts on home 1, wins/), places: ['1'] },
      { text: expect.stringMatching(/^It is the order of play: wherever it starts, seat 1 wins/) },
    ]);
    const { rows } = figuresOf(evidence).find(({ id }) => id === 'starts')!;
    expect(rows.map(({ seat }) => seat)).toEqual(SEATS);
  });

  test('finds a start region that wins too often', () => {
    const { fairness, findings } = atEnd(evidenceOf(1, 1000, { north: true }));
    expect(fairness.text).toMatch(
      /^A player who starts on north wins 3\d% \(\d+–\d+\), against a fair 25%\.$/,
    );
    expect(findings[0].places).toEqual(['north']);
  });
});
