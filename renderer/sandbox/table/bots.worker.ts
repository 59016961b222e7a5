import { expose } from 'comlink';
import { BotTable } from '../../../engine/playtest/bot-table.ts';

expose(BotTable);
