<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import {
    type Results,
    changeTable,
    changeVerdict,
    ruleTables,
    runFindings,
    runSummary,
    trendsOf,
    versionTable,
  } from '../../../analysis/lab.ts';
  import { commands } from '../../commands/registry.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Select from '../../ui/Select.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import Charts from '../charts/Charts.svelte';
  import { overviewCharts } from '../charts/overview.ts';
  import { trendChart } from '../charts/trend-chart.ts';
  import { EXPORT_NAMES } from '../run/exports.ts';
  import type { Lab } from '../run/lab.svelte.ts';
  import FindingsPanel from './FindingsPanel.svelte';
  import HeatPage from './HeatPage.svelte';
  import StudyCard from './StudyCard.svelte';
  import TableCard from './TableCard.svelte';
  import TroublePage from './TroublePage.svelte';
  import VerdictCard from './VerdictCard.svelte';

  const { results, lab, notices }: { results: Results; lab: Lab; notices: Snippet } = $props();

  type Page = 'versions' | 'overview' | 'rules' | 'board' | 'trouble';

  const plan = $derived(results.plan);
  /** These two start again with each run. */
  let page = $derived<Page>(plan.kind === 'test' ? 'overview' : 'versions');
  let index = $derived(plan.versions.length - 1);

  const version = $derived(results.versions[index]);
  const unfinished = $derived(version.evidence.games - version.evidence.turns.count);
  const pages = $derived<{ value: Page; label: string }[]>([
    ...(plan.kind === 'test'
      ? []
      : [{ value: 'versions' as const, label: plan.swept ? 'Trends' : 'Changes' }]),
    { value: 'overview', label: 'Overview' },
    { value: 'rules', label: 'Mechanics' },
    { value: 'board', label: 'Board' },
    { value: 'trouble', label: unfinished ? `Unfinished (${unfinished})` : 'Unfinished' },
  ]);
  const findings = $derived(
    page === 'versions'
      ? runFindings(results)
      : version.findings.map((finding) => ({ ...finding, version: index })),
  );
</script>

<section
  class={['results', { outgoing: lab.running && lab.running.plan !== plan }]}
  aria-label="Results"
  aria-busy={Boolean(lab.running)}
>
  <div class="bar">
    <Tabs label="Results" value={page} options={pages} onchange={(next) => (page = next)} />
    <div class="tools">
      {#if plan.kind !== 'test' && page !== 'versions'}
        <Select
          label="Version shown"
          value={index}
          options={plan.versions.map(({ name }, value) => ({
            value,
            label: name,
            hint: plan.swept,
          }))}
          onchange={(next) => (index = next)}
        />
      {/if}
      <Menu items={commands.menuItems(EXPORT_NAMES.map((name) => `lab.export-${name}`))}>
        {#snippet trigger(props)}<Button {...props} icon={Download} variant="quiet">
            Export
          </Button>{/snippet}
      </Menu>
    </div>
  </div>
  {#if page === 'board'}
    <div class="notices">{@render notices()}</div>
    <HeatPage {version} />
  {:else}
    {#key page}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="page" tabindex="0">
        {@render notices()}
        {#if page === 'versions' && results.differences}
          <VerdictCard verdict={changeVerdict(results)} />
          {#if plan.swept}<Charts charts={trendsOf(results.versions).map(trendChart)} />{/if}
          <TableCard table={versionTable(results)} />
          <TableCard table={changeTable(results, results.differences)} />
        {:else if page === 'overview'}
          <div class="lab-pair">
            <VerdictCard verdict={version.fairness} />
            <VerdictCard verdict={version.mechanics} />
          </div>
          <Charts charts={overviewCharts(version.evidence)} />
        {:else if page === 'rules'}
          {#if version.study}<StudyCard study={version.study} />{/if}
          {#each ruleTables(version) as table (table.title)}<TableCard {table} />{/each}
        {:else}
          <TroublePage {version} onwatch={(seed) => lab.watch(index, { seed }).catch(toastError)} />
        {/if}
      </div>
    {/key}
    <p class="summary lab-note">{runSummary(results)} · Brackets and whiskers are 95% intervals.</p>
  {/if}
</section>
<FindingsPanel {findings} {lab} />

<style>
  .results {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .outgoing > :global(*) {
    opacity: 0.45;
  }

  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .tools {
    display: flex;
    gap: var(--space-1);
    max-width: 280px;
  }

  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
    user-select: text;
  }

  .notices:has(> :global(*)) {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .summary {
    padding: 6px var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
