import ChartColumn from '@lucide/svelte/icons/chart-column';
import Hexagon from '@lucide/svelte/icons/hexagon';
import Printer from '@lucide/svelte/icons/printer';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import type { Component } from 'svelte';
import type { Icon } from '../../ui/icon.ts';
import type { ScenarioDocument } from '../document/scenario-document.svelte.ts';
import type { TabId } from '../tabs.ts';

type TabComponent = Component<{ doc: ScenarioDocument }>;

export interface Tab {
  id: TabId;
  label: string;
  icon: Icon;
  load(): Promise<TabComponent>;
}

const LOADERS = import.meta.glob<TabComponent>('../../{editor,rules,lab,print}/*Tab.svelte', {
  import: 'default',
});

function tab(id: TabId, label: string, icon: Icon, folder: string): Tab[] {
  const path = `../../${folder}/${label}Tab.svelte`;
  return path in LOADERS ? [{ id, label, icon, load: LOADERS[path] }] : [];
}

export const TABS: readonly Tab[] = [
  ...tab('map', 'Map', Hexagon, 'editor'),
  ...tab('rules', 'Rules', ScrollText, 'rules'),
  ...tab('balance', 'Balance', ChartColumn, 'lab'),
  ...tab('print', 'Print', Printer, 'print'),
];
