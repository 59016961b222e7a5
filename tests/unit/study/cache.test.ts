import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findStudy, keepStudy, studyKey } from '../../../analysis/simulation/study/cache.ts';
import { DiskCache, cacheFolder } from '../../../platform/disk/cache.ts';
import { BOT_CASES } from '../../support/bot-cases.ts';
import { scratchFolder } from '../../support/cli.ts';

const { chain, loan } = BOT_CASES;
const settings = { players: 4 };
const key = studyKey(chain, settings);
const study = { habits: { weights: { 'item:yarn': 2 } }, features: ['item:yarn'], games: 96 };

describe('the key of a study', () => {
  it('leaves out words and looks', () => {
    const yarn = { ...chain.rules!.items!.yarn, name: 'thread', look: { colour: '#ffffff' } };
    const rules = { ...chain.rules, items: { ...chain.rules!.items, yarn } };
    const reworded = { ...chain, id: 'other', title: 'Other', story: 'Once.', rules };
    expect(studyKey(reworded, { players: 4, trades: true, turnLimit: 1000 })).toBe(key);
  });

  it('follows the rules, the board, the settings and the start', () => {
    const keys = [
      key,
      studyKey(loan, settings),
      studyKey({ ...chain, pointsToWin: 9 }, settings),
      studyKey({ ...chain, board: { ...chain.board, harbours: [] } }, settings),
      studyKey(chain, { players: 3 }),
      studyKey(chain, { ...settings, trades: false }),
      studyKey(chain, { ...settings, turnLimit: 50 }),
      studyKey(chain, settings, study.habits),
    ];
    expect(new Set(keys).size).toBe(keys.length);
  });
});

describe('the cache', () => {
  const folder = scratchFolder();

  it('gives back what it was given, and nothing that is damaged', async () => {
    const cache = new DiskCache('studies', folder);
    expect(await findStudy(cache, key)).toBeUndefined();
    await keepStudy(cache, key, study);
    expect(await findStudy(cache, key)).toEqual(study);
    const file = join(folder, 'studies', readdirSync(join(folder, 'studies'))[0]);
    const text = readFileSync(file, 'utf8');
    for (const damaged of ['', 'null', '{}', text.slice(0, 40), text.replace(':2', ':3')]) {
      writeFileSync(file, damaged);
      expect(await findStudy(cache, key), damaged).toBeUndefined();
    }
  });

  it('does without a folder that cannot be made', async () => {
    writeFileSync(join(folder, 'file'), '');
    const cache = new DiskCache('studies', join(folder, 'file'));
    await keepStudy(cache, key, study);
    expect(await findStudy(cache, key)).toBeUndefined();
  });

  it('is where each system keeps caches, and elsewhere in tests', () => {
    expect(cacheFolder({}, 'linux')).toBe(join(homedir(), '.cache/hexwright'));
    expect(cacheFolder({ XDG_CACHE_HOME: folder }, 'linux')).toBe(join(folder, 'hexwright'));
    expect(cacheFolder({}, 'darwin')).toBe(join(homedir(), 'Library/Caches/Hexwright'));
    expect(cacheFolder({ LOCALAPPDATA: folder }, 'win32')).toBe(join(folder, 'Hexwright/Cache'));
    expect(cacheFolder()).toContain('test-cache');
  });
});
