<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    side: 'left' | 'right';
    label: string;
    width?: number;
    children: Snippet;
  }

  const { side, label, width = 264, children }: Props = $props();
</script>

<aside class={side} aria-label={label} style:width="{width}px">{@render children()}</aside>

<style>
  aside {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
    background: var(--surface);
  }

  .left {
    border-right: 1px solid var(--line);
  }

  .right {
    border-left: 1px solid var(--line);
  }
</style>
