import { expect, test } from 'vitest';
import { nativeMenus } from '../../../renderer/app/commands/menus.ts';
import { searchCommands } from '../../../renderer/app/commands/search.ts';
import { matchesShortcut, shortcutLabel } from '../../../renderer/ui/shortcuts.ts';
import { typedNumber } from '../../../renderer/ui/typed-number.ts';

const press = (key, code, held = '') => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('cmd'),
  shiftKey: held.includes('shift'),
  altKey: held.includes('alt'),
});

test.each([
  ['Mod+S', press('s', 'KeyS', 'ctrl'), false, true],
  ['Mod+S', press('s', 'KeyS', 'cmd'), true, true],
  ['Mod+S', press('s', 'KeyS', 'ctrl'), true, false],
  ['Mod+S', press('S', 'KeyS', 'ctrl shift'), false, false],
  ['S', press('s', 'KeyS', 'ctrl'), false, false],
  ['Mod+S', press('ы', 'KeyS', 'ctrl'), false, true],
  ['Mod+Z', press('y', 'KeyZ', 'ctrl'), false, false],
  ['Shift+1', press('!', 'Digit1', 'shift'), false, true],
  ['+', press('+', 'Equal', 'shift'), false, true],
])('%s against %o (macOS: %s) is %s', (shortcut, event, mac, matches) => {
  expect(matchesShortcut(shortcut, event, mac)).toBe(matches);
});

test('a shortcut is written as each platform writes it', () => {
  expect(shortcutLabel('Mod+Shift+S', false)).toBe('Ctrl+Shift+S');
  expect(shortcutLabel('Mod+Shift+S', true)).toBe('⇧⌘S');
});

test.each([
  ['2,000', true, 2000],
  ['20 000', true, 20_000],
  ['45,9', false, 45.9],
  ['1.250', false, 1.25],
  ['−2', true, -2],
  ['many', true, NaN],
])('“%s” typed where whole is %s means %d', (text, whole, number) => {
  expect(typedNumber(text, { whole })).toBe(number);
});

const command = (id, label, more = {}) => ({ id, label, run() {}, ...more });

test('menus come in the usual order, with a line between groups', () => {
  const menus = nativeMenus([
    command('manual', 'Manual', { menu: 'Help' }),
    command('brush', 'Brush', { menu: 'Map' }),
    command('new', 'New', { menu: 'File' }),
    command('pack', 'Pack', { menu: 'File', group: 'Export' }),
    command('save', 'Save', { menu: 'File', enabled: () => false }),
    command('nudge', 'Nudge'),
  ]);
  expect(menus.map(({ label }) => label)).toEqual(['File', 'Map', 'Help']);
  expect(menus[0].items).toMatchObject([
    { command: 'new', enabled: true },
    { command: 'save', enabled: false },
    'separator',
    { command: 'pack' },
  ]);
});

test('the palette puts a label that starts with the query before a keyword', () => {
  const all = [
    command('a', 'Export a pack', { keywords: 'save' }),
    command('b', 'Undo'),
    command('c', 'Quick save'),
    command('d', 'Save as'),
  ];
  expect(searchCommands(all, ' SAVE').map(({ id }) => id)).toEqual(['d', 'c', 'a']);
});
