<script lang="ts">
  import type { Table } from '../../../analysis/lab.ts';
  import TableView from './TableView.svelte';

  const { table }: { table: Table } = $props();
</script>

<section class="lab-card">
  <h3>{table.title}</h3>
  <TableView {table} />
</section>
