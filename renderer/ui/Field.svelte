<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string;
    /** Puts the label above the control rather than beside it. */
    stacked?: boolean;
    children: Snippet;
  }

  const { label, hint, error, stacked = false, children }: Props = $props();
</script>

<div class={['field', { stacked }]}>
  <span class="label">{label}</span>
  <div class="control">{@render children()}</div>
  {#if error}
    <p class="error" role="alert">{error}</p>
  {:else if hint}
    <p>{hint}</p>
  {/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-height: var(--control);

    &:has(> .control > :global([role='switch'])) {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }

  .stacked {
    grid-template-columns: minmax(0, 1fr);
  }

  .label {
    color: var(--text-soft);
    overflow-wrap: anywhere;
  }

  .control {
    display: flex;
    align-items: center;
    gap: var(--space-1);

    > :global(:is(.ui-input, .ui-segmented)) {
      flex: 1;
    }
  }

  p {
    grid-column: 1 / -1;
    color: var(--text-faint);
    font-size: var(--text-s);
  }

  .error {
    color: var(--danger);
  }
</style>
