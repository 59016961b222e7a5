<script lang="ts">
  import type { Snippet } from 'svelte';

  const { left, middle, right }: { left: Snippet; middle?: Snippet; right?: Snippet } = $props();
</script>

<header>
  <div>{@render left()}</div>
  <div>{@render middle?.()}</div>
  <div class="right">{@render right?.()}</div>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
    gap: var(--space-4);
    height: var(--bar);
    padding: 0 10px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  .right {
    justify-content: flex-end;
  }
</style>
