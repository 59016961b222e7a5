import type { Icon } from './icon.ts';

export interface MenuAction {
  label: string;
  run: () => void;
  icon?: Icon;
  shortcut?: string;
  disabled?: boolean;
  checked?: boolean;
}

export type MenuItem = MenuAction | { label: string; icon?: Icon; items: MenuItem[] } | 'separator';
