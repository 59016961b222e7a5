/** What a worker is told when it starts, and what it answers. */
import type { BotName } from '../../engine/bots/bot.ts';
import type { GameSettings } from '../../engine/compile/compile.ts';
import type { GameRecord } from '../../engine/simulation/record.ts';
import type { Tally } from '../../engine/simulation/tally.ts';
import type { Scenario } from '../../schema/format/scenario.ts';

export interface Table {
  scenario: Scenario;
  settings: GameSettings;
  /** One for each seat. */
  bots: BotName[];
  /** Whether each game's record is wanted, besides the tally. */
  recording?: boolean;
}

export interface Batch {
  tally: Tally;
  records: GameRecord[];
}
