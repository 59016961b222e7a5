/** The bots, which play any rules. */
export { type BotRequest, BotRunner } from './bots/bot-runner.ts';
export { BOT_NAMES, type BotName, createBot, isBotName } from './bots/bot.ts';
export { WEIGHTS } from './bots/evaluation/weights.ts';
export type { Habits } from './bots/habits.ts';
export { featuresOf } from './bots/study/study.ts';
