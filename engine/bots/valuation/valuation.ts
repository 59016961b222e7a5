/**
 * Works back from points and endings to what stocks are worth. Each is tried with the others at
 * their present worths, and again whenever one that it leads to has changed.
 */
import { sum } from '../../../common/lists.ts';
import { HORIZONS } from '../evaluation/prospects.ts';
import { WEIGHTS } from '../evaluation/weights.ts';
import type { RuleAnalysis } from '../rule-analysis.ts';
import { unlessFaulty } from '../scout.ts';
import type { Stock, ValuedStock } from '../stocks.ts';
import { type Finding, type Reader, probeReader } from './action-probes.ts';
import { probeFlow, probeHolding } from './holding-probes.ts';
import { type IdleProbe, type Idling, probeIdling } from './idle-probes.ts';
import { Ladder, type Use } from './ladder.ts';
import type { Leads } from './leads.ts';
import type { Recipes } from './recipes.ts';
import type { Workbench } from './workbench.ts';

const MOST_PASSES = 10;
/** Stocks that lead to each other would never quite settle. */
const MOST_CHANGES = 3;
/** Less than this is no worth, and a change by less than this share of it is no change. */
const NOISE = 0.15;
/** The cards that a player has to spend in a round. */
const CARDS_A_ROUND = 4;
const FEW_STOCKS = 16;

/** One stock, and what has been found of it. */
export interface Subject extends Leads {
  valued: ValuedStock;
  idling?: Idling;
  /** What the evaluator sees of its top level by itself. */
  seen?: number;
  /** The same for each of a steady flow of a token. */
  flow?: number;
  use?: Use;
  /** How much trying its actions took in one position. */
  work?: number;
  /** Some action that reads it could never be taken, so it may yet turn out to be of use. */
  isUntried?: boolean;
}

export interface Setting {
  /** Its stocks' worths, and those of keeping tokens, are changed in place. */
  analysis: RuleAnalysis;
  benches: Workbench[];
  /** Forecasts need more positions than actions do. All the others are among these. */
  idleBenches: Workbench[];
  recipes: Recipes;
  forecasts: Pick<IdleProbe, 'fewest' | 'most'>;
  /** For a study, which learns recipes as it goes, and values only what it has seen come about. */
  isSeen?: (stock: Stock) => boolean;
}

export class Valuation {
  private readonly setting: Setting;
  private readonly subjects: Subject[];
  private readonly due: Set<Subject>;
  private mayForecast = false;
  private readonly changes = new Map<Subject, number>();
  /** What each action showed. One is forgotten when the worth of something that it brings changes. */
  private readonly findings = new Map<Reader, Finding>();

  constructor(setting: Setting, subjects: Subject[]) {
    this.setting = setting;
    // Rules are mostly written from the first step to the last, so the last are tried first.
    this.subjects = subjects.toReversed();
    this.due = new Set(subjects);
  }

  /** Says whether any worth changed. Forecasts are slow, so they wait until the worths that they rest on are known. */
  settle(): boolean {
    this.revalueDue();
    this.mayForecast = true;
    for (const subject of this.subjects)
      if (subject.valued.stock.isLasting && !subject.idling) this.due.add(subject);
    this.revalueDue();
    return this.changes.size > 0;
  }

