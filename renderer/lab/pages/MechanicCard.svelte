<script lang="ts">
  import {
    type MechanicReport,
    VERDICT_NAMES,
    mechanicTables,
    notesOn,
  } from '../../../analysis/lab.ts';
  import { showRule } from '../../document/navigation.svelte.ts';
  import TableView from './TableView.svelte';

  const { mechanic }: { mechanic: MechanicReport } = $props();
</script>

<section class="lab-card lab-mechanic" aria-label={mechanic.name} data-mechanic={mechanic.id}>
  <h3>
    {mechanic.name}
    <span class="lab-chip {mechanic.verdict}">{VERDICT_NAMES[mechanic.verdict]}</span>
  </h3>
  <p class="lab-note rules">
    {#each mechanic.rules as { id, title } (id)}
      <button type="button" title="Show the rule" onclick={() => showRule(id)}>{title}</button>
    {/each}
  </p>
  {#each notesOn(mechanic) as text (text)}<p class="lab-lesson">{text}</p>{/each}
  {#each mechanicTables(mechanic) as table (table.title)}
    <h4>{table.title}</h4>
    <TableView {table} />
  {/each}
</section>

<style>
  section {
    scroll-margin: var(--space-4);
  }

  .rules {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  button {
    min-height: 24px;
    color: var(--accent-text);

    &:hover {
      text-decoration: underline;
    }
  }
</style>
