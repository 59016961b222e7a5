<script lang="ts">
  import type { Table } from '../../../analysis/lab.ts';
  import { showRule } from '../../document/navigation.svelte.ts';

  const { table }: { table: Table } = $props();
</script>

<p class="lab-note">{table.note}</p>
<table class="lab-table" aria-label={table.title}>
  <thead>
    <tr>
      {#each table.headings as heading, column (column)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as { label, detail, rule, cells, marked }, index (index)}
      <tr>
        <th scope="row">
          {#if rule}
            <button type="button" title="Show the rule" onclick={() => showRule(rule)}>
              {label}
            </button>
          {:else}
            {label}
          {/if}
          {#if detail}<p class="lab-note">{detail}</p>{/if}
        </th>
        {#each cells as cell, column (column)}
          <td class={{ marked: column === marked }}>{cell}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  button:hover {
    color: var(--accent-text);
    text-decoration: underline;
  }
</style>
