import { describe, expect, test } from 'vitest';
import { Random } from '../../../common/random.ts';
import { BotRunner } from '../../../engine/bots/bot-runner.ts';
import { PlayRecord } from '../../../engine/game/playtest/play-record.ts';
import { Playtest, replay, savedGame, setupOf } from '../../../engine/game/playtest/playtest.ts';
import { writeGame } from '../../../schema/files/write-text.ts';
import { botChoices } from '../../support/bot-choices.ts';
import { opened } from '../../support/files.ts';
import { barring, playUpTo, playedGame, setupFor, stagedGame } from '../../support/playtests.ts';

const logsOf = ({ record }) =>
  [record.line, ...record.others].map((line) => line.map(({ entry }) => entry));

const under = (scenario, { setup, record }) =>
  new Playtest({ ...setup, scenario }, undefined, record.copy());

function reopened(playtest) {
  const file = opened(writeGame(savedGame(playtest))).value;
  return new Playtest(setupOf(file), undefined, PlayRecord.read(file));
}

/** Three lines, of which the last leaves the second and not the first. */
function forked() {
  const playtest = playedGame('classic', 64);
  for (const [cursor, length, stride] of [
    [2, 40, 3],
    [6, 30, 11],
  ]) {
    playtest.seek(cursor);
    playUpTo(playtest, length, stride);
  }
  playtest.switchTo(playtest.branches[1]);
  return playtest;
}

describe('the record of play', () => {
  test('outlasts rules that refuse it, and is all there when they are put back', () => {
    const before = forked();
    const edited = under(barring(before.setup.scenario, before.log[4].choose), before);
    expect([edited.cursor, edited.divergence?.unplayed.length, edited.isLive]).toEqual([
      4,
      60,
      false,
    ]);
    const after = under(before.setup.scenario, reopened(edited));
    expect([after.cursor, after.divergence, logsOf(after)]).toEqual([
      64,
      undefined,
      logsOf(before),
    ]);
  });

  test('keeps the refused moves as another line if play goes on without them', () => {
    const before = playedGame('classic', 64);
    const edited = under(barring(before.setup.scenario, before.log[4].choose), before);
    const [left] = playUpTo(edited, 10).branches;
    expect([edited.divergence, left.steps.length]).toEqual([undefined, 4]);
    const after = under(before.setup.scenario, edited);
    after.switchTo(after.branches[0]);
    expect(after.log).toEqual(before.log);
  });

  test('is saved whole, with each move written once and the present line as the log', () => {
    const playtest = forked();
    const { log } = playtest;
    playtest.seek(20);
    expect(savedGame(playtest)).toMatchObject({
      log,
      cursor: 20,
      lines: [{ after: 2 }, { from: 1, after: 6 }],
    });
    const again = reopened(playtest);
    expect([again.cursor, logsOf(again)]).toEqual([20, logsOf(playtest)]);
    expect(again.record.moveCount).toBe(64 + 38 + 24);
  });

  test('a line that starts from nowhere is refused by its number', () => {
    const read = (line) => () => PlayRecord.read({ log: [], lines: [{ ...line, log: [] }] });
    expect(read({ after: 3 })).toThrow('Line of play 1 starts after move 3 of the log');
    expect(read({ from: 1, after: 0 })).toThrow('of line 1');
  });

  test('a move that was made before leads into its old line, and adds nothing', () => {
    const playtest = reopened(forked());
    const [lines, { revision }] = [logsOf(playtest), playtest.record];
    playtest.seek(0);
    for (const { seat: _seat, ...choice } of lines[2]) playtest.play(choice);
    expect([playtest.log, playtest.record.revision]).toEqual([lines[2], revision]);
    expect(logsOf(playtest)).toEqual(expect.arrayContaining(lines));
    expect(playtest.branches).toHaveLength(2);
  });

  test('taking a card back in the past leaves what came after it', () => {
    const playtest = stagedGame('classic', { holdings: { 'seat-1': { knight: 1 } } }, [
      { choose: 'play-knight' },
    ]);
    const { log } = playUpTo(playtest, 20);
    playtest.seek(1);
    playtest.takeBackTo(0);
    expect([playtest.cursor, logsOf(playtest)]).toEqual([0, [log]]);
  });

  test('no walk through moves, jumps, edits and files loses a line or shows a wrong game', () => {
    const random = new Random(1, 'walk');
    let playtest = playedGame('classic', 70);
    const { scenario } = playtest.setup;
    const barred = barring(scenario, playtest.log[4].choose);
    const seen = new Set<string>();
    const choices = (log) => log.map(({ choose }) => `${choose};`).join('');
    for (let round = 0; round < 80; round++) {
      const { branches: others } = playtest;
      if (round % 3 === 0 && others.length > 0)
        playtest.switchTo(others[random.below(others.length)]);
      playtest.seek(random.below(playtest.steps.length + 1));
      seen.add(choices(playUpTo(playtest, playtest.cursor + 25, 1 + random.below(20)).log));
      if (round % 10 === 0) playtest = under(round % 20 ? scenario : barred, playtest);
      if (round === 45) playtest = reopened(playtest);
    }
    const kept = logsOf(playtest).map(choices);
    expect(kept.length).toBeGreaterThan(30);
    expect([...seen].filter((line) => !kept.some((each) => each.startsWith(line)))).toEqual([]);
    const fresh = replay(playtest.setup, playtest.log).playtest;
    expect(playtest.game.choices()).toEqual(fresh.game.choices());
  });
});

test.each([
  ['classic', ['planner', 'planner', 'random']],
  ['rivers', ['planner', 'planner', 'planner']],
] as const)('bots carry a simulated game of %s on from any moment, exactly', (id, bots) => {
  const setup = setupFor(id, { seats: bots.map((bot) => ({ bot })) });
  const log = botChoices(new Playtest(setup).program, 1, bots);
  const playtest = reopened(replay(setup, log).playtest);
  const whole = playtest.log;
  const table = new BotRunner(playtest.setup);
  for (const cursor of [120, 37]) {
    playtest.seek(cursor);
    for (const entry of table.play({ log: playtest.log, bots, mostMoves: 5000 }))
      playtest.play(entry);
    expect([playtest.log, playtest.branches]).toEqual([whole, []]);
  }
});
