<script lang="ts">
  import type { ChartSpec } from './chart.ts';

  const { charts }: { charts: ChartSpec[] } = $props();

  const widths = $state<Record<string, number>>({});
</script>

<div class="lab-grid">
  {#each charts as { id, title, note, draw } (id)}
    <section class="lab-card">
      <h3>{title}</h3>
      <p class="lab-note">{note}</p>
      <div
        class="lab-chart"
        bind:clientWidth={widths[id]}
        {@attach (frame) => {
          if (widths[id]) frame.replaceChildren(draw(widths[id]));
        }}
      ></div>
    </section>
  {/each}
</div>
