<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import Modal from './Modal.svelte';

  interface Props {
    title: string;
    description?: string;
    width?: number;
    onclose: () => void;
    children?: Snippet;
    footer?: Snippet;
  }

  const { title, description, width = 440, onclose, children, footer }: Props = $props();
</script>

<Modal label={title} {width} {onclose}>
  <div class="head">
    <h2>{title}</h2>
    <IconButton icon={X} label="Close" onclick={onclose} />
    {#if description}<p>{description}</p>{/if}
  </div>
  {#if children}<div class="body">{@render children()}</div>{/if}
  {#if footer}<footer role="group">{@render footer()}</footer>{/if}
</Modal>

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px var(--space-2);
    padding: var(--space-4) var(--space-4) var(--space-3) var(--space-5);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-l);
  }

  p {
    color: var(--text-soft);
    white-space: pre-line;
    user-select: text;
  }

  .body {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-5) var(--space-5);
    overflow-y: auto;
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
