import type { LucideIcon } from '@lucide/svelte';

export type Icon = LucideIcon;

export type Side = 'top' | 'right' | 'bottom' | 'left';
