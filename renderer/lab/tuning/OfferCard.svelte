<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { Offer } from '../../../analysis/lab.ts';

  const { title, offer, action }: { title: string; offer: Offer; action: Snippet } = $props();
</script>

<section class="lab-card" aria-label={title}>
  <header>
    <h3>{title}</h3>
    {@render action()}
  </header>
  <ul class="differences">
    {#each offer.differences as { title: what, before, after }, index (index)}
      <li>
        <span>{what}</span>
        <span class="values">
          {before}
          <ArrowRight size={13} aria-label="becomes" role="img" /> <strong>{after}</strong>
        </span>
      </li>
    {/each}
  </ul>
  <ul>
    {#each offer.standings as { isMet, text }, index (index)}
      {const Glyph = $derived(isMet ? Check : X)}
      <li class={['standing', { isMet }]}>
        <Glyph size={15} aria-label={isMet ? 'Met' : 'Not met'} role="img" />
        After: {text}
      </li>
    {/each}
  </ul>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--control);
  }

  .differences {
    margin: var(--space-2) 0;

    li {
      display: flex;
      justify-content: space-between;
      gap: var(--space-3);
      padding: var(--space-1) 0;
      border-top: 1px solid var(--line);
    }
  }

  .values {
    display: flex;
    flex: none;
    align-items: center;
    align-self: start;
    gap: var(--space-1);
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }

  strong {
    color: var(--accent-text);
  }

  .standing {
    display: flex;
    gap: var(--space-2);
    margin-top: var(--space-1);
    color: var(--text-soft);

    > :global(svg) {
      flex: none;
      margin-top: 2px;
      color: var(--warning);
    }

    &.isMet > :global(svg) {
      color: var(--success);
    }
  }
</style>
