<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    checked: boolean;
    label: string;
    onchange: (checked: boolean) => void;
    disabled?: boolean;
  }

  const { checked, label, onchange, disabled }: Props = $props();
</script>

<button
  type="button"
  role="checkbox"
  aria-checked={checked}
  {disabled}
  onclick={() => onchange(!checked)}
>
  <span>
    {#if checked}<Check size={12} style="stroke-width: 3" />{/if}
  </span>
  {label}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 24px;
    border-radius: var(--radius-s);

    &:disabled {
      opacity: 0.45;
    }
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 16px;
    height: 16px;
    border-radius: var(--radius-s);
    box-shadow: inset 0 0 0 1.5px var(--line-strong);
  }

  [aria-checked='true'] span {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: none;
  }
</style>
