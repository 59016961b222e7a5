<!-- A row of numbers, any of which can be on. -->
<script lang="ts">
  interface Props {
    label: string;
    all: readonly number[];
    on: readonly number[];
    /** `adds` is whether Shift was held. */
    onpick: (number: number, adds: boolean) => void;
  }

  const { label, all, on, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each all as number (number)}
    <button
      type="button"
      aria-pressed={on.includes(number)}
      onclick={(event) => onpick(number, event.shiftKey)}
    >
      {number}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    gap: 2px;
    min-width: 0;
  }

  button {
    flex: 1;
    height: var(--control);
    border-radius: var(--radius-m);
    background: var(--field);
    font-variant-numeric: tabular-nums;
    text-align: center;

    &:hover {
      background: var(--pressed);
    }

    &[aria-pressed='true'] {
      background: var(--accent);
      color: var(--on-accent);
      font-weight: 600;
    }
  }
</style>
