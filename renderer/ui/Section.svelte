<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    collapsible?: boolean;
    open?: boolean;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, collapsible = false, open = $bindable(true), actions, children }: Props = $props();
</script>

<section>
  <div class="head">
    <h2>
      {#if collapsible}
        <button type="button" aria-expanded={open} onclick={() => (open = !open)}>
          <span class="truncated">{title}</span>
          <ChevronRight size={13} />
        </button>
      {:else}
        <span class="truncated">{title}</span>
      {/if}
    </h2>
    {@render actions?.()}
  </div>
  {#if children && open}<div class="body">{@render children()}</div>{/if}
</section>

<style>
  section {
    flex: none;
  }

  section:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 40px;
    padding: 0 var(--space-2) 0 var(--space-4);
  }

  h2,
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  button {
    height: var(--control);
    border-radius: var(--radius-s);

    :global(svg) {
      color: var(--text-faint);
      transition: rotate var(--quick);
    }

    &[aria-expanded='true'] :global(svg) {
      rotate: 90deg;
    }
  }

  .body {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: 0 var(--space-4) var(--space-4);
  }
</style>
