import { expect, test } from 'vitest';
import { Backlog } from '../../../renderer/board/backlog.ts';

test('repainting stops when a frame’s time is spent, and goes on with the oldest that is in view', () => {
  let clock = 0;
  const backlog = new Backlog<string>(12, () => clock);
  const frame = (inView: string) => {
    let painted = '';
    const isDone = backlog.work(new Set(inView), (tile) => {
      painted += tile;
      clock += 10;
    });
    return [painted, isDone];
  };
  for (const tile of 'abcde') backlog.add(tile);
  expect(frame('abce')).toEqual(['ab', false]);
  backlog.add('a');
  expect([frame('abce'), frame('abce'), frame('d')]).toEqual([
    ['ce', false],
    ['a', true],
    ['d', true],
  ]);
});
