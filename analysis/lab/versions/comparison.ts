/** A paired comparison of two versions that were played on the same seeds. */
import type { GameRecord } from '../../simulation/record.ts';
import { commonSeating, namedContenders } from '../contenders.ts';
import { Count, creditOf, totalPoints, totalUses } from '../counts.ts';
import {
  type Finding,
  type Hypothesis,
  significantFindings,
  withExampleGame,
} from '../findings/hypotheses.ts';
import { type Unit, amount, intervalText, pointsText, valueText } from '../format.ts';
import { FEEL, type Measure, ROUNDS, TURNS, UNFINISHED } from '../measures.ts';
import { type Estimate, Mean, asExtreme, shareOf } from '../statistics.ts';
import type { Subject } from '../subject.ts';

export interface Change {
  id: string;
  name: string;
  unit: Unit;
  /** The seeds for which both versions have this figure. */
  pairs: number;
  before: Estimate;
  after: Estimate;
  difference: Estimate;
  /** Whether it is statistically significant. */
  shown: boolean;
}

export const ifDecided =
  (of: Measure['of']): Measure['of'] =>
  (record) =>
    record.winners.length > 0 ? of(record) : undefined;

function measuresOf(before: Subject, after: Subject): Measure[] {
  const contenders = namedContenders(commonSeating([before, after])).map(
    ({ id, name, who, seats }): Measure => ({
      id,
      name: `${name} wins`,
      unit: 'share',
      of: ifDecided((record) => creditOf(record, seats)),
      says: (value) => `${who} wins ${value}`,
    }),
  );
  const shared = after.rules.filter(
    ({ id, kind, isBookkeeping }) =>
      kind !== 'ending' && !isBookkeeping && before.rules.some((rule) => rule.id === id),
  );
  const rules = shared.map(({ id, title, added }): Measure => ({
    id: `rule:${id}`,
    name: title,
    unit: 'number',
    of: (record) => totalUses(record, id),
    says: (value) => `“${title}” is used ${value} times a game`,
    rule: added ? id : undefined,
  }));
  const sources = after.pointSources
    .filter(({ id, added }) => added && before.pointSources.some((source) => source.id === id))
    .map(({ id, name }): Measure => ({
      id: `points:${id}`,
      name: `All players’ points from “${name}”`,
      unit: 'number',
      of: (record) => totalPoints(record, id),
      says: (value) => `The players have ${value} points from “${name}” between them`,
    }));
  return [
    ...contenders,
    TURNS,
    ...(before.hasExtraTurns || after.hasExtraTurns ? [ROUNDS] : []),
    ...FEEL,
    {
      id: 'leader',
      name: 'Early leader wins',
      unit: 'share',
      of: ifDecided((game) => (game.earlyLeader ? creditOf(game, [game.earlyLeader]) : undefined)),
      says: (value) => `The early leader wins ${value}`,
    },
    UNFINISHED,
    ...sources,
    ...rules,
  ];
}

/** One figure, in pairs of games. */
export class Pairs {
  readonly measure: Measure;
  readonly before = new Mean();
  readonly after = new Mean();
  readonly difference = new Mean({ signed: true });
  readonly rose = new Count();
  readonly fell = new Count();

  constructor(measure: Measure) {
    this.measure = measure;
  }

  add(first: GameRecord, second: GameRecord): void {
    const [before, after] = [this.measure.of(first), this.measure.of(second)];
    if (before === undefined || after === undefined) return;
    this.before.add(before);
    this.after.add(after);
    this.difference.add(after - before);
    if (after !== before) (after > before ? this.rose : this.fell).add(second.seed);
  }

  change(shown: boolean): Change {
    const { measure, before, after, difference } = this;
    const { id, name, unit } = measure;
    return {
      id,
      name,
      unit,
      pairs: difference.count,
      before: estimateOf(before, unit),
      after: estimateOf(after, unit),
      difference: difference.estimate,
      shown,
    };
  }

  /** By the sign test: if the versions are alike, a figure is as likely to rise as to fall. */
  get pValue(): number {
    const [along, against] = this.#moves.map(({ games }) => games);
    return along > against ? asExtreme(along, along + against, 0.5) : 1;
  }

  /** The pairs that differ as the means do, and those that differ the other way. */
  get #moves(): Count[] {
    return this.difference.sum > 0 ? [this.rose, this.fell] : [this.fell, this.rose];
  }

  hypothesis(names: Names): Hypothesis {
    const { measure, pValue } = this;
    const [change, [along]] = [this.difference.estimate, this.#moves];
    const [before, after] = [this.before, this.after].map(({ estimate }) =>
      valueText(estimate.value, measure.unit),
    );
    return {
      pValue,
      toFinding: () =>
        withExampleGame(along.seed, {
          id: measure.id,
          topic: 'change',
          tone: 'info',
          text: `${measure.says(after)} with ${names.after}, against ${before} with ${names.before}.`,
          advice: `The change is ${changeText(change, measure.unit)}.`,
          rule: measure.rule,
        }),
    };
  }
}

const estimateOf = ({ estimate, sum, count }: Mean, unit: Unit): Estimate =>
  unit === 'share' ? shareOf(sum, count) : estimate;

/** Such as "+4 percentage points (1–7)". */
export function changeText(change: Estimate, unit: Unit): string {
  const size = unit === 'share' ? pointsText(change.value) : amount(change.value);
  return `${change.value > 0 ? '+' : ''}${size} (${intervalText(change, unit)})`;
}

/** What the versions are called within a sentence. */
export interface Names {
  before: string;
  after: string;
}

export interface Differences {
  changes: Change[];
  findings: Finding[];
  /** Whether no figure differed in any game. */
  identical: boolean;
}

/** Uses of the base game's rules follow the length of a game, and would drown the other changes. */
export const isNotable = ({ id, rule }: Finding): boolean =>
  rule !== undefined || !id.startsWith('rule:');

export class Comparison {
  readonly all: Pairs[];

  constructor(before: Subject, after: Subject) {
    const isRelevant = ({ id }: Measure): boolean => after.allPlanners || id === 'unfinished';
    this.all = measuresOf(before, after)
      .filter(isRelevant)
      .map((measure) => new Pairs(measure));
  }

  add(before: GameRecord, after: GameRecord): void {
    for (const pairs of this.all) pairs.add(before, after);
  }

  get isIdentical(): boolean {
    return this.all.every(({ rose, fell }) => rose.games + fell.games === 0);
  }

  differences(names: Names, risk: number): Differences {
    const hypotheses = this.all.map((pairs) => pairs.hypothesis(names));
    const findings = significantFindings(hypotheses, risk);
    const changes = this.all.map((pairs) =>
      pairs.change(findings.some(({ id }) => id === pairs.measure.id)),
    );
    const told = findings.some(isNotable) ? findings.filter(isNotable) : findings;
    return { changes, findings: told, identical: this.isIdentical };
  }
}
