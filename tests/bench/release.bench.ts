// Today's planner against three of the released one, on `classic`. TRADES=1 lets them trade.
import { compileGame } from '../../engine/game.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { studiedHabits } from '../support/studied.ts';
import { PLAYERS, fixtures, numberFromEnvironment, reportMatch } from './matches/match.ts';
import { againstRelease } from './matches/release.ts';

const trades = numberFromEnvironment('TRADES', 0) > 0;
const [classic, settings] = [findShippedScenario('classic')!, { players: PLAYERS, trades }];
const program = compileGame(classic, settings);
const habits = await studiedHabits(classic, settings);
const play = await againstRelease(program, trades);
const scores = fixtures(4000).map((fixture) => play(fixture, habits));
reportMatch('classic, against the released planner', scores, 32);
