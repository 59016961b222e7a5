/** Looks for versions that meet the goals: along one line at a time, and then on from the best. */
import { lowest, sum } from '../../../common/lists.ts';
import type { OptionValue } from '../../../schema/format.ts';
import type { Bench } from '../experiments/bench.ts';
import type { Parameter } from '../versions/variants.ts';
import { type Edits, NO_EDITS } from './edits.ts';
import { FAIR_GOAL, type Goal, NEAR } from './goals.ts';
import { fairerTokens } from './tokens.ts';

export interface Candidate {
  edits: Edits;
  /** By goal, as far as they have been measured. */
  misses: Map<Goal, number>;
  /** Nothing, if it cannot be played. */
  bench: Bench | undefined;
}

/** One number that can be raised or lowered, standing for one parameter or several. */
interface Line {
  value: number;
  range: [number, number];
  slope: number;
  valuesAt(value: number): Edits['values'];
}

const MOST_CANDIDATES = 90;
const MOST_ON_A_LINE = 7;
const MOST_TOKEN_ROUNDS = 7;
/** How many parameters, or sets of them, one offer may change. */
const DEEPEST = 3;
const BEAM = 2;

const ENOUGH = 4;
const ROLES: Parameter['role'][] = ['price', 'points', 'option', 'amount', 'target', 'label'];

export const lossOf = ({ misses }: Candidate): number => sum(misses.values(), Math.abs);

export class Search {
  readonly #goals: readonly Goal[];
  readonly #parameters: readonly Parameter[];
  readonly #movesTokens: boolean;
  readonly #benchFor: (edits: Edits) => Promise<Bench | undefined>;
  readonly #tried = new Map<string, Candidate>();

  constructor(
    goals: readonly Goal[],
    parameters: readonly Parameter[],
    movesTokens: boolean,
    benchFor: (edits: Edits) => Promise<Bench | undefined>,
  ) {
    this.#goals = goals;
    this.#parameters = parameters;
    this.#movesTokens = movesTokens;
    this.#benchFor = benchFor;
  }

  /** The scenario as it stands is not counted. */
  get tried(): number {
    return Math.max(0, this.#tried.size - 1);
  }

  /** The best version that each line gave, the nearest to the goals first. */
  async run(): Promise<Candidate[]> {
    const start = await this.#measured(NO_EDITS, this.#goals);
    const found = new Set<Candidate>();
    const near = (): number => [...found].filter((candidate) => lossOf(candidate) <= NEAR).length;
    let frontier = [start];
    for (let depth = 0; depth < DEEPEST && near() === 0; depth++) {
      const next: Candidate[] = [];
      for (const base of frontier) {
        for await (const { edits } of this.#improvementsOn(base)) {
          const candidate = await this.#measured(edits, this.#goals);
          if (candidate === start || !Number.isFinite(lossOf(candidate))) continue;
          found.add(candidate);
          if (lossOf(candidate) < lossOf(base) + NEAR) next.push(candidate);
          if (near() >= ENOUGH) break;
        }
      }
      frontier = this.#ranked(next).slice(0, BEAM);
    }
    return this.#ranked([...found]);
  }

  async *#improvementsOn(base: Candidate): AsyncGenerator<Candidate> {
    const goal =
      lowest(this.#goals, (each) => -Math.abs(base.misses.get(each) ?? 0)) ?? this.#goals[0];
    if (goal === FAIR_GOAL && this.#movesTokens) {
      const steps = await this.#moveTokens(base);
      yield* steps;
      if (steps.some((step) => step.misses.get(goal) === 0)) return;
    }
    const free = this.#parameters
      .filter(
        (parameter) => goal.turnsOn(parameter) && !Object.hasOwn(base.edits.values, parameter.id),
      )
      .sort((a, b) => rankOf(a, goal) - rankOf(b, goal));
    const prices = allPrices(free, goal);
    if (prices && !this.#isSpent) yield await this.#along(prices, base, goal);
    for (const parameter of free) {
      if (this.#isSpent) return;
      const { id, value, range, choices = [] } = parameter;
      const valuesAt = (at: OptionValue): Edits['values'] => ({ [id]: at });
      if (range)
        yield await this.#along(
          { value: Number(value), range, slope: goal.slopeOf(parameter), valuesAt },
          base,
          goal,
        );
      for (const choice of choices.filter((other) => other.value !== value))
        yield await this.#measured(withValues(base.edits, valuesAt(choice.value)), [goal]);
    }
  }

  /** Strides out until the goal is met or passed, and then halves the gap. */
  async #along(line: Line, base: Candidate, goal: Goal): Promise<Candidate> {
    const start = base.misses.get(goal) ?? 0;
    const seen = new Map([[line.value, base]]);
    const missAt = async (value: number): Promise<number> => {
      const candidate = await this.#measured(withValues(base.edits, line.valuesAt(value)), [goal]);
      seen.set(value, candidate);
      return candidate.misses.get(goal) ?? Infinity;
    };
    const ways =
      line.slope && Number.isFinite(start) ? [-Math.sign(start) * line.slope || 1] : [1, -1];
    for (const way of ways) {
      let [short, shortMiss] = [line.value, start];
      let over: number | undefined;
      for (let probes = 0; probes < MOST_ON_A_LINE && !this.#isSpent; probes++) {
        const value =
          over === undefined ? stride(line, short, way, shortMiss) : Math.round((short + over) / 2);
        if (seen.has(value)) break;
        const miss = await missAt(value);
        if (miss === 0) return seen.get(value) ?? base;
        const isWorse = Math.abs(miss) > Math.abs(shortMiss) + (goal === FAIR_GOAL ? 0 : NEAR);
        const isPast = !Number.isFinite(miss) || miss * start < 0;
        if (isPast) over = value;
        else if (isWorse && !line.slope) break;
        else [short, shortMiss] = [value, miss];
      }
    }
    const others = [...seen.values()].filter((candidate) => candidate !== base);
    return lowest(others, ({ misses }) => Math.abs(misses.get(goal) ?? Infinity)) ?? base;
  }

  /** Each round plays the map, and swaps tokens by how that went. Gives the best rounds. */
  async #moveTokens(base: Candidate): Promise<Candidate[]> {
    const missOf = ({ misses }: Candidate): number => misses.get(FAIR_GOAL) ?? Infinity;
    const steps: Candidate[] = [];
    let [latest, daring] = [base, 1];
    for (let round = 0; round < MOST_TOKEN_ROUNDS && latest.bench && missOf(latest) > 0; round++) {
      const numbers = { ...latest.edits.numbers, ...fairerTokens(latest.bench, daring) };
      const next = await this.#measured({ ...latest.edits, numbers }, [FAIR_GOAL]);
      if (next === latest) break;
      steps.push(next);
      if (missOf(next) >= missOf(latest)) daring *= 0.7;
      latest = next;
    }
    return steps.sort((a, b) => missOf(a) - missOf(b)).slice(0, ENOUGH - 1);
  }

