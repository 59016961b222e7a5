<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    checked: boolean;
    label: string;
    onchange: (checked: boolean) => void;
    disabled?: boolean;
    /** A checkbox is for one of a list, and shows its label. */
    role?: 'switch' | 'checkbox';
  }

  const { checked, label, onchange, disabled, role = 'switch' }: Props = $props();
</script>

<button
  type="button"
  class={role}
  {role}
  aria-checked={checked}
  aria-label={label}
  {disabled}
  onclick={() => onchange(!checked)}
>
  {#if role === 'checkbox'}
    <span>
      {#if checked}<Check size={12} style="stroke-width: 3" />{/if}
    </span>
    {label}
  {/if}
</button>

<style>
  button:disabled {
    opacity: 0.45;
  }

  .switch {
    flex: none;
    width: 30px;
    height: 18px;
    padding: 2px;
    border-radius: 9px;
    background: var(--line-strong);
    transition: background-color var(--quick);

    &::before {
      content: '';
      display: block;
      width: 14px;
      height: 14px;
      border-radius: 50%;
      background: var(--on-accent);
      transition: translate var(--quick);
    }

    &[aria-checked='true'] {
      background: var(--accent);

      &::before {
        translate: 12px;
      }
    }
  }

  .checkbox {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 24px;
    border-radius: var(--radius-s);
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
