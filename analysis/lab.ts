/** Simulated games, and what they show of a scenario. */
export { Evidence } from './lab/evidence.ts';
export { type ExampleGame, exampleGame } from './lab/example-game.ts';
export {
  Experiment,
  type Plan,
  type ReportedStudy,
  type Results,
  type VersionResults,
} from './lab/experiment.ts';
export { type Assessment, type Verdict, assess, troubleText } from './lab/findings/assess.ts';
export { FAIR_MARGIN, gapsOf } from './lab/findings/fairness.ts';
export { BAR_FOR_FINDINGS, type Finding, riskAfter } from './lab/findings/hypotheses.ts';
export {
  BOTS_ARE_NOT_PEOPLE,
  type ProgressSample,
  amount,
  estimateText,
  hundredths,
  percent,
  timeLeft,
  valueText,
} from './lab/format.ts';
export { figuresCsv, gamesCsv } from './lab/results/csv.ts';
export { type Figure, figuresOf } from './lab/results/figures.ts';
export { HEAT_KINDS, HEAT_MAPS, type HeatKind, heatOf, placeFigures } from './lab/results/heat.ts';
export { type VersionFinding, changeVerdict, runFindings } from './lab/results/summary.ts';
export {
  type Table,
  changeTable,
  ruleTables,
  runSummary,
  versionTable,
} from './lab/results/tables.ts';
export { type Trend, trendsOf } from './lab/results/trends.ts';
export { type Estimate, shareOf } from './lab/statistics.ts';
export { type Subject, areAllPlanners, subjectOf } from './lab/subject.ts';
export {
  type Parameter,
  type Version,
  addedRules,
  parametersOf,
  sweepVersions,
  withoutRule,
} from './lab/versions/variants.ts';
export { type Player, withHabits } from './simulation/play.ts';
export { type GameRecord, recordGame } from './simulation/record.ts';
export {
  type SeedRange,
  type Tally,
  type Trouble,
  addGame,
  addTally,
  emptyTally,
  seedsOf,
  simulate,
} from './simulation/simulate.ts';
