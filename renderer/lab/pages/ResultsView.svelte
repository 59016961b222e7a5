<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { type Snippet, tick } from 'svelte';
  import {
    type Results,
    areAllPlanners,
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
  import AnswersPage from './AnswersPage.svelte';
  import FindingsPanel from './FindingsPanel.svelte';
  import HeatPage from './HeatPage.svelte';
  import MechanicCard from './MechanicCard.svelte';
  import PeoplePage from './PeoplePage.svelte';
  import StudyCard from './StudyCard.svelte';
  import TableCard from './TableCard.svelte';
  import TroublePage from './TroublePage.svelte';
  import VerdictCard from './VerdictCard.svelte';

  interface Props {
    results: Results;
    lab: Lab;
    notices: Snippet;
    ontune: () => void;
  }

  const { results, lab, notices, ontune }: Props = $props();

  type Page = 'answers' | 'versions' | 'overview' | 'rules' | 'board' | 'people' | 'trouble';

  const plan = $derived(results.plan);
  /** These two start again with each run. */
  let page = $derived<Page>(
    plan.kind !== 'test' ? 'versions' : areAllPlanners(plan.bots) ? 'answers' : 'overview',
  );
  let index = $derived(plan.versions.length - 1);

  const version = $derived(results.versions[index]);
  const scenario = $derived(plan.versions[index].scenario);
  const unfinished = $derived(version.games - version.finished);
  const pages = $derived<{ value: Page; label: string }[]>([
    plan.kind === 'test'
      ? { value: 'answers', label: 'Answers' }
      : { value: 'versions', label: plan.swept ? 'Trends' : 'Changes' },
    { value: 'overview', label: 'Overview' },
    { value: 'rules', label: 'Mechanics' },
    { value: 'board', label: 'Board' },
    { value: 'people', label: 'People' },
    { value: 'trouble', label: unfinished ? `Unfinished (${unfinished})` : 'Unfinished' },
  ]);
  const findings = $derived(
    page === 'versions'
      ? runFindings(results)
      : version.findings.map((finding) => ({ ...finding, version: index })),
  );

  let frame = $state<HTMLElement>();

  export function showPeople(): void {
    page = 'people';
  }

  async function showMechanic(id: string): Promise<void> {
    page = 'rules';
    await tick();
    frame?.querySelector(`[data-mechanic="${CSS.escape(id)}"]`)?.scrollIntoView();
  }
</script>

<section
  class={['results', { outgoing: lab.running?.plan && lab.running.plan !== plan }]}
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
    <HeatPage {version} {scenario} />
  {:else}
    {#key page}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="lab-page" tabindex="0" bind:this={frame}>
        {@render notices()}
        {#if page === 'answers'}
          <AnswersPage
            {results}
            {lab}
            {ontune}
            onmechanic={showMechanic}
            onfigures={() => (page = 'overview')}
          />
        {:else if page === 'versions' && results.differences}
          <VerdictCard verdict={changeVerdict(results)} />
          {#if plan.swept}<Charts charts={trendsOf(results.versions).map(trendChart)} />{/if}
          <TableCard table={versionTable(results)} />
          <TableCard table={changeTable(results, results.differences)} />
        {:else if page === 'overview'}
          <VerdictCard verdict={version.fairness} />
          <Charts charts={overviewCharts(version)} />
        {:else if page === 'rules'}
          {#each results.experiments?.mechanics ?? [] as mechanic (mechanic.id)}<MechanicCard
              {mechanic}
            />{/each}
          {#if version.study}<StudyCard study={version.study} />{/if}
          {#each ruleTables(version) as table (table.title)}<TableCard {table} />{/each}
        {:else if page === 'people'}
          <PeoplePage people={lab.people} {version} {scenario} />
        {:else}
          <TroublePage {version} onwatch={(seed) => lab.watch(index, { seed }).catch(toastError)} />
        {/if}
      </div>
    {/key}
    <p class="summary lab-note">{runSummary(results)} · Brackets and whiskers are 95% intervals.</p>
  {/if}
</section>
{#if page !== 'answers' && page !== 'people'}<FindingsPanel {findings} {lab} />{/if}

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
