// Today's planner against three of the released one, on `classic`. TRADES=1 lets them trade.
import { compileGame } from '../../engine/game.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { PLAYERS, fixtures, numberFromEnvironment, reportMatch } from './matches/match.ts';
import { againstRelease } from './matches/release.ts';

const trades = numberFromEnvironment('TRADES', 0) > 0;
const program = compileGame(findShippedScenario('classic')!, { players: PLAYERS, trades });
const play = await againstRelease(program, trades);
const scores = fixtures(4000).map((fixture) => play(fixture));
reportMatch('classic, against the released planner', scores, 32);
