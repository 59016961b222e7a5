import { STEPS, type Step, type Work } from './steps.ts';

/** A way through the steps. They may be done in any order, and one that is done stays done. */
export class Guide {
  /** For each step. */
  passed = $state.raw<readonly boolean[]>(STEPS.map(() => false));
  readonly #atFirst: Work;

  constructor(atFirst: Work) {
    this.#atFirst = atFirst;
  }

  /** The first that is neither done nor skipped. */
  get step(): Step | undefined {
    return STEPS.find((_, index) => !this.passed[index]);
  }

  follow(now: Work): void {
    this.#pass((step) => step.isDone(now, this.#atFirst));
  }

  skip(): void {
    const { step: current } = this;
    this.#pass((step) => step === current);
  }

  #pass(isPassed: (step: Step) => boolean): void {
    this.passed = STEPS.map((step, index) => this.passed[index] || isPassed(step));
  }
}
