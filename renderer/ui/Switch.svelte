<script lang="ts">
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
  role="switch"
  aria-checked={checked}
  aria-label={label}
  {disabled}
  onclick={() => onchange(!checked)}
></button>

<style>
  button {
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

    &:disabled {
      opacity: 0.45;
    }
  }
</style>
