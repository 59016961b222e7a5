<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import { type Toast, dismissToast, shownToasts } from './toasts.svelte.ts';

  function act(toast: Toast): void {
    dismissToast(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" aria-live="polite">
  {#each shownToasts() as toast (toast)}
    <div class="toast" role={toast.tone === 'error' ? 'alert' : 'status'}>
      {#if toast.tone === 'error'}
        <CircleAlert size={16} color="var(--danger)" />
      {:else if toast.tone === 'success'}
        <CircleCheck size={16} color="var(--success)" />
      {/if}
      <p>{toast.text}</p>
      {#if toast.action}<Button onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
      <IconButton icon={X} label="Dismiss" side="top" onclick={() => dismissToast(toast)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: auto 0 var(--toast-bottom, 56px);
    z-index: var(--layer-toast);
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }

  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 560px;
    padding: 6px 6px 6px var(--space-3);
    border-radius: 10px;
    background: var(--surface-raised);
    box-shadow: var(--shadow-2);
    pointer-events: auto;
    animation: appear var(--quick) ease-out;
  }

  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
