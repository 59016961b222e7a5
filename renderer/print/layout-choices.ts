import BookOpen from '@lucide/svelte/icons/book-open';
import Grid from '@lucide/svelte/icons/grid-2x2';
import MapIcon from '@lucide/svelte/icons/map';
import PackageOpen from '@lucide/svelte/icons/package-open';
import Ruler from '@lucide/svelte/icons/ruler';
import Scissors from '@lucide/svelte/icons/scissors';
import type { Layout } from '../../drawing/print/settings.ts';
import type { Icon } from '../ui/icon.ts';

export interface LayoutChoice {
  readonly title: string;
  readonly text: string;
  readonly icon: Icon;
}

export const LAYOUT_CHOICES: Record<Layout, LayoutChoice> = {
  overview: { title: 'Overview', text: 'One page to set up from', icon: MapIcon },
  kit: {
    title: 'Kit',
    text: 'Rules, and what your boxes lack',
    icon: PackageOpen,
  },
  tiles: { title: 'Tiles', text: 'Hexes, tokens and cards to cut', icon: Scissors },
  poster: { title: 'Poster', text: 'The whole board, to play on', icon: Grid },
  rulebook: { title: 'Rulebook', text: 'What differs from the base game', icon: BookOpen },
  calibration: { title: 'Calibration', text: 'Check the size against a real tile', icon: Ruler },
};
