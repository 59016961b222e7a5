<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    /** From 0 to 1. Without it, the bar shows only that work goes on. */
    value?: number;
    label: string;
    oncancel?: () => void;
  }

  const { value, label, oncancel }: Props = $props();

  const percent = $derived(value === undefined ? undefined : Math.round(value * 100));
</script>

<div class="progress">
  <div class="gauge">
    <span class="truncated">{label}</span>
    <div class="track" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div class={{ endless: percent === undefined }} style:width="{percent ?? 30}%"></div>
    </div>
  </div>
  {#if oncancel}<Button onclick={oncancel}>Cancel</Button>{/if}
</div>

<style>
  .progress {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-width: 160px;
  }

  .gauge {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }

  .track {
    overflow: hidden;
    border-radius: 2px;
    background: var(--pressed);

    div {
      height: 4px;
      border-radius: 2px;
      background: var(--accent);
      transition: width var(--quick);
    }
  }

  .endless {
    animation: sweep 1.2s ease-in-out infinite;
  }

  @keyframes sweep {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
</style>
