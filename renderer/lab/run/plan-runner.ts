/** What a worker does for the lab. */
import {
  type ExampleGame,
  type Finding,
  type GameRecord,
  type Plan,
  type ReportedStudy,
  type Subject,
  exampleGame,
  recordGame,
  subjectOf,
  withHabits,
} from '../../../analysis/lab.ts';
import { findProblems } from '../../../analysis/maps.ts';
import {
  type Block,
  type BlockResult,
  type Study,
  type StudySubject,
  playBlock,
  reportOf,
  studySubjectOf,
} from '../../../analysis/study.ts';
import type { Habits } from '../../../engine/bots.ts';
import { type CompiledScenario, compileGame } from '../../../engine/game.ts';
import { isError } from '../../../schema/format.ts';

export class PlanRunner {
  readonly #plan: Plan;
  readonly #programs: CompiledScenario[] = [];

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** Throws, with a sentence, if a version cannot be played. */
  subjects(): Subject[] {
    const { versions, bots, settings } = this.#plan;
    return versions.map(({ scenario, phrase }, index) => {
      const { min, max } = scenario.players;
      const fits = settings.players >= min && settings.players <= Math.max(min, max);
      const reason = fits
        ? findProblems(scenario).find(isError)?.message
        : `It is not for ${settings.players} players.`;
      if (reason) throw new Error(versions.length > 1 ? `With ${phrase}: ${reason}` : reason);
      return subjectOf(this.#program(index), bots);
    });
  }

  studySubject(version: number): StudySubject {
    return studySubjectOf(this.#program(version));
  }

  practise(version: number, block: Block): BlockResult {
    return playBlock(this.#program(version), block);
  }

  report(version: number, study: Study): ReportedStudy {
    return { ...study, ...reportOf(study, this.#program(version)) };
  }

  /** One seed's game of each version. `habits` is by version. */
  round(seed: number, habits: readonly Habits[]): GameRecord[] {
    const { versions, bots } = this.#plan;
    return versions.map((_, index) =>
      recordGame(this.#program(index), seed, withHabits(bots, habits[index])),
    );
  }

  example(version: number, game: Finding['game'], habits: Habits): ExampleGame {
    return exampleGame(this.#program(version), withHabits(this.#plan.bots, habits), game);
  }

  #program(version: number): CompiledScenario {
    const { versions, settings } = this.#plan;
    return (this.#programs[version] ??= compileGame(versions[version].scenario, settings));
  }
}
