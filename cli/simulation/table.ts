/** What a worker is told when it starts. */
import type { BotName } from '../../engine/bots/bot.ts';
import type { GameSettings } from '../../engine/compile/compile.ts';
import type { Scenario } from '../../schema/format/scenario.ts';

export interface Table {
  scenario: Scenario;
  settings: GameSettings;
  /** One for each seat. */
  bots: BotName[];
}
