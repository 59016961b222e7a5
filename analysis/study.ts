/** The study by self-play, in which planners learn their habits for a scenario. */
export { type StudyStore, findStudy, studyKey } from './simulation/study/cache.ts';
export { STUDY_TITLE, type StudyReport, progressText } from './simulation/study/lessons.ts';
export { MOST_STUDY_GAMES, type Study, type StudyProgress } from './simulation/study/study.ts';
