<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';

  const { title, error, retry }: { title: string; error: unknown; retry: () => void } = $props();
</script>

<div>
  <EmptyState
    icon={CircleAlert}
    {title}
    text={error instanceof Error ? error.message : String(error)}
  >
    <Button onclick={retry}>Try again</Button>
  </EmptyState>
</div>

<style>
  div {
    display: grid;
    height: 100%;
  }
</style>
