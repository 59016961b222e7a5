/** The study by self-play, in which planners learn their habits for a scenario. */
export {
  type Block,
  type BlockResult,
  type StudySubject,
  isTooLargeToStudy,
  playBlock,
  studySubjectOf,
} from './simulation/study/block.ts';
export { type StudyStore, findStudy, keepStudy, studyKey } from './simulation/study/cache.ts';
export {
  STUDY_TITLE,
  type StudyReport,
  progressText,
  reportOf,
} from './simulation/study/lessons.ts';
export {
  BLOCKS_IN_A_ROUND,
  MOST_STUDY_GAMES,
  type Study,
  type StudyProgress,
  runStudy,
} from './simulation/study/study.ts';
