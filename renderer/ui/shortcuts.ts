/** A shortcut is written like `Mod+Shift+S`, `B` or `F5`. `Mod` is Cmd on macOS and Ctrl elsewhere. */

export const IS_MAC = typeof navigator !== 'undefined' && /Mac/.test(navigator.platform);

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const KEY_LABELS = new Map([
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['Escape', 'Esc'],
  ['Delete', 'Del'],
  ['-', '−'],
]);

const MAC_MODIFIERS = new Map([
  ['Alt', '⌥'],
  ['Shift', '⇧'],
  ['Mod', '⌘'],
]);

export function parseShortcut(shortcut: string): { modifiers: string[]; key: string } {
  const parts = shortcut.split(/\+(?!$)/);
  return { modifiers: parts.slice(0, -1), key: parts[parts.length - 1] };
}

export const hasMod = (event: Pick<KeyPress, 'ctrlKey' | 'metaKey'>, mac = IS_MAC): boolean =>
  mac ? event.metaKey : event.ctrlKey;

/** What a press may be called: the character typed and, where that misleads, the key's own name. */
function namesOf({ key, code, shiftKey, altKey }: KeyPress): string[] {
  const printed = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const disguised = /[^ -~]/.test(key) || altKey || (shiftKey && code.startsWith('Digit'));
  return [key === ' ' ? 'Space' : key, ...(printed && disguised ? [printed] : [])];
}

export function matchesShortcut(shortcut: string, event: KeyPress, mac = IS_MAC): boolean {
  const { modifiers, key } = parseShortcut(shortcut);
  // Whether a symbol needs Shift depends on the keyboard.
  const anyShift = /^\W$/.test(key) && !modifiers.includes('Shift');
  return (
    namesOf(event).some((name) => name.toLowerCase() === key.toLowerCase()) &&
    hasMod(event, mac) === modifiers.includes('Mod') &&
    !hasMod(event, !mac) &&
    event.altKey === modifiers.includes('Alt') &&
    (anyShift || event.shiftKey === modifiers.includes('Shift'))
  );
}

export function shortcutLabel(shortcut: string, mac = IS_MAC): string {
  const { modifiers, key } = parseShortcut(shortcut);
  const keyLabel = KEY_LABELS.get(key) ?? key;
  if (!mac) return [...modifiers.map((name) => name.replace('Mod', 'Ctrl')), keyLabel].join('+');
  const symbols = [...MAC_MODIFIERS].filter(([name]) => modifiers.includes(name));
  return symbols.map(([, symbol]) => symbol).join('') + keyLabel;
}

export function isTextField(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || target.matches('input, textarea');
}