  private revalueDue(): void {
    const { isSeen } = this.setting;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      for (const subject of this.subjects)
        if (isSeen?.(subject.valued.stock) !== false && this.due.delete(subject))
          this.revalue(subject);
    }
  }

  private revalue(subject: Subject): void {
    const { valued } = subject;
    const before = this.summaryOf(valued);
    // It counts for nothing while it is tried, so that only what it leads to shows.
    this.install(valued, [], 0);
    unlessFaulty(() => this.probe(subject));
    const differs = (worth: number, at: number): boolean =>
      Math.abs(worth - before[at]) > NOISE * Math.max(WEIGHTS.point / 3, Math.abs(worth));
    if (!this.summaryOf(valued).some(differs)) return;
    this.changes.set(subject, (this.changes.get(subject) ?? 0) + 1);
    for (const other of this.subjects) {
      const mayChange = other !== subject && (this.changes.get(other) ?? 0) < MOST_CHANGES;
      if (mayChange) this.forget(other, valued);
    }
  }

  private summaryOf({ stock, worths }: ValuedStock): number[] {
    const longest = worths.at(-1) ?? new Array<number>(stock.top + 1).fill(0);
    return [stock.item ? this.setting.analysis.tokenKept[stock.item] : 0, ...longest];
  }

  private forget(subject: Subject, { stock }: ValuedStock): void {
    for (const reader of subject.readers) {
      const deeds = this.findings.get(reader)?.sightings ?? [];
      const bears =
        reader.writes.has(stock.thing) || deeds.some(({ changes }) => changes.has(stock));
      if (bears && this.findings.delete(reader)) this.due.add(subject);
    }
    // Forecasts are slow, so only those that came to nothing are made again.
    const isBlank = subject.idling?.gains.flat().every((gain) => Math.abs(gain) < NOISE);
    if (!isBlank || !this.setting.isSeen || !subject.idling?.leadsTo.has(stock)) return;
    subject.idling = undefined;
    this.due.add(subject);
  }

  private install(valued: ValuedStock, worths: number[][], kept: number, active = worths): void {
    const { analysis, idleBenches } = this.setting;
    const ifAny = (tables: number[][]): number[][] =>
      tables.flat().some((worth) => Math.abs(worth) > NOISE) ? tables : [];
    valued.worths = ifAny(worths);
    valued.activeWorths = ifAny(active);
    if (valued.stock.item) analysis.tokenKept[valued.stock.item] = kept;
    for (const bench of idleBenches) bench.reconsider();
  }

  private probe(subject: Subject): void {
    const { analysis, recipes } = this.setting;
    const { valued } = subject;
    const { stock } = valued;
    const benches = this.benchesFor(stock);
    const { item, isCard, isShared, isFleeting } = stock;
    const { seen, shared, saved } = probeHolding(benches, stock, subject.sets);
    const findings = subject.readers.map((reader) => this.findingOf(stock, reader));
    const sightings = findings.flatMap((finding) => finding.sightings);
    const ladder = new Ladder(stock, seen, sightings, benches.length, recipes);
    const use = ladder.useOfOne();
    const isWild = analysis.wilds.includes(item ?? 0);
    const kept = isWild ? WEIGHTS.spareCard * 1.5 : use.mean > NOISE ? use.kept : 0;

    const keptByLevel = item ? ladder.surplusByLevel(isCard ? 0 : kept) : ladder.keptByLevel();
    const promised = ladder.promised();
    valued.isSpent = kept > 0;
    Object.assign(subject, {
      use,
      seen: seen[stock.top],
      flow: item && seen[stock.top] !== 0 ? probeFlow(benches, stock) : 0,
      work: sum(findings, (it) => it.work),
      isUntried: findings.some((it) => it.sightings.length === 0),
    });

    // What all players share, a rival is as likely to make use of.
    const own = isShared ? 1 / analysis.program.players : 1;
    const tablesWith = (idling?: Idling): number[][] =>
      HORIZONS.map((rounds, horizon) => {
        const held = seen.map((_, level) => {
          const benefit = isFleeting
            ? Math.max(0, saved[level] + sum(findings, (it) => it.once[level]))
            : rounds * saved[level] +
              sum(findings, (it) => it.once[level] + rounds * it.eachRound[level]);
          const later = own * benefit + (idling?.gains[horizon][level] ?? 0);
          const worth =
            own * (shared[level] + promised[level] + keptByLevel[level]) +
            ladder.tempered(later, level);
          return worth + ladder.burden(worth, level);
        });
        const hopes = ladder.hopes(held, CARDS_A_ROUND * (rounds + 1));
        return held.map((worth, level) => worth + own * hopes[level]);
      });
    const active = tablesWith();
    this.install(valued, active, kept);
    // A card that is there to be played is not held for long.
    if (!stock.isLasting || (isCard && kept > 0)) return;
    if (this.mayForecast) subject.idling ??= this.idlingOf(stock, ladder.companions());
    this.install(valued, tablesWith(subject.idling), kept, active);
  }

  /** What a card does varies most with the position, so where there are few they are tried in all. */
  private benchesFor({ isCard }: Stock): Workbench[] {
    const { benches, idleBenches } = this.setting;
    return isCard && this.subjects.length <= FEW_STOCKS ? idleBenches : benches;
  }

  private findingOf(stock: Stock, reader: Reader): Finding {
    const { recipes, isSeen } = this.setting;
    const benches = this.benchesFor(stock);
    const others = reader.others.filter((other) => !other.isFleeting || isSeen?.(other) === true);
    const finding = this.findings.get(reader) ?? probeReader(benches, stock, { ...reader, others });
    this.findings.set(reader, finding);
    if (isSeen) for (const deed of finding.sightings) recipes.note(deed);
    return finding;
  }

  /** What is used up with the stock is left out, or the two would be worth more than their use. */
  private idlingOf(stock: Stock, companions: Set<Stock>): Idling {
    const { analysis, idleBenches: benches, recipes, forecasts, isSeen } = this.setting;
    const hidden = analysis.stocks.filter((it) => companions.has(it.stock));
    const tables = hidden.map((it) => it.activeWorths);
    for (const it of hidden) it.activeWorths = [];

    const made = [...(recipes.of(stock)?.changes ?? [])].filter(
      ([it, change]) => change > 0 && !it.isFleeting,
    );
    const levelAfter = (it: Stock): number => it.start + (new Map(made).get(it) ?? 1);
    const stocks = analysis.stocks.map((it) => it.stock);
    const probe = { ...forecasts, stock, levels: [levelAfter(stock)], context: [], stocks };
    let idling = probeIdling(benches, probe);
    // What comes with others, as a timer does with a flag, may do nothing without them.
    const context = made.flatMap(([it]) =>
      it === stock || it.isState ? [] : [[it, levelAfter(it)] as const],
    );
    if (context.length > 0 && idling.gains.flat().every((gain) => Math.abs(gain) < NOISE)) {
      idling = probeIdling(benches, { ...probe, context });
      idling.gains = idling.gains.map((gains) => gains.map((gain) => gain / (1 + context.length)));
    }
    for (const other of isSeen ? idling.leadsTo : []) if (!other.isShared) recipes.grown.add(other);
    hidden.forEach((it, at) => (it.activeWorths = tables[at]));
    return idling;
  }
}
