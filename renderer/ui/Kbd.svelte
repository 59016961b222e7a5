<script lang="ts">
  import { shortcutLabel } from './shortcuts.ts';

  const { shortcut }: { shortcut: string } = $props();
</script>

<kbd>{shortcutLabel(shortcut)}</kbd>

<style>
  kbd {
    font: 500 var(--text-s) / 1 var(--font);
    white-space: nowrap;
    color: var(--kbd, var(--text-faint));
  }
</style>