  /** Of those that do as well, the gentlest first: by the most that any one number is multiplied by. */
  #ranked(candidates: Candidate[]): Candidate[] {
    const strainOf = ({ edits: { values, numbers } }: Candidate): number =>
      Math.max(
        Object.keys(numbers).length,
        ...this.#parameters.map(
          ({ id, value }) => Math.abs(Math.log(Number(values[id] ?? value) / Number(value))) || 0,
        ),
      );
    return candidates.toSorted((a, b) => lossOf(a) - lossOf(b) || strainOf(a) - strainOf(b));
  }

  get #isSpent(): boolean {
    return this.#tried.size >= MOST_CANDIDATES;
  }

  async #measured(edits: Edits, goals: readonly Goal[]): Promise<Candidate> {
    const key = JSON.stringify(
      [edits.values, edits.numbers].map((part) => Object.entries(part).sort()),
    );
    const candidate = this.#tried.get(key) ?? {
      edits,
      misses: new Map(),
      bench: await this.#benchFor(edits),
    };
    this.#tried.set(key, candidate);
    for (const goal of goals.filter((each) => !candidate.misses.has(each)))
      candidate.misses.set(goal, candidate.bench ? await goal.miss(candidate.bench) : Infinity);
    return candidate;
  }
}

const withValues = (edits: Edits, values: Edits['values']): Edits => ({
  ...edits,
  values: { ...edits.values, ...values },
});

/** Those whose effect is foreseen come first. */
const rankOf = (parameter: Parameter, goal: Goal): number =>
  ROLES.indexOf(parameter.role) + (goal.slopeOf(parameter) ? 0 : ROLES.length);

function stride({ range: [least, most] }: Line, from: number, way: number, miss: number): number {
  const factor = Math.abs(miss) > 1 ? 2 : 1.3;
  const size = Math.abs(from);
  const step = from * way >= 0 ? size * (factor - 1) : size * (1 - 1 / factor);
  return Math.max(least, Math.min(most, from + way * Math.max(1, Math.round(step))));
}

/** The prices in resources, raised or lowered in step, by the number of cards that they come to. */
function allPrices(parameters: readonly Parameter[], goal: Goal): Line | undefined {
  const prices = parameters.filter(
    (parameter) => parameter.isInResources && goal.slopeOf(parameter),
  );
  if (prices.length < 2) return undefined;
  const total = sum(prices, ({ value }) => Number(value));
  return {
    value: total,
    range: [prices.length, sum(prices, ({ range }) => range?.[1] ?? 0)],
    slope: goal.slopeOf(prices[0]),
    valuesAt(cards) {
      let [written, given] = [0, 0];
      const values = prices.map(({ id, value }): [string, number] => {
        written += Number(value);
        const amount = Math.max(1, Math.round((written * cards) / total) - given);
        given += amount;
        return [id, amount];
      });
      return Object.fromEntries(values);
    },
  };
}
